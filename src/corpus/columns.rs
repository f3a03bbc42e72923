//! Which rows of a table are data, and which two of its columns are the source and the target.

use super::language::{self, Language};
use super::rows::{HEADER_ROWS, Row, usual_width};
use super::{LANGUAGE_OPTIONS, Pair, one_line};
use crate::{Error, Result};

const MAX_COLUMNS: usize = 1000;
const SIDE_WORDS: [&[&str]; 2] = [
    &["source", "src", "original", "input"],
    &["target", "tgt", "trg", "translation", "translated", "output", "reference"],
];
const FILLER_WORDS: &[&str] = &["text", "sentence", "segment", "phrase", "term", "word"];
const ID_WORDS: &[&str] = &["id", "key", "index"];

/// What a cell says of its column, if its row is the header.
struct Heading {
    words: Vec<String>,
    side: Option<usize>,
    language: Option<Language>,
    is_id: bool,
}

impl Heading {
    fn new(cell: &str) -> Heading {
        let words = language::words(cell);
        let side_of = |word: &String| SIDE_WORDS.iter().position(|side| side.contains(&word.as_str()));
        let mut rest = words.clone();
        rest.retain(|word| side_of(word).is_none() && !FILLER_WORDS.contains(&word.as_str()));
        let is_id = words.len() <= 2 && words.last().is_some_and(|word| ID_WORDS.contains(&word.as_str()));
        // `it-CH` and `Italian (Swiss)` are tags; `it is` is a sentence, and so is `Hi!`.
        let is_tag = !cell.ends_with(['.', '!', '?'])
            && (rest.len() == 1 || (2..=3).contains(&rest.len()) && cell.contains(['-', '_', '(']));
        let is_bare = rest.is_empty();
        let language = (is_tag && !is_id).then(|| Language::from_words(rest));
        let is_name = is_bare || language.as_ref().is_some_and(Language::is_known);
        Heading { side: words.iter().find_map(side_of).filter(|_| is_name), words, language, is_id }
    }

    fn known_language(&self) -> Option<&Language> {
        self.language.as_ref().filter(|language| language.is_known())
    }
}

struct Header<'a> {
    row: &'a Row,
    headings: Vec<Heading>,
}

impl<'a> Header<'a> {
    fn new(row: &'a Row) -> Header<'a> {
        Header { row, headings: row.cells().take(MAX_COLUMNS).map(Heading::new).collect() }
    }

    fn columns(&self, test: impl Fn(&Heading) -> bool) -> Vec<usize> {
        (0..self.headings.len()).filter(|&column| test(&self.headings[column])).collect()
    }

    /// The columns of that very name, or else of that language, or else of a variant of it.
    fn named(&self, name: &str) -> Vec<usize> {
        let (words, wanted) = (language::words(name), Language::new(name));
        let matches = [
            self.columns(|heading| heading.words == words),
            self.columns(|heading| heading.language.as_ref() == Some(&wanted)),
            self.columns(|heading| heading.language.as_ref().is_some_and(|its| its.is_variant_of(&wanted))),
        ];
        matches.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default()
    }

    fn of_side(&self, side: usize) -> Vec<usize> {
        self.columns(|heading| heading.side == Some(side))
    }

    fn language_columns(&self) -> Vec<usize> {
        self.columns(|heading| heading.known_language().is_some())
    }

    /// Whether both sides are named, which a row of data would hardly do.
    fn is_certain(&self, languages: [Option<&str>; 2]) -> bool {
        let is_named = |name: Option<&str>| name.is_some_and(|name| !self.named(name).is_empty());
        languages.into_iter().all(is_named) || (0..2).all(|side| !self.of_side(side).is_empty())
    }

    /// Whether the row looks like a header, given that it stands at the top of the table.
    fn is_likely(&self, languages: [Option<&str>; 2]) -> bool {
        let known: Vec<_> = self.headings.iter().filter_map(Heading::known_language).collect();
        let is_wide = self.row.filled_cells() > 2;
        known.iter().any(|language| *language != known[0])
            || self.headings.iter().all(|heading| heading.side.is_some() || is_filler(&heading.words))
            || self.headings.iter().filter(|heading| heading.is_id || heading.side.is_some()).count() > 1
            || self.headings[0].words == ["id"]
            || is_wide && self.headings.iter().any(|heading| heading.is_id && heading.words.len() == 1)
            || languages.into_iter().flatten().any(|name| !self.named(name).is_empty())
    }

    fn list(&self, columns: impl IntoIterator<Item = usize>) -> String {
        columns
            .into_iter()
            .map(|column| format!("{:?}", self.row.cell(column)))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

fn is_filler(words: &[String]) -> bool {
    matches!(words, [word] if FILLER_WORDS.contains(&word.as_str()))
}

pub(super) fn pairs(rows: &[Row], languages: [Option<&str>; 2]) -> Result<Vec<Pair>> {
    let (header, data) = find_header(rows, languages)?;
    let usual = usual_width(data.iter().map(Row::width)).map_or(2, |(width, _)| width);
    let width = header.as_ref().map_or(usual, |header| header.row.width());
    check_width(data, width)?;
    let [source, target] = choose_columns(header.as_ref(), text_columns(data, width), languages)?;
    // Files that were joined repeat their header.
    let data =
        data.iter().filter(|row| header.as_ref().is_none_or(|header| row.cells().ne(header.row.cells())));
    Ok(data
        .map(|row| Pair { source: one_line(row.cell(source)), target: one_line(row.cell(target)) })
        .collect())
}

/// The header, if there is one, and the rows of data. Titles and comments above them are dropped.
fn find_header<'a>(rows: &'a [Row], languages: [Option<&str>; 2]) -> Result<(Option<Header<'a>>, &'a [Row])> {
    let is_title = |row: &Row| row.filled_cells() < 2 || row.cell(0).starts_with("# ");
    let Some(first) = rows.iter().position(|row| !is_title(row)) else {
        let remedy = "put each sentence and its translation side by side, or use --source and --target";
        return Err(Error::input("no row has two columns", remedy));
    };
    let rows = &rows[first..];
    // A title with a separator in it is told by being narrower or wider than the table.
    let first_full = rows.iter().position(|row| row.width() == rows[rows.len() - 1].width()).unwrap_or(0);
    let header = rows.iter().take(HEADER_ROWS).map(Header::new).enumerate().find(|(index, header)| {
        header.is_certain(languages) || (*index == 0 || *index == first_full) && header.is_likely(languages)
    });
    Ok(header.map_or((None, rows), |(index, header)| (Some(header), &rows[index + 1..])))
}

fn check_width(data: &[Row], width: usize) -> Result<()> {
    if width > MAX_COLUMNS {
        let cause = format!("the table has {width} columns, and the limit is {MAX_COLUMNS}");
        return Err(Error::input(cause, "put one pair in each row"));
    }
    data.iter().try_for_each(|row| row.check_width(width))
}

/// The columns that may hold sentences. While more than two are left, those of ids or of one value go.
fn text_columns(data: &[Row], width: usize) -> Vec<usize> {
    let cells = |column| data.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty());
    let is_code = |cell: &str| {
        !cell.contains(char::is_alphabetic)
            || cell.is_ascii() && !cell.contains(' ') && cell.contains(|c: char| c.is_ascii_digit())
    };
    let is_constant = |column| {
        let first = cells(column).next();
        cells(column).nth(2).is_some() && cells(column).all(|cell| Some(cell) == first)
    };
    let mut columns: Vec<usize> = (0..width).collect();
    let tests: [&dyn Fn(usize) -> bool; 3] =
        [&|column| cells(column).next().is_none(), &|column| cells(column).all(is_code), &is_constant];
    for is_not_text in tests {
        if columns.len() > 2 {
            columns.retain(|&column| !is_not_text(column));
        }
    }
    columns
}

fn choose_columns(
    header: Option<&Header>,
    text: Vec<usize>,
    languages: [Option<&str>; 2],
) -> Result<[usize; 2]> {
    let Some(header) = header else {
        return text.try_into().map_err(|text: Vec<usize>| {
            let cause = format!("the table has no header row, and {} of its columns hold text", text.len());
            Error::input(cause, "add a first row that names two of them source and target")
        });
    };
    let chosen = [named_column(header, 0, languages[0])?, named_column(header, 1, languages[1])?];
    let mut free = header.language_columns();
    if free.len() < 2 {
        free = text.into_iter().filter(|&column| !header.headings[column].is_id).collect();
    }
    free.retain(|&column| !chosen.contains(&Some(column)));
    match (chosen, &free[..]) {
        ([Some(source), Some(target)], _) if source != target => Ok([source, target]),
        ([Some(source), None], &[target]) | ([None, Some(target)], &[source]) => Ok([source, target]),
        ([None, None], &[source, target]) => Ok([source, target]),
        _ => Err(Error::input(
            format!("it is unclear which of the columns {} to read", header.list(0..header.headings.len())),
            format!("name two of them with {}", LANGUAGE_OPTIONS.join(" and ")),
        )
        .at_line(header.row.line)),
    }
}

/// The column that the user or the header names for one side.
fn named_column(header: &Header, side: usize, language: Option<&str>) -> Result<Option<usize>> {
    let option = LANGUAGE_OPTIONS[side];
    let refuse = |cause, remedy| Err(Error::input(cause, remedy).at_line(header.row.line));
    let has_languages = header.language_columns().len() > 1;
    let mut columns = language.map(|name| header.named(name)).unwrap_or_default();
    if columns.is_empty() {
        if let Some(name) = language.filter(|_| has_languages) {
            let cause = format!("none of the columns {} is {name:?}", header.list(0..header.headings.len()));
            return refuse(cause, format!("give one of them as {option}"));
        }
        // Beside two languages, a lone `source` column says where a sentence came from.
        if !has_languages || !header.of_side(1 - side).is_empty() {
            columns = header.of_side(side);
        }
    }
    match columns[..] {
        [] => Ok(None),
        [column] => Ok(Some(column)),
        _ => refuse(
            format!("the columns {} are alike", header.list(columns)),
            format!("give the full name of one as {option}, or rename the others"),
        ),
    }
}
