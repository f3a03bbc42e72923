//! The two ways to list transcribed recordings: a Kaldi data folder, and a table as Common Voice has.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::audio::kaldi::Entry;
use crate::audio::{Audio, Utterances};
use crate::corpus::rows::{self, HEADER_ROWS};
use crate::{Error, Result, files};

/// The names that a table's columns may have, the surest first.
const PATHS: &[&str] = &["path", "file", "file_name", "filename", "audio"];
const TEXTS: &[&str] = &["sentence", "text", "transcript", "transcription"];
const SPEAKERS: &[&str] = &["client_id", "speaker", "speaker_id"];

pub(super) struct Listed {
    pub id: String,
    pub speaker: String,
    pub text: String,
    pub audio: Result<Audio>,
}

enum Place {
    /// In the `wav.scp`.
    Listed,
    File(PathBuf),
    Missing(Error),
}

struct Row {
    id: String,
    speaker: String,
    text: String,
    place: Place,
}

pub(super) struct Listing {
    rows: Vec<Row>,
    /// Has the rows that are [`Place::Listed`], in their order.
    kaldi: Option<Utterances>,
    /// The other lists that the rows come from.
    lists: Vec<PathBuf>,
}

/// A Kaldi table by id, which is empty if there is no such file.
fn table(path: &Path) -> Result<BTreeMap<String, Entry>> {
    Entry::by_id(if path.exists() { Entry::read_all(path)? } else { Vec::new() }, path, "utterance")
}

fn read_kaldi(folder: &Path) -> Result<Listing> {
    let utterances = Utterances::open(folder.join("wav.scp"), 0)?;
    let [text, utt2spk] = ["text", "utt2spk"].map(|name| folder.join(name));
    let (mut texts, speakers) = (table(&text)?, table(&utt2spk)?);
    if let Some(entry) = speakers.values().find(|entry| entry.value.is_empty()) {
        let error = Error::input("the line names no speaker", "write an id, a space and a speaker");
        return Err(error.in_file(utt2spk).at_line(entry.line));
    }
    let row = |id: &str, text: String, place| Row {
        id: id.into(),
        speaker: speakers.get(id).map(|it| it.value.clone()).unwrap_or_default(),
        text,
        place,
    };
    let listed = |id: &str| row(id, texts.remove(id).map(|it| it.value).unwrap_or_default(), Place::Listed);
    let mut rows = Vec::from_iter(utterances.ids().map(listed));
    for Entry { line, id, value } in texts.into_values() {
        let error = Error::input("it has no recording", "add it to wav.scp").in_file(&text);
        rows.push(row(&id, value, Place::Missing(error.at_line(line))));
    }
    Ok(Listing { rows, kaldi: Some(utterances), lists: vec![text, utt2spk] })
}

fn column(header: &[&str], names: &[&str]) -> Option<usize> {
    let is = |cell: &str, name: &str| cell.trim().trim_matches('"').eq_ignore_ascii_case(name);
    names.iter().find_map(|name| header.iter().position(|cell| is(cell, name)))
}

fn find_clip(folder: &Path, name: &str) -> Result<PathBuf> {
    let places = [folder.join("clips").join(name), folder.join(name), name.into()];
    let missing = || Error::input(format!("there is no file {name:?}"), "check the path");
    places.into_iter().find(|place| place.is_file()).ok_or_else(missing)
}

fn read_table(path: &Path) -> Result<Listing> {
    let lines = files::read_lines(path)?;
    let header = |(at, separator): (usize, u8)| {
        let cells = Vec::from_iter(lines[at].split(char::from(separator)));
        Some((at, separator, [column(&cells, PATHS)?, column(&cells, TEXTS)?], column(&cells, SPEAKERS)))
    };
    let mut headers = (0..lines.len().min(HEADER_ROWS)).flat_map(|at| [(at, b'\t'), (at, b','), (at, b';')]);
    let Some((at, separator, [file, text], speaker)) = headers.find_map(header) else {
        let remedy =
            "start it with a header that has the columns path and sentence, or name a Kaldi data folder";
        return Err(Error::input("this is not a table of recordings", remedy).in_file(path));
    };
    // Titles are blanked, so that the rows keep their line numbers.
    let mut table = "\n".repeat(at);
    table.extend(lines[at..].iter().flat_map(|line| [line.trim_end_matches(' '), "\n"]));
    let table = rows::separated_by(separator, &table).map_err(|error| error.in_file(path))?;
    let (folder, width) =
        (path.parent().unwrap_or(Path::new(".")), table.first().map_or(0, rows::Row::width));
    let row = |row: &rows::Row| {
        let cell = |column: usize| row.cell(column).trim_matches('"');
        let found = row.check_width(width).and_then(|()| find_clip(folder, cell(file)));
        Row {
            id: cell(file).into(),
            speaker: speaker.map_or("", cell).into(),
            text: cell(text).into(),
            place: found
                .map_or_else(|error| Place::Missing(error.in_file(path).at_line(row.line)), Place::File),
        }
    };
    let rows = table.iter().skip(1).map(row).collect();
    Ok(Listing { rows, kaldi: None, lists: vec![path.into()] })
}

impl Listing {
    pub fn open(path: &Path, speaker: Option<&str>) -> Result<Listing> {
        let mut listing = if !path.is_dir() {
            match path.parent().filter(|_| path.ends_with("wav.scp")) {
                Some(folder) => read_kaldi(folder)?,
                None => read_table(path)?,
            }
        } else if path.join("wav.scp").exists() {
            read_kaldi(path)?
        } else {
            let table =
                ["train.tsv", "validated.tsv"].map(|name| path.join(name)).into_iter().find(|it| it.exists());
            let remedy = "name a Kaldi data folder, or a table with the columns path and sentence";
            read_table(&table.ok_or_else(|| {
                Error::input("the folder has no wav.scp or train.tsv", remedy).in_file(path)
            })?)?
        };
        if let Some(speaker) = speaker {
            listing.retain(|row| row.speaker == speaker);
            if listing.rows.is_empty() {
                let remedy = "give a name from utt2spk, or from the column client_id";
                return Err(
                    Error::input(format!("the speaker {speaker:?} says nothing here"), remedy).in_file(path)
                );
            }
        }
        Ok(listing)
    }

    pub fn into_files(self) -> Vec<PathBuf> {
        let clip = |row: Row| if let Place::File(path) = row.place { Some(path) } else { None };
        let listed = self.kaldi.iter().flat_map(Utterances::files);
        self.lists.into_iter().chain(listed).chain(self.rows.into_iter().filter_map(clip)).collect()
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    fn retain(&mut self, keep: impl FnMut(&Row) -> bool) {
        let kept = Vec::from_iter(self.rows.iter().map(keep));
        self.kaldi.iter_mut().for_each(|utterances| utterances.retain(&kept));
        let mut kept = kept.into_iter();
        self.rows.retain(|_| kept.next() == Some(true));
    }

    /// Opens one utterance in each `step`, as it is asked for.
    pub fn every(mut self, step: usize, rate: u32) -> impl Iterator<Item = Listed> {
        let mut numbers = (0..step).cycle();
        self.retain(|_| numbers.next() == Some(0));
        let mut kaldi = self.kaldi.map(|utterances| utterances.at_rate(rate)).into_iter().flatten();
        self.rows.into_iter().filter_map(move |Row { id, speaker, text, place }| {
            let audio = match place {
                Place::Listed => kaldi.next()?.1,
                Place::File(path) => Audio::open(path, rate),
                Place::Missing(error) => Err(error),
            };
            Some(Listed { id, speaker, text, audio })
        })
    }
}
