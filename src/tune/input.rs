//! The weights that choose among source paths: acoustic against language against translation.
//!
//! With the other weights fixed, only the best translation of each transcript can win. So the
//! candidates are the likeliest transcripts, each translated once.

use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::decoder::{Decoder, Request};
use crate::dev::{Candidates, DevSet, Problem, optimise, rescored_bleu};
use crate::lattice::Lattice;
use crate::sfst::features::{Feature, INPUT, Vector};
use crate::sfst::{Engine, Model, Settings};
use crate::{Architecture, Progress, Result};

const TRANSCRIPTS: usize = 40;
/// The scales of the recogniser's scores that are tried, and the BLEU by which one must win.
const FACTORS: [f32; 7] = [2.0, 0.5, 4.0, 0.2, 10.0, 30.0, 100.0];
const CLEAR_GAIN: f64 = 1.0;

/// Weights for the features of the source path.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct InputWeights([f32; INPUT.end - INPUT.start]);

impl std::ops::Index<Feature> for InputWeights {
    type Output = f32;
    fn index(&self, feature: Feature) -> &f32 {
        &self.0[feature as usize - INPUT.start]
    }
}

impl InputWeights {
    pub fn of(weights: &Vector) -> InputWeights {
        InputWeights(std::array::from_fn(|at| weights.0[INPUT.start + at]))
    }

    fn new(acoustic: f32, doubt: f32, source: f32, word: f32, unseen: f32) -> InputWeights {
        InputWeights([acoustic, acoustic, doubt, source, word, unseen, 0.0])
    }

    /// For a recogniser with the source n-gram alone, whose weight is 1.
    pub fn decoupled() -> InputWeights {
        InputWeights::new(0.75, 0.0, 1.0, -1.5, 1.0)
    }

    /// For a recogniser whose language model is the translator. Translating a word costs `per_word`
    /// on average, which must not favour short paths.
    pub fn integrated(plain: bool, per_word: f32) -> InputWeights {
        match plain {
            true => InputWeights::new(1.0, 0.0, 0.0, -0.4 * per_word, 1.0),
            false => InputWeights::new(1.3, 0.0, 1.3, 0.5 - per_word, 2.0),
        }
    }

    /// For lattices, whose scores hold a language model already. The source n-gram costs `source` a word.
    pub fn lattices(plain: bool, per_word: f32, source: f32) -> InputWeights {
        let (scale, source_weight) = if plain { (2.0, 0.0) } else { (1.0, 0.1) };
        let doubt = scale * 6.0;
        InputWeights::new(scale, doubt, source_weight, -per_word - source_weight * source, 0.0)
    }

    pub fn acoustic(&self) -> f32 {
        self[Feature::Acoustic]
    }

    pub fn is_sound(&self) -> bool {
        self.acoustic() >= LEAST_WEIGHT && self.0.iter().all(|weight| weight.abs() < 1e4)
    }

    /// The model with these weights in place of its own.
    pub fn apply(&self, model: &Model) -> Arc<Model> {
        let (mut model, mut weights) = (model.clone(), *model.weights());
        weights.0[INPUT].copy_from_slice(&self.0);
        model.set_weights(weights);
        model.into()
    }
}

const LEAST_WEIGHT: f32 = 0.05;

/// Refits the input weights that `model` has. Decoupled, the translation has no say in the choice.
pub(crate) fn tune_input(
    model: &Arc<Model>,
    dev: &DevSet,
    architecture: Architecture,
    settings: Settings,
    progress: Progress,
) -> Result<InputWeights> {
    let done = std::sync::atomic::AtomicUsize::new(0);
    let gather = |engine: &mut Engine, (at, lattice): (usize, &Lattice)| {
        progress.report(
            "tuning",
            done.fetch_add(1, std::sync::atomic::Ordering::Relaxed) + 1,
            dev.lattices.len(),
        )?;
        let (mut list, doubts) = (Candidates::default(), lattice.doubts());
        for transcript in lattice.transcripts().take(TRANSCRIPTS) {
            let text = Lattice::from_text(&transcript.words.join(" "));
            let mut translation = engine.decode(&text, Request { nbest: 1, details: true })?.swap_remove(0);
            translation.features[Feature::Acoustic as usize] = transcript.acoustic.0;
            translation.features[Feature::Language as usize] = transcript.language.0;
            // The recogniser's own search has no posteriors, and no weight for them.
            if model.weights()[Feature::Doubt] != 0.0 {
                let path = lattice.oracle(&transcript.words)?.path;
                translation.features[Feature::Doubt as usize] =
                    path.iter().map(|arc| doubts[arc.index]).sum();
            }
            if architecture == Architecture::Decoupled {
                translation.features[..INPUT.start].fill(0.0);
            }
            list.add(&translation.features, || dev.count(at, &translation));
        }
        Ok(list)
    };
    let lists: Vec<Candidates> = dev
        .lattices
        .par_iter()
        .enumerate()
        .map_init(|| Engine::new(model.clone(), settings, None), gather)
        .collect::<Result<_>>()?;
    let source = Feature::Source as usize;
    // Decoupled, only the ratios of the weights matter. The paper's model has no source n-gram.
    let scale = if architecture == Architecture::Decoupled || model.context.is_none() {
        source..source + 1
    } else {
        0..0
    };
    // Descent takes small steps, and a recogniser's scores may be on quite another scale.
    let scaled = |factor: f32, features: &[Feature]| {
        let mut weights = *model.weights();
        features.iter().for_each(|&feature| weights[feature] *= factor);
        weights.0
    };
    let scores = [Feature::Acoustic, Feature::Language, Feature::Doubt];
    let starts =
        FACTORS.into_iter().flat_map(|factor| [1, 2, 3].map(|count| scaled(factor, &scores[..count])));
    let (usual, usual_bleu) = (model.weights().0, rescored_bleu(&lists, &model.weights().0));
    let best = starts
        .map(|start| (start, rescored_bleu(&lists, &start)))
        .reduce(|a, b| if b.1 > a.1 { b } else { a });
    let prior = best.filter(|&(_, bleu)| bleu > usual_bleu + CLEAR_GAIN).map_or(usual, |(start, _)| start);
    let problem = Problem { prior: &prior, free: INPUT, scale, trust: 0.0, pull: 0.3, sharpness: 1.0 };
    let weights = (0..6).fold(prior.to_vec(), |weights, _| optimise(&lists, &problem, &weights));
    let mut weights = Vector(std::array::from_fn(|at| weights[at]));
    [Feature::Acoustic, Feature::Language]
        .into_iter()
        .for_each(|feature| weights[feature] = weights[feature].max(LEAST_WEIGHT));
    Ok(InputWeights::of(&weights))
}
