//! How far the counterpart of a word lies from that of the word before it.
//!
//! Short jumps also depend on the categories of those two words: an ending stays near its root, and
//! an adjective may go back over its noun.

use std::array;

use bytemuck::{Pod, Zeroable};

use super::vocabulary::{CATEGORIES, Category};

/// The most words that a side may have when it is aligned in one piece.
pub const MAX_WORDS: usize = 256;
/// The index of a jump of 0 among the weights, with room for the padding of the longest sentence.
pub const CENTRE: usize = MAX_WORDS + 16;
/// The jumps in `-REACH..REACH` are short, and each has its own weight.
const REACH: usize = 8;
const SHORT: usize = 2 * REACH;

/// Added to the probability of every jump, since the links that are counted favour the short ones.
const JUMP_FLOOR: f32 = 0.004;
/// How many jumps a category needs before they count as much as those of all words.
const CATEGORY_SMOOTHING: f32 = 80.0;

/// How often each jump was made, in one direction of alignment.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct JumpCounts {
    /// Short jumps, by the category of the word that is produced, and by that of the word before it.
    arriving: [[u32; SHORT]; CATEGORIES],
    departing: [[u32; SHORT]; CATEGORIES],
    /// Long jumps back and forward.
    long: [u32; 2],
}

impl JumpCounts {
    pub fn add(&mut self, jump: isize, [previous, current]: [Category; 2]) {
        match usize::try_from(jump + REACH as isize) {
            Ok(short @ ..SHORT) => {
                self.arriving[usize::from(current)][short] += 1;
                self.departing[usize::from(previous)][short] += 1;
            }
            _ => self.long[usize::from(jump > 0)] += 1,
        }
    }
}

pub struct Jumps {
    /// The weight of every jump, whatever the words.
    general: Vec<f32>,
    /// Sums of `general` before each index.
    cumulative: Vec<f32>,
    /// By category, the factors on the weights of short jumps.
    arriving: Vec<[f32; SHORT]>,
    departing: Vec<[f32; SHORT]>,
}

impl Jumps {
    pub fn new(counts: &JumpCounts) -> Jumps {
        let short: [f32; SHORT] =
            array::from_fn(|jump| 1.0 + counts.arriving.iter().map(|row| row[jump] as f32).sum::<f32>());
        let long = counts.long.map(|count| 1.0 + count as f32);
        let short_total: f32 = short.iter().sum();
        let total = short_total + long[0] + long[1];
        let weight = |index: usize| {
            // Long jumps are spread over a tail that falls with the square of the distance.
            let tail =
                || long[usize::from(index > CENTRE)] * REACH as f32 / index.abs_diff(CENTRE).pow(2) as f32;
            JUMP_FLOOR + short.get(index.wrapping_sub(CENTRE - REACH)).copied().unwrap_or_else(tail) / total
        };
        let general: Vec<f32> = (0..=2 * CENTRE).map(weight).collect();
        let mut cumulative = vec![0.0];
        general.iter().for_each(|weight| cumulative.push(cumulative[cumulative.len() - 1] + weight));
        let factors = |row: &[u32; SHORT]| {
            let seen: f32 = row.iter().map(|&count| count as f32).sum();
            array::from_fn(|jump| {
                let usual = short[jump] / short_total;
                let here = (row[jump] as f32 + CATEGORY_SMOOTHING * usual) / (seen + CATEGORY_SMOOTHING);
                (here + JUMP_FLOOR) / (usual + JUMP_FLOOR)
            })
        };
        let arriving = counts.arriving.iter().map(factors).collect();
        let departing = counts.departing.iter().map(factors).collect();
        Jumps { general, cumulative, arriving, departing }
    }

    /// The general weight of all the jumps from `position` to `1..=last`.
    #[inline]
    pub fn total(&self, position: usize, last: usize) -> f32 {
        self.cumulative[CENTRE - position + last + 1] - self.cumulative[CENTRE - position + 1]
    }

    #[inline(always)]
    fn short(&self, [previous, current]: [Category; 2]) -> [f32; SHORT] {
        let general = &self.general[CENTRE - REACH..][..SHORT];
        let (departing, arriving) =
            (&self.departing[usize::from(previous)], &self.arriving[usize::from(current)]);
        let mut weights = *departing;
        for jump in 0..SHORT {
            weights[jump] *= general[jump] * arriving[jump];
        }
        weights
    }
}

/// A weight for every jump.
pub type Kernel = [f32; 2 * CENTRE + 1];

/// The weights of the jumps at one step. From step to step only the short ones change.
pub struct Kernels {
    forward: Kernel,
    backward: Kernel,
}

impl Default for Kernels {
    fn default() -> Self {
        Kernels { forward: [0.0; _], backward: [0.0; _] }
    }
}

impl Kernels {
    /// Takes the general weights of the jumps that are no longer than `span`.
    #[inline(always)]
    pub fn reset(&mut self, jumps: &Jumps, span: usize) {
        let range = CENTRE - span..CENTRE + span + 1;
        self.forward[range.clone()].copy_from_slice(&jumps.general[range.clone()]);
        self.backward[range.clone()].copy_from_slice(&jumps.general[range.clone()]);
        self.backward[range].reverse();
    }

    /// The weights between words of these categories, with a jump of `d` at `CENTRE + d`.
    #[inline(always)]
    pub fn forward(&mut self, jumps: &Jumps, categories: [Category; 2]) -> &Kernel {
        self.forward[CENTRE - REACH..][..SHORT].copy_from_slice(&jumps.short(categories));
        &self.forward
    }

    /// The same weights, with a jump of `d` at `CENTRE - d`.
    #[inline(always)]
    pub fn backward(&mut self, jumps: &Jumps, categories: [Category; 2]) -> &Kernel {
        let mut short = jumps.short(categories);
        short.reverse();
        self.backward[CENTRE + 1 - REACH..][..SHORT].copy_from_slice(&short);
        &self.backward
    }
}
