//! The engine against plain enumeration, which knows only the rules.

use ninefold_grid::{Cell, CellSet, Digit, DigitSet, House, HouseSet};
use ninefold_straights::{Board, Grade, LineDigits, Position, count};
use proptest::prelude::*;

use crate::{any_grade, cases, loosened, made, path_with};

#[derive(Clone, Debug, PartialEq)]
struct Sheet {
    black: CellSet,
    options: [DigitSet; 81],
    required: LineDigits,
}

impl Sheet {
    fn of(position: &Position) -> Self {
        let options = Cell::ALL.map(|cell| position.options(cell));
        Self { black: position.puzzle().black, options, required: position.required() }
    }

    /// Calls `found` with each legal filling of the line that begins with `filling`.
    fn fill(&self, line: House, filling: &mut Vec<DigitSet>, found: &mut impl FnMut(&[DigitSet])) {
        let cells = Vec::from_iter(line.cells());
        let begin = cells[..filling.len()].iter().rposition(|&cell| self.black.contains(cell)).map_or(0, |at| at + 1);
        let size = cells[begin..].iter().take_while(|&&cell| !self.black.contains(cell)).count();
        let straight: DigitSet = filling[begin..].iter().copied().collect();
        if straight.iter().last().zip(straight.first()).is_some_and(|(high, low)| high.index() - low.index() >= size) {
            return;
        }
        let held: DigitSet = filling.iter().copied().collect();
        let Some(cell) = cells.get(filling.len()) else {
            return if self.required[line].is_subset(held) {
                found(filling)
            };
        };
        let options = self.options[cell.index()];
        let empty = (options.is_empty() && self.black.contains(*cell)).then_some(options);
        for choice in (options - held).iter().map(DigitSet::of).chain(empty) {
            filling.push(choice);
            self.fill(line, filling, found);
            filling.pop();
        }
    }

    /// False if the line cannot be filled.
    fn enumerate_line(&mut self, line: House) -> bool {
        let (mut kept, mut always, mut is_possible) = ([DigitSet::EMPTY; 9], DigitSet::ALL, false);
        self.fill(line, &mut Vec::new(), &mut |filling| {
            kept.iter_mut().zip(filling).for_each(|(kept, &digit)| *kept |= digit);
            always &= filling.iter().copied().collect();
            is_possible = true;
        });
        line.cells().iter().zip(kept).for_each(|(cell, kept)| self.options[cell.index()] = kept);
        self.required[line] = always;
        is_possible
    }

    /// Keeps what holds in every way to lay the digit out over the board.
    fn enumerate_digit(&mut self, digit: Digit) {
        let needing = self.required.lines_with(digit);
        let mut layouts = vec![CellSet::EMPTY];
        for row in HouseSet::ROWS {
            let places = row.cells().iter().filter(|cell| self.options[cell.index()].contains(digit));
            let longer = layouts.iter().flat_map(|&layout| {
                let free = places.clone().filter(move |cell| !cell.column().cells().intersects(layout));
                free.map(move |cell| layout.with(cell)).chain((!needing.contains(row)).then_some(layout))
            });
            layouts = longer.collect();
        }
        layouts.retain(|layout| needing.is_subset(layout.houses()));
        let used: CellSet = layouts.iter().copied().collect();
        (!used).iter().for_each(|cell| self.options[cell.index()].remove(digit));
        let always = layouts.iter().fold(HouseSet::LINES, |lines, layout| lines & layout.houses());
        self.required.add(&LineDigits::new(always, digit));
    }

    fn close(mut self, with_digits: bool) -> Option<Self> {
        loop {
            let before = self.clone();
            HouseSet::LINES.iter().all(|line| self.enumerate_line(line)).then_some(())?;
            if self == before && with_digits {
                Digit::ALL.into_iter().for_each(|digit| self.enumerate_digit(digit));
            }
            if self == before {
                return Some(self);
            }
        }
    }

    fn count(self, limit: usize) -> usize {
        let Some(sheet) = self.close(false) else { return 0 };
        let open = (0..81).filter(|&cell| sheet.options[cell].len() > 1);
        let Some(cell) = open.min_by_key(|&cell| sheet.options[cell].len()) else { return 1 };
        sheet.options[cell].iter().fold(0, |found, digit| {
            let mut guess = sheet.clone();
            guess.options[cell] = digit.into();
            found + if found < limit { guess.count(limit - found) } else { 0 }
        })
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn the_explained_strategies_stop_exactly_where_enumeration_does(grade in any_grade(), seed: u64, clues in 0..2_usize) {
        let position = loosened(&made(grade, seed), clues).check().unwrap();
        let mut expected = Sheet::of(&position);
        for rung in [Grade::Tough, Grade::Diabolical] {
            expected = expected.close(rung == Grade::Diabolical).unwrap();
            let path = path_with(&position, |strategy| strategy.grade() <= rung);
            prop_assert_eq!(&Sheet::of(path.end()), &expected);
        }
    }

    #[test]
    fn counts_agree_with_enumeration(seed: u64, clues in 0..3_usize, wrong in 0..729_usize) {
        let mut board: Board = loosened(&made(Grade::Easy, seed), clues);
        let guess = board.candidates().iter().cycle().nth(wrong).unwrap();
        board.placed[guess.cell()] = Some(guess.digit()).filter(|_| wrong % 2 == 0);
        if let Ok(position) = board.check() {
            prop_assert_eq!(count(&position, 20, &|| false), Ok(Sheet::of(&position).count(20)));
        }
    }
}
