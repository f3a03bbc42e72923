//! The translator as another decoder's language model.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering};

use morphst::Prefix;
use pyo3::prelude::*;

use crate::errors::usage;
use crate::jobs::lock;
use crate::results::Translation;

/// Counts the starts of all scorers, so that a prefix tells which one it comes from.
static STARTS: AtomicU32 = AtomicU32::new(1);

struct Started {
    scorer: Box<dyn morphst::Scorer>,
    /// The high half of every prefix that is alive.
    start: Option<u32>,
}

impl Started {
    fn stamp(&self, prefix: Prefix) -> u64 {
        u64::from(self.start.unwrap_or(0)) << 32 | u64::from(prefix.0)
    }

    fn check(&self, prefix: u64) -> PyResult<Prefix> {
        if self.start != Some((prefix >> 32) as u32) {
            return Err(usage("the prefix is not from this scorer's last start", "start again"));
        }
        Ok(Prefix(prefix as u32))
    }
}

/// Scores source words one by one, in place of a recogniser's language model.
///
/// A prefix is an int that stands for the words read so far. Costs are negative natural logarithms.
/// Calls take microseconds, so they keep the GIL.
#[pyclass(module = "morphst", frozen)]
pub struct Scorer {
    started: Mutex<Started>,
    translator: morphst::Translator,
}

impl Scorer {
    pub fn of(translator: &morphst::Translator) -> Scorer {
        let started = Started { scorer: translator.scorer(), start: None }.into();
        Scorer { started, translator: translator.clone() }
    }
}

#[pymethods]
impl Scorer {
    /// Frees all earlier prefixes, and returns the empty one. Call it for each utterance.
    fn start(&self) -> u64 {
        let this = &mut *lock(&self.started);
        let empty = this.scorer.start();
        this.start = Some(STARTS.fetch_add(1, Ordering::Relaxed));
        this.stamp(empty)
    }

    /// Reads a word, and returns the longer prefix and the change in cost, which may be negative.
    fn score(&self, prefix: u64, word: &str) -> PyResult<(u64, f32)> {
        let this = &mut *lock(&self.started);
        let prefix = this.check(prefix)?;
        let (next, cost) = this.scorer.score(prefix, word);
        Ok((this.stamp(next), cost.0))
    }

    /// The cost of ending the sentence here, and its translation. The prefix stays usable.
    fn finish(&self, prefix: u64) -> PyResult<(f32, Translation)> {
        let this = &mut *lock(&self.started);
        let prefix = this.check(prefix)?;
        let (cost, translation) = this.scorer.finish(prefix);
        Ok((cost.0, Translation::of(translation, &self.translator)))
    }

    /// Prefixes with equal keys have nearly the same future, so a search may keep only the best.
    fn key(&self, prefix: u64) -> PyResult<u64> {
        let this = lock(&self.started);
        Ok(this.scorer.key(this.check(prefix)?))
    }
}
