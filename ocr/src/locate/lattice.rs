//! Joins the middles of cells into grids, by stepping from each to its neighbours.

use std::collections::{BTreeMap, VecDeque};

use super::middles::Middle;
use crate::point::{Point, point};

/// A hand or a glare may hide the rest.
const FEWEST_CELLS: usize = 48;
/// These bound the work on a page of many grids, or of squared paper.
const MOST_SEEDS: usize = 200;
const MOST_GRIDS: usize = 6;
const FARTHEST: i32 = 24;

/// What a written cell adds to a window's worth. It tells a puzzle from the squared paper that it is drawn on, yet is too
/// little to draw the window on to a keypad.
const INK_WORTH: f32 = 0.2;

pub struct Grid {
    /// The found cells: each middle's place on the board, from 0 to 9, and in the picture.
    pub cells: Vec<(Point, Point)>,
    /// About how many of them are written in.
    pub inked: f32,
}

/// Indices of middles, by column and row from a seed.
type Lattice = BTreeMap<(i32, i32), usize>;

/// The fullest grids first.
pub fn grids(middles: &[Middle]) -> Vec<Grid> {
    let mut seeds: Vec<usize> = (0..middles.len()).collect();
    seeds.sort_by(|&a, &b| middles[b].strength.total_cmp(&middles[a].strength));
    let mut taken = vec![false; middles.len()];
    let (mut grids, mut tried) = (Vec::new(), 0);
    for seed in seeds {
        if tried == MOST_SEEDS || grids.len() == MOST_GRIDS {
            break;
        } else if taken[seed] {
            continue;
        }
        tried += 1;
        let Some(steps) = first_steps(middles, seed) else { continue };
        let lattice = grow(middles, &taken, seed, steps);
        let cells = best_window(middles, &lattice);
        if cells.len() >= FEWEST_CELLS {
            cells.iter().for_each(|&(_, index)| taken[index] = true);
            grids.push(Grid {
                inked: cells.iter().map(|&(_, index)| middles[index].ink).sum(),
                cells: cells.into_iter().map(|(place, index)| (place, middles[index].at)).collect(),
            });
        }
    }
    grids.sort_by_key(|grid| std::cmp::Reverse(grid.cells.len()));
    grids
}

/// The steps to the next column and the next row, as near to rightwards and downwards as the grid allows.
fn first_steps(middles: &[Middle], seed: usize) -> Option<[Point; 2]> {
    let Middle { at, width, .. } = middles[seed];
    let steps = middles.iter().map(|other| other.at - at).filter(|step| (0.55..1.6).contains(&(step.length() / width)));
    let shorter = |a: &Point, b: &Point| a.length().total_cmp(&b.length());
    let first = steps.clone().min_by(shorter)?;
    let second = steps.filter(|&step| first.cross(step) > 0.85 * first.length() * step.length()).min_by(shorter)?;
    let turns = [[first, second], [second, first * -1.0], [first * -1.0, second * -1.0], [second * -1.0, first]];
    turns.into_iter().max_by(|a, b| (a[0].x + a[1].y).total_cmp(&(b[0].x + b[1].y)))
}

/// Each cell passes its own steps on to its neighbours, so the lattice follows perspective and a bent page.
fn grow(middles: &[Middle], taken: &[bool], seed: usize, steps: [Point; 2]) -> Lattice {
    let mut taken = taken.to_vec();
    taken[seed] = true;
    let mut lattice = Lattice::from([((0, 0), seed)]);
    let mut frontier = VecDeque::from([((0, 0), seed, steps)]);
    while let Some(((column, row), index, steps)) = frontier.pop_front() {
        for (axis, way) in [(0, 1), (1, 1), (0, -1), (1, -1)] {
            let place: (i32, i32) = if axis == 0 { (column + way, row) } else { (column, row + way) };
            if lattice.contains_key(&place) || place.0.abs().max(place.1.abs()) > FARTHEST {
                continue;
            }
            let expected = middles[index].at + steps[axis] * way as f32;
            let slack = 0.3 * steps[axis].length();
            let fits = |&other: &usize| !taken[other] && (middles[other].at - expected).length() < slack;
            let Some(next) = (0..middles.len()).find(fits) else { continue };
            let mut steps = steps;
            steps[axis] = (steps[axis] + (middles[next].at - middles[index].at) * way as f32) * 0.5;
            taken[next] = true;
            lattice.insert(place, next);
            frontier.push_back((place, next, steps));
        }
    }
    lattice
}

/// The nine by nine of the lattice that is fullest and has boxes in the right places. A keypad or a table may adjoin it.
fn best_window(middles: &[Middle], lattice: &Lattice) -> Vec<(Point, usize)> {
    if lattice.len() < FEWEST_CELLS {
        return Vec::new();
    }
    let window = |(left, top): (i32, i32)| {
        let shifted = lattice.iter().map(move |(&(column, row), &index)| (column - left, row - top, index));
        shifted.filter(|(column, row, _)| (0..9).contains(column) && (0..9).contains(row))
    };
    let worth = |(column, row, index): (i32, i32, usize)| {
        let Middle { strength, amid_box, ink, .. } = middles[index];
        strength + INK_WORTH * ink + if column % 3 == 1 && row % 3 == 1 { amid_box } else { 0.0 }
    };
    let corners = (-FARTHEST..FARTHEST).flat_map(|top| (-FARTHEST..FARTHEST).map(move |left| (left, top)));
    let near_cells = corners.filter(|&(left, top)| (3..6).any(|step| lattice.contains_key(&(left + step, top + step))));
    let scored = near_cells.map(|corner| (corner, window(corner).map(worth).sum::<f32>()));
    let Some((best, _)) = scored.max_by(|a, b| a.1.total_cmp(&b.1)) else { return Vec::new() };
    window(best).map(|(column, row, index)| (point(column as f32 + 0.5, row as f32 + 0.5), index)).collect()
}
