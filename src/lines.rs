//! Numbered lines of UTF-8 text. Only LF and CRLF end a line.

use std::io::{BufRead, Read};

use crate::{Error, Result};

const MAX_LINE_BYTES: u64 = 256 << 20;

/// The lines of a reader, without their endings. Errors carry the line's number.
///
/// A line that is not text is an error after which reading goes on. A failed read is the last item, and
/// so is a zero byte in the first line, which marks a file of another kind.
pub struct Lines<R> {
    reader: Option<R>,
    number: usize,
}

impl<R: BufRead> Lines<R> {
    /// Starts before the first line of `reader`.
    pub fn new(reader: R) -> Self {
        Lines { reader: Some(reader), number: 0 }
    }

    /// The number of the line last returned, counted from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    fn read(&mut self) -> Result<Option<String>> {
        let Some(mut reader) = self.reader.take() else { return Ok(None) };
        let mut bytes = Vec::new();
        let length = reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
        if length == 0 {
            return Ok(None);
        }
        if length as u64 == MAX_LINE_BYTES {
            return Err(Error::input("the line is longer than 256 MiB", "put one utterance on each line"));
        }
        if self.number == 0 && bytes.contains(&0) {
            return Err(Error::input(
                "this is not UTF-8 text",
                "check the file's format, or save it as UTF-8",
            ));
        }
        self.reader = Some(reader);
        bytes.pop_if(|byte| *byte == b'\n');
        bytes.pop_if(|byte| *byte == b'\r');
        match String::from_utf8(bytes) {
            Ok(line) if !line.contains('\0') => Ok(Some(line)),
            _ => Err(Error::input("this is not UTF-8 text", "check the file, or save it as UTF-8")),
        }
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
