//! Training, from sentence pairs to a tuned translator.

use std::sync::Arc;

use hashbrown::HashSet;
use rayon::prelude::*;

use crate::chunk::{self, Chunker};
use crate::corpus::Pair;
use crate::decoder::Translation;
use crate::dev::{Calibration, DevSet, Example};
use crate::eval::{Evaluator, Metric};
use crate::lattice::Lattice;
use crate::phonetics::Pronouncer;
use crate::sfst::{self, MAX_WINDOW, Model, Options};
use crate::spaces::{Ear, Space, Spaces};
use crate::text::{Kind, Token, Tokenizer};
use crate::translator::Fit;
use crate::tune::{InputWeights, Speeds, fit_to_text, fit_to_training_text};
use crate::{Backend, Error, Progress, Result, Translator, Units};

/// A pair with more tokens on either side is skipped: it would align slowly and badly.
const LONGEST_SENTENCE: usize = 120;
/// The widest window that is tried.
const WINDOW: usize = 10;
/// With no development set, a tenth of the pairs are held out, within these bounds.
const HELD_OUT: std::ops::RangeInclusive<usize> = 20..=1000;
/// Tuning uses at most this many utterances, taken evenly.
const MOST_TUNED: usize = 2000;

/// The options of training. The same options and data give the same model on any number of threads.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Trainer {
    /// What kind of model to train. The other options are for its transducer, unless they say otherwise.
    pub backend: Backend,
    /// The text is already split at spaces, and its words are left as they are.
    pub tokenized: bool,
    /// The paper's model: monotone tuples, and the joint probability alone.
    pub plain: bool,
    /// What a transition reads.
    pub units: Units,
    /// For [`Units::Chunks`], how the source and the target are chunked.
    pub chunkers: Option<[Chunker; 2]>,
    /// Whether to write roots and endings. By default that is tried if the target language has more
    /// word forms than the source, and kept if it raises chrF on the development set.
    pub target_morphs: Option<bool>,
    /// The order of the tuple n-gram.
    pub order: Option<usize>,
    /// The reordering window, up to 16. By default the development set decides.
    pub window: Option<usize>,
    /// Seeds all that is random.
    pub seed: u64,
    /// More sentences in the target language, for its n-gram model.
    pub monolingual: Vec<String>,
    /// What the model reads. The pairs, and all later input, are converted to it.
    pub source_space: Space,
    /// What the model writes. The pairs and the references are converted to it.
    pub target_space: Space,
}

/// What became of the pairs given to [`Trainer::train`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// Learnt from.
    pub used: usize,
    /// Skipped for an empty side.
    pub empty: usize,
    /// Skipped for a side of over 120 tokens.
    pub too_long: usize,
    /// Among those used, how many first served as the development set.
    pub held_out: usize,
    /// Not learnt from, since they were a network's development set.
    pub kept_out: usize,
    /// The words that stayed as written on a side in pronunciation space.
    pub unpronounced: usize,
}

/// A translator with the development set's translations, which are empty if there was none.
type Trained = (Translator, Vec<Translation>);

/// A trainer at work on text that is in its spaces.
struct Training<'a> {
    options: &'a Trainer,
    monolingual: &'a [String],
    /// The ear for pronunciation space, which must be made from the text as it was written.
    ear: Ear,
}

impl Trainer {
    pub(crate) fn written(&self) -> Tokenizer {
        if self.tokenized { Tokenizer::Spaces } else { Tokenizer::Raw }
    }

    fn tokenizers(&self) -> [Tokenizer; 2] {
        [&self.source_space, &self.target_space].map(|space| space.tokenizer(self.written()))
    }

    fn spaces(&self) -> Spaces {
        let target = self.target_space.spoken().cloned().map_or(Space::Text, Space::Pronunciation);
        let written = self.source_space.spoken().map(|_| self.written());
        Spaces { source: self.source_space.clone(), target, written }
    }

    fn window(&self) -> usize {
        if self.plain { 0 } else { self.window.unwrap_or(WINDOW) }
    }

    fn check(&self) -> Result<()> {
        let refuse = |cause: &str, remedy| Err(Error::usage(cause, remedy));
        match self {
            Trainer { order: Some(0), .. } => refuse("an n-gram cannot have order 0", "give 1 or more"),
            Trainer { window: Some(window), .. } if *window > MAX_WINDOW => {
                refuse("the window is too wide", "give 16 or less")
            }
            Trainer { plain: true, window: Some(1..), .. } => {
                refuse("a plain model does not reorder", "leave the window out")
            }
            Trainer { plain: true, monolingual, .. } if !monolingual.is_empty() => {
                refuse("a plain model has no target n-gram", "leave the monolingual text out")
            }
            Trainer { units, source_space, .. } if units.are_spoken() && source_space.spoken().is_none() => {
                refuse("these units are made of phones", "put the source in pronunciation space")
            }
            Trainer { units: Units::Chunks, chunkers: None, .. } => {
                refuse("chunks need a tagger and patterns for each side", "give the chunkers")
            }
            Trainer { units: Units::Chunks, target_morphs, source_space, target_space, .. }
                if *target_morphs == Some(true)
                    || source_space.spoken().or(target_space.spoken()).is_some() =>
            {
                refuse("chunks are made of written words", "leave out target morphs and pronunciation space")
            }
            _ => Ok(()),
        }
    }

    /// Learns from `pairs` and tunes on `dev`. With no `dev`, some pairs are held out to tune on and
    /// then learnt from too; under 200 pairs, only the output's length and the window are fitted.
    pub fn train(
        &self,
        pairs: &[Pair],
        dev: &[Example<String>],
        progress: Progress,
    ) -> Result<(Translator, Summary)> {
        #[cfg(feature = "neural")]
        if let Backend::Neural(options) = &self.backend {
            return self.train_neural(options, pairs, dev, progress);
        }
        self.check()?;
        if let Backend::Concept(options) = &self.backend {
            return self.train_concepts(options, pairs, dev, progress);
        }
        let (source, target) = (&self.source_space, &self.target_space);
        if source.spoken().or(target.spoken()).is_none() {
            let training = Training { options: self, monolingual: &self.monolingual, ear: Ear::None };
            let (translator, summary) = training.run(pairs, dev, progress)?;
            return Ok((matching_by_sound(translator), summary));
        }
        let pair = |pair: &Pair| Pair {
            source: source.convert(&pair.source).into(),
            target: target.convert(&pair.target).into(),
        };
        let targets = |lines: &[String]| -> Vec<String> {
            lines.iter().map(|line| target.convert(line).into()).collect()
        };
        // The inputs stay as they are, since the model converts what it is given.
        let example = |old: &Example<String>| Example {
            input: old.input.clone(),
            references: targets(&old.references),
        };
        let sources = pairs.iter().map(|pair| pair.source.as_str());
        let ear = source.spoken().map_or(Ear::None, |pronouncer| Ear::pronouncing(pronouncer, sources));
        let (converted, dev): (Vec<_>, Vec<_>) =
            (pairs.par_iter().map(pair).collect(), dev.iter().map(example).collect());
        let training = Training { options: self, monolingual: &targets(&self.monolingual), ear };
        let (translator, summary) = training.run(&converted, &dev, progress)?;
        let unpronounced =
            |pair: &Pair| source.unpronounced(&pair.source) + target.unpronounced(&pair.target);
        let unpronounced = pairs.par_iter().map(unpronounced).sum();
        Ok((matching_by_sound(translator), Summary { unpronounced, ..summary }))
    }

    /// The same options, for the transducer that stands behind another backend.
    pub(crate) fn of_transducer(&self) -> Trainer {
        Trainer { backend: Backend::Sfst, ..self.clone() }
    }

    pub(crate) fn usable<'a>(&self, pairs: &'a [Pair]) -> Result<(Vec<(&'a str, &'a str)>, Summary)> {
        let too_long = |(line, tokenizer): (&&str, Tokenizer)| {
            line.len() > LONGEST_SENTENCE && tokenizer.line(line).nth(LONGEST_SENTENCE).is_some()
        };
        let (mut usable, mut summary) = (Vec::with_capacity(pairs.len()), Summary::default());
        for sides in pairs.iter().map(|pair| [pair.source.trim(), pair.target.trim()]) {
            match sides {
                ["", _] | [_, ""] => summary.empty += 1,
                _ if sides.iter().zip(self.tokenizers()).any(too_long) => summary.too_long += 1,
                [source, target] => usable.push((source, target)),
            }
        }
        if usable.is_empty() {
            let cause = format!(
                "no pair is usable: {} have an empty side and {} are too long",
                summary.empty, summary.too_long
            );
            return Err(Error::input(cause, "give one sentence of up to 120 tokens on each line"));
        }
        summary.used = usable.len();
        Ok((usable, summary))
    }
}

/// Pairs to learn from, and a development set of others.
type Parted<'a> = (Vec<(&'a str, &'a str)>, Vec<Example<String>>);

/// Holds out a development set, if there are enough pairs.
pub(crate) fn hold_out<'a>(pairs: &[(&'a str, &'a str)], seed: u64) -> Option<Parted<'a>> {
    let held = Some((pairs.len() / 10).min(*HELD_OUT.end())).filter(|held| held >= HELD_OUT.start())?;
    let mut shuffled = pairs.to_vec();
    fastrand::Rng::with_seed(seed).shuffle(&mut shuffled);
    let dev = shuffled[..held]
        .iter()
        .map(|&(source, target)| Example { input: source.into(), references: vec![target.into()] })
        .collect();
    // Tuning on sentences that were learnt by heart would trust long phrases too much.
    let sources: HashSet<&str> = shuffled[..held].iter().map(|pair| pair.0).collect();
    let unseen: Vec<_> = pairs.iter().copied().filter(|pair| !sources.contains(pair.0)).collect();
    Some((if 2 * unseen.len() >= pairs.len() { unseen } else { shuffled.split_off(held) }, dev))
}

impl Training<'_> {
    fn run(
        &self,
        pairs: &[Pair],
        dev: &[Example<String>],
        progress: Progress,
    ) -> Result<(Translator, Summary)> {
        let (pairs, mut summary) = self.options.usable(pairs)?;
        let Some((unseen, dev)) = dev.is_empty().then(|| hold_out(&pairs, self.options.seed)).flatten()
        else {
            return Ok((self.best(&pairs, dev, progress)?, summary));
        };
        let tuned = self.best(&unseen, &dev, progress)?;
        let mut model = self.learn(&pairs, tuned.fit.target_morphs, &dev, progress)?;
        model.set_weights(*tuned.model.weights());
        summary.held_out = dev.len();
        let fit = Fit { pairs: pairs.len(), ..tuned.fit };
        Ok((compact(Translator { model: model.into(), fit, ..tuned }), summary))
    }

    /// Whether the source's tokens are words. Characters and their syllables are few in any language
    /// that is written in them, and say nothing of its morphology.
    fn has_words(&self, pairs: &[(&str, &str)]) -> bool {
        let sample = pairs.iter().step_by(pairs.len().div_ceil(1000).max(1));
        let lead = |token: Token| if token.kind == Kind::Ideograph { -1 } else { 1 };
        let [tokenizer, _] = self.options.tokenizers();
        !self.options.source_space.spoken().is_some_and(Pronouncer::is_pinyin)
            && sample.flat_map(|pair| tokenizer.line(pair.0)).map(lead).sum::<i32>() > 0
    }

    /// Trains with or without target morphs, whichever is asked for or does better.
    fn best(
        &self,
        pairs: &[(&str, &str)],
        dev: &[Example<String>],
        progress: Progress,
    ) -> Result<Translator> {
        let dev: Vec<Example<String>> =
            dev.iter().step_by(dev.len().div_ceil(MOST_TUNED).max(1)).cloned().collect();
        let first = self.tuned(pairs, self.options.target_morphs.unwrap_or(false), &dev, progress)?;
        let Model { vocabulary, analyzer, .. } = &*first.0.model;
        let richer_target =
            5 * vocabulary.len() > 6 * analyzer.forms.len() && vocabulary.spaced && self.has_words(pairs);
        if self.options.target_morphs.is_some()
            || self.options.plain
            || self.options.units != Units::Morphs
            || dev.is_empty()
            || !richer_target
        {
            return Ok(compact(first.0));
        }
        let second = self.tuned(pairs, true, &dev, progress)?;
        let references: Vec<Vec<String>> = dev.into_iter().map(|example| example.references).collect();
        let chrf = |(_, translations): &Trained| {
            let texts: Vec<&str> = translations.iter().map(|translation| translation.text.as_str()).collect();
            Evaluator::new(Metric::Chrf).score(&texts, &references)
        };
        Ok(compact(if chrf(&second)? > chrf(&first)? { second.0 } else { first.0 }))
    }

    fn learn(
        &self,
        pairs: &[(&str, &str)],
        target_morphs: bool,
        dev: &[Example<String>],
        progress: Progress,
    ) -> Result<Model> {
        let dev_targets: Vec<&str> =
            dev.iter().flat_map(|example| &example.references).map(String::as_str).collect();
        let Trainer { plain, units, order, seed, .. } = *self.options;
        let [tokenizer, target_tokenizer] = self.options.tokenizers();
        let chunkers = self.options.chunkers.as_ref().filter(|_| units == Units::Chunks);
        let blocks =
            chunkers.map(|chunkers| chunk::blocks(pairs, chunkers, tokenizer, progress)).transpose()?;
        let options = Options {
            blocks: blocks.as_ref(),
            tokenizer,
            target_tokenizer,
            plain,
            units,
            spoken: self.options.source_space.spoken(),
            target_morphs,
            order,
            window: self.options.window(),
            seed,
            monolingual: self.monolingual,
            dev_targets: &dev_targets,
        };
        let mut model = sfst::learn::learn(pairs, &options, progress)?;
        Arc::make_mut(&mut model.analyzer).ear = self.ear.clone();
        Ok(model)
    }

    fn tuned(
        &self,
        pairs: &[(&str, &str)],
        target_morphs: bool,
        dev: &[Example<String>],
        progress: Progress,
    ) -> Result<Trained> {
        let (model, window) = (self.learn(pairs, target_morphs, dev, progress)?, self.options.window() as u8);
        let (integrated, decoupled) = (InputWeights::of(model.weights()), InputWeights::decoupled());
        let speeds = Speeds::untuned(window, self.options.plain);
        let fit = Fit {
            units: self.options.units,
            target_morphs,
            pairs: pairs.len(),
            dev_bleu: None,
            speeds,
            integrated,
            decoupled,
            calibration: Calibration::default(),
        };
        let mut translator =
            Translator { spaces: self.options.spaces(), ..Translator::new(model.into(), fit) };
        let [_, tokenizer] = self.options.tokenizers();
        if dev.is_empty() {
            let own = pairs.iter().map(|&(source, target)| (Lattice::from_text(source), vec![target.into()]));
            fit_to_training_text(
                &mut translator,
                &DevSet::new(own, tokenizer),
                self.options.window.is_some(),
            );
            return Ok((translator, Vec::new()));
        }
        let set = DevSet::new(
            dev.iter().map(|example| (Lattice::from_text(&example.input), example.references.clone())),
            tokenizer,
        );
        let translations =
            fit_to_text(&mut translator, &set, window, self.options.window.is_some(), progress)?;
        Ok((translator, translations))
    }
}

/// Lets a model that knows its source language read strangers as the words that sound the same. This comes
/// after tuning, so that text with no such stranger is translated as if the language were not known.
fn matching_by_sound(mut translator: Translator) -> Translator {
    if let Space::Language(pronouncer) = &translator.spaces.source {
        let analyzer = Arc::make_mut(&mut Arc::make_mut(&mut translator.model).analyzer);
        let known = analyzer.spellings.iter().zip(analyzer.forms.iter());
        analyzer.ear =
            Ear::alike(pronouncer, &Vec::from_iter(known.map(|((_, word), form)| (word, form.count))));
    }
    translator
}

/// Drops the transitions that the default search would hardly ever try.
fn compact(mut translator: Translator) -> Translator {
    if translator.model.context.is_some() {
        let model = Arc::make_mut(&mut translator.model);
        model.table = model.table.pruned();
    }
    translator
}
