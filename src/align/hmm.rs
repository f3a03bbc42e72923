//! The forward-backward algorithm for one direction of one sentence pair.
//!
//! Each step produces one word, either from a word of the other sentence, reached by a jump, or from
//! nothing, which keeps the position. Position 0 is the start, and word `i` has position `i + 1`.

use multiversion::multiversion;

use super::jumps::{Jumps, Profile};
use super::vocabulary::{Word, categories_at};

const LANES: usize = 8;
type Lanes = [f32; LANES];

/// Buffers that are reused from pair to pair. A matrix has a row of positions for each step.
#[derive(Default)]
pub struct Hmm {
    /// The score of producing each step's word from nothing.
    pub null: Vec<f32>,
    words: usize,
    /// The length of a row: the positions, padded to whole [`Lanes`].
    stride: usize,
    emissions: Vec<f32>,
    /// Forward probabilities of the links, which the backward pass turns into posteriors.
    links: Vec<f32>,
    /// What each step's forward probabilities were multiplied by to sum to one.
    scales: Vec<f32>,
    rows: [Vec<f32>; 4],
    profile: Profile,
}

impl Hmm {
    /// Prepares to produce `steps` words from `words` words.
    pub fn reset(&mut self, steps: usize, words: usize) {
        self.words = words;
        self.stride = (words + 1).next_multiple_of(LANES);
        let zero = |buffer: &mut Vec<f32>, length| {
            buffer.clear();
            buffer.resize(length, 0.0);
        };
        zero(&mut self.emissions, steps * self.stride);
        zero(&mut self.links, steps * self.stride);
        zero(&mut self.null, steps);
        zero(&mut self.scales, steps);
        self.rows.iter_mut().for_each(|row| zero(row, self.stride));
    }

    #[inline]
    pub fn set_emission(&mut self, step: usize, word: usize, score: f32) {
        self.emissions[step * self.stride + word + 1] = score;
    }

    /// The probability that `word` produced the word of `step`, once inferred.
    #[inline]
    pub fn posterior(&self, step: usize, word: usize) -> f32 {
        self.links[step * self.stride + word + 1]
    }

    /// Finds the posteriors from the emissions. `produced` holds the word of each step.
    pub fn infer(&mut self, produced: &[Word], jumps: &Jumps) {
        forward_backward(self, produced, jumps);
    }

    /// Infers each step on its own, as IBM model 1 does.
    pub fn infer_without_jumps(&mut self) {
        let rows = self.links.chunks_exact_mut(self.stride).zip(self.emissions.chunks_exact(self.stride));
        for ((links, emissions), null) in rows.zip(&self.null) {
            let scale = 1.0 / (sum(emissions) + null * self.words as f32);
            links.iter_mut().zip(emissions).for_each(|(link, emission)| *link = emission * scale);
        }
    }
}

/// Adds lane by lane, which vectorises and gives the same result on every processor.
#[inline(always)]
fn sum(row: &[f32]) -> f32 {
    let mut sums: Lanes = [0.0; LANES];
    for lanes in row.as_chunks::<LANES>().0 {
        sums.iter_mut().zip(lanes).for_each(|(sum, value)| *sum += value);
    }
    let [a, b, c, d, e, f, g, h] = sums;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// Sets `result` to the sum of `row(k)` times `weights[k]`.
#[inline(always)]
fn combine<'a>(result: &mut [f32], weights: &[f32], row: impl Fn(usize) -> &'a [f32]) {
    for (block, result) in result.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
        let mut sums: Lanes = [0.0; LANES];
        for (k, weight) in weights.iter().enumerate() {
            let lanes = &row(k)[block * LANES..][..LANES];
            sums.iter_mut().zip(lanes).for_each(|(sum, value)| *sum += weight * value);
        }
        *result = sums;
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn forward_backward(hmm: &mut Hmm, produced: &[Word], jumps: &Jumps) {
    let categories = |step| categories_at(step, |at| Some(produced.get(at)?.category));
    let (words, stride) = (hmm.words, hmm.stride);
    let [mass, normalisers, before, after] = hmm.rows.each_mut().map(|row| &mut row[..stride]);
    for (position, normaliser) in normalisers[..=words].iter_mut().enumerate() {
        *normaliser = 1.0 / jumps.total(position, words);
    }

    hmm.profile.reset(jumps, stride);

    mass[0] = 1.0;
    for (step, &null) in hmm.null.iter().enumerate() {
        let emissions = &hmm.emissions[step * stride..][..stride];
        let links = &mut hmm.links[step * stride..][..stride];
        (0..stride).for_each(|k| before[k] = mass[k] * normalisers[k]);
        combine(links, &before[..=words], hmm.profile.leaving(jumps, categories(step)));
        for k in 0..stride {
            links[k] *= emissions[k];
            mass[k] = mass[k] * null + links[k];
        }
        let scale = 1.0 / sum(mass);
        mass.iter_mut().for_each(|mass| *mass *= scale);
        hmm.scales[step] = scale;
    }

    // The last jump leads past the last word.
    let ending = &hmm.profile.reaching(jumps, categories(produced.len()))(words + 1)[..stride];
    (0..stride).for_each(|k| before[k] = mass[k] * ending[k]);
    let (future, scale) = (mass, 1.0 / sum(before));
    (0..stride).for_each(|k| future[k] = ending[k] * scale);
    for (step, (&null, &scale)) in hmm.null.iter().zip(&hmm.scales).enumerate().rev() {
        let emissions = &hmm.emissions[step * stride..][..stride];
        let links = &mut hmm.links[step * stride..][..stride];
        for k in 0..stride {
            future[k] *= scale;
            links[k] *= future[k];
            after[k] = future[k] * emissions[k];
        }
        combine(before, &after[..=words], hmm.profile.reaching(jumps, categories(step)));
        (0..stride).for_each(|k| future[k] = future[k] * null + before[k] * normalisers[k]);
    }
}
