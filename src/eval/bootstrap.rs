//! Bootstrap intervals and the paired test (Koehn, 2004), with sacreBLEU's conventions.

use std::ops::AddAssign;

use rayon::prelude::*;
use serde::Serialize;

const SAMPLES: usize = 1000;

/// What a metric counts in one utterance. The sum over a corpus gives the corpus's score.
pub(super) trait Counts: Copy + Default + AddAssign + Send + Sync {
    fn percent(&self) -> f64;
}

/// A score and its 95% interval over test sets of the same size, in percent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The score on the test set itself.
    pub score: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

/// Two systems on one test set.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Comparison {
    /// The score of the system under test.
    pub system: Estimate,
    /// The score of the system that it is compared against.
    pub other: Estimate,
    /// `system` minus `other`, both scored on the same samples.
    pub difference: Estimate,
    /// The chance of a difference this large between equally good systems. It is never under 1/1001.
    pub p_value: f64,
}

pub(super) fn score<C: Counts>(utterances: impl IntoIterator<Item = C>) -> f64 {
    let mut sum = C::default();
    utterances.into_iter().for_each(|counts| sum += counts);
    sum.percent()
}

/// A system's score on the test set, and on samples drawn from it with replacement.
pub(super) struct Resampled {
    score: f64,
    samples: Vec<f64>,
}

impl Resampled {
    /// The draws depend only on the seed and the number of utterances, which is what pairs two systems.
    pub fn new<C: Counts>(utterances: &[C], seed: u64) -> Resampled {
        let mut seeds = fastrand::Rng::with_seed(seed);
        let generators: Vec<_> = (0..SAMPLES).map(|_| seeds.fork()).collect();
        let samples = generators.into_par_iter().map(|mut random| {
            let size = utterances.len() as u32;
            score((0..size).map(|_| utterances[random.u32(..size) as usize]))
        });
        Resampled { score: score(utterances.iter().copied()), samples: samples.collect() }
    }

    pub fn estimate(mut self) -> Estimate {
        self.samples.sort_by(f64::total_cmp);
        let tail = SAMPLES / 40;
        Estimate { score: self.score, low: self.samples[tail], high: self.samples[SAMPLES - 1 - tail] }
    }

    pub fn compare(self, other: Resampled) -> Comparison {
        let samples = self.samples.iter().zip(&other.samples).map(|(a, b)| a - b).collect();
        let difference = Resampled { score: self.score - other.score, samples };
        let p_value = difference.p_value();
        Comparison {
            system: self.estimate(),
            other: other.estimate(),
            difference: difference.estimate(),
            p_value,
        }
    }

    /// How often the size of a sampled difference, shifted to a mean of zero, reaches the real one.
    fn p_value(&self) -> f64 {
        if self.score == 0.0 {
            return 1.0;
        }
        let sizes = self.samples.iter().map(|difference| difference.abs());
        let mean = sizes.clone().sum::<f64>() / SAMPLES as f64;
        let reached = sizes.filter(|size| size - mean >= self.score.abs()).count();
        (reached + 1) as f64 / (SAMPLES + 1) as f64
    }
}
