//! Reads the board in a grid that has been found.

mod crops;
mod look;
mod opinion;
mod roles;
mod settle;
mod styles;

use image::RgbImage;
use ninefold_grid::Cell;

use self::crops::Crop;
use self::opinion::Opinion;
use crate::locate::Mesh;
use crate::pyramid::Pyramid;
use crate::{Picture, Scan, ScanError};

/// A cell's width in the straightened picture.
const SHOWN_CELL: usize = 80;

pub fn board(pyramid: &Pyramid, mesh: Mesh) -> Result<Scan, ScanError> {
    let look = |mesh: &Mesh| -> Result<([Crop; 81], [Opinion; 81]), ScanError> {
        let crops = Cell::ALL.map(|cell| Crop::cut(pyramid, mesh, cell));
        let opinions = opinion::ask(&crops)?;
        Ok((crops, opinions))
    };
    let as_found = look(&mesh)?;
    // Only the digits can say which way is up: EXIF is often stale, and a page may lie any way on the table.
    let turns = opinion::turns(&as_found.1);
    let mesh = mesh.turned(turns);
    let (crops, opinions) = if turns == 0 { as_found } else { look(&mesh)? };

    let givens = roles::givens(&crops, &opinions);
    Ok(Scan {
        cells: settle::cells(&opinions, givens),
        corners: mesh.corners().map(|corner| [corner.x, corner.y]),
        straightened: straighten(pyramid, &mesh),
    })
}

fn straighten(pyramid: &Pyramid, mesh: &Mesh) -> Picture {
    let side = 9 * SHOWN_CELL;
    let view = pyramid.view(side, |place| mesh.at(place * (1.0 / SHOWN_CELL as f32)));
    let mut picture = RgbImage::new(side as u32, side as u32);
    picture.iter_mut().zip(view.as_flattened()).for_each(|(byte, &level)| *byte = (level + 0.5) as u8);
    Picture(picture)
}
