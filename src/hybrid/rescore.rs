//! The transducer's n-best list, reordered by adding the network's cost.

use std::sync::Arc;

use rayon::prelude::*;

use super::Neural;
use crate::decoder::{Decoder, Request, Translation};
use crate::dev::{Candidates, DevSet, Problem, optimise};
use crate::lattice::Lattice;
use crate::neural::Model;
use crate::text::Tokenizer;
use crate::{Cost, Progress, Result, Speed, Translator};

/// The translations that are rescored, by default and when speed is asked for. Longer lists gain nothing.
const CANDIDATES: [usize; 2] = [50, 10];
pub(super) const PRIOR: [f32; 3] = [0.55, 0.45, -0.5];
const ROUNDS: usize = 5;

pub(crate) struct Rescorer {
    pub(super) transducer: Box<dyn Decoder>,
    model: Arc<Model>,
    weights: [f32; 3],
    candidates: usize,
}

impl Neural {
    pub fn rescorer(&self, translator: &Translator) -> Rescorer {
        let candidates = CANDIDATES[usize::from(translator.speed == Speed::Fast)];
        Rescorer {
            transducer: translator.transducer(),
            model: self.model.clone(),
            weights: self.fit.weights,
            candidates,
        }
    }

    /// Fits the weights for `translator`'s transducer, and returns the BLEU that they give.
    pub(super) fn tune(&mut self, translator: &Translator, dev: &DevSet, progress: Progress) -> Result<f64> {
        let list = |rescorer: &mut Rescorer, (at, lattice)| {
            progress.report("rescoring", at, dev.lattices.len())?;
            rescorer.list(lattice, 1)
        };
        let rescorer = || self.rescorer(translator);
        let mut lists = dev
            .lattices
            .par_iter()
            .enumerate()
            .with_min_len(8)
            .map_init(rescorer, list)
            .collect::<Result<Vec<_>>>()?;
        progress.report("rescoring", 1, 1)?;
        let gather = |(at, list): (usize, &Vec<Translation>)| {
            let mut candidates = Candidates::default();
            list.iter().for_each(|each| candidates.add(&each.features, || dev.count(at, each)));
            candidates
        };
        let candidates: Vec<Candidates> = lists.par_iter().enumerate().map(gather).collect();
        let problem =
            Problem { prior: &PRIOR, free: 0..3, scale: 0..2, trust: 0.0, pull: 0.1, sharpness: 5.0 };
        let weights =
            (0..ROUNDS).fold(PRIOR.to_vec(), |weights, _| optimise(&candidates, &problem, &weights));
        self.fit.weights = std::array::from_fn(|at| weights[at]);
        lists.iter_mut().for_each(|list| reorder(list, self.fit.weights));
        Ok(dev.bleu(&Vec::from_iter(lists.into_iter().map(|mut list| list.swap_remove(0)))))
    }
}

fn reorder(list: &mut [Translation], weights: [f32; 3]) {
    for translation in list.iter_mut() {
        translation.cost =
            Cost(weights.iter().zip(&translation.features).map(|(weight, value)| weight * value).sum());
    }
    list.sort_by(|a, b| a.cost.0.total_cmp(&b.cost.0));
}

impl Rescorer {
    /// In the transducer's order, with the three features of rescoring.
    fn list(&mut self, lattice: &Lattice, least: usize) -> Result<Vec<Translation>> {
        let mut list =
            self.transducer.decode(lattice, Request { nbest: self.candidates.max(least), details: false })?;
        let costs = self.model.costs(&list);
        for (at, each) in list.iter_mut().enumerate() {
            // Pieces would reward rare words for being split, so length is in tokens.
            let length = || Tokenizer::Raw.line(&each.text).count() as f32;
            let [cost, length] = costs.as_ref().map_or([0.0; 2], |costs| [costs[at], length()]);
            each.features = vec![each.cost.0, cost, length];
        }
        Ok(list)
    }
}

impl Decoder for Rescorer {
    fn decode(&mut self, lattice: &Lattice, request: Request) -> Result<Vec<Translation>> {
        let mut list = self.list(lattice, request.nbest)?;
        reorder(&mut list, self.weights);
        list.truncate(request.nbest.max(1));
        if request.details {
            self.model.add_evidence(&mut list[0]);
        }
        Ok(list)
    }
}
