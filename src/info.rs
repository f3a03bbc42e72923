//! What a model holds, for people to read.

use serde::Serialize;

use crate::ngram::{Ngram, Shape};
use crate::sfst::{Settings, features};
use crate::{Translator, Units};

/// The size of an n-gram model.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct NgramInfo {
    /// What it is over.
    pub name: &'static str,
    /// Its longest n-grams.
    pub order: usize,
    /// Its distinct histories.
    pub states: usize,
    /// Its n-grams.
    pub arcs: usize,
}

/// A description of a model.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Info {
    /// `sfst`, `neural` or `concept`. The other fields describe the transducer, which every model has.
    pub backend: &'static str,
    /// The network, if there is one.
    #[cfg(feature = "neural")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub neural: Option<crate::NeuralInfo>,
    /// The concept backend, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub concept: Option<crate::concept::ConceptInfo>,
    /// Whether it is one of the paper's models, with the joint probability alone.
    pub plain: bool,
    /// What its transitions read.
    pub units: Units,
    /// Whether it writes roots and endings, and not only whole words.
    pub target_morphs: bool,
    /// Whether it was trained on text already split at spaces.
    pub tokenized: bool,
    /// What it reads: `text` or `pronunciation`.
    pub source_space: &'static str,
    /// What it writes.
    pub target_space: &'static str,
    /// Whether it knows how its source language sounds.
    pub knows_sounds: bool,
    /// The sentence pairs that it was trained on.
    pub pairs: usize,
    /// Distinct source words.
    pub source_words: usize,
    /// Distinct source units: the vocabulary after splitting.
    pub source_units: usize,
    /// Distinct target tokens.
    pub target_tokens: usize,
    /// Distinct tuples.
    pub tuples: usize,
    /// The states of the transducer: histories of tuples.
    pub states: usize,
    /// Its transitions, as the paper counts them: the arcs of the tuple n-gram, back-off included.
    pub transitions: usize,
    /// Transitions for each state.
    pub branching_factor: f64,
    /// Phrase pairs, each of one tuple or several.
    pub phrase_pairs: usize,
    /// All its n-gram models.
    pub ngrams: Vec<NgramInfo>,
    /// The default search setting.
    pub search: Settings,
    /// The fast one.
    pub fast_search: Settings,
    /// BLEU on the development set, lower-cased, over the model's own tokens.
    pub dev_bleu: Option<f64>,
    /// Each feature with its weight.
    pub weights: Vec<(&'static str, f32)>,
}

impl Translator {
    /// Describes the model.
    pub fn info(&self) -> Info {
        let (model, fit) = (&self.model, &self.fit);
        let Shape { symbols, states, arcs, .. } = model.tuples.shape;
        let transitions = (arcs + states).saturating_sub(1);
        let describe = |(name, ngram): (&'static str, &Ngram)| NgramInfo {
            name,
            order: ngram.shape.order,
            states: ngram.shape.states,
            arcs: ngram.shape.arcs,
        };
        Info {
            backend: self.front.name(),
            #[cfg(feature = "neural")]
            neural: self.front.neural().map(|neural| neural.info()),
            concept: self.front.concepts().map(crate::concept::Concepts::info),
            plain: model.context.is_none(),
            units: fit.units,
            target_morphs: fit.target_morphs,
            tokenized: self.written() == crate::text::Tokenizer::Spaces,
            source_space: self.spaces.source.name(),
            target_space: self.spaces.target.name(),
            knows_sounds: self.spaces.source.pronouncer().is_some(),
            pairs: fit.pairs,
            source_words: model.analyzer.forms.len(),
            source_units: model.analyzer.roots.len() + model.analyzer.endings.len(),
            target_tokens: model.vocabulary.len(),
            tuples: symbols as usize,
            states,
            transitions,
            branching_factor: transitions as f64 / states as f64,
            phrase_pairs: model.table.transitions.len(),
            ngrams: model.ngrams().map(describe).collect(),
            search: fit.speeds.default,
            fast_search: fit.speeds.fast,
            dev_bleu: fit.dev_bleu,
            weights: features::NAMES.iter().copied().zip(model.weights().0).collect(),
        }
    }
}
