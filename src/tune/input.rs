//! The weights that choose among source paths: acoustic against language against translation.
//!
//! With the other weights fixed, only the best translation of each transcript can win. So the
//! candidates are the likeliest transcripts, each translated once.

use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::DevSet;
use super::optimise::{Candidates, Problem, optimise};
use crate::decoder::{Decoder, Request};
use crate::knob::k;
use crate::lattice::Lattice;
use crate::sfst::features::{Feature, INPUT, Vector};
use crate::sfst::{Engine, Model, Settings};
use crate::{Architecture, Progress, Result};

const TRANSCRIPTS: usize = 40;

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

    /// For a recogniser with the source n-gram alone, whose weight is 1.
    pub fn decoupled() -> InputWeights {
        InputWeights([k!("DA", 0.8), k!("DL", 0.8), 1.0, k!("DW", -1.5), k!("DU", 1.0), k!("DK", 0.0)])
    }

    /// The defaults for lattices and for integrated recognition. Translating a word costs
    /// `per_word` on average, and the source n-gram `source` more; neither should favour short paths.
    pub fn defaults(plain: bool, per_word: f32, source: f32) -> [InputWeights; 2] {
        if plain {
            return [[3.0, 3.0, 0.0, -per_word, 2.0, 0.0], [1.2, 1.2, 0.0, 1.0 - 0.6 * per_word, 1.0, 0.0]]
                .map(InputWeights);
        }
        let lattices = [
            k!("LA", 2.0),
            k!("LA", 2.0),
            k!("LS", 0.2),
            k!("LW", 0.0) - per_word - k!("LS", 0.2) * source,
            k!("LU", 1.0),
            0.0,
        ];
        let speech = [
            k!("IA", 1.4),
            k!("IL", 1.4),
            k!("IS", 1.3),
            k!("IW", 0.5) - per_word,
            k!("IU", 2.0),
            k!("IK", 0.0),
        ];
        [lattices, speech].map(InputWeights)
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
        let mut list = Candidates::default();
        for transcript in lattice.transcripts().take(TRANSCRIPTS) {
            let text = Lattice::from_text(&transcript.words.join(" "));
            let mut translation = engine.decode(&text, Request { nbest: 1, details: true })?.swap_remove(0);
            translation.features[Feature::Acoustic as usize] = transcript.acoustic.0;
            translation.features[Feature::Language as usize] = transcript.language.0;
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
    let prior = model.weights().0;
    let problem = Problem {
        prior: &prior,
        free: INPUT,
        scale,
        trust: 0.0,
        pull: k!("IPULL", 0.3),
        sharpness: k!("ISHARP", 1.0),
    };
    let weights = (0..6).fold(prior.to_vec(), |weights, _| optimise(&lists, &problem, &weights));
    let mut weights = Vector(std::array::from_fn(|at| weights[at]));
    [Feature::Acoustic, Feature::Language]
        .into_iter()
        .for_each(|feature| weights[feature] = weights[feature].max(LEAST_WEIGHT));
    Ok(InputWeights::of(&weights))
}
