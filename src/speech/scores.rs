//! An acoustic model's output for one utterance: a log-probability for each label in each frame.

mod kaldi;
mod npy;
mod numbers;

use std::fmt;
use std::sync::Arc;

pub use kaldi::ScoreArchive;

use crate::{Error, Result};

/// How far from 1 a frame of probabilities may sum, since files store them in as few as 8 bits.
const SUM_TOLERANCE: f32 = 0.25;
/// Sums and maxima run in this many independent lanes, which the compiler turns into SIMD.
const LANES: usize = 8;

/// A matrix of frames by labels, row-major, of natural-log probabilities. Clones share the numbers.
///
/// In [`shared`](Self::shared) scores each frame may be off by a constant, so compare only within a frame.
///
/// A model that morphst trained gives its features here instead, and the listener scores only the states
/// that it needs.
#[derive(Clone)]
pub struct Scores {
    values: Arc<dyn AsRef<[f32]> + Send + Sync>,
    labels: usize,
    pub(super) are_features: bool,
}

impl Default for Scores {
    fn default() -> Scores {
        Scores { values: Arc::new([]), labels: 0, are_features: false }
    }
}

impl PartialEq for Scores {
    fn eq(&self, other: &Scores) -> bool {
        self.labels == other.labels && self.values() == other.values()
    }
}

impl fmt::Debug for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scores").field("values", &self.values()).field("labels", &self.labels).finish()
    }
}

impl Scores {
    /// Takes logits, probabilities or log-probabilities, `labels` to a frame, and normalises each frame.
    ///
    /// A label may be impossible (-inf, or probability 0), but not all the labels of a frame.
    /// NaN and +inf are refused. Messages count frames from 0.
    pub fn new(mut values: Vec<f32>, labels: usize) -> Result<Scores> {
        check_shape(&values, labels)?;
        if are_probabilities(&values, labels) {
            values.iter_mut().for_each(|value| *value = value.ln());
        }
        for (index, frame) in values.chunks_exact_mut(labels.max(1)).enumerate() {
            let best = best_of(frame, index)?;
            let log_sum = reduce(frame, 0.0, |value| exp(value - best), |a, b| a + b).ln();
            frame.iter_mut().for_each(|value| *value = *value - best - log_sum);
        }
        Ok(Scores { values: Arc::new(values), labels, are_features: false })
    }

    /// As [`new`](Self::new), but logits and log-probabilities are checked and then read where they
    /// lie, such as in another library's array. Only probabilities are copied.
    pub fn shared(owner: impl AsRef<[f32]> + Send + Sync + 'static, labels: usize) -> Result<Scores> {
        let values = owner.as_ref();
        check_shape(values, labels)?;
        if are_probabilities(values, labels) {
            return Scores::new(values.to_vec(), labels);
        }
        for (index, frame) in values.chunks_exact(labels.max(1)).enumerate() {
            best_of(frame, index)?;
        }
        Ok(Scores { values: Arc::new(owner), labels, are_features: false })
    }

    #[cfg(feature = "audio")]
    pub(crate) fn of_features(frames: Vec<super::hmm::Frame>) -> Scores {
        Scores {
            values: Arc::new(frames.into_flattened()),
            labels: super::hmm::DIMENSIONS,
            are_features: true,
        }
    }

    /// The frames in runs of `frames`, as a stream would bring them.
    pub fn chunks(&self, frames: usize) -> impl Iterator<Item = Scores> {
        self.values()
            .chunks(frames.saturating_mul(self.labels).max(1))
            .map(|values| Scores { values: Arc::new(values.to_vec()), ..*self })
    }

    /// The number of frames.
    pub fn frames(&self) -> usize {
        self.values().len().checked_div(self.labels).unwrap_or(0)
    }

    /// The number of scores in each frame.
    pub fn labels(&self) -> usize {
        self.labels
    }

    /// The scores of one frame, which must be less than [`frames`](Self::frames).
    #[inline]
    pub fn frame(&self, index: usize) -> &[f32] {
        &self.values()[index * self.labels..][..self.labels]
    }

    /// All the frames, end to end.
    pub fn values(&self) -> &[f32] {
        (*self.values).as_ref()
    }
}

fn check_shape(values: &[f32], labels: usize) -> Result<()> {
    if values.len().is_multiple_of(labels) {
        return Ok(());
    }
    let cause = format!("{} scores do not make whole frames of {labels} labels", values.len());
    Err(Error::input(cause, "give a matrix of frames by labels"))
}

fn are_probabilities(values: &[f32], labels: usize) -> bool {
    values.chunks_exact(labels.max(1)).all(could_be_probabilities) && values.iter().any(|&value| value > 0.0)
}

/// A frame of zeros passes, so that padding cannot make probabilities be taken for logits.
fn could_be_probabilities(frame: &[f32]) -> bool {
    frame.iter().all(|&value| value >= 0.0) && {
        let sum: f32 = frame.iter().sum();
        sum == 0.0 || (sum - 1.0).abs() <= SUM_TOLERANCE
    }
}

/// The highest score of frame number `index`, if its scores make sense.
fn best_of(frame: &[f32], index: usize) -> Result<f32> {
    let refuse =
        |fault| Err(Error::input(format!("frame {index} has {fault}"), "check the acoustic model's output"));
    if !frame.iter().fold(true, |all, &value| all & (value < f32::INFINITY)) {
        let has_nan = frame.iter().any(|value| value.is_nan());
        return refuse(if has_nan { "a NaN score" } else { "an infinite score" });
    }
    match reduce(frame, f32::NEG_INFINITY, |value| value, greater) {
        f32::NEG_INFINITY => refuse("no label with a probability above 0"),
        best => Ok(best),
    }
}

#[inline(always)]
fn reduce(values: &[f32], start: f32, map: impl Fn(f32) -> f32, join: impl Fn(f32, f32) -> f32) -> f32 {
    let (chunks, rest) = values.as_chunks::<LANES>();
    let mut lanes = [start; LANES];
    for chunk in chunks {
        lanes = std::array::from_fn(|lane| join(lanes[lane], map(chunk[lane])));
    }
    lanes.into_iter().chain(rest.iter().map(|&value| map(value))).fold(start, join)
}

/// Unlike `f32::max`, one instruction.
#[inline(always)]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// e^x for x ≤ 0, to within 4e-6 of its value. Unlike `f32::exp`, it can be vectorised.
#[inline(always)]
pub(super) fn exp(x: f32) -> f32 {
    // Adding 1.5 * 2^23 rounds to an integer and leaves that integer in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    let x = greater(x, -80.0);
    let rounded = x * std::f32::consts::LOG2_E + ROUNDER;
    let power_of_two = f32::from_bits((rounded.to_bits() << 23).wrapping_add(1f32.to_bits()));
    let r = x - (rounded - ROUNDER) * std::f32::consts::LN_2;
    let series = [120.0, 24.0, 6.0, 2.0, 1.0, 1.0]
        .iter()
        .fold(1.0 / 720.0, |sum, factorial| sum * r + 1.0 / factorial);
    power_of_two * series
}
