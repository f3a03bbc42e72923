//! The files that list a model's labels: `vocab.json` and `tokens.txt`.

use std::io::BufRead;

use serde_json::{Map, Value};

use super::{Labels, WORD_START, is_boundary};
use crate::corpus::Language;
use crate::{Error, Lines, Result};

const LISTED_LANGUAGES: usize = 10;

impl Labels {
    /// Reads a `.json` file as [`from_json`](Self::from_json) does, and any other as
    /// [`read_tokens`](Self::read_tokens) does.
    #[cfg(not(target_family = "wasm"))]
    pub fn open(path: &std::path::Path) -> Result<Labels> {
        Labels::open_for(path, None)
    }

    /// Like [`open`](Self::open), choosing a language if the file has labels for several.
    #[cfg(not(target_family = "wasm"))]
    pub fn open_for(path: &std::path::Path, language: Option<&str>) -> Result<Labels> {
        let labels = match crate::files::extension(path).as_str() {
            "json" => Labels::from_json(&crate::files::read_lines(path)?.join("\n"), language),
            _ => Labels::read_tokens(crate::files::open_text(path)?),
        };
        labels.map_err(|error| error.in_file(path))
    }

    /// Reads a list of names, an object from names to columns, or such an object for each language, as in MMS.
    pub fn from_json(text: &str, language: Option<&str>) -> Result<Labels> {
        let remedy = "give the acoustic model's vocab.json";
        let not_json = |error| Error::input(format!("this is not JSON ({error})"), remedy);
        let mut vocabulary: Value = serde_json::from_str(text).map_err(not_json)?;
        if let Some(languages) =
            vocabulary.as_object().filter(|map| !map.is_empty() && map.values().all(Value::is_object))
        {
            vocabulary = choose(languages, language)?.clone();
        }
        let Value::Object(columns) = vocabulary else {
            let names = serde_json::from_value(vocabulary);
            return Labels::new(names.map_err(|_| Error::input("this is not a list of labels", remedy))?);
        };
        let numbered = columns.into_iter().map(|(name, column)| match column.as_u64() {
            Some(column) => Ok((column, name)),
            None => Err(Error::input(format!("{name:?} has no column number"), remedy)),
        });
        Labels::new(in_order(numbered.collect::<Result<_>>()?)?)
    }

    /// Reads a label on each line, with or without its column's number after it.
    pub fn read_tokens(reader: impl BufRead) -> Result<Labels> {
        let lines: Vec<String> = Lines::strict(reader).collect::<Result<_>>()?;
        if is_csv(&lines) {
            let cause = "each number follows a comma or semicolon";
            return Err(Error::input(cause, "write each label, a space and its number"));
        }
        let with_fields =
            |count| lines.iter().filter(|line| line.split_ascii_whitespace().count() == count).count();
        Labels::new(if with_fields(2) > with_fields(1) {
            numbered_names(&lines)?
        } else {
            bare_names(&lines)
        })
    }
}

/// Whether the lines after the first, which may be a header, are like `a,1`. They would pass for bare labels.
fn is_csv(lines: &[String]) -> bool {
    let mut rows = lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()).skip(1).peekable();
    let is_numbered =
        |row: &str| row.rsplit_once([',', ';']).is_some_and(|(_, end)| end.trim().parse::<u32>().is_ok());
    rows.peek().is_some() && rows.all(is_numbered)
}

fn choose<'a>(languages: &'a Map<String, Value>, wanted: Option<&str>) -> Result<&'a Value> {
    if let Some(labels) = wanted.and_then(|name| languages.get(name)) {
        return Ok(labels);
    }
    let language = wanted.map(Language::new);
    let is_wanted =
        |name: &&String| language.as_ref().is_none_or(|wanted| Language::new(name).is_variant_of(wanted));
    let mut names: Vec<&String> = languages.keys().filter(is_wanted).collect();
    let cause = match (&names[..], wanted) {
        ([name], _) => return Ok(&languages[*name]),
        ([], Some(wanted)) => {
            names = languages.keys().collect();
            format!("there are no labels for {wanted:?}")
        }
        _ => format!("there are labels for {} languages", names.len()),
    };
    let examples: Vec<&str> = names.into_iter().take(LISTED_LANGUAGES).map(String::as_str).collect();
    Err(Error::input(cause, format!("choose one with --source-language, such as {}", examples.join(", "))))
}

fn numbered_names(lines: &[String]) -> Result<Vec<String>> {
    let mut numbered = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !line.trim_ascii().is_empty()) {
        // A number alone is that of the space.
        let (name, column) = line.trim_ascii().rsplit_once([' ', '\t']).unwrap_or(("", line.trim_ascii()));
        let column = column.parse().map_err(|_| {
            let cause = format!("{column:?} is not a column number");
            Error::input(cause, "write each label, a space and its number").at_line(index + 1)
        })?;
        numbered.push((column, if name.is_empty() { " " } else { name.trim_ascii() }.to_string()));
    }
    let mut names = in_order(numbered)?;
    // The symbol table of a Kaldi graph keeps 0 for epsilon, and so numbers the columns from 1.
    let is = |column: usize, name: &str| names.get(column).is_some_and(|own| own.eq_ignore_ascii_case(name));
    if is(0, "<eps>") && (is(1, "<blk>") || is(1, "<blank>")) {
        names.remove(0);
    }
    Ok(names)
}

/// The first line of nothing but spaces is the space, unless another label marks where words end.
fn bare_names(lines: &[String]) -> Vec<String> {
    let marks_words = |name: &str| is_boundary(name) || name.starts_with(WORD_START);
    let mut needs_space = !lines.iter().any(|line| marks_words(line.trim_ascii()));
    let names = lines.iter().filter_map(|line| match line.trim_ascii() {
        "" => (line.starts_with(' ') && std::mem::take(&mut needs_space)).then_some(" "),
        name => Some(name),
    });
    names.map(String::from).collect()
}

fn in_order(mut numbered: Vec<(u64, String)>) -> Result<Vec<String>> {
    numbered.sort();
    if let Some((expected, (column, name))) =
        (0..).zip(&numbered).find(|(expected, (column, _))| column != expected)
    {
        let cause = match *column < expected {
            true => format!("{name:?} shares column {column} with another label"),
            false => format!("no label has column {expected}"),
        };
        return Err(Error::input(cause, "number the labels from 0, without gaps"));
    }
    Ok(numbered.into_iter().map(|(_, name)| name).collect())
}
