//! Parallel corpora: line-aligned files, tables (TSV and CSV) and translation memories (TMX).
//!
//! Pairs with an empty side are kept, so that whoever skips them can count them.
//!
//! ```
//! use morphst::corpus::{self, Format};
//!
//! let table = "id;Spanish;Basque\n1;Llueve;Euria ari du\n";
//! let pairs = corpus::parse_table(table.as_bytes(), Format::Csv, [Some("eu"), None])?;
//! assert_eq!((&*pairs[0].source, &*pairs[0].target), ("Euria ari du", "Llueve"));
//! # Ok::<(), morphst::Error>(())
//! ```

mod aligned;
mod columns;
mod language;
#[cfg(not(target_family = "wasm"))]
mod paths;
pub(crate) mod rows;
mod tmx;

use std::io::BufRead;

pub use aligned::{by_utterance, parse_parallel};
pub(crate) use language::Language;
#[cfg(not(target_family = "wasm"))]
pub use paths::{read_aligned, read_parallel, read_references, read_table};

use crate::{Error, Lines, Result};

/// A sentence and its translation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pair {
    /// The text to translate.
    pub source: String,
    /// Its translation.
    pub target: String,
}

/// The formats that hold both sides of a corpus in one file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Columns separated by tabs.
    Tsv,
    /// Columns separated by commas, semicolons, tabs or bars.
    Csv,
    /// Translation Memory eXchange.
    Tmx,
}

/// The options that give `languages`, for messages.
const LANGUAGE_OPTIONS: [&str; 2] = ["--source-language", "--target-language"];

/// Reads the pairs of a table or a translation memory in UTF-8.
///
/// `languages` are the source's and the target's. They choose among the languages of a memory or the named
/// columns of a table, and may be left out where the file leaves no doubt.
pub fn parse_table(reader: impl BufRead, format: Format, languages: [Option<&str>; 2]) -> Result<Vec<Pair>> {
    let mut text = String::new();
    for line in Lines::new(reader) {
        text.extend([line?.trim_end_matches(' '), "\n"]);
    }
    if text.trim().is_empty() {
        return Err(Error::input("the file is empty", "give a file of sentence pairs"));
    }
    match format {
        Format::Tsv => columns::pairs(&rows::from_tsv(&text)?, languages),
        Format::Csv => columns::pairs(&rows::from_csv(&text)?, languages),
        Format::Tmx => tmx::pairs(&text, languages),
    }
}

/// A cell or a segment as one trimmed line.
fn one_line(text: &str) -> String {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect::<Vec<_>>().join(" ")
}
