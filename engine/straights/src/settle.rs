//! Draws every conclusion of the four lower grades at once, with no reasons. Searching, grading and making puzzles
//! rest on it, and trials use it to learn which suppositions are worth telling.

use ninefold_grid::{Candidate, Digit, DigitSet, House, HouseSet};

use crate::Grade;
use crate::fitting::Fitting;
use crate::layout::{DIRECTIONS, Layout, MOST_IN_LINE, cell_of, cells_of, crossing, lines_of};
use crate::position::State;
use crate::runs::Runs;
use crate::tight::narrow;

/// The line in which a contradiction showed.
pub(crate) struct Stuck(pub House);

type Line = [DigitSet; 9];

impl State {
    /// Applies the rules of `grade` until nothing changes. They must already hold in the lines outside `changed`.
    pub(crate) fn settle(&mut self, layout: &Layout, grade: Grade, mut changed: HouseSet) -> Result<(), Stuck> {
        let mut unfitted = HouseSet::EMPTY;
        loop {
            if let Some(line) = changed.first() {
                let mut cells = self.line(line);
                simplify(layout, line, &mut cells, self.required[line], grade).ok_or(Stuck(line))?;
                changed = changed.without(line) | self.store(line, &cells);
                unfitted.insert(line);
            } else if let Some(line) = unfitted.first().filter(|_| grade >= Grade::Tough) {
                unfitted.remove(line);
                changed = self.fit(layout, line).ok_or(Stuck(line))?;
            } else if grade >= Grade::Diabolical {
                for digit in Digit::ALL {
                    changed |= self.balance(digit)?;
                }
                if changed.is_empty() {
                    return Ok(());
                }
            } else {
                return Ok(());
            }
        }
    }

    /// The settled state in which `candidate` is true.
    pub(crate) fn with(mut self, layout: &Layout, grade: Grade, candidate: Candidate) -> Result<Self, Stuck> {
        *self.at_mut(candidate.cell()) &= candidate.digit().into();
        self.settle(layout, grade, lines_of(candidate.cell())).map(|()| self)
    }

    /// The settled state in which `candidate` is false.
    pub(crate) fn without(mut self, layout: &Layout, grade: Grade, candidate: Candidate) -> Result<Self, Stuck> {
        self.at_mut(candidate.cell()).remove(candidate.digit());
        self.settle(layout, grade, lines_of(candidate.cell())).map(|()| self)
    }

    /// Settles by `grade`, removing also each candidate that the moderate rules refute.
    pub(crate) fn settle_with_trials(&mut self, layout: &Layout, grade: Grade) -> Result<(), Stuck> {
        self.settle(layout, grade, HouseSet::LINES)?;
        loop {
            let before = *self;
            for candidate in before.undecided() {
                let options = self.at(candidate.cell());
                let is_open = options.len() > 1 && options.contains(candidate.digit());
                if is_open && self.with(layout, Grade::Moderate, candidate).is_err() {
                    *self = self.without(layout, Grade::Moderate, candidate)?;
                }
            }
            if *self == before {
                return Ok(());
            }
            self.settle(layout, grade, HouseSet::LINES)?;
        }
    }

    /// Gives the lines that cross at the cells that changed.
    #[inline]
    fn store(&mut self, line: House, cells: &Line) -> HouseSet {
        let mut changed = 0;
        for (offset, cell) in cells_of(line).enumerate() {
            changed |= u16::from(self.at(cell) != cells[offset]) << offset;
            *self.at_mut(cell) = cells[offset];
        }
        crossing(line, changed)
    }

    /// Keeps what occurs in some filling of the line, and requires what occurs in all.
    fn fit(&mut self, layout: &Layout, line: House) -> Option<HouseSet> {
        let (mut cells, compartments) = (self.line(line), layout.of_line(line));
        if cells.iter().all(|cell| cell.len() < 2) {
            self.required[line] = cells.into_iter().collect();
            return Some(HouseSet::EMPTY);
        }
        let mut fitting = Fitting::new(layout, self, line);
        // What each cell may hold, by the lowest digit of its compartment's run.
        let mut within = [[0; 9]; 9];
        for (runs, compartment) in fitting.runs.iter_mut().zip(compartments) {
            for run in runs.iter() {
                let options = &mut within[run.first()?.index()][compartment.offsets()];
                options.iter_mut().zip(&cells[compartment.offsets()]).for_each(|(to, &cell)| *to = (cell & run).bits());
                if narrow(options).is_none() {
                    runs.remove(run);
                }
            }
        }
        let (kept, always) = fitting.fit()?;
        for (runs, compartment) in kept.iter().zip(compartments) {
            for offset in compartment.offsets() {
                let options = runs.iter().filter_map(DigitSet::first).map(|lowest| within[lowest.index()][offset]);
                cells[offset] = options.map(DigitSet::from_bits).collect();
            }
        }
        self.required[line] = always;
        Some(self.store(line, &cells))
    }

    /// Each line that requires the digit needs a crossing line of its own. By the Mendelsohn-Dulmage theorem, the rows
    /// and the columns can be served together whenever each can be alone, so nothing more follows for one digit.
    fn balance(&mut self, digit: Digit) -> Result<HouseSet, Stuck> {
        let mut changed = HouseSet::EMPTY;
        for (lines, _) in DIRECTIONS {
            let needing = self.required.lines_with(digit) & lines;
            let Some(first) = needing.first() else { continue };
            let mut places = [0; 9];
            for (places, line) in places.iter_mut().zip(needing) {
                *places = self.offsets_with(digit, line);
            }
            let used = narrow(&mut places[..needing.len()]).ok_or(Stuck(first))?;
            let mut kept = needing.iter().zip(places).peekable();
            for line in lines {
                let allowed = kept.next_if(|&(needy, _)| needy == line).map_or(!used, |(_, places)| places);
                let lost = crossing(line, self.offsets_with(digit, line) & !allowed);
                for across in lost {
                    self.at_mut(cell_of(line, across.offset())).remove(digit);
                    changed |= HouseSet::of(line).with(across);
                }
            }
            for across in crossing(first, used) - self.required.lines_with(digit) {
                self.required[across].insert(digit);
                changed.insert(across);
            }
        }
        Ok(changed)
    }

    /// A bit for each cell of the line that holds the digit or may.
    pub(crate) fn offsets_with(&self, digit: Digit, line: House) -> u16 {
        self.line(line).iter().rev().fold(0, |bits, cell| bits << 1 | u16::from(cell.contains(digit)))
    }
}

/// The digits in any of the cells, and those in exactly one.
#[inline]
fn tally(cells: &[DigitSet]) -> (DigitSet, DigitSet) {
    let none = DigitSet::EMPTY;
    let (any, twice) = cells.iter().fold((none, none), |(any, twice), &cell| (any | cell, twice | any & cell));
    (any, any - twice)
}

/// Gives each of `digits`, which have one place each, its cell.
#[inline]
fn place_lone(cells: &mut [DigitSet], digits: DigitSet) -> Option<()> {
    for cell in cells.iter_mut().filter(|cell| cell.intersects(digits)) {
        *cell = (*cell & digits).single()?.into();
    }
    Some(())
}

/// Applies the easy rules, and above that grade the moderate ones, to one line until nothing changes.
fn simplify(layout: &Layout, line: House, cells: &mut Line, required: DigitSet, grade: Grade) -> Option<()> {
    let compartments = layout.of_line(line);
    loop {
        let before = *cells;
        let alone = cells.map(|cell| if cell.single().is_some() { cell } else { DigitSet::EMPTY });
        let (taken, taken_once) = tally(&alone);
        if taken != taken_once {
            return None;
        }
        *cells = std::array::from_fn(|offset| (cells[offset] - taken) | alone[offset]);
        let (mut sure, mut claimed) = ([DigitSet::EMPTY; MOST_IN_LINE], DigitSet::EMPTY);
        for (sure, compartment) in sure.iter_mut().zip(compartments) {
            let cells = &mut cells[compartment.offsets()];
            let runs = Runs::open_to(cells.len(), cells.iter().copied()).avoiding(claimed);
            if runs.is_empty() {
                return None;
            }
            cells.iter_mut().for_each(|cell| *cell &= runs.digits());
            if grade >= Grade::Moderate {
                *sure = runs.sure();
                claimed |= *sure;
                place_lone(cells, (tally(cells).1 & *sure) - taken)?;
            }
        }
        if grade >= Grade::Moderate {
            for (&sure, compartment) in sure.iter().zip(compartments) {
                cells[compartment.offsets()].iter_mut().for_each(|cell| *cell -= claimed - sure);
            }
            let (any, once) = tally(cells);
            if !required.is_subset(any) {
                return None;
            }
            place_lone(cells, (once & required) - taken)?;
        }
        if *cells == before {
            return Some(());
        }
    }
}
