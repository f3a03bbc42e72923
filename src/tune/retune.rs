//! Fitting a whole translator to text, to lattices or to acoustic scores.

use std::sync::Arc;

use rayon::prelude::*;

use super::{InputWeights, Speeds, choose_speeds, tune_input, tune_translation};
use crate::decoder::{Request, Translation};
use crate::dev::DevSet;
use crate::lattice::Lattice;
use crate::sfst::Settings;
use crate::sfst::features::{Feature, INPUT};
use crate::speech::Scores;
use crate::{Acoustics, Architecture, Error, Example, Listener, Progress, Result, Speed, Translator};

/// BLEU on the development set, lower-cased and over the model's own tokens.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Tuned {
    /// Before tuning.
    pub before: f64,
    /// After it. Weights that do worse are not kept.
    pub after: f64,
}

/// Tunes the weights of the translation, chooses the search settings, and sets all that follows
/// from those. `window` is the widest to try, and is kept if it is `fixed`.
pub(crate) fn fit_to_text(
    translator: &mut Translator,
    dev: &DevSet,
    window: u8,
    fixed: bool,
    progress: Progress,
) -> Result<Vec<Translation>> {
    let Translator { model, fit, .. } = translator;
    let plain = model.context.is_none();
    let bleu = if plain {
        dev.bleu(&dev.translate(model, fit.speeds.default))
    } else {
        tune_translation(
            model,
            dev,
            Settings { beam: 4.5, size: 30, window, paths: 4, prompt: false },
            progress,
        )?
    };
    progress.report("search settings", 0, 1)?;
    let wide = Settings { beam: if plain { 12.0 } else { 6.0 }, size: 60, window, paths: 4, prompt: false };
    fit.speeds = choose_speeds(model, dev, wide, fixed, bleu);
    let translations = dev.translate(model, fit.speeds.default);
    (fit.dev_bleu, fit.calibration) = (Some(dev.bleu(&translations)), dev.calibrate(&translations));
    progress.report("search settings", 1, 1)?;
    translator.set_input_defaults(&translations);
    Ok(translations)
}

/// With too few pairs to hold any out, the window is the one that their alignments need, and the reward
/// for each word is the largest that writes the training text no longer than it is.
pub(crate) fn fit_to_training_text(translator: &mut Translator, pairs: &DevSet, fixed_window: bool) {
    let (mut weights, mut settings) = (*translator.model.weights(), translator.fit.speeds.default);
    if !fixed_window {
        settings.window = settings.window.min(translator.model.learnt_window());
    }
    let translations = loop {
        let translations = pairs.translate(&translator.model, settings);
        let counts = pairs.counts(&translations);
        if weights[Feature::Words] >= 0.0 || counts.totals[0] <= counts.reference_length {
            break translations;
        }
        weights[Feature::Words] += 0.2;
        Arc::make_mut(&mut translator.model).set_weights(weights);
    };
    translator.fit.speeds = Speeds::untuned(settings.window, translator.model.context.is_none());
    translator.set_input_defaults(&translations);
}

pub(crate) fn refuse_empty<T>(dev: &[T]) -> Result<()> {
    if dev.is_empty() {
        Err(Error::input("the development set is empty", "give some utterances and their translations"))
    } else {
        Ok(())
    }
}

impl Translator {
    /// Sets the weights for lattices and speech from what translating some typical text costs.
    pub(crate) fn set_input_defaults(&mut self, translations: &[Translation]) {
        let sum = |at: usize| translations.iter().map(|translation| translation.features[at]).sum::<f32>();
        let words = sum(Feature::SourceWords as usize).max(1.0);
        let per_word = (0..INPUT.start).map(|at| self.model.weights().0[at] * sum(at)).sum::<f32>() / words;
        let plain = self.model.context.is_none();
        self.fit.integrated = InputWeights::integrated(plain, per_word);
        self.model =
            InputWeights::lattices(plain, per_word, sum(Feature::Source as usize) / words).apply(&self.model);
    }

    fn dev_set<'a>(
        &self,
        lattices: Vec<Lattice>,
        references: impl Iterator<Item = &'a Vec<String>>,
    ) -> DevSet {
        let target = &self.spaces.target;
        let converted =
            references.map(|lines| lines.iter().map(|line| target.convert(line).into()).collect());
        DevSet::new(lattices.into_iter().zip(converted), target.tokenizer(self.written()))
    }

    pub(crate) fn text_set(&self, dev: &[Example<String>]) -> DevSet {
        let lattices = dev.iter().map(|example| Lattice::from_text(&example.input)).collect();
        self.dev_set(lattices, dev.iter().map(|example| &example.references))
    }

    /// Keeps `tuned` if it does no worse.
    fn adopt(&mut self, tuned: Translator, bleu: impl Fn(&Translator) -> Result<f64>) -> Result<Tuned> {
        let (before, after) = (bleu(self)?, bleu(&tuned)?);
        if after >= before {
            *self = tuned;
        }
        Ok(Tuned { before, after: after.max(before) })
    }

    /// Refits the weights of the translation and the search settings to text. Weights that were
    /// tuned for lattices or speech go back to their defaults, since they were relative to these.
    pub fn tune_text(&mut self, dev: &[Example<String>], progress: Progress) -> Result<Tuned> {
        refuse_empty(dev)?;
        let set = self.text_set(dev);
        let mut tuned = self.clone();
        fit_to_text(&mut tuned, &set, self.fit.speeds.default.window, true, progress)?;
        #[cfg(feature = "neural")]
        tuned.fit_network(&set, progress)?;
        self.adopt(tuned, |translator| {
            Ok(set.bleu(&set.translate(&translator.model, translator.fit.speeds.default)))
        })
    }

    /// Fits the weights of a recogniser's lattice scores. Text translates as before.
    pub fn tune_lattices(&mut self, dev: &[Example<Lattice>], progress: Progress) -> Result<Tuned> {
        refuse_empty(dev)?;
        let set = self.dev_set(
            dev.iter().map(|example| example.input.clone()).collect(),
            dev.iter().map(|example| &example.references),
        );
        let Speeds { default, .. } = self.fit.speeds;
        let model: Arc<_> =
            tune_input(&self.model, &set, Architecture::Integrated, default, progress)?.apply(&self.model);
        self.adopt(Translator { model, ..self.clone() }, |translator| {
            Ok(set.bleu(&set.translate(&translator.model, default)))
        })
    }

    /// Fits the weights of an acoustic model's scores, for one architecture. Text translates as before.
    pub fn tune_speech(
        &mut self,
        dev: &[Example<Scores>],
        acoustics: Acoustics,
        architecture: Architecture,
        progress: Progress,
    ) -> Result<Tuned> {
        refuse_empty(dev)?;
        // A wider search than usual, so that the lattices hold what other weights would choose.
        let speech = self.clone().with_speed(Speed::Beam(6.0))?.recognition(acoustics)?;
        let lattices = dev
            .par_iter()
            .map_init(|| speech.listener(), |listener, example| listener.lattice(&example.input));
        let set =
            self.dev_set(lattices.collect::<Result<_>>()?, dev.iter().map(|example| &example.references));
        let mut tuned = self.clone();
        let weights = if architecture == Architecture::Integrated {
            &mut tuned.fit.integrated
        } else {
            &mut tuned.fit.decoupled
        };
        *weights =
            tune_input(&weights.apply(&self.model), &set, architecture, self.fit.speeds.default, progress)?;
        self.adopt(tuned, |translator| {
            let speech = translator.speech(acoustics, architecture)?;
            let translate = |listener: &mut Listener, example: &Example<Scores>| {
                Ok(listener.decode(&example.input, Request::default())?.swap_remove(0))
            };
            Ok(set
                .bleu(&dev.par_iter().map_init(|| speech.listener(), translate).collect::<Result<Vec<_>>>()?))
        })
    }
}
