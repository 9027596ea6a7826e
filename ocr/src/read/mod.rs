//! Reads the board in a grid that has been found.

mod context;
mod crops;
mod likeness;
mod look;
mod marks;
mod opinion;
mod roles;
mod settle;
mod show_through;
mod styles;

use image::RgbImage;
use ninefold_grid::Cell;

use self::crops::Crop;
use self::look::Look;
use self::opinion::Opinion;
use crate::locate::Mesh;
use crate::pyramid::Pyramid;
use crate::{Picture, Scan, ScanError};

/// A cell's width in the straightened picture.
const SHOWN_CELL: usize = 80;
/// At least this share of a board's digits are clear, unless the picture is poor or mirrored.
const USUALLY_LEGIBLE: f32 = 0.72;

/// The cells, with one side of the grid taken as its top.
struct Attempt {
    mesh: Mesh,
    crops: [Crop; 81],
    opinions: [Opinion; 81],
}

impl Attempt {
    fn new(pyramid: &Pyramid, mesh: Mesh) -> Result<Self, ScanError> {
        let crops = Cell::ALL.map(|cell| Crop::cut(pyramid, &mesh, cell));
        Ok(Self { opinions: opinion::ask(&crops)?, crops, mesh })
    }

    /// Only the digits can say which way is up: EXIF is often stale, and a page may lie any way on the table.
    fn upright(self, pyramid: &Pyramid) -> Result<Self, ScanError> {
        let turned = opinion::turns(&self.opinions).into_iter().filter(|&turns| turns != 0);
        let others: Vec<Self> =
            turned.map(|turns| Self::new(pyramid, self.mesh.turned(turns))).collect::<Result<_, _>>()?;
        let legibility = |attempt: &Self| opinion::legibility(&attempt.opinions);
        Ok(others
            .into_iter()
            .fold(self, |best, other| if legibility(&other) > legibility(&best) { other } else { best }))
    }

    /// A front camera, or EXIF that is wrong, gives a mirror image, in which many digits are barely legible.
    fn unmirrored(self, pyramid: &Pyramid) -> Result<Self, ScanError> {
        let legibility = opinion::legibility(&self.opinions);
        let digits = self.opinions.iter().filter(|opinion| opinion.likeliest().is_some()).count();
        if legibility >= USUALLY_LEGIBLE * digits as f32 {
            return Ok(self);
        }
        let mirrored = Self::new(pyramid, self.mesh.mirrored())?.upright(pyramid)?;
        Ok(if opinion::legibility(&mirrored.opinions) > 1.1 * legibility { mirrored } else { self })
    }
}

pub fn board(pyramid: &Pyramid, mesh: Mesh) -> Result<Scan, ScanError> {
    let Attempt { mesh, crops, mut opinions } = Attempt::new(pyramid, mesh)?.upright(pyramid)?.unmirrored(pyramid)?;
    let looks = std::array::from_fn(|index| Look::of(&crops[index], &opinions[index]));
    show_through::dismiss(&mut opinions, &looks);
    let givens = roles::givens(&opinions, &looks);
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
