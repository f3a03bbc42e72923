//! The translator as another decoder's language model.

use std::sync::Mutex;

use morphst::StampedScorer;
use pyo3::prelude::*;

use crate::errors::OrRaise;
use crate::jobs::lock;
use crate::results::Translation;

/// Scores source words one by one, in place of a recogniser's language model.
///
/// A prefix is an int that stands for the words read so far. Costs are negative natural logarithms.
/// Calls take microseconds, so they keep the GIL.
#[pyclass(module = "morphst", frozen)]
pub struct Scorer {
    scorer: Mutex<StampedScorer>,
    translator: morphst::Translator,
}

impl Scorer {
    pub fn of(translator: &morphst::Translator) -> Scorer {
        Scorer { scorer: StampedScorer::new(translator.scorer()).into(), translator: translator.clone() }
    }
}

#[pymethods]
impl Scorer {
    /// Frees all earlier prefixes, and returns the empty one. Call it for each utterance.
    fn start(&self) -> u64 {
        lock(&self.scorer).start()
    }

    /// Reads a word, and returns the longer prefix and the change in cost, which may be negative.
    fn score(&self, prefix: u64, word: &str) -> PyResult<(u64, f32)> {
        let (next, cost) = lock(&self.scorer).score(prefix, word).or_raise()?;
        Ok((next, cost.0))
    }

    /// The cost of ending the sentence here, and its translation. The prefix stays usable.
    fn finish(&self, prefix: u64) -> PyResult<(f32, Translation)> {
        let (cost, translation) = lock(&self.scorer).finish(prefix).or_raise()?;
        Ok((cost.0, Translation::of(translation, &self.translator)))
    }

    /// Prefixes with equal keys have nearly the same future, so a search may keep only the best.
    fn key(&self, prefix: u64) -> PyResult<u64> {
        lock(&self.scorer).key(prefix).or_raise()
    }
}
