//! Fitting the generator's weights to a development set, as the transducer's are fitted.

use rayon::prelude::*;

use crate::concept::decode::Engine;
use crate::concept::features::{Feature, NGRAMS, PROBABILITIES};
use crate::concept::{Concepts, Generation};
use crate::decoder::{Decoder, Request};
use crate::dev::{Candidates, DevSet, Problem, optimise};
use crate::eval::BleuCounts;
use crate::lattice::Lattice;
use crate::{Example, Progress, Result};

const ROUNDS: usize = 4;
/// The translations gathered for each utterance in each round.
const CANDIDATES: usize = 50;
/// At most this many utterances are used, taken evenly.
const MOST_TUNED: usize = 2000;

pub(super) fn tune(
    concepts: &mut Concepts,
    dev: &[Example<String>],
    transducer: &(dyn Fn() -> Box<dyn Decoder> + Sync),
    progress: Progress,
) -> Result<()> {
    // An utterance that is handed over says nothing of the weights.
    let generated: Vec<_> = dev.iter().filter(|example| concepts.has_slots(&example.input)).collect();
    if generated.is_empty() {
        return Ok(());
    }
    let examples = generated.iter().step_by(generated.len().div_ceil(MOST_TUNED));
    let examples = examples.map(|example| (Lattice::from_text(&example.input), example.references.clone()));
    let dev = DevSet::new(examples, concepts.fit.tokenizer);
    let prior = concepts.fit.weights.clone();
    let first = if concepts.fit.generation == Generation::FirstForm { NGRAMS } else { 0 };
    let free = first..Feature::Transducer as usize;
    let problem =
        Problem { prior: &prior, free, scale: 0..PROBABILITIES, trust: 0.01, pull: 3.0, sharpness: 5.0 };
    let mut lists = vec![Candidates::default(); dev.lattices.len()];
    for round in 0..=ROUNDS {
        progress.report("tuning the generator", round, ROUNDS)?;
        let request = Request { nbest: if round < ROUNDS { CANDIDATES } else { 1 }, details: true };
        let gather = |engine: &mut Engine, (at, list): (usize, &mut Candidates)| {
            let translations = engine.decode(&dev.lattices[at], request)?;
            translations.iter().for_each(|found| list.add(&found.features, || dev.count(at, found)));
            Ok(dev.count(at, &translations[0]))
        };
        let lists_by_number = lists.par_iter_mut().enumerate().with_min_len(16);
        let counts: Vec<BleuCounts> = lists_by_number
            .map_init(|| Engine::new(concepts.clone(), transducer()), gather)
            .collect::<Result<_>>()?;
        let mut total = BleuCounts::default();
        counts.into_iter().for_each(|counts| total += counts);
        let fit = std::sync::Arc::make_mut(&mut concepts.fit);
        fit.dev_bleu = Some(total.score());
        if round < ROUNDS {
            fit.weights = optimise(&lists, &problem, &fit.weights);
        }
    }
    Ok(())
}
