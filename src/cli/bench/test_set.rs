//! The test set, held in memory so that no timing includes reading it.

use std::path::PathBuf;

use morphst::lattice::Lattice;
use morphst::speech::Scores;
use morphst::{Error, Result, corpus};

use super::Args;
use super::measure::Route;
use crate::cli::ears::Ears;
use crate::cli::input::Content;

#[derive(Clone)]
pub enum Utterance {
    Text(String),
    Lattice(Lattice),
    /// Stretches of speech with their times. Audio is scored once, for all the systems.
    Speech(Vec<(f64, Scores)>),
}

pub struct TestSet {
    pub ids: Vec<String>,
    /// What the integrated and decoupled architectures are given. Text may be corrupted here, with
    /// the clean lines moved to `said`: the routes and the scoring follow from these two fields.
    pub heard: Vec<Utterance>,
    /// What was really said, if that is known: the input of the verbatim one.
    pub said: Option<Vec<String>>,
    pub references: Vec<Vec<String>>,
    pub ears: Option<Ears>,
    /// The language spoken, unless it was given only to choose the noise.
    pub language: Option<String>,
    /// The time that decoding and scoring the audio took.
    pub acoustic_seconds: Option<f64>,
}

impl TestSet {
    /// An utterance that cannot be read is an error, since a score without it would mislead.
    pub fn read(args: &Args) -> Result<TestSet> {
        let input = args.input.open(&args.files)?;
        let mut outputs = [&args.output].into_iter().chain(&args.noise.noise_output);
        outputs.try_for_each(|output| crate::cli::check_output(output, input.paths()))?;
        let (mut ids, mut heard) = (Vec::new(), Vec::new());
        #[cfg_attr(not(feature = "audio"), expect(unused_mut))]
        let mut acoustic_seconds = None;
        for item in input.items() {
            ids.push(item.id.unwrap_or_else(|| (ids.len() + 1).to_string()));
            heard.push(match item.content? {
                Content::Text(line) => Utterance::Text(line),
                Content::Lattice(lattice) => Utterance::Lattice(lattice),
                Content::Scores(scores) => Utterance::Speech(vec![(0.0, scores)]),
                #[cfg(feature = "audio")]
                Content::Audio(audio) => {
                    let started = std::time::Instant::now();
                    let pieces = Ears::model(input.ears.first())?.pieces(audio).collect::<Result<_>>()?;
                    *acoustic_seconds.get_or_insert(0.0) += started.elapsed().as_secs_f64();
                    Utterance::Speech(pieces)
                }
            });
        }
        let name = &input.name;
        if heard.is_empty() {
            return Err(Error::input("there is nothing to measure on", "give some utterances").in_file(name));
        }
        let lines = |paths: &[PathBuf]| corpus::read_references(paths, heard.len(), name);
        let mut said =
            args.transcript.clone().map(|path| lines(&[path])).transpose()?.map(|lines| lines.concat());
        let references = lines(&args.reference)?;
        let text = |utterance: &Utterance| match utterance {
            Utterance::Text(line) => Some(line.clone()),
            _ => None,
        };
        let clean: Option<Vec<String>> = heard.iter().map(text).collect();
        if let Some(noisy) = args.noise.apply(clean.as_deref(), args.input.language.as_deref(), args.seed)? {
            (heard, said) = (noisy.into_iter().map(Utterance::Text).collect(), clean);
        }
        let language = args.input.language.clone().filter(|_| !args.noise.is_asked());
        Ok(TestSet {
            ids,
            heard,
            said,
            references,
            language,
            ears: input.ears.into_iter().next(),
            acoustic_seconds,
        })
    }

    /// Text with transcripts is a recogniser's output, and text without them is what was said.
    pub fn routes(&self) -> Vec<Route> {
        let is_text = self.heard.iter().all(|utterance| matches!(utterance, Utterance::Text(_)));
        match (is_text, self.said.is_some()) {
            (true, false) => vec![Route::Verbatim],
            (true, true) => vec![Route::Decoupled, Route::Verbatim],
            (false, false) => vec![Route::Integrated, Route::Decoupled],
            (false, true) => vec![Route::Integrated, Route::Decoupled, Route::Verbatim],
        }
    }

    pub fn input(&self, route: Route, at: usize) -> Utterance {
        match (route, &self.said) {
            (Route::Verbatim, Some(said)) => Utterance::Text(said[at].clone()),
            _ => self.heard[at].clone(),
        }
    }

    /// The length of the speech, less any long silence in audio.
    pub fn speech_seconds(&self) -> Option<f64> {
        let frames = |utterance: &Utterance| match utterance {
            Utterance::Speech(pieces) => {
                Some(pieces.iter().map(|(_, scores)| scores.frames()).sum::<usize>())
            }
            _ => None,
        };
        let frames: usize = self.heard.iter().map(frames).sum::<Option<_>>()?;
        Some(frames as f64 * self.ears.as_ref()?.acoustics().frame_seconds)
    }
}
