//! Groups the lines of a file into utterances before any is parsed, so that a bad one spoils no other.

use std::io::BufRead;
use std::str::FromStr;

use crate::{Error, Lines, Result};

/// The numbered lines of one utterance, none of them blank.
#[derive(Default)]
pub(super) struct Record {
    lines: Vec<(usize, String)>,
    /// The first line that could not be read.
    unreadable: Option<Error>,
}

impl Record {
    /// The first line, or nothing if none could be read.
    pub fn first(&self) -> &str {
        self.lines.first().map_or("", |(_, line)| line)
    }

    /// Gives each line and its number to `parse`, and names the line in any error.
    pub fn parse<'a>(&'a self, mut parse: impl FnMut(usize, &'a str) -> Result<()>) -> Result<()> {
        self.unreadable.clone().map_or(Ok(()), Err)?;
        self.lines.iter().try_for_each(|(number, line)| parse(*number, line).map_err(|e| e.at_line(*number)))
    }

    /// Gives an error that has no line of its own the utterance's first.
    pub fn locate(&self, error: Error) -> Error {
        error.at_line(self.lines.first().map_or(1, |(number, _)| *number))
    }
}

/// Splits the input before each line for which `begins(record, line)` holds. It sees blank lines too.
pub(super) fn records(
    reader: impl BufRead,
    mut begins: impl FnMut(&Record, &str) -> bool,
) -> impl Iterator<Item = Record> {
    let (mut lines, mut record) = (Lines::strict(reader), Record::default());
    let is_used = |record: &Record| !record.lines.is_empty() || record.unreadable.is_some();
    std::iter::from_fn(move || {
        while let Some(line) = lines.next() {
            match line {
                Ok(line) => {
                    let finished = begins(&record, &line).then(|| std::mem::take(&mut record));
                    record.lines.extend((!is_blank(&line)).then(|| (lines.number(), line)));
                    if finished.as_ref().is_some_and(is_used) {
                        return finished;
                    }
                }
                Err(error) => drop(record.unreadable.get_or_insert(error)),
            }
        }
        Some(std::mem::take(&mut record)).filter(is_used)
    })
}

/// Records that blank lines separate.
pub(super) fn paragraphs(reader: impl BufRead) -> impl Iterator<Item = Record> {
    records(reader, |_, line| is_blank(line))
}

pub(super) fn is_blank(line: &str) -> bool {
    line.trim_ascii().is_empty()
}

/// The start of `text`, fit to be quoted in a message.
pub(super) fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("`{start}{}`", if text.chars().nth(40).is_some() { "..." } else { "" })
}

/// Parses a number that the format calls `what`.
pub(super) fn number<T: FromStr>(text: &str, what: &str) -> Result<T> {
    let wrong = |_| Error::input(format!("expected {what} but found {}", excerpt(text)), "check the format");
    text.parse().map_err(wrong)
}
