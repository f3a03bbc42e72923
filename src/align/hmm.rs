//! The forward-backward algorithm for one direction of one sentence pair.
//!
//! Each step produces one word, either from a word of the other sentence, reached by a jump, or from
//! nothing, which keeps the position. Position 0 is the start, and word `i` has position `i + 1`.

use multiversion::multiversion;

use super::jumps::{CENTRE, Jumps, Kernel, Kernels};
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
    /// What made the forward probabilities before each step sum to one.
    scales: Vec<f32>,
    rows: [Vec<f32>; 4],
    kernels: Kernels,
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
            update(links, emissions, |_, emission| emission * scale);
        }
    }
}

/// Applies `operation` to whole [`Lanes`] at a time. Rows are too short for the loops that the compiler
/// vectorises by itself.
#[inline(always)]
fn update(row: &mut [f32], other: &[f32], operation: impl Fn(f32, f32) -> f32) {
    for (lanes, &others) in row.as_chunks_mut::<LANES>().0.iter_mut().zip(other.as_chunks::<LANES>().0) {
        let mut values = *lanes;
        for lane in 0..LANES {
            values[lane] = operation(values[lane], others[lane]);
        }
        *lanes = values;
    }
}

/// Adds in a fixed order, which gives the same result on every processor.
#[inline(always)]
fn sum(row: &[f32]) -> f32 {
    let mut sums: Lanes = [0.0; LANES];
    for lanes in row.as_chunks::<LANES>().0 {
        update(&mut sums, lanes, |sum, value| sum + value);
    }
    let [a, b, c, d, e, f, g, h] = sums;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

/// Sets `result[i]` to the sum over `k` of `weights[k] * kernel[CENTRE + i - k]`.
#[inline(always)]
fn convolve(result: &mut [f32], weights: &[f32], kernel: &Kernel) {
    let mut done = 0;
    while done < result.len() {
        let rest = &mut result[done..];
        done += match rest.len() / LANES {
            1 => convolve_blocks::<1>(rest, weights, kernel, done),
            2 => convolve_blocks::<2>(rest, weights, kernel, done),
            3 | 5 | 6 => convolve_blocks::<3>(rest, weights, kernel, done),
            _ => convolve_blocks::<4>(rest, weights, kernel, done),
        };
    }
}

/// The same for `N` blocks of lanes from `first` on, whose sums do not wait for each other. Returns their length.
#[inline(always)]
fn convolve_blocks<const N: usize>(
    result: &mut [f32],
    weights: &[f32],
    kernel: &Kernel,
    first: usize,
) -> usize {
    let mut sums = [[0.0; LANES]; N];
    for (weight, window) in weights.iter().zip(kernel[..CENTRE + first + N * LANES].windows(N * LANES).rev())
    {
        for (sums, lanes) in sums.iter_mut().zip(window.as_chunks::<LANES>().0) {
            update(sums, lanes, |sum, value| sum + weight * value);
        }
    }
    result[..N * LANES].copy_from_slice(sums.as_flattened());
    N * LANES
}

#[multiversion(targets("x86_64+avx2"))]
fn forward_backward(hmm: &mut Hmm, produced: &[Word], jumps: &Jumps) {
    let categories = |step| categories_at(step, |at| Some(produced.get(at)?.category));
    let (words, stride) = (hmm.words, hmm.stride);
    let [mass, normalisers, before, after] = &mut hmm.rows;
    for (position, normaliser) in normalisers[..=words].iter_mut().enumerate() {
        *normaliser = 1.0 / jumps.total(position, words);
    }
    hmm.kernels.reset(jumps, stride);

    mass[0] = 1.0;
    let mut scale = 1.0;
    for (step, &null) in hmm.null.iter().enumerate() {
        let emissions = &hmm.emissions[step * stride..][..stride];
        let links = &mut hmm.links[step * stride..][..stride];
        update(before, mass, |_, mass| mass);
        update(before, normalisers, |mass, normaliser| mass * normaliser);
        convolve(links, &before[..=words], hmm.kernels.forward(jumps, categories(step)));
        update(links, emissions, |link, emission| link * scale * emission);
        update(mass, links, |mass, link| mass * scale * null + link);
        hmm.scales[step] = scale;
        scale = 1.0 / sum(mass);
    }

    // The last jump leads past the last word.
    let ending = &hmm.kernels.backward(jumps, categories(produced.len()))[CENTRE - (words + 1)..][..stride];
    update(mass, ending, |mass, ending| mass * ending);
    let (scale, future) = (1.0 / sum(mass), mass);
    update(future, ending, |_, ending| ending * scale);
    for (step, (&null, &scale)) in hmm.null.iter().zip(&hmm.scales).enumerate().rev() {
        let emissions = &hmm.emissions[step * stride..][..stride];
        let links = &mut hmm.links[step * stride..][..stride];
        update(links, future, |link, future| link * future);
        update(after, future, |_, future| future);
        update(after, emissions, |future, emission| future * emission);
        convolve(before, &after[..=words], hmm.kernels.backward(jumps, categories(step)));
        update(before, normalisers, |linked, normaliser| linked * normaliser);
        update(future, before, |future, linked| (future * null + linked) * scale);
    }
}
