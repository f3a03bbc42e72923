//! The lexicon as the user sees and edits it: rows of a phrase, a sense and the forms.

use std::io::{BufRead, Write};

use serde::{Deserialize, Serialize};

use super::generator::Generator;
use super::lexicon::{Form, keyed_concept};
use super::marked::{are_unspaced, escape};
use super::tree::ConceptId;
use crate::corpus::rows::{Row, quoted};
use crate::symbols::{Id, Symbols};
use crate::text::{self, Joins, Renderer, Tokenizer};
use crate::{Error, Lines, Result};

const HEADER: [&str; 3] = ["phrase", "sense", "forms"];
const ANY_SENSE: &str = "*";
/// A form with no words.
const NOTHING: &str = "[]";
/// A spreadsheet takes a cell that starts with one of these for a formula, unless a backslash is before it.
const FORMULA: [char; 4] = ['=', '+', '-', '@'];

/// An entry of the lexicon. In its texts, `[time]` stands for a slot and `[time#2]` for a second one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Entry {
    /// A source word or phrase.
    pub phrase: String,
    /// The slot type or intent that it must lie directly under, or `None` for any.
    pub sense: Option<String>,
    /// Its inflected forms and synonyms in the target language, commonest first.
    pub forms: Vec<String>,
}

/// The cells of each row that has any, with the number of its line.
fn rows(reader: impl BufRead) -> Result<Vec<(usize, Vec<String>)>> {
    let mut text = String::new();
    for line in Lines::strict(reader) {
        text.extend([text::nfc(&line?).trim_end(), "\n"]);
    }
    let cell = |cell: &str| {
        cell.strip_prefix('\\').filter(|rest| rest.starts_with(FORMULA)).unwrap_or(cell).to_owned()
    };
    let cells = |row: &Row| {
        let mut cells: Vec<String> = row.cells().map(cell).collect();
        if cells.iter().any(|cell| cell.contains('\n')) {
            let cause = "a cell goes on past the end of its line";
            return Err(Error::input(cause, "close its quotation marks").at_line(row.line));
        }
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        Ok((row.line, cells))
    };
    quoted(b'\t', &text)?.iter().map(cells).collect()
}

fn entry(cells: &[String]) -> Result<Entry> {
    let remedy = "give a phrase, a sense or *, and one or more forms, with tabs between them";
    match cells {
        [phrase, sense, forms @ ..] if !phrase.is_empty() && !forms.is_empty() => Ok(Entry {
            phrase: phrase.clone(),
            sense: Some(sense.clone()).filter(|sense| !sense.is_empty() && sense != ANY_SENSE),
            forms: forms.iter().filter(|form| !form.is_empty()).cloned().collect(),
        }),
        [row] if row.contains([';', ',']) => {
            Err(Error::input("the row has commas or semicolons, and no tabs", remedy))
        }
        _ => Err(Error::input("the entry is incomplete", remedy)),
    }
}

/// Reads rows of a phrase, a sense or `*`, and one or more forms, separated by tabs. Titles may stand above a header.
pub fn read_entries(reader: impl BufRead) -> Result<Vec<Entry>> {
    let mut rows = rows(reader)?;
    if let Some(first) = rows.iter().position(|(_, cells)| cells.len() >= HEADER.len()) {
        let (line, cells) = &rows[first];
        let names = || cells.iter().filter(|cell| !cell.is_empty()).map(|cell| cell.to_lowercase());
        if names().eq(HEADER) {
            rows.drain(..=first);
        } else if HEADER.iter().all(|name| names().any(|cell| cell == *name)) {
            let remedy = "give phrase, sense and forms, in that order";
            return Err(Error::input("the header has other columns", remedy).at_line(*line));
        }
    }
    rows.iter().map(|(line, cells)| entry(cells).map_err(|error| error.at_line(*line))).collect()
}

/// Writes what [`read_entries`] reads.
pub fn write_entries(entries: &[Entry], out: &mut dyn Write) -> Result<()> {
    let mut rows = csv::WriterBuilder::new().delimiter(b'\t').flexible(true).from_writer(Vec::new());
    let cell = |text: &str| if text.starts_with(FORMULA) { format!("\\{text}") } else { text.to_owned() };
    rows.write_record(HEADER).map_err(std::io::Error::from)?;
    for Entry { phrase, sense, forms } in entries {
        let head = [phrase.as_str(), sense.as_deref().unwrap_or(ANY_SENSE)];
        let cells = head.into_iter().chain(forms.iter().map(String::as_str)).map(cell);
        rows.write_record(cells).map_err(std::io::Error::from)?;
    }
    rows.flush()?;
    Ok(out.write_all(rows.get_ref())?)
}

/// How each symbol of a phrase's key is written.
fn show_symbols(key: &str, names: &Symbols<ConceptId>) -> Vec<String> {
    let symbols: Vec<&str> = key.split(' ').collect();
    let show = |(at, &symbol): (usize, &&str)| {
        let Some(concept) = keyed_concept(symbol).filter(|concept| concept.index() < names.len()) else {
            return escaped(symbol);
        };
        match symbols[..at].iter().filter(|&&earlier| earlier == symbol).count() {
            0 => format!("[{}]", names.text(concept)),
            earlier => format!("[{}#{}]", names.text(concept), earlier + 1),
        }
    };
    symbols.iter().enumerate().map(show).collect()
}

pub(super) fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    _ = escape(text, &mut escaped);
    escaped
}

fn show_form(generator: &Generator, form: &Form, symbols: &[String]) -> String {
    let mut renderer = Renderer::new(false, 0);
    for output in generator.lexicon.outputs(form) {
        match (generator.vocabulary.get(output.token()), symbols.get(output.place())) {
            (_, Some(concept)) if generator.is_concept(output.token()) => {
                renderer.push(concept, Joins::default(), true)
            }
            (Some((token, joins)), _) => renderer.push(&escaped(token), joins, true),
            _ => {}
        }
    }
    if renderer.text.is_empty() { NOTHING.into() } else { renderer.text }
}

/// The learnt entries, in order of phrase: each for any sense, and then for the senses that it was seen in.
pub(super) fn learnt(generator: &Generator, names: &Symbols<ConceptId>, tokenizer: Tokenizer) -> Vec<Entry> {
    let (lexicon, mut entries) = (&generator.lexicon, Vec::new());
    for (id, key) in lexicon.phrases.iter() {
        let (symbols, mut phrase) = (show_symbols(key, names), String::new());
        for symbol in &symbols {
            let touching = phrase.chars().next_back().zip(symbol.chars().next());
            if touching
                .is_some_and(|(left, right)| tokenizer == Tokenizer::Spaces || !are_unspaced(left, right))
            {
                phrase.push(' ');
            }
            phrase.push_str(symbol);
        }
        let forms: Vec<String> =
            lexicon.forms(id).iter().map(|form| show_form(generator, form, &symbols)).collect();
        entries.push(Entry { phrase: phrase.clone(), sense: None, forms: forms.clone() });
        for uses in lexicon.uses(id).chunk_by(|a, b| a.sense == b.sense) {
            let sense = Some(ConceptId(uses[0].sense.into())).filter(|sense| sense.index() < names.len());
            if let Some(sense) = sense.map(|sense| names.text(sense)).filter(|name| !name.is_empty()) {
                let forms =
                    uses.iter().filter_map(|used| forms.get(usize::from(used.form)).cloned()).collect();
                entries.push(Entry { phrase: phrase.clone(), sense: Some(sense.into()), forms });
            }
        }
    }
    entries.sort_by(|a, b| a.phrase.cmp(&b.phrase));
    entries
}
