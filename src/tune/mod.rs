//! Fitting a transducer to a development set: its weights and its search settings.

mod input;
mod retune;
mod settings;

use std::sync::Arc;

use rayon::prelude::*;

pub(crate) use self::input::{InputWeights, tune_input};
pub use self::retune::Tuned;
#[cfg(feature = "neural")]
pub(crate) use self::retune::refuse_empty;
pub(crate) use self::retune::{fit_to_text, fit_to_training_text};
pub(crate) use self::settings::{Speeds, choose_speeds};
use crate::decoder::{Decoder, Request, Translation};
use crate::dev::{Candidates, DevSet, Problem, optimise, total};
use crate::lattice::Lattice;
use crate::sfst::features::{self, Vector};
use crate::sfst::{Engine, Model, Settings};
use crate::{Progress, Result};

const ROUNDS: usize = 5;
/// The translations gathered for each utterance in each round.
const CANDIDATES: usize = 100;
/// The utterances that a thread takes at a time. More would leave the others idle at the end.
const CHUNK: usize = 25;

impl DevSet {
    /// The best translation of every `stride`th utterance, and the work done for each `CHUNK` of those.
    fn sample(
        &self,
        model: &Arc<Model>,
        settings: Settings,
        stride: usize,
        details: bool,
    ) -> Vec<(Vec<Translation>, u64)> {
        let translate = |lattices: &[&Lattice]| {
            let (mut engine, request) =
                (Engine::new(model.clone(), settings, None), Request { nbest: 1, details });
            let best =
                lattices.iter().map(|lattice| engine.translate_lattice(lattice, request).swap_remove(0));
            (best.collect(), engine.work())
        };
        let lattices = Vec::from_iter(self.lattices.iter().step_by(stride));
        lattices.par_chunks(CHUNK).with_max_len(1).map(translate).collect()
    }

    /// The best translation of each utterance.
    pub fn translate(&self, model: &Arc<Model>, settings: Settings) -> Vec<Translation> {
        let chunks = self.sample(model, settings, 1, true);
        chunks.into_iter().flat_map(|(translations, _)| translations).collect()
    }
}

/// Alternates between translating the development set and optimising on all the lists so far.
/// Returns the BLEU of the last round.
pub(crate) fn tune_translation(
    model: &mut Arc<Model>,
    dev: &DevSet,
    settings: Settings,
    progress: Progress,
) -> Result<f64> {
    let prior = *model.weights();
    let problem = Problem {
        prior: &prior.0,
        free: 0..features::INPUT.start,
        scale: features::SCALE,
        trust: 0.01,
        pull: 3.0,
        sharpness: 5.0,
    };
    let mut lists = vec![Candidates::default(); dev.lattices.len()];
    let request = Request { nbest: CANDIDATES, details: true };
    let mut bleu = 0.0;
    for round in 0..ROUNDS {
        progress.report("tuning", round, ROUNDS)?;
        let gather = |engine: &mut Engine, (at, list): (usize, &mut Candidates)| {
            let translations = engine.decode(&dev.lattices[at], request)?;
            translations
                .iter()
                .for_each(|translation| list.add(&translation.features, || dev.count(at, translation)));
            Ok(dev.count(at, &translations[0]))
        };
        let counts = lists
            .par_iter_mut()
            .enumerate()
            .with_max_len(CHUNK)
            .map_init(|| Engine::new(model.clone(), settings, None), gather)
            .collect::<Result<_>>()?;
        bleu = total(counts).score();
        let weights = optimise(&lists, &problem, &model.weights().0);
        Arc::make_mut(model).set_weights(Vector(std::array::from_fn(|at| weights[at])));
    }
    progress.report("tuning", ROUNDS, ROUNDS)?;
    Ok(bleu)
}
