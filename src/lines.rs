//! Numbered lines of UTF-8 text.
//!
//! LF and CRLF end a line. A lone CR ends one only in a text that has no LF at all, so that a stray CR cannot
//! shift one side of a corpus against the other.

use std::io::{BufRead, Cursor, Read};

use crate::{Error, Result};

const MAX_LINE_BYTES: u64 = 256 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

/// The lines of a reader, without their endings or a byte order mark. Errors carry the line's number.
///
/// A line that is not text is an error after which reading goes on. A failed read is the last item, and
/// so is a zero byte in the first line, which marks a file of another kind.
pub struct Lines<R> {
    source: Option<Source<R>>,
    number: usize,
    is_strict: bool,
}

enum Source<R> {
    LineFeeds(R),
    /// The whole of a text that turned out to have no LF.
    Returns(Cursor<Vec<u8>>),
}

impl<R: BufRead> Source<R> {
    /// The next line with its ending, which is empty at the end of the text.
    fn next_line(&mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        match self {
            Source::LineFeeds(reader) => reader.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?,
            Source::Returns(text) => text.read_until(b'\r', &mut bytes)?,
        };
        if bytes.len() as u64 == MAX_LINE_BYTES {
            let remedy = "put one utterance on each line, and end it with LF or CRLF";
            return Err(Error::input("the line is longer than 256 MiB", remedy));
        }
        Ok(bytes)
    }

    fn first_line(&mut self) -> Result<Vec<u8>> {
        let mut bytes = self.next_line()?;
        if bytes.contains(&0) {
            return Err(not_text());
        }
        if bytes.starts_with(BYTE_ORDER_MARK) {
            bytes.drain(..BYTE_ORDER_MARK.len());
        }
        if bytes.ends_with(b"\n") {
            return Ok(bytes);
        }
        *self = Source::Returns(Cursor::new(bytes));
        self.next_line()
    }
}

fn not_text() -> Error {
    Error::input("this is not UTF-8 text", "check the file's format, or save it as UTF-8")
}

impl<R: BufRead> Lines<R> {
    /// Starts before the first line of `reader`.
    pub fn new(reader: R) -> Self {
        Lines { source: Some(Source::LineFeeds(reader)), number: 0, is_strict: false }
    }

    /// For lines of fields, in which a stray CR is an error: it would pass for a space and join two records.
    pub(crate) fn strict(reader: R) -> Self {
        Lines { is_strict: true, ..Lines::new(reader) }
    }

    /// The number of the line last returned, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Gives each line to `parse`, and names the line in the first error.
    pub(crate) fn parse(self, mut parse: impl FnMut(&str) -> Result<()>) -> Result<()> {
        self.zip(1..).try_for_each(|(line, number)| parse(&line?).map_err(|error| error.at_line(number)))
    }

    fn read(&mut self) -> Result<Option<String>> {
        let Some(mut source) = self.source.take() else { return Ok(None) };
        let mut bytes = if self.number == 0 { source.first_line() } else { source.next_line() }?;
        if bytes.is_empty() {
            return Ok(None);
        }
        self.source = Some(source);
        while bytes.pop_if(|byte| matches!(byte, b'\n' | b'\r')).is_some() {}
        let line = String::from_utf8(bytes).map_err(|_| not_text())?;
        if line.contains('\0') {
            return Err(Error::input("this is not UTF-8 text: it has a zero byte", "remove it"));
        }
        if self.is_strict && line.trim_ascii().contains('\r') {
            return Err(Error::input(
                "some lines end in CR alone",
                "save the file with one kind of line end",
            ));
        }
        Ok(Some(line))
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Result<String>> {
        let line = self.read().transpose()?;
        self.number += 1;
        Some(line.map_err(|error| error.at_line(self.number)))
    }
}
