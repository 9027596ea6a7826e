//! From bytes to lines of text.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::limits;

/// The text of a file in UTF-8, UTF-16 or, failing those, Windows-1252, without its byte-order mark.
pub fn decode(bytes: &[u8]) -> String {
    match Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(bytes)) {
        Some(encoding) => encoding.decode(bytes).0.into_owned(),
        None => bytes.split_inclusive(|&byte| is_line_end(byte)).map(decode_line).collect(),
    }
}

/// UTF-16 without a byte-order mark shows by the zero half of its first character.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [1..=0x7F, 0, ..] => Some(UTF_16LE),
        [0, 1..=0x7F, ..] => Some(UTF_16BE),
        _ => None,
    }
}

fn decode_line(bytes: &[u8]) -> String {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned(), str::to_owned)
}

const fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub enum TextLine {
    Whole(String),
    /// Longer even than a document on one line may be.
    TooLong,
}

/// Lines that end with LF, CRLF or CR, decoded as by [`decode`], in bounded memory.
pub struct Lines<'a> {
    source: BufReader<Box<dyn Read + Send + 'a>>,
    /// Kept here so that a read that fails for the moment loses nothing.
    unfinished: Vec<u8>,
    after_carriage_return: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut source: impl Read + Send + 'a) -> io::Result<Self> {
        let mut start = Vec::new();
        source.by_ref().take(2).read_to_end(&mut start)?;
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(unmarked_utf16(&start))
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Cursor::new(start).chain(source));
        Ok(Self { source: BufReader::new(Box::new(decoded)), unfinished: Vec::new(), after_carriage_return: false })
    }

    pub fn next_line(&mut self) -> io::Result<Option<TextLine>> {
        let bytes = &mut self.unfinished;
        loop {
            let buffer = self.source.fill_buf()?;
            let Some(&first) = buffer.first() else { return Ok((!bytes.is_empty()).then(|| finished(bytes))) };
            if std::mem::take(&mut self.after_carriage_return) && first == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = buffer.iter().position(|&byte| is_line_end(byte));
            let length = end.unwrap_or(buffer.len());
            if bytes.len() <= limits::DOCUMENT {
                bytes.extend_from_slice(&buffer[..length]);
            }
            self.after_carriage_return = buffer.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(finished(bytes)));
            }
        }
    }
}

fn finished(bytes: &mut Vec<u8>) -> TextLine {
    let line = if bytes.len() > limits::DOCUMENT { TextLine::TooLong } else { TextLine::Whole(decode_line(bytes)) };
    bytes.clear();
    line
}
