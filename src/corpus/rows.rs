//! The rows of a TSV or CSV text: which character separates cells, and whether quotes are text or quoting.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use csv::{ReaderBuilder, StringRecord, Terminator};

use crate::{Error, Result};

/// In a tie the earlier one wins, since sentences are less likely to contain it.
const SEPARATORS: [u8; 4] = *b"\t|;,";
/// How far down a header may stand, below titles and notes.
pub(crate) const HEADER_ROWS: usize = 10;
const SAMPLE_ROWS: usize = 1000;

pub(crate) struct Row {
    pub line: usize,
    cells: StringRecord,
    quoted_cells: usize,
    /// A quote opens a cell but does not close it.
    is_broken: bool,
}

impl Row {
    /// The trimmed text of a cell, which is empty past the end of the row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default().trim()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(str::trim)
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn filled_cells(&self) -> usize {
        self.cells().filter(|cell| !cell.is_empty()).count()
    }

    /// Refuses text past the table's last column, which usually means a separator that was not quoted.
    pub fn check_width(&self, columns: usize) -> Result<()> {
        if self.cells().skip(columns).all(str::is_empty) {
            return Ok(());
        }
        let cause = format!("this row has {} cells but the table has {columns} columns", self.width());
        let remedy = "remove the surplus, or put quotes around text that contains the separator";
        Err(Error::input(cause, remedy).at_line(self.line))
    }
}

/// The rows that are not blank. Quotes are text unless the whole file is quoted as a spreadsheet does it.
pub(super) fn from_tsv(text: &str) -> Result<Vec<Row>> {
    if !text.contains('\t') {
        return Err(Error::input(
            "there are no tabs between the columns",
            "put a tab between them, or name the file .csv if it has commas or semicolons",
        ));
    }
    let rows = |quoting| split(text, b'\t', quoting).collect::<Vec<Row>>();
    let quoted = text.contains('"').then(|| rows(true)).filter(|rows| is_spreadsheet_export(rows, text));
    Ok(quoted.unwrap_or_else(|| rows(false)))
}

/// The rows that are not blank, split at the separator that gives the most of them one width.
pub(super) fn from_csv(text: &str) -> Result<Vec<Row>> {
    let regular_rows = |separator: u8| {
        let text = tighten(text, separator);
        let rows = split(&text, separator, true).take(SAMPLE_ROWS);
        usual_width(rows.filter(|row| !row.is_broken).map(|row| row.width())).map_or(0, |(_, rows)| rows)
    };
    let separator = SEPARATORS.into_iter().map(|separator| (separator, regular_rows(separator)));
    let separator = separator.filter(|&(_, rows)| rows > 0).min_by_key(|&(_, rows)| Reverse(rows));
    separated_by(separator.map_or(b',', |(separator, _)| separator), text)
}

/// The rows that are not blank, where the separator is known.
pub(crate) fn separated_by(separator: u8, text: &str) -> Result<Vec<Row>> {
    if separator == b'\t' { from_tsv(text) } else { quoted(separator, text) }
}

/// The same, where a quote that opens a cell is always quoting.
pub(crate) fn quoted(separator: u8, text: &str) -> Result<Vec<Row>> {
    let or_tabs = if separator == b'\t' { "" } else { ", or use a .tsv file" };
    let rows: Vec<Row> = split(&tighten(text, separator), separator, true).collect();
    match rows.iter().find(|row| row.is_broken) {
        None => Ok(rows),
        Some(row) => Err(Error::input(
            "a cell starts with a quote but does not end with the one that closes it",
            format!("put the whole cell in quotation marks and double those inside it{or_tabs}"),
        )
        .at_line(row.line)),
    }
}

/// Drops the spaces that people type between a separator and an opening quote, which would make it text.
fn tighten(text: &str, separator: u8) -> String {
    let parts = text.split('"').enumerate().map(|(index, part)| {
        let (is_outside, trimmed) = (index % 2 == 0, part.trim_end_matches(' '));
        if is_outside && trimmed.ends_with(char::from(separator)) { trimmed } else { part }
    });
    parts.collect::<Vec<_>>().join("\"")
}

/// The commonest width above one, the least in a tie, and how many rows have it.
pub(super) fn usual_width(widths: impl Iterator<Item = usize>) -> Option<(usize, usize)> {
    let mut counts = BTreeMap::new();
    widths.filter(|&width| width > 1).for_each(|width| *counts.entry(width).or_insert(0) += 1);
    counts.into_iter().min_by_key(|&(_, rows)| Reverse(rows))
}

/// Whether the quoting is sound throughout and has a reason that quoted speech would not have.
fn is_spreadsheet_export(rows: &[Row], text: &str) -> bool {
    let cells = || rows.iter().flat_map(|row| row.cells.iter());
    let quoted: usize = rows.iter().map(|row| row.quoted_cells).sum();
    let inner_quotes: usize = cells().map(|cell| cell.matches('"').count()).sum();
    let has_bare_quotes = text.matches('"').count() != 2 * (quoted + inner_quotes);
    // Speech that opens in one row and closes in another would swallow the cells between.
    let swallows_cells =
        cells().any(|cell| cell.contains('\t') && (cell.contains('\n') || inner_quotes == 0));
    if has_bare_quotes || swallows_cells || rows.iter().any(|row| row.is_broken) {
        return false;
    }
    let is_text = |cell: &&str| !cell.is_empty() && cell.parse::<f64>().is_err();
    inner_quotes > 0
        || cells().any(|cell| cell.contains('\n'))
        || quoted >= cells().filter(is_text).count()
        // Excel quotes every cell that has a comma, even between tabs.
        || rows.iter().all(|row| row.quoted_cells == row.cells().filter(|cell| cell.contains(',')).count())
}

fn split(text: &str, separator: u8, quoting: bool) -> impl Iterator<Item = Row> {
    let mut reader = ReaderBuilder::new();
    reader.has_headers(false).flexible(true).terminator(Terminator::Any(b'\n'));
    let mut reader = reader.delimiter(separator).quoting(quoting).from_reader(text.as_bytes());
    let rows = std::iter::from_fn(move || {
        let (start, mut cells) = (reader.position().clone(), StringRecord::new());
        // With flexible rows and text in memory, the reader has no way to fail.
        reader.read_record(&mut cells).ok().filter(|&is_row| is_row)?;
        let written = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        let blank_lines = written.len() - written.trim_start_matches('\n').len();
        let quoted = if quoting { count_quoted(&cells, &written[blank_lines..]) } else { Some(0) };
        let line = start.line() as usize + blank_lines;
        Some(Row { line, cells, quoted_cells: quoted.unwrap_or(0), is_broken: quoted.is_none() })
    });
    rows.filter(|row| row.is_broken || row.filled_cells() > 0)
}

/// How many cells were written in quotes, or `None` if the reader, which never refuses a row, mended one.
fn count_quoted(cells: &StringRecord, mut written: &str) -> Option<usize> {
    let mut quoted = 0;
    for cell in cells {
        written = match written.strip_prefix('"') {
            Some(inside) => {
                quoted += 1;
                inside.strip_prefix(&cell.replace('"', "\"\""))?.strip_prefix('"')?
            }
            None => written.strip_prefix(cell)?,
        };
        written = written.get(1..).unwrap_or_default();
    }
    Some(quoted)
}
