//! Transcribed recordings, held as cepstra, and the account of those that cannot be used.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::front::{FRAME_SECONDS, mfcc};
use super::lists::{Listed, Listing};
use super::utterance::Utterance;
use crate::audio::mfcc::Cepstrum;
use crate::audio::{Audio, Mfcc};
use crate::{Error, Progress, Result};

/// The longest utterance, in seconds, and the most hours in all. An hour takes 100 MB in training.
const LONGEST: usize = 120;
const MOST_HOURS: f64 = 200.0;
/// Telephone speech has nothing over 4 kHz, and a model that listens there hears only the resampler.
const RATES: [u32; 2] = [8_000, 16_000];

pub(super) struct Recording {
    pub id: String,
    pub speaker: String,
    pub text: String,
    pub cepstra: Vec<Cepstrum>,
}

impl Recording {
    pub fn seconds(&self) -> f64 {
        self.cepstra.len() as f64 * FRAME_SECONDS
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fault {
    Unreadable,
    TooLong,
    NoTranscript,
    UnknownWord,
    TooShort,
}

impl Fault {
    fn describe(self) -> &'static str {
        match self {
            Fault::Unreadable => "a recording that is missing or cannot be read",
            Fault::TooLong => "a recording that is too long",
            Fault::NoTranscript => "no transcript",
            Fault::UnknownWord => "a word that cannot be pronounced",
            Fault::TooShort => "a recording too short for its transcript",
        }
    }
}

#[derive(Clone)]
pub(super) struct Skipped {
    pub fault: Fault,
    pub error: Error,
}

/// What training or adaptation made of its recordings.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Usage {
    /// How many utterances were used.
    pub utterances: usize,
    /// Their length.
    pub seconds: f64,
    /// The names of their speakers. An unnamed speaker has the empty name.
    pub speakers: BTreeSet<String>,
    /// Why each of the others was skipped.
    pub skipped: Vec<Error>,
}

/// Utterances for training or adaptation.
pub struct Recordings {
    pub(super) rate: u32,
    pub(super) list: Vec<Recording>,
    mfcc: Mfcc,
    skipped: Vec<Skipped>,
    source: Option<PathBuf>,
}

fn too_long(id: &str) -> Skipped {
    let error = Error::input(
        format!("it lasts more than {LONGEST} s"),
        "cut it into sentences, as with a segments file",
    );
    Skipped { fault: Fault::TooLong, error: error.in_utterance(id) }
}

impl Recordings {
    /// None yet. They will have `rate` samples a second.
    pub fn new(rate: u32) -> Result<Recordings> {
        Ok(Recordings { rate, list: Vec::new(), mfcc: mfcc(rate)?, skipped: Vec::new(), source: None })
    }

    /// The rate for a model of these folders or tables: 8 kHz if a tenth of one is under 16 kHz, or else that.
    pub fn best_rate(paths: &[impl AsRef<Path>]) -> Result<u32> {
        let mut best = RATES[1];
        for path in paths {
            let listing = Listing::open(path.as_ref(), None)?;
            let step = listing.len().div_ceil(50).max(1);
            let rates =
                Vec::from_iter(listing.every(step, RATES[1]).filter_map(|it| it.audio.ok()?.recorded_rate()));
            if 10 * rates.iter().filter(|&&rate| rate < RATES[1]).count() > rates.len() {
                best = RATES[0];
            }
        }
        Ok(best)
    }

    /// The lists and the recordings that [`open`](Self::open) would read.
    pub fn files(path: impl AsRef<Path>) -> Result<Vec<PathBuf>> {
        Listing::open(path.as_ref(), None).map(Listing::into_files)
    }

    /// Reads a Kaldi data folder or a Common Voice table, or only what one `speaker` says there.
    /// An utterance that cannot be read is set aside, and later listed in the [`Usage`].
    pub fn open(
        path: impl AsRef<Path>,
        rate: u32,
        speaker: Option<&str>,
        progress: Progress,
    ) -> Result<Recordings> {
        let path = path.as_ref();
        let (listing, mut recordings) = (Listing::open(path, speaker)?, Recordings::new(rate)?);
        let (total, mut done, mut seconds) = (listing.len(), 0, 0.0);
        let mut listed = listing.every(1, rate);
        // Few files are open at once.
        while let group = Vec::from_iter(listed.by_ref().take(64))
            && !group.is_empty()
        {
            done += group.len();
            for read in group.into_par_iter().map(|listed| recordings.read(listed)).collect::<Vec<_>>() {
                seconds += read.as_ref().map_or(0.0, Recording::seconds);
                recordings.keep(read);
            }
            if seconds > 3600.0 * MOST_HOURS {
                let cause = format!("there are more than {MOST_HOURS} hours of speech");
                return Err(Error::input(cause, "train on a part").in_file(path));
            }
            progress.report("features", done, total)?;
        }
        Ok(Recordings { source: Some(path.into()), ..recordings })
    }

    /// Adds an utterance. Its transcript is empty if it is not known, and so may its speaker be.
    pub fn push(&mut self, id: &str, speaker: &str, transcript: &str, samples: &[f32]) {
        self.keep(self.analyse(id.into(), speaker.into(), transcript.into(), samples));
    }

    /// False if there are recordings, and none has a transcript.
    pub fn has_transcripts(&self) -> bool {
        self.list.is_empty() || self.list.iter().any(|recording| !recording.text.is_empty())
    }

    fn keep(&mut self, read: Result<Recording, Skipped>) {
        match read {
            Ok(recording) => self.list.push(recording),
            Err(skipped) => self.skipped.push(skipped),
        }
    }

    fn analyse(
        &self,
        id: String,
        speaker: String,
        text: String,
        samples: &[f32],
    ) -> Result<Recording, Skipped> {
        if samples.len() > LONGEST * self.rate as usize {
            return Err(too_long(&id));
        }
        Ok(Recording { id, speaker, text, cepstra: self.mfcc.cepstra(samples) })
    }

    fn read(&self, Listed { id, speaker, text, audio }: Listed) -> Result<Recording, Skipped> {
        let samples = |mut audio: Audio| {
            let mut samples = Vec::new();
            while let Some(chunk) = audio.next().filter(|_| samples.len() <= LONGEST * self.rate as usize) {
                samples.extend(chunk?);
            }
            Ok(samples)
        };
        let unreadable = |error: Error| Skipped { fault: Fault::Unreadable, error: error.in_utterance(&id) };
        let samples = audio.and_then(samples).map_err(unreadable)?;
        self.analyse(id, speaker, text, &samples)
    }
}

/// Keeps the utterances that can be used and accounts for the rest, unless those are most.
pub(super) fn settle<'a>(
    recordings: &Recordings,
    tried: impl Iterator<Item = Result<Utterance<'a>, Skipped>>,
    usage: &mut Usage,
) -> Result<Vec<Utterance<'a>>> {
    let (mut utterances, mut skipped) = (Vec::new(), recordings.skipped.clone());
    tried.for_each(|tried| tried.map_or_else(|it| skipped.push(it), |it| utterances.push(it)));
    if utterances.is_empty() || skipped.len() > utterances.len() {
        let error = refusal(&skipped, skipped.len() + utterances.len());
        return Err(recordings.source.iter().fold(error, Error::in_file));
    }
    usage.utterances += utterances.len();
    usage.seconds += utterances.iter().map(|it| it.cepstra.len()).sum::<usize>() as f64 * FRAME_SECONDS;
    usage.speakers.extend(utterances.iter().map(|utterance| utterance.speaker.to_owned()));
    usage.skipped.extend(skipped.into_iter().map(|skipped| skipped.error));
    Ok(utterances)
}

fn refusal(skipped: &[Skipped], total: usize) -> Error {
    let mut faults = BTreeMap::<Fault, Vec<&Error>>::new();
    skipped.iter().for_each(|skipped| faults.entry(skipped.fault).or_default().push(&skipped.error));
    let Some((fault, errors)) = faults.into_iter().max_by_key(|(_, errors)| errors.len()) else {
        return Error::input("there are no utterances", "list some recordings and their transcripts");
    };
    let cause = format!(
        "{} of {total} utterances cannot be used, {} of them for {}",
        skipped.len(),
        errors.len(),
        fault.describe()
    );
    Error::input(cause, format!("the first is {}", errors[0]))
}
