//! The built-in fonts, and lines of text set in them. None of their scripts needs more than one glyph after another.

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// The height of Inter's digits, in ems.
pub(crate) const DIGIT_HEIGHT: f32 = 0.727;

/// Stands for a character that no font has.
const STAND_IN: char = '□';

/// More than fit across any page. A title is set anew on every page, so the rest of a huge one would cost minutes.
const MOST_LETTERS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Face {
    Regular,
    BoldDigits,
    Chinese,
}

#[derive(Clone, Copy)]
pub(crate) struct Letter {
    pub character: char,
    pub face: Face,
    pub glyph: GlyphId,
    /// In ems.
    pub advance: f32,
}

pub(crate) struct Line {
    pub letters: Vec<Letter>,
    pub size: f32,
}

impl Face {
    pub(crate) const ALL: [Self; 3] = [Self::Regular, Self::BoldDigits, Self::Chinese];

    pub(crate) fn bytes(self) -> &'static [u8] {
        static FILES: [&[u8]; 3] = [
            include_bytes!("../fonts/inter-regular.otf"),
            include_bytes!("../fonts/inter-semibold-digits.otf"),
            include_bytes!("../fonts/noto-sans-chinese.otf"),
        ];
        FILES[self as usize]
    }

    pub(crate) fn font(self) -> FontRef<'static> {
        FontRef::new(self.bytes()).expect("the built-in fonts are sound")
    }

    pub(crate) fn letter(self, character: char) -> Option<Letter> {
        let font = self.font();
        let glyph = font.charmap().map(character)?;
        let metrics = font.metrics(Size::unscaled(), LocationRef::default());
        let advance = font.glyph_metrics(Size::unscaled(), LocationRef::default()).advance_width(glyph)?;
        Some(Letter { character, face: self, glyph, advance: advance / f32::from(metrics.units_per_em) })
    }
}

fn letter(character: char) -> Option<Letter> {
    let character = if character.is_whitespace() || character.is_control() { ' ' } else { character };
    Face::Regular.letter(character).or_else(|| Face::Chinese.letter(character))
}

/// The characters of `text` that the fonts lack, each once. They are printed as □.
pub fn unprintable(text: &str) -> String {
    let used: std::collections::BTreeSet<char> = text.chars().collect();
    used.into_iter().filter(|&one| letter(one).is_none()).collect()
}

impl Line {
    pub(crate) fn new(text: &str, size: f32) -> Self {
        let characters = text.trim().chars().take(MOST_LETTERS);
        Self { letters: characters.filter_map(|one| letter(one).or_else(|| letter(STAND_IN))).collect(), size }
    }

    pub(crate) fn digit(digit: u8, face: Face, size: f32) -> Self {
        Self { letters: face.letter(char::from(b'0' + digit)).into_iter().collect(), size }
    }

    pub(crate) fn width(&self) -> f32 {
        self.size * self.letters.iter().map(|letter| letter.advance).sum::<f32>()
    }

    /// If it is wider than `room`, its start and an ellipsis.
    pub(crate) fn fitted(mut self, room: f32) -> Self {
        if let Some(ellipsis) = letter('…').filter(|_| self.width() > room) {
            let mut left = room / self.size - ellipsis.advance;
            self.letters.retain(|letter| {
                left -= letter.advance;
                left >= 0.0
            });
            self.letters.push(ellipsis);
        }
        self
    }
}
