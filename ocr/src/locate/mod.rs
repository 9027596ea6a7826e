//! Finds where the grid lies in a picture.

mod lattice;
mod least_squares;
mod mesh;
mod middles;

use self::lattice::Grid;
pub use self::mesh::Mesh;
use self::middles::{Middle, TILE};
use crate::point::{Point, point};
use crate::pyramid::Pyramid;
use crate::{Corners, ScanError};

/// The picture is searched as so many tiles along its longer side. The finder knows cells of 10 to 48 pixels, so one tile
/// covers a grid from the whole picture down to a quarter of that side, and four reach a fourteenth.
const TILINGS: [f32; 3] = [1.0, 2.0, 4.0];
/// Shown smaller than one tile, a picture loses a fine pattern that could pass for cells, such as squared paper.
const FROM_AFAR: [f32; 2] = [0.6, 0.35];
/// Tiles overlap by twice this, since the finder needs to see round a cell.
const TILE_RIM: usize = 32;
/// A cell's width when a found grid is looked at again.
const CLOSE_CELL: f32 = 32.0;
/// The same for a second try, at which a fine pattern cannot mislead.
const SMALL_CELL: f32 = 18.0;
/// A grid with fewer of its cells found is tried only after those of every tiling.
const NEARLY_WHOLE: usize = 72;
/// A grid with fewer cells written in is likelier to be blank paper or a puzzle's edge.
const FULLY_INKED: f32 = 15.0;

/// The grids in the picture, likeliest first. Finer tilings are searched only if more are asked for.
pub fn grids<'a>(pyramid: &'a Pyramid) -> impl Iterator<Item = Result<Mesh, ScanError>> + 'a {
    let (mut tilings, mut from_afar) = (TILINGS.into_iter(), FROM_AFAR.into_iter());
    let mut waiting: Vec<Sighting> = Vec::new();
    let mut given: Vec<Mesh> = Vec::new();
    let mut next = move || {
        loop {
            let has_whole_grid = waiting.last().is_some_and(|best| best.cells >= NEARLY_WHOLE);
            let tiles = match (has_whole_grid, given.is_empty()) {
                (false, _) => tilings.next().or_else(|| from_afar.next()),
                (true, true) => None,
                // The last grid held no puzzle, so it and those still waiting may be pieces of a fine pattern.
                (true, false) => from_afar.next(),
            };
            let Some(tiles) = tiles else { break };
            waiting.extend(sightings(pyramid, tiles)?);
            waiting.retain(|sighting| !given.iter().any(|mesh| mesh.is_near(&sighting.mesh)));
            waiting.sort_by(|a, b| a.appeal(pyramid.size()).total_cmp(&b.appeal(pyramid.size())));
        }
        let best = waiting.pop().map(|sighting| sighting.mesh);
        given.extend(best.clone());
        Ok(best)
    };
    std::iter::from_fn(move || next().transpose())
}

/// The grid that a user has outlined, following the paper's bends where the cells can be seen.
pub fn grid_within(pyramid: &Pyramid, corners: Corners) -> Result<Mesh, ScanError> {
    let mut corners = corners.map(|[x, y]| point(x, y));
    let turn = |corners: &[Point; 4], at: usize| {
        (corners[(at + 1) % 4] - corners[at]).cross(corners[(at + 2) % 4] - corners[(at + 1) % 4])
    };
    if turn(&corners, 0) < 0.0 {
        corners.swap(1, 3);
    }
    let reach = 3.0 * pyramid.size().length();
    let is_convex = (0..4).all(|at| turn(&corners, at) > 81.0 && corners[at].length() < reach);
    let outline = Mesh::within(corners).filter(|_| is_convex).ok_or(ScanError::BadCorners)?;
    let closer = look_closer(pyramid, &outline)?.filter(|closer| closer.mesh.is_near(&outline));
    Ok(closer.map_or(outline, |closer| closer.mesh))
}

struct Sighting {
    mesh: Mesh,
    /// How many of the 81 were found.
    cells: usize,
    inked: f32,
}

impl Sighting {
    fn of(grid: &Grid) -> Option<Self> {
        Some(Self { mesh: Mesh::through(&grid.cells)?, cells: grid.cells.len(), inked: grid.inked })
    }

    /// Whoever took the picture put the puzzle that they meant whole in the frame, large and near the middle.
    fn appeal(&self, picture: Point) -> f32 {
        let off_centre = (self.mesh.at(point(4.5, 4.5)) - picture * 0.5).length() / picture.length();
        let wholeness = (self.cells as f32 / 78.0).min(1.0).powi(8);
        self.mesh.cell_width() * wholeness * (self.inked / FULLY_INKED).clamp(0.2, 1.0) * (1.0 - off_centre)
    }
}

fn sightings(pyramid: &Pyramid, tiles: f32) -> Result<Vec<Sighting>, ScanError> {
    let size = pyramid.size();
    let stride = (TILE - 2 * TILE_RIM) as f32;
    let step = size.x.max(size.y) / (stride * tiles + 2.0 * TILE_RIM as f32);
    // Enlarging a small picture further shows nothing new.
    if tiles > 1.0 && step < 0.5 {
        return Ok(Vec::new());
    }
    let count = |side: f32| ((side / step - 2.0 * TILE_RIM as f32) / stride - 0.01).ceil().max(1.0) as usize;
    let (columns, rows) = (count(size.x), count(size.y));

    let mut found = Vec::new();
    for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
        let origin = point(column as f32, row as f32) * stride;
        let owns = |place: f32, index: usize, count: usize| {
            (index == 0 || place >= TILE_RIM as f32) && (index + 1 == count || place < (TILE - TILE_RIM) as f32)
        };
        let seen = middles::find(pyramid, |place| (place + origin) * step)?.into_iter();
        let owned = seen.filter(|middle| owns(middle.at.x, column, columns) && owns(middle.at.y, row, rows));
        found.extend(owned.map(|one| Middle { at: (one.at + origin) * step, width: one.width * step, ..one }));
    }

    let mut sightings = Vec::new();
    for rough in lattice::grids(&found).iter().filter_map(Sighting::of) {
        let Some(mut sighting) = look_closer(pyramid, &rough.mesh)? else {
            // A grid with hardly any lines may show at one scale only.
            sightings.extend((rough.cells >= NEARLY_WHOLE).then_some(rough));
            continue;
        };
        // The closer look may show that the first was a row out, or missed a bend, and so saw only part of the grid.
        if !sighting.mesh.is_near(&rough.mesh) || sighting.cells < 81 {
            sighting = look_closer(pyramid, &sighting.mesh)?.unwrap_or(sighting);
        }
        sightings.push(sighting);
    }
    Ok(sightings)
}

/// Shows the finder the grid flattened, where it sees best.
fn look_closer(pyramid: &Pyramid, rough: &Mesh) -> Result<Option<Sighting>, ScanError> {
    let close = look_flattened(pyramid, rough, CLOSE_CELL)?;
    if close.as_ref().is_some_and(|sighting| sighting.cells >= NEARLY_WHOLE) {
        return Ok(close);
    }
    let small = look_flattened(pyramid, rough, SMALL_CELL)?;
    Ok(small.into_iter().chain(close).max_by_key(|sighting| sighting.cells))
}

fn look_flattened(pyramid: &Pyramid, rough: &Mesh, cell_width: f32) -> Result<Option<Sighting>, ScanError> {
    let margin = (TILE as f32 / cell_width - 9.0) / 2.0;
    let to_picture = |place: Point| rough.at(place * (1.0 / cell_width) - point(margin, margin));
    let Some(mut grid) = lattice::grids(&middles::find(pyramid, to_picture)?).into_iter().next() else {
        return Ok(None);
    };
    for (_, place) in &mut grid.cells {
        *place = to_picture(*place);
    }
    Ok(Sighting::of(&grid).filter(|seen| (0.7..1.4).contains(&(seen.mesh.cell_width() / rough.cell_width()))))
}
