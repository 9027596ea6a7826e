//! Turns a parser's places in a text into lines, counting each byte once.

pub(crate) struct LineCounter<'a> {
    text: &'a [u8],
    counted: usize,
    lines: usize,
}

impl<'a> LineCounter<'a> {
    pub(crate) const fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), counted: 0, lines: 0 }
    }

    /// The number of lines above a place, which is not before the last one asked about.
    pub(crate) fn above(&mut self, place: u64) -> usize {
        let place = usize::try_from(place).unwrap_or(usize::MAX).clamp(self.counted, self.text.len());
        self.lines += self.text[self.counted..place].iter().filter(|&&byte| byte == b'\n').count();
        self.counted = place;
        self.lines
    }
}
