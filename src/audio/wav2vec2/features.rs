//! The convolutions that turn samples into frames.
//!
//! Their first outputs are a hundred times the size of the audio, so the whole stack runs on one short
//! tile of it at a time.

use rayon::prelude::*;

use super::config::{Config, FeatureNorm};
use super::layers::{DEFAULT_EPSILON, Module, Norm, gelu, taps_first};
use super::linear::{Linear, Precision, windows};
use crate::Result;

const TILE_FRAMES: usize = 24;
/// The convolutions that stay in floats. Eight bits are too few for the samples, and in the second layer
/// they disturb the scores more than in all the later ones together.
const EXACT_LAYERS: usize = 2;

pub(super) struct FeatureEncoder {
    first: Convolution,
    /// In the base layout, what the first convolution is adjusted by for each recording.
    group_norm: Option<GroupNorm>,
    later: Vec<Convolution>,
    hop: usize,
    window: usize,
}

impl FeatureEncoder {
    pub(super) fn load(module: &Module, config: &Config, precision: Precision) -> Result<FeatureEncoder> {
        let layer = |index: usize| module.child(format_args!("conv_layers.{index}"));
        let group_norm =
            (config.feat_extract_norm == FeatureNorm::Group).then(|| GroupNorm::load(&layer(0), config));
        let later = (1..config.conv_dim.len())
            .map(|index| Convolution::load(&layer(index), config, index, precision));
        Ok(FeatureEncoder {
            first: Convolution::load(&layer(0), config, 0, precision)?,
            group_norm: group_norm.transpose()?,
            later: later.collect::<Result<_>>()?,
            hop: config.hop(),
            window: config.window(),
        })
    }

    pub(super) fn hop(&self) -> usize {
        self.hop
    }

    pub(super) fn frames(&self, samples: usize) -> usize {
        samples.checked_sub(self.window).map_or(0, |spare| spare / self.hop + 1)
    }

    /// There must be samples enough for a frame.
    pub(super) fn apply(&self, samples: &[f32]) -> Vec<f32> {
        let adjusted = self.group_norm.as_ref().map(|norm| norm.fold(samples, self.first.step));
        let first = adjusted.as_ref().unwrap_or(&self.first);
        let tiles = (0..self.frames(samples.len())).into_par_iter().step_by(TILE_FRAMES).map(|frame| {
            let end = (frame + TILE_FRAMES - 1) * self.hop + self.window;
            let tile = first.apply(&samples[frame * self.hop..end.min(samples.len())]);
            self.later.iter().fold(tile, |tile, convolution| convolution.apply(&tile))
        });
        tiles.collect::<Vec<_>>().concat()
    }
}

struct Convolution {
    filters: Linear,
    /// The values from one position of the filters to the next.
    step: usize,
    norm: Option<Norm>,
}

impl Convolution {
    fn load(module: &Module, config: &Config, index: usize, precision: Precision) -> Result<Convolution> {
        let precision = if index < EXACT_LAYERS { Precision::Float32 } else { precision };
        let channels = index.checked_sub(1).map_or(1, |before| config.conv_dim[before]);
        let (outputs, taps) = (config.conv_dim[index], config.conv_kernel[index]);
        let weights = taps_first(&module.tensor("conv.weight", &[outputs, channels, taps])?, channels, taps);
        let bias = config.conv_bias.then(|| module.tensor("conv.bias", &[outputs])).transpose()?;
        let has_norm = config.feat_extract_norm == FeatureNorm::Layer;
        Ok(Convolution {
            filters: Linear::new(windows(&weights, channels * taps, channels * taps), bias, precision),
            step: config.conv_stride[index] * channels,
            norm: has_norm.then(|| module.child("layer_norm").norm(outputs, DEFAULT_EPSILON)).transpose()?,
        })
    }

    fn apply(&self, frames: &[f32]) -> Vec<f32> {
        let mut output = self.filters.slide(frames, self.step);
        if let Some(norm) = &self.norm {
            norm.apply(&mut output);
        }
        gelu(output)
    }
}

/// Normalises each channel of the first convolution over the whole recording.
///
/// A channel is `w·x` for windows `x` of samples, so its mean is `w·μ` and its variance `wᵀΣw`, where `μ`
/// and `Σ` are those of the windows. That gives the normalisation without keeping the channel.
struct GroupNorm {
    weights: Vec<f32>,
    taps: usize,
    norm: Norm,
}

impl GroupNorm {
    fn load(module: &Module, config: &Config) -> Result<GroupNorm> {
        let (outputs, taps) = (config.conv_dim[0], config.conv_kernel[0]);
        let weights = module.tensor("conv.weight", &[outputs, 1, taps])?;
        Ok(GroupNorm { weights, taps, norm: module.child("layer_norm").norm(outputs, DEFAULT_EPSILON)? })
    }

    /// The convolution whose output on `samples` is already normalised.
    fn fold(&self, samples: &[f32], step: usize) -> Convolution {
        let (means, products) = moments(samples, self.taps, step);
        let (mut weights, mut bias) = (self.weights.clone(), self.norm.bias.clone());
        for ((filter, bias), gain) in weights.chunks_exact_mut(self.taps).zip(&mut bias).zip(&self.norm.gain)
        {
            let mean = dot(filter, means.iter().copied());
            let square =
                dot(filter, products.chunks_exact(self.taps).map(|row| dot(filter, row.iter().copied())));
            let scale =
                f64::from(*gain) / ((square - mean * mean).max(0.0) + f64::from(DEFAULT_EPSILON)).sqrt();
            filter.iter_mut().for_each(|weight| *weight *= scale as f32);
            *bias -= (mean * scale) as f32;
        }
        let filters = Linear::new(windows(&weights, self.taps, self.taps), Some(bias), Precision::Float32);
        Convolution { filters, step, norm: None }
    }
}

/// The means of `x` and of `x xᵀ` over the windows `x`.
fn moments(samples: &[f32], taps: usize, step: usize) -> (Vec<f64>, Vec<f64>) {
    let (mut sums, mut products) = (vec![0.0; taps], vec![0.0; taps * taps]);
    let windows = samples.windows(taps).step_by(step);
    let count = windows.len() as f64;
    for window in windows {
        for ((sum, row), &a) in sums.iter_mut().zip(products.chunks_exact_mut(taps)).zip(window) {
            *sum += f64::from(a);
            row.iter_mut().zip(window).for_each(|(product, &b)| *product += f64::from(a) * f64::from(b));
        }
    }
    sums.iter_mut().chain(&mut products).for_each(|sum| *sum /= count);
    (sums, products)
}

fn dot(weights: &[f32], values: impl Iterator<Item = f64>) -> f64 {
    weights.iter().zip(values).map(|(&weight, value)| f64::from(weight) * value).sum()
}
