//! Viterbi training from a flat start: monophones, tied triphones, rotations, and speaker-adaptive training.

use rayon::prelude::*;

use super::cluster::{Moments, tie};
use super::estimate::fit;
use super::front::{Front, Normaliser, threshold, transform};
use super::recordings::{Recordings, Usage, settle};
use super::rotations::{Covariance, Rotations};
use super::utterance::{Transcriber, Utterance, align, hear, occupancies};
use super::{Adaptive, HmmModel, speakers};
use crate::audio::mfcc::LEVEL;
use crate::phonetics::Pronouncer;
use crate::speech::hmm::{Frame, Hmm, Inventory, Language, MOST_PHONES, Mixtures, Tying};
use crate::{Error, Progress, Result};

/// The share of their full size that the mixtures have in each pass.
const MONOPHONE_PASSES: [f32; 12] = [0.0, 0.0, 0.0, 0.0, 0.1, 0.1, 0.1, 0.2, 0.2, 0.2, 0.4, 0.4];
const CONTEXT_PASSES: [f32; 2] = [0.3, 0.5];
const LAST_PASSES: [f32; 2] = [0.5, 1.0];
/// Speaker-adaptive training needs this many frames of the average speaker.
const SPEAKER_FRAMES: usize = 1000;
/// How often the transforms and their targets are estimated in turn.
const SPEAKER_ROUNDS: usize = 3;

/// Where training stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    /// Phones without context.
    Monophones,
    /// Tied triphones.
    Triphones,
    /// A second set of Gaussians too, trained without the differences among speakers, which adaptation
    /// starts from. It is left out if the recordings do not name several speakers.
    #[default]
    Adaptive,
}

/// Trains an [`HmmModel`]. Its sizes follow from the amount of speech.
#[derive(Clone, Copy, Debug, Default)]
pub struct HmmTrainer {
    /// The last stage.
    pub until: Stage,
    /// In every set of Gaussians that the model keeps.
    pub covariance: Covariance,
}

/// Training under way.
struct Run<'a> {
    utterances: Vec<Utterance<'a>>,
    tying: Tying,
    progress: Progress<'a>,
}

impl Run<'_> {
    fn variance(&self) -> Frame {
        Moments::of(self.utterances.iter().flat_map(|utterance| &utterance.frames)).variance()
    }

    fn start_flat(&mut self) {
        for Utterance { cepstra, graph, path, .. } in &mut self.utterances {
            let threshold = threshold(cepstra).unwrap_or(f32::NEG_INFINITY);
            let first = cepstra.iter().position(|it| it[LEVEL] > threshold).unwrap_or(0);
            let last = cepstra.iter().rposition(|it| it[LEVEL] > threshold).unwrap_or(0);
            *path = graph.spread(first.saturating_sub(3)..cepstra.len().min(last + 6), cepstra.len());
        }
    }

    /// Fits new mixtures to the alignment, and aligns again, once for each pass.
    fn passes(
        &mut self,
        stage: &'static str,
        rotations: &Rotations,
        growths: &[f32],
    ) -> Result<Option<Mixtures>> {
        let mut mixtures = None;
        for (pass, &growth) in growths.iter().enumerate() {
            self.progress.report(stage, pass, growths.len())?;
            let fitted =
                fit(&occupancies(&self.utterances, &self.tying), rotations, mixtures.as_ref(), growth);
            align(&mut self.utterances, &self.tying, &fitted);
            mixtures = Some(fitted);
        }
        self.progress.report(stage, 1, 1)?;
        Ok(mixtures)
    }

    /// Mixtures to keep, for the current tying and features.
    fn finish(&mut self, stage: &'static str, covariance: Covariance) -> Result<Mixtures> {
        let mut rotations = Rotations::none(&self.variance());
        if covariance != Covariance::Diagonal {
            let states = occupancies(&self.utterances, &self.tying);
            let diagonal = fit(&states, &rotations, None, 0.5);
            rotations = Rotations::learn(&states, &diagonal, covariance == Covariance::SemiTied);
        }
        let earlier = self.passes(stage, &rotations, &LAST_PASSES)?;
        Ok(fit(&occupancies(&self.utterances, &self.tying), &rotations, earlier.as_ref(), 1.0))
    }

    /// Replaces the features by ones in which the speakers are more alike, and trains on those.
    fn adaptive(&mut self, normaliser: &Normaliser, covariance: Covariance) -> Result<Adaptive> {
        let front = |own: &[Utterance]| Front {
            normaliser: normaliser.for_speaker(own.iter().map(|utterance| utterance.cepstra)),
            transform: None,
        };
        let same_speaker = |a: &Utterance, b: &Utterance| a.speaker == b.speaker;
        self.utterances.chunk_by_mut(same_speaker).for_each(|own| hear(own, &front(own)));
        let mut targets = Vec::new();
        for round in 0..SPEAKER_ROUNDS {
            self.progress.report("speakers", round, SPEAKER_ROUNDS)?;
            targets = speakers::targets(&occupancies(&self.utterances, &self.tying));
            self.utterances.par_chunk_by_mut(same_speaker).for_each(|own| {
                hear(own, &front(own));
                let affine = speakers::estimate(&occupancies(own, &self.tying), &targets);
                own.iter_mut().for_each(|utterance| transform(&affine, &mut utterance.frames));
            });
        }
        self.progress.report("speakers", 1, 1)?;
        Ok(Adaptive { targets: targets.into(), mixtures: self.finish("adaptive", covariance)? })
    }
}

/// The utterances that can be used, by speaker, and the phones that they have.
fn prepare<'a>(
    sets: &[(&'a Recordings, Option<Pronouncer>)],
) -> Result<(Vec<Utterance<'a>>, Inventory, Usage)> {
    let languages = Vec::from_iter(sets.iter().map(|(_, pronouncer)| Language::new(pronouncer.clone())));
    let mut inventory = Inventory::new(languages.clone());
    let (mut utterances, mut usage) = (Vec::new(), Usage::default());
    for ((recordings, _), language) in sets.iter().zip(languages.chunks(1)) {
        let number =
            |phones: &[&str]| Some(phones.iter().map(|phone| inventory.phones.intern(phone)).collect());
        let mut transcriber = Transcriber::new(language, number);
        let tried = recordings.list.iter().map(|recording| transcriber.utterance(recording, &recording.text));
        utterances.extend(settle(recordings, tried, &mut usage)?);
    }
    if inventory.phones.len() > MOST_PHONES {
        let cause = format!(
            "the transcripts have {} phones, and the limit is {}",
            inventory.phones.len() - 2,
            MOST_PHONES - 2
        );
        return Err(Error::input(
            cause,
            "give a language or a lexicon with fewer, such as one without tones",
        ));
    }
    utterances.sort_by_key(|utterance| utterance.speaker);
    Ok((utterances, inventory, usage))
}

impl HmmTrainer {
    /// Trains on the recordings of one or more languages, each with how its words are said. With no
    /// pronouncer, letters stand for phones. The languages share the phones that have the same name, and
    /// ARPAbet and pinyin are first written in the IPA.
    pub fn train(
        &self,
        sets: &[(&Recordings, Option<Pronouncer>)],
        progress: Progress,
    ) -> Result<(HmmModel, Usage)> {
        let rate = sets.first().map(|(recordings, _)| recordings.rate);
        let Some(rate) = rate.filter(|&rate| sets.iter().all(|(recordings, _)| recordings.rate == rate))
        else {
            return Err(Error::usage(
                "there is no one sample rate",
                "give some recordings, all opened at one rate",
            ));
        };
        let (mut utterances, inventory, usage) = prepare(sets)?;
        let front =
            Front { normaliser: Normaliser::fit(utterances.iter().map(|it| it.cepstra)), transform: None };
        hear(&mut utterances, &front);
        let phones = inventory.phones.len();
        let mut run = Run { utterances, tying: Tying::monophones(phones), progress };
        run.start_flat();
        run.passes("monophones", &Rotations::none(&run.variance()), &MONOPHONE_PASSES)?;
        if self.until >= Stage::Triphones {
            // Chinese is cut into words one way in transcripts and another in translation models. Beside another
            // language, that one gains more from the edges of its words than Chinese loses.
            let words =
                !sets.iter().all(|(_, pronouncer)| pronouncer.as_ref().is_some_and(Pronouncer::is_pinyin));
            run.tying = tie(&run.utterances, phones, words);
            // The trees are grown again from the better alignment that the first ones give.
            run.passes("contexts", &Rotations::none(&run.variance()), &CONTEXT_PASSES)?;
            run.tying = tie(&run.utterances, phones, words);
        }
        let mixtures = run.finish("mixtures", self.covariance)?;
        let speakers = run.utterances.chunk_by(|a, b| a.speaker == b.speaker).count();
        let frames: usize = run.utterances.iter().map(|utterance| utterance.frames.len()).sum();
        let is_adaptive =
            self.until == Stage::Adaptive && speakers > 1 && frames >= speakers * SPEAKER_FRAMES;
        let adaptive = is_adaptive.then(|| run.adaptive(&front.normaliser, self.covariance)).transpose()?;
        Ok((HmmModel::new(rate, front, Hmm::new(inventory, run.tying, mixtures)?, adaptive)?, usage))
    }
}
