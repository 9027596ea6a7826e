//! How each format spells the 81 cells.

use ninefold_grid::{CandidateSet, Cell, Digit, DigitSet};

use super::Fault;
use crate::{Board, Puzzle};

/// Plain Straights, size 9, version B.
const PACKED_HEAD: &str = "T9B";
const PACKED_LENGTH: usize = 165;

// What a packed cell's value counts from.
const BLACK: u32 = 10;
const PLACED: u32 = 20;
const CANDIDATES: u32 = 29;

pub(crate) const fn is_blank(symbol: char) -> bool {
    matches!(symbol, '0' | '.' | '*' | '_')
}

/// Whether it is one of the letter form's black cells.
pub(crate) const fn is_black(symbol: char) -> bool {
    matches!(symbol, '#' | 's' | 'a'..='i')
}

fn bad_symbol(symbols: &[char], cell: Cell) -> Fault {
    Fault::Symbol { found: symbols.iter().collect(), cell }
}

pub(crate) fn read_strings(clues: &[char], colors: &[char]) -> Result<Board, Fault> {
    let mut puzzle = Puzzle::default();
    for ((cell, &clue), &color) in Cell::ALL.into_iter().zip(clues).zip(colors) {
        puzzle.clues[cell] = Digit::from_char(clue);
        if puzzle.clues[cell].is_none() && !is_blank(clue) {
            return Err(bad_symbol(&[clue], cell));
        }
        match color {
            '0' => {}
            '1' => puzzle.black.insert(cell),
            _ => return Err(bad_symbol(&[color], cell)),
        }
    }
    Ok(puzzle.into())
}

pub(crate) fn write_strings(puzzle: &Puzzle) -> [String; 2] {
    let colors = Cell::ALL.map(|cell| if puzzle.black.contains(cell) { '1' } else { '0' });
    [puzzle.clues.to_string().replace('.', "0"), String::from_iter(colors)]
}

pub(crate) fn read_letters(letters: &[char]) -> Result<Board, Fault> {
    let mut puzzle = Puzzle::default();
    for (cell, &letter) in Cell::ALL.into_iter().zip(letters) {
        puzzle.clues[cell] = match letter {
            '1'..='9' => Digit::from_char(letter),
            'a'..='i' => Digit::try_from_index(letter as usize - 'a' as usize),
            _ if is_blank(letter) || is_black(letter) => None,
            _ => return Err(bad_symbol(&[letter], cell)),
        };
        if is_black(letter) {
            puzzle.black.insert(cell);
        }
    }
    Ok(puzzle.into())
}

pub(crate) fn write_letters(puzzle: &Puzzle) -> String {
    String::from_iter(Cell::ALL.map(|cell| match (puzzle.black.contains(cell), puzzle.clues[cell]) {
        (false, clue) => clue.map_or('.', Digit::to_char),
        (true, clue) => clue.map_or('#', |digit| char::from(b'a' + digit.index() as u8)),
    }))
}

/// Whether it begins as a packed link of any variant and size does.
pub(crate) fn is_packed(symbols: &[char]) -> bool {
    matches!(symbols, ['T' | 'U' | 'B' | 'X', '1'..='9', 'A'..='Z', ..])
}

pub(crate) fn read_packed(symbols: &[char]) -> Result<Board, Fault> {
    let head = String::from_iter(symbols.iter().take(PACKED_HEAD.len()));
    if head != PACKED_HEAD {
        return Err(Fault::Variant { found: head });
    }
    if symbols.len() != PACKED_LENGTH {
        return Err(Fault::PackedLength { found: symbols.len() });
    }
    let mut board = Board::default();
    for (cell, pair) in Cell::ALL.into_iter().zip(symbols[PACKED_HEAD.len()..].chunks(2)) {
        let value = pair.iter().try_fold(0, |value, symbol| Some(36 * value + symbol.to_digit(36)?));
        let digit = |value: u32| Digit::new((value % 10) as u8);
        match value {
            Some(value @ 1..BLACK) => board.puzzle.clues[cell] = digit(value),
            Some(value @ BLACK..=19) => {
                board.puzzle.black.insert(cell);
                board.puzzle.clues[cell] = digit(value);
            }
            Some(value @ 21..=CANDIDATES) => board.placed[cell] = digit(value),
            Some(value @ 30..=540) => {
                board.removed |= CandidateSet::new(!DigitSet::from_bits((value - CANDIDATES) as u16), cell);
            }
            _ => return Err(bad_symbol(pair, cell)),
        }
    }
    Ok(board)
}

pub(crate) fn write_packed(board: &Board) -> String {
    let value = |cell: Cell| {
        let digit = board.digit(cell).map_or(0, |digit| u32::from(digit.value()));
        // A cell with no candidates would read back as a placed 9, so it is given all.
        let kept = Some(!board.removed.digits_in(cell)).filter(|kept| !kept.is_empty()).unwrap_or(DigitSet::ALL);
        match (board.puzzle.black.contains(cell), board.puzzle.clues[cell], digit) {
            (true, ..) => BLACK + digit,
            (_, Some(_), _) => digit,
            (.., 0) => CANDIDATES + u32::from(kept.bits()),
            _ => PLACED + digit,
        }
    };
    let places = Cell::ALL.into_iter().map(value).flat_map(|value| [value / 36, value % 36]);
    PACKED_HEAD.chars().chain(places.filter_map(|place| char::from_digit(place, 36))).collect()
}
