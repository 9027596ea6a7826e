//! Unique rectangles and loops. If a loop of cells held only the same two digits, they could be swapped to make a
//! second solution, so some cell of it holds one of its *extra* digits.

use ninefold_grid::{Cell, CellSet};

use super::subsets::first_subset;
use crate::Tenths;
use crate::board::{Board, Effect, Step};
use crate::chains::Cancelled;
use crate::layout::{ALL_SLOTS, Mask, cell_at, count, houses_of, is_single, lowest, slots, slots_where};

/// The lowest rating wins, then the lowest type, then the first found.
pub(crate) fn easiest(board: &Board, cancelled: &dyn Fn() -> bool) -> Result<Option<Step>, Cancelled> {
    let mut search = Search { board, cancelled, visits: 0, start: 0, pair: 0, best: None };
    for start in board.cells_sized(|size| size == 2) {
        (search.start, search.pair) = (start.index(), board.digits(start.index()));
        search.extend(Path::default().with(start.index(), false), start.index(), None, 0)?;
    }
    Ok(search.best.map(|((rating, _), effect)| Step { rating: Tenths((rating * 10.0).round() as u8), effect }))
}

#[derive(Clone, Copy, Default)]
struct Path {
    cells: CellSet,
    length: usize,
    /// The houses of the even cells and of the odd ones, as bits. A loop has one of each in every house it touches.
    houses: [u32; 2],
    /// The cells with extra digits, and the first of them.
    guards: CellSet,
    first_guard: Option<usize>,
}

fn house_bits(cell: usize) -> u32 {
    houses_of(cell).into_iter().fold(0, |bits, (house, _)| bits | 1 << house)
}

impl Path {
    fn admits(&self, cell: usize) -> bool {
        self.houses[self.length % 2] & house_bits(cell) == 0
    }

    fn with(mut self, cell: usize, is_guard: bool) -> Self {
        self.cells.insert(Cell::from_index(cell));
        self.houses[self.length % 2] |= house_bits(cell);
        self.length += 1;
        if is_guard {
            self.guards.insert(Cell::from_index(cell));
            self.first_guard.get_or_insert(cell);
        }
        self
    }

    /// Sudoku Explainer compares sums of floats, whose rounding breaks some ties, so these are the same sums.
    fn rating(&self) -> f64 {
        match self.length {
            ..6 => 4.5,
            6..8 => 4.5 + 0.1,
            8..10 => 4.5 + 0.2,
            _ => 4.5 + 0.3 + 0.2,
        }
    }
}

struct Search<'a> {
    board: &'a Board,
    cancelled: &'a dyn Fn() -> bool,
    visits: u16,
    start: usize,
    pair: Mask,
    /// With its rating and type.
    best: Option<((f64, u8), Effect)>,
}

impl Search<'_> {
    /// `extras` gathers the digits of cells that were only tried at this depth, as well as those on the path. That
    /// hides some loops of type 2, which Sudoku Explainer misses too.
    fn extend(&mut self, path: Path, end: usize, came_by: Option<usize>, mut extras: Mask) -> Result<(), Cancelled> {
        self.visits = self.visits.wrapping_add(1);
        if self.visits == 0 && (self.cancelled)() {
            return Err(Cancelled);
        }
        if !self.would_win(path.rating(), 1) {
            return Ok(());
        }
        for (kind, (house, _)) in houses_of(end).into_iter().enumerate().filter(|&(kind, _)| Some(kind) != came_by) {
            let with_pair = slots(self.pair).fold(ALL_SLOTS, |places, digit| places & self.board.places(house, digit));
            for next in slots(with_pair).map(|slot| cell_at(house, slot)) {
                if next == self.start && path.length >= 4 && path.houses[0] == path.houses[1] {
                    self.judge(&path);
                } else if !path.cells.contains(Cell::from_index(next)) {
                    let own = self.board.digits(next) & !self.pair;
                    extras |= own;
                    if (own == 0 || is_single(extras) || path.guards.len() < 2) && path.admits(next) {
                        self.extend(path.with(next, own != 0), next, Some(kind), extras)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn would_win(&self, rating: f64, kind: u8) -> bool {
        self.best.as_ref().is_none_or(|(best, _)| (rating, kind) < *best)
    }

    fn offer(&mut self, rating: f64, kind: u8, effect: Option<Effect>) {
        if let Some(effect) = effect.filter(|_| self.would_win(rating, kind)) {
            self.best = Some(((rating, kind), effect));
        }
    }

    fn judge(&mut self, path: &Path) {
        let (board, pair, rating) = (self.board, self.pair, path.rating());
        let Some(first) = path.first_guard else { return };
        let others = path.guards.without(Cell::from_index(first));
        if others.is_empty() {
            return self.offer(rating, 1, Effect::eliminating(board.members(first, pair)));
        }
        let extras = path.guards.iter().fold(0, |digits, cell| digits | board.digits(cell.index())) & !pair;
        if is_single(extras) {
            self.offer(rating, 2, Effect::eliminating(board.in_cells(path.guards.common_peers(), extras)));
        }
        let Some(second) = others.single().map(Cell::index) else { return };
        let shared = houses_of(first).into_iter().zip(houses_of(second)).filter(|(one, other)| one.0 == other.0);
        let shared = shared.map(|((house, first), (_, second))| Guards { house, first, second, extras });

        if count(extras) >= 2 {
            for size in count(extras)..=4 {
                for guards in shared.clone() {
                    self.offer(rating + (size - 1) as f64 * 0.1, 3, guards.naked_subset(board, size));
                    self.offer(rating + (size - 2) as f64 * 0.1, 3, guards.hidden_subset(board, pair, size));
                }
            }
        }
        // If one of the pair must be in a guard, the other guard holds an extra, so neither holds the other digit.
        let is_locked =
            |&digit: &usize| shared.clone().any(|guards| board.places(guards.house, digit) == guards.both());
        if let Some(locked) = slots(pair).find(is_locked) {
            self.offer(rating, 4, Effect::eliminating(board.in_cells(path.guards, pair & !(1 << locked))));
        }
    }
}

/// A loop's only two cells with extras, by their slots in a house that they share. They act as one cell.
#[derive(Clone, Copy)]
struct Guards {
    house: usize,
    first: usize,
    second: usize,
    extras: Mask,
}

impl Guards {
    fn both(self) -> Mask {
        1 << self.first | 1 << self.second
    }

    fn naked_subset(self, board: &Board, size: usize) -> Option<Effect> {
        if 2 * size > board.empty_cells(self.house) {
            return None;
        }
        let digits = board.digits_by_slot(self.house);
        let common = self.extras & digits[self.first] & digits[self.second];
        let eligible = slots_where(|slot| count(digits[slot]) >= 2) & !self.both();
        first_subset(&digits, eligible, size - 1, self.extras, size, &mut |cells, union| {
            let shown = slots(cells).fold(common, |shown, slot| shown | digits[slot]);
            let victims = board.in_house(self.house, ALL_SLOTS & !cells & !self.both(), union);
            if shown == union { Effect::eliminating(victims) } else { None }
        })
    }

    fn hidden_subset(self, board: &Board, pair: Mask, size: usize) -> Option<Effect> {
        if 2 * size >= board.empty_cells(self.house) {
            return None;
        }
        let places = board.places_by_digit(self.house).map(|places| places & !(1 << self.second));
        let eligible = slots_where(|digit| places[digit] != 0) & !pair & !self.extras;
        let seed = places[lowest(pair)] | places[lowest(pair & (pair - 1))];
        first_subset(&places, eligible, size - 2, seed, size, &mut |digits, cells| {
            Effect::eliminating(board.in_house(self.house, cells & !self.both(), !(digits | pair)))
        })
    }
}
