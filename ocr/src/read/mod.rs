//! Reads the board in a grid that has been found.

mod context;
mod crops;
mod likeness;
mod look;
mod marks;
mod opinion;
mod puzzle;
mod roles;
mod settle;
mod show_through;
mod statistics;
mod styles;

use ninefold_grid::Cell;

use self::crops::Crop;
use self::look::Look;
use self::opinion::Opinion;
use crate::locate::Mesh;
use crate::pyramid::{Colour, Pyramid};
use crate::{Picture, ReadCell, Scan, ScanError};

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
        Self::of(cut(pyramid, &mesh), mesh)
    }

    fn of(crops: [Crop; 81], mesh: Mesh) -> Result<Self, ScanError> {
        Ok(Self { opinions: opinion::ask(&crops)?, crops, mesh })
    }

    /// Only the digits can say which way is up: EXIF is often stale, and a page may lie any way on the table.
    /// A glance at a few of them usually saves reading the whole board twice.
    fn upright(pyramid: &Pyramid, mesh: Mesh) -> Result<Self, ScanError> {
        let crops = cut(pyramid, &mesh);
        let first = match opinion::glance(&crops)? {
            None | Some(0) => Self::of(crops, mesh)?,
            Some(turns) => Self::new(pyramid, mesh.turned(turns))?,
        };
        first.or_turned(pyramid)
    }

    /// The most legible of this and of the turns that its cells speak for.
    fn or_turned(self, pyramid: &Pyramid) -> Result<Self, ScanError> {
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
        let mirrored = Self::upright(pyramid, self.mesh.mirrored())?;
        Ok(if opinion::legibility(&mirrored.opinions) > 1.1 * legibility { mirrored } else { self })
    }
}

fn cut(pyramid: &Pyramid, mesh: &Mesh) -> [Crop; 81] {
    Cell::ALL.map(|cell| Crop::cut(pyramid, mesh, cell))
}

pub fn board(pyramid: &Pyramid, mesh: Mesh) -> Result<Scan, ScanError> {
    let Attempt { mesh, crops, mut opinions } = Attempt::upright(pyramid, mesh)?.unmirrored(pyramid)?;
    let looks = std::array::from_fn(|index| Look::of(&crops[index], &opinions[index]));
    show_through::dismiss(&mut opinions, &looks);
    let givens = roles::givens(&opinions, &looks);
    let mut cells = settle::cells(&opinions, givens);
    // What the frame has cut off looks empty, whatever was there.
    for cell in Cell::ALL.into_iter().filter(|&cell| !pyramid.contains(mesh.at(crops::middle(cell)))) {
        cells[cell.index()] = ReadCell { confidence: 0.0, unsure: true, ..cells[cell.index()] };
    }
    Ok(Scan {
        cells,
        corners: mesh.corners().map(|corner| [corner.x, corner.y]),
        straightened: straighten(pyramid, &mesh)?,
    })
}

fn straighten(pyramid: &Pyramid, mesh: &Mesh) -> Result<Picture, ScanError> {
    let side = 9 * SHOWN_CELL;
    let bytes = |colour: Colour| colour.map(|level| (level + 0.5) as u8);
    let view = pyramid.view(side, |place| mesh.at(place * (1.0 / SHOWN_CELL as f32)), bytes);
    Picture::from_rgb(side as u32, side as u32, view.into_flattened())
}
