//! Two tiny networks that the search can afford. Each has one hidden layer, which is a sum of
//! stored rows (Devlin et al., 2014), so a score takes a few vector additions and one dot product.

mod embedding;
pub(crate) mod joint;
pub(crate) mod order;

pub(crate) use embedding::Words;

use crate::ragged::Ragged;
use crate::{Progress, Result};

/// A tiny corpus gets more passes, up to the most, until this many sentences have been seen.
const FEWEST_SENTENCES: usize = 5000;
const MOST_PASSES: usize = 50;

/// How long and how fast a network learns.
struct Schedule {
    stage: &'static str,
    passes: usize,
    /// A large corpus gets fewer passes: learning stops after about this many tokens.
    most_tokens: usize,
    /// The first learning rate. It falls evenly to three tenths of that.
    rate: f32,
}

impl Schedule {
    /// Calls `learn(sentence, rate)` in shuffled passes over `text`.
    fn run<T>(
        &self,
        text: &Ragged<T>,
        seed: u64,
        progress: Progress,
        mut learn: impl FnMut(usize, f32),
    ) -> Result<()> {
        let affordable = self.most_tokens as f64 / text.items().len().max(1) as f64;
        let needed = (FEWEST_SENTENCES / text.len()).clamp(self.passes, MOST_PASSES);
        let total = (text.len() as f64 * affordable.min(needed as f64)).ceil() as usize;
        let (mut order, mut rng): (Vec<usize>, _) =
            ((0..text.len()).collect(), fastrand::Rng::with_seed(seed).fork());
        for done in 0..total {
            if done % order.len() == 0 {
                rng.shuffle(&mut order);
            }
            if done % 1024 == 0 {
                progress.report(self.stage, done, total)?;
            }
            learn(order[done % order.len()], self.rate * (1.0 - 0.7 * done as f32 / total as f32));
        }
        progress.report(self.stage, total, total)
    }
}
