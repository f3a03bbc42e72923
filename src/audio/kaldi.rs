//! The recordings of a Kaldi data folder: `wav.scp`, and `segments` if it lies beside it.

use std::collections::BTreeMap;
use std::mem;
use std::path::{Path, PathBuf};

use super::Audio;
use super::decode::Source;
use crate::{Error, Result, files};

/// Kaldi lets a segment end this long after its recording.
const OVERSHOOT_SECONDS: f64 = 0.5;
/// A longer segment is not copied out of its recording, but streamed.
const COPIED_SECONDS: f64 = 300.0;

/// The utterances of a Kaldi `wav.scp`, in the order of the file, each with its id.
///
/// An utterance that cannot be read has an error in place of its audio, and the rest still follow.
pub struct Utterances {
    recordings: Recordings,
    /// The file that `entries` come from.
    list: PathBuf,
    segmented: bool,
    entries: std::vec::IntoIter<Entry>,
    rate: u32,
}

impl Utterances {
    /// Reads the list, whose audio is to be given at `rate` samples a second.
    ///
    /// A relative path is looked for in the list's folder, the working folder, and the folder above the list's.
    pub fn open(wav_scp: impl AsRef<Path>, rate: u32) -> Result<Utterances> {
        let wav_scp = wav_scp.as_ref();
        let mut recordings = Recordings { list: wav_scp.into(), by_id: BTreeMap::new(), current: None };
        let mut entries = Entry::read_all(wav_scp)?;
        let segments = wav_scp.with_file_name("segments");
        let segmented = wav_scp != Path::new("-") && segments.is_file();
        if segmented {
            let listed = mem::replace(&mut entries, Entry::read_all(&segments)?);
            recordings.by_id = Entry::by_id(listed, wav_scp, "recording")?;
        }
        let list = if segmented { segments } else { wav_scp.into() };
        Ok(Utterances { recordings, list, segmented, entries: entries.into_iter(), rate })
    }

    /// The files that are read: the lists, and those of the recordings that exist.
    pub fn files(&self) -> Vec<PathBuf> {
        let unsegmented = if self.segmented { &[] } else { self.entries.as_slice() };
        let recordings = self.recordings.by_id.values().chain(unsegmented);
        let lists = [self.recordings.list.clone(), self.list.clone()];
        lists.into_iter().chain(recordings.filter_map(|entry| self.recordings.find(&entry.value))).collect()
    }

    pub(super) fn ids(&self) -> impl Iterator<Item = &str> {
        self.entries.as_slice().iter().map(|entry| entry.id.as_str())
    }

    /// Keeps the utterances for which `kept` is true.
    pub(super) fn retain(&mut self, kept: &[bool]) {
        let entries = self.entries.by_ref().zip(kept).filter_map(|(entry, kept)| kept.then_some(entry));
        self.entries = Vec::from_iter(entries).into_iter();
    }

    pub(super) fn at_rate(self, rate: u32) -> Utterances {
        Utterances { rate, ..self }
    }

    fn audio(&mut self, entry: &Entry) -> Result<Audio> {
        let (list, line, id) = (self.list.clone(), entry.line, entry.id.clone());
        let locate = move |error: Error| error.in_utterance(&id);
        let (source, start) = if self.segmented {
            Segment::parse(&entry.value, &list, line)
                .and_then(|segment| Ok((self.recordings.excerpt(&segment)?, segment.start)))
                .map_err(&locate)?
        } else {
            (self.recordings.open(entry).map_err(&locate)?, 0.0)
        };
        Audio::new(source.map_errors(locate), self.rate, start)
    }
}

impl Iterator for Utterances {
    type Item = (String, Result<Audio>);

    fn next(&mut self) -> Option<Self::Item> {
        let entry = self.entries.next()?;
        let audio = self.audio(&entry);
        Some((entry.id, audio))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.entries.size_hint()
    }
}

/// A line of a Kaldi table.
pub(super) struct Entry {
    pub line: usize,
    pub id: String,
    pub value: String,
}

impl Entry {
    pub fn read_all(path: &Path) -> Result<Vec<Entry>> {
        let lines = files::read_lines(path)?;
        let filled = lines.iter().map(|text| text.trim()).zip(1..).filter(|(text, _)| !text.is_empty());
        let entries = filled.map(|(text, line)| {
            let (id, value) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
            Entry { line, id: id.into(), value: value.trim_start().into() }
        });
        Ok(entries.collect())
    }

    /// Refuses a repeated id. `kind` is what the ids of the file at `path` stand for.
    pub fn by_id(entries: Vec<Entry>, path: &Path, kind: &str) -> Result<BTreeMap<String, Entry>> {
        let mut table = BTreeMap::new();
        for entry in entries {
            let line = entry.line;
            if let Some(earlier) = table.insert(entry.id.clone(), entry) {
                let cause = format!("{kind} {} is on line {} too", earlier.id, earlier.line);
                return Err(Error::input(cause, "keep one of them").in_file(path).at_line(line));
            }
        }
        Ok(table)
    }
}

#[derive(Clone)]
struct Segment {
    list: PathBuf,
    line: usize,
    recording: String,
    start: f64,
    /// Infinite for Kaldi's -1, the end of the recording.
    end: f64,
}

impl Segment {
    fn parse(text: &str, list: &Path, line: usize) -> Result<Segment> {
        let fail = |cause: String, remedy| Error::input(cause, remedy).in_file(list).at_line(line);
        let form = "write: utterance, recording, start and end in seconds";
        let (recording, start, end) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [recording, start, end] => (recording.into(), start, end),
            [_, _, _, _] => {
                return Err(fail(
                    "a segment cannot choose a channel".into(),
                    "give each channel its own file",
                ));
            }
            _ => return Err(fail("the line does not have four fields".into(), form)),
        };
        let time = |text: &str| {
            let seconds = text.parse::<f64>().ok().filter(|seconds| seconds.is_finite());
            seconds.ok_or_else(|| fail(format!("`{text}` is not a time"), form))
        };
        let (start, end) = (time(start)?, time(end)?);
        if start < 0.0 || (end < start && end != -1.0) {
            return Err(fail(format!("the segment runs from {start} to {end} s"), form));
        }
        Ok(Segment {
            list: list.into(),
            line,
            recording,
            start,
            end: if end < 0.0 { f64::INFINITY } else { end },
        })
    }

    fn error(&self, cause: String, remedy: &str) -> Error {
        Error::input(cause, remedy).in_file(&self.list).at_line(self.line)
    }

    fn frames(&self, rate: u32) -> [u64; 2] {
        [self.start, self.end].map(|seconds| (seconds * f64::from(rate)).round() as u64)
    }

    /// Checks the segment against a recording that ended after `frames`.
    fn fits(&self, frames: u64, rate: u32) -> Result<()> {
        let length = frames as f64 / f64::from(rate);
        if self.start <= length && (self.end.is_infinite() || self.end <= length + OVERSHOOT_SECONDS) {
            return Ok(());
        }
        let cause = format!("the segment runs past the end of {}, at {length:.2} s", self.recording);
        Err(self.error(cause, "check its times"))
    }
}

/// The files that `wav.scp` names. The one last read stays open, since segments mostly come in order.
struct Recordings {
    list: PathBuf,
    by_id: BTreeMap<String, Entry>,
    current: Option<Playhead>,
}

impl Recordings {
    fn open(&self, entry: &Entry) -> Result<Source> {
        let fail = |cause: &str, remedy| Error::input(cause, remedy).in_file(&self.list).at_line(entry.line);
        let name = entry.value.as_str();
        if name.is_empty() {
            return Err(fail("the line names no file", "write an id, a space and a path"));
        }
        if name.ends_with('|') || name.starts_with('|') {
            return Err(fail(
                "this is a shell command, and those are never run",
                "name the audio file itself",
            ));
        }
        let path = self.find(name).ok_or_else(|| fail(&format!("there is no file {name}"), "check the path"));
        Source::open(&path?)
    }

    fn find(&self, name: &str) -> Option<PathBuf> {
        let folder = self.list.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let candidates = [folder.join(name), Path::new(".").join(name), folder.join("..").join(name)];
        candidates.into_iter().find(|path| path.exists())
    }

    fn excerpt(&mut self, segment: &Segment) -> Result<Source> {
        let mut playhead = match self.current.take().filter(|playhead| playhead.can_reach(segment)) {
            Some(playhead) => playhead,
            None => {
                let unlisted = || {
                    segment
                        .error(format!("recording {} is not listed", segment.recording), "add it to wav.scp")
                };
                let source = self.open(self.by_id.get(&segment.recording).ok_or_else(unlisted)?)?;
                Playhead { recording: segment.recording.clone(), source, kept: Vec::new(), position: 0 }
            }
        };
        let rate = playhead.source.rate;
        playhead.skip_to(segment.frames(rate)[0])?;
        if segment.end - segment.start > COPIED_SECONDS {
            return playhead.stream(segment.clone());
        }
        let mut samples = Some(playhead.copy(segment)?);
        self.current = Some(playhead);
        Source::new(rate, move || Ok(samples.take()))
    }
}

/// A recording that is read forwards.
struct Playhead {
    recording: String,
    source: Source,
    /// The samples decoded from `position` on, which the next segment may overlap.
    kept: Vec<f32>,
    position: u64,
}

impl Playhead {
    fn can_reach(&self, segment: &Segment) -> bool {
        self.recording == segment.recording && self.position <= segment.frames(self.source.rate)[0]
    }

    /// False at the end of the recording.
    fn decode_more(&mut self) -> Result<bool> {
        Ok(self.source.chunks.next().transpose()?.map(|chunk| self.kept.extend(chunk)).is_some())
    }

    /// How many of the kept samples come before `frame`.
    fn kept_before(&self, frame: u64) -> usize {
        frame.saturating_sub(self.position).min(self.kept.len() as u64) as usize
    }

    fn skip_to(&mut self, frame: u64) -> Result<()> {
        loop {
            self.position += self.kept.drain(..self.kept_before(frame)).len() as u64;
            if self.position >= frame || !self.decode_more()? {
                return Ok(());
            }
        }
    }

    fn copy(&mut self, segment: &Segment) -> Result<Vec<f32>> {
        let [_, end] = segment.frames(self.source.rate);
        while self.position + (self.kept.len() as u64) < end {
            if !self.decode_more()? {
                segment.fits(self.position + self.kept.len() as u64, self.source.rate)?;
                break;
            }
        }
        Ok(self.kept[..self.kept_before(end)].to_vec())
    }

    fn stream(mut self, segment: Segment) -> Result<Source> {
        let rate = self.source.rate;
        let [_, end] = segment.frames(rate);
        Source::new(rate, move || {
            if self.position >= end {
                return Ok(None);
            }
            if self.kept.is_empty() && !self.decode_more()? {
                return segment.fits(self.position, rate).map(|()| None);
            }
            self.kept.truncate(self.kept_before(end));
            self.position += self.kept.len() as u64;
            Ok(Some(mem::take(&mut self.kept)))
        })
    }
}
