//! A scorer for callers that keep prefixes as plain numbers, which it must be able to tell from stale ones.

use std::sync::atomic::{AtomicU32, Ordering};

use crate::decoder::{Prefix, Scorer, Translation};
use crate::{Cost, Error, Result};

/// Counts the starts of all scorers, so that a prefix tells which one it comes from.
static STARTS: AtomicU32 = AtomicU32::new(1);

/// A [`Scorer`] that refuses a prefix from another scorer, or from before its last start.
pub struct StampedScorer {
    scorer: Box<dyn Scorer>,
    /// The high half of every prefix that is alive.
    start: Option<u32>,
}

impl StampedScorer {
    /// It has no prefix until it is started.
    pub fn new(scorer: Box<dyn Scorer>) -> StampedScorer {
        StampedScorer { scorer, start: None }
    }

    fn stamp(&self, prefix: Prefix) -> u64 {
        u64::from(self.start.unwrap_or(0)) << 32 | u64::from(prefix.0)
    }

    fn check(&self, prefix: u64) -> Result<Prefix> {
        if self.start != Some((prefix >> 32) as u32) {
            return Err(Error::usage("the prefix is not from this scorer's last start", "start again"));
        }
        Ok(Prefix(prefix as u32))
    }

    /// As [`Scorer::start`].
    pub fn start(&mut self) -> u64 {
        let empty = self.scorer.start();
        self.start = Some(STARTS.fetch_add(1, Ordering::Relaxed));
        self.stamp(empty)
    }

    /// As [`Scorer::score`].
    #[inline]
    pub fn score(&mut self, prefix: u64, word: &str) -> Result<(u64, Cost)> {
        let (next, cost) = self.scorer.score(self.check(prefix)?, word);
        Ok((self.stamp(next), cost))
    }

    /// As [`Scorer::finish`].
    pub fn finish(&mut self, prefix: u64) -> Result<(Cost, Translation)> {
        Ok(self.scorer.finish(self.check(prefix)?))
    }

    /// As [`Scorer::key`].
    pub fn key(&self, prefix: u64) -> Result<u64> {
        Ok(self.scorer.key(self.check(prefix)?))
    }
}
