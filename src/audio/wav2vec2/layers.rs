//! The small parts of the network, and how they are read from the weights.
//! Activations are frames stored one after another.

use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{Gelu, Normalize, NormalizeOptions, Sum, SumSquareSub};

use super::linear::{Linear, Precision, windows};
use super::weights::Weights;
use crate::Result;

/// PyTorch's default, which the layers that are not given `layer_norm_eps` keep.
pub(super) const DEFAULT_EPSILON: f32 = 1e-5;

/// The weights under one name, such as `wav2vec2.encoder.layers.3`.
pub(super) struct Module<'a> {
    pub(super) weights: &'a Weights,
    pub(super) prefix: String,
}

impl<'a> Module<'a> {
    pub(super) fn child(&self, name: impl std::fmt::Display) -> Module<'a> {
        Module { weights: self.weights, prefix: format!("{}{name}.", self.prefix) }
    }

    pub(super) fn shape(&self, name: &str) -> Option<&'a [usize]> {
        self.weights.shape(&format!("{}{name}", self.prefix))
    }

    pub(super) fn tensor(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>> {
        self.weights.read(&format!("{}{name}", self.prefix), shape)
    }

    /// The weights and the bias of a linear layer.
    pub(super) fn affine(&self, inputs: usize, outputs: usize) -> Result<(Vec<f32>, Vec<f32>)> {
        Ok((self.tensor("weight", &[outputs, inputs])?, self.tensor("bias", &[outputs])?))
    }

    pub(super) fn linear(&self, inputs: usize, outputs: usize, precision: Precision) -> Result<Linear> {
        let (weights, bias) = self.affine(inputs, outputs)?;
        Ok(Linear::new(windows(&weights, inputs, inputs), Some(bias), precision))
    }

    pub(super) fn norm(&self, width: usize, epsilon: f32) -> Result<Norm> {
        Ok(Norm { gain: self.tensor("weight", &[width])?, bias: self.tensor("bias", &[width])?, epsilon })
    }
}

/// Layer normalisation.
pub(super) struct Norm {
    pub(super) gain: Vec<f32>,
    pub(super) bias: Vec<f32>,
    epsilon: f32,
}

impl Norm {
    pub(super) fn apply(&self, frames: &mut [f32]) {
        self.normalize(frames, Some(&self.gain), Some(&self.bias));
    }

    /// The frames with a mean of zero and a variance of one, before the gain and the bias.
    pub(super) fn standardized(&self, frames: &[f32]) -> Vec<f32> {
        let mut frames = frames.to_vec();
        self.normalize(&mut frames, None, None);
        frames
    }

    /// The linear layer that gives for standardized frames what `weights` and `bias` give for normalised ones.
    ///
    /// The gain and the bias make a few channels far larger than the rest, which would leave the rest
    /// few of the eight bits.
    pub(super) fn fold_into(
        &self,
        mut weights: Vec<f32>,
        mut bias: Vec<f32>,
        precision: Precision,
    ) -> Linear {
        let width = self.gain.len();
        let mut shifts = vec![0.0; width];
        for (row, bias) in weights.chunks_exact_mut(width).zip(&mut bias) {
            for (((weight, shift), gain), offset) in
                row.iter_mut().zip(&mut shifts).zip(&self.gain).zip(&self.bias)
            {
                (*weight, *shift) = (*weight * gain, *weight * offset);
            }
            *bias += Sum::new(&shifts).dispatch();
        }
        Linear::new(windows(&weights, width, width), Some(bias), precision)
    }

    fn normalize(&self, frames: &mut [f32], element_scale: Option<&[f32]>, element_bias: Option<&[f32]>) {
        for frame in frames.chunks_exact_mut(self.gain.len()) {
            let mean = Sum::new(frame).dispatch() / frame.len() as f32;
            let variance = SumSquareSub::new(frame, mean).dispatch() / frame.len() as f32;
            let scale = (variance + self.epsilon).sqrt().recip();
            let options =
                NormalizeOptions { pre_scale_bias: mean, scale, element_scale, bias: 0.0, element_bias };
            Normalize::new_mut(frame, options).dispatch();
        }
    }
}

pub(super) fn gelu(mut values: Vec<f32>) -> Vec<f32> {
    Gelu {}.map_mut(&mut values);
    values
}

pub(super) fn add(sums: &mut [f32], values: &[f32]) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value);
}

/// Reorders a convolution's weights from PyTorch's `[output, channel, tap]` to `[output, tap, channel]`,
/// the order of consecutive frames.
pub(super) fn taps_first(weights: &[f32], channels: usize, taps: usize) -> Vec<f32> {
    let mut reordered = Vec::with_capacity(weights.len());
    for filter in weights.chunks_exact(channels * taps) {
        for tap in 0..taps {
            reordered.extend(filter.chunks_exact(taps).map(|channel| channel[tap]));
        }
    }
    reordered
}
