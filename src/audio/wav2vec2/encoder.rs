//! The Transformer.
//!
//! Both layouts alternate normalisations with branches (attention, feed-forward) and end on a
//! normalisation. The base layout adds each branch to its normalised input, the stable one to the input
//! as it was.

use rayon::prelude::*;
use rten_simd::SimdOp;
use rten_vecmath::Softmax;

use super::config::Config;
use super::layers::{DEFAULT_EPSILON, Module, Norm, add, gelu, taps_first};
use super::linear::{Linear, Precision, windows};
use crate::Result;

/// Frames are worked on this many at a time: a unit for a thread that stays in its cache.
const BLOCK_FRAMES: usize = 96;

pub(super) struct Encoder {
    positions: Positions,
    layers: Vec<Layer>,
    last_norm: Norm,
}

impl Encoder {
    pub(super) fn load(encoder: &Module, config: &Config, precision: Precision) -> Result<Encoder> {
        let count = config.num_hidden_layers;
        let layers = (0..count).into_par_iter().map(|index| Layer::load(encoder, index, config, precision));
        Ok(Encoder {
            positions: Positions::load(&encoder.child("pos_conv_embed.conv"), config)?,
            // Collected whole first, so that the error is the first layer's at any thread count.
            layers: layers.collect::<Vec<_>>().into_iter().collect::<Result<_>>()?,
            last_norm: nth_norm(encoder, 2 * count, config)?,
        })
    }

    pub(super) fn apply(&self, frames: &mut [f32]) {
        self.positions.add_to(frames);
        for layer in &self.layers {
            layer.apply(frames);
        }
        self.last_norm.apply(frames);
    }
}

/// Each layer has two normalisations. The encoder's own comes before them all in the base layout,
/// and after them all in the stable one.
fn nth_norm(encoder: &Module, place: usize, config: &Config) -> Result<Norm> {
    let in_layers = if config.do_stable_layer_norm { Some(place) } else { place.checked_sub(1) };
    let name = match in_layers.filter(|&place| place < 2 * config.num_hidden_layers) {
        Some(place) => format!("layers.{}.{}", place / 2, ["layer_norm", "final_layer_norm"][place % 2]),
        None => "layer_norm".into(),
    };
    encoder.child(name).norm(config.hidden_size, config.layer_norm_eps)
}

/// A wide convolution over time, in groups of channels, that tells each frame about its neighbours.
struct Positions {
    groups: Vec<Linear>,
    taps: usize,
    width: usize,
}

impl Positions {
    fn load(module: &Module, config: &Config) -> Result<Positions> {
        let (width, taps) = (config.hidden_size, config.num_conv_pos_embeddings);
        let channels = width / config.num_conv_pos_embedding_groups;
        let weights = taps_first(&weight_normed(module, [width, channels, taps])?, channels, taps);
        let (bias, inputs) = (module.tensor("bias", &[width])?, channels * taps);
        let groups = weights.chunks_exact(channels * inputs).zip(bias.chunks_exact(channels)).map(
            |(weights, bias)| {
                Linear::new(windows(weights, inputs, inputs), Some(bias.to_vec()), Precision::Float32)
            },
        );
        Ok(Positions { groups: groups.collect(), taps, width })
    }

    fn add_to(&self, frames: &mut [f32]) {
        let channels = self.width / self.groups.len();
        let outputs = self.groups.par_iter().enumerate().map(|(group, filters)| {
            let mut padded = vec![0.0; self.taps / 2 * channels];
            for frame in frames.chunks_exact(self.width) {
                padded.extend_from_slice(&frame[group * channels..][..channels]);
            }
            padded.resize(padded.len() + (self.taps - 1) / 2 * channels, 0.0);
            gelu(filters.slide(&padded, channels))
        });
        for (group, output) in outputs.collect::<Vec<_>>().iter().enumerate() {
            add_columns(frames, self.width, group * channels, output, channels);
        }
    }
}

/// Weight normalisation stores a direction and, for each tap, a length. PyTorch has two names for them.
fn weight_normed(module: &Module, shape: [usize; 3]) -> Result<Vec<f32>> {
    let (length, direction) = match module.shape("weight_g") {
        Some(_) => ("weight_g", "weight_v"),
        None => ("parametrizations.weight.original0", "parametrizations.weight.original1"),
    };
    let taps = shape[2];
    let (mut scales, mut weights) =
        (module.tensor(length, &[1, 1, taps])?, module.tensor(direction, &shape)?);
    let mut squares = vec![0.0; taps];
    for row in weights.chunks_exact(taps) {
        squares.iter_mut().zip(row).for_each(|(square, &weight)| *square += f64::from(weight * weight));
    }
    scales.iter_mut().zip(squares).for_each(|(scale, square)| *scale /= square.sqrt() as f32);
    for row in weights.chunks_exact_mut(taps) {
        row.iter_mut().zip(&scales).for_each(|(weight, scale)| *weight *= scale);
    }
    Ok(weights)
}

/// Adds narrow frames to the columns of wide ones, from column `first` on.
fn add_columns(wide: &mut [f32], width: usize, first: usize, narrow: &[f32], columns: usize) {
    for (sums, values) in wide.chunks_exact_mut(width).zip(narrow.chunks_exact(columns)) {
        add(&mut sums[first..], values);
    }
}

struct Layer {
    attention_norm: Norm,
    attention: Attention,
    feed_forward_norm: Norm,
    expand: Linear,
    contract: Linear,
    adapter: Option<Adapter>,
    stable: bool,
}

impl Layer {
    fn load(encoder: &Module, index: usize, config: &Config, precision: Precision) -> Result<Layer> {
        let module = encoder.child(format_args!("layers.{index}"));
        let (width, inner, stable) =
            (config.hidden_size, config.intermediate_size, config.do_stable_layer_norm);
        let attention_norm = nth_norm(encoder, 2 * index, config)?;
        let feed_forward_norm = nth_norm(encoder, 2 * index + 1, config)?;
        let (weights, bias) = module.child("feed_forward.intermediate_dense").affine(width, inner)?;
        let bottleneck = config.adapter_attn_dim.filter(|_| stable);
        Ok(Layer {
            attention: Attention::load(&module.child("attention"), &attention_norm, config, precision)?,
            expand: feed_forward_norm.fold_into(weights, bias, precision),
            contract: module.child("feed_forward.output_dense").linear(inner, width, precision)?,
            adapter: bottleneck
                .map(|size| Adapter::load(&module.child("adapter_layer"), width, size))
                .transpose()?,
            attention_norm,
            feed_forward_norm,
            stable,
        })
    }

    fn apply(&self, frames: &mut [f32]) {
        let block = BLOCK_FRAMES * self.expand.inputs();
        let context = self.attention.gather(&self.branch_off(frames, &self.attention_norm));
        frames.par_chunks_mut(block).zip(context.par_chunks(block)).for_each(|(frames, context)| {
            add(frames, &self.attention.output.apply(context));
            let expanded = gelu(self.expand.apply(&self.branch_off(frames, &self.feed_forward_norm)));
            add(frames, &self.contract.apply(&expanded));
            if let Some(adapter) = &self.adapter {
                add(frames, &adapter.apply(frames));
            }
        });
    }

    /// Returns the input of the branch that `norm` is folded into, and leaves in `frames` what it is added to.
    fn branch_off(&self, frames: &mut [f32], norm: &Norm) -> Vec<f32> {
        let standardized = norm.standardized(frames);
        if !self.stable {
            norm.apply(frames);
        }
        standardized
    }
}

struct Attention {
    /// Queries, keys and values side by side, the queries already divided by the root of a head's size.
    projection: Linear,
    output: Linear,
    heads: usize,
}

impl Attention {
    fn load(module: &Module, norm: &Norm, config: &Config, precision: Precision) -> Result<Attention> {
        let (width, heads) = (config.hidden_size, config.num_attention_heads);
        let (mut weights, mut bias) = module.child("q_proj").affine(width, width)?;
        let scale = ((width / heads) as f32).sqrt().recip();
        weights.iter_mut().chain(&mut bias).for_each(|value| *value *= scale);
        for name in ["k_proj", "v_proj"] {
            let (more_weights, more_bias) = module.child(name).affine(width, width)?;
            weights.extend(more_weights);
            bias.extend(more_bias);
        }
        let projection = norm.fold_into(weights, bias, precision);
        Ok(Attention { projection, output: module.child("out_proj").linear(width, width, precision)?, heads })
    }

    /// What every head gathers for every frame, before the output layer.
    fn gather(&self, frames: &[f32]) -> Vec<f32> {
        let width = self.projection.inputs();
        let (size, step) = (width / self.heads, self.projection.outputs());
        let projected = self.projection.apply(frames);
        let gathered = (0..self.heads).into_par_iter().map(|head| {
            let [queries, keys, values] = [0, 1, 2].map(|part| &projected[part * width + head * size..]);
            let compare = Linear::new(windows(keys, size, step), None, Precision::Float32);
            let blend = Linear::new(windows(values, size, step).transposed(), None, Precision::Float32);
            let blocks = queries.chunks(BLOCK_FRAMES * step).map(|queries| {
                let mut weights = compare.slide(queries, step);
                for row in weights.chunks_exact_mut(compare.outputs()) {
                    Softmax::new_mut(row).dispatch();
                }
                blend.apply(&weights)
            });
            blocks.collect::<Vec<_>>().concat()
        });
        let mut context = vec![0.0; frames.len()];
        for (head, gathered) in gathered.collect::<Vec<_>>().iter().enumerate() {
            add_columns(&mut context, width, head * size, gathered, size);
        }
        context
    }
}

/// The part of an MMS layer that belongs to one language.
struct Adapter {
    norm: Norm,
    narrow: Linear,
    widen: Linear,
}

impl Adapter {
    fn load(module: &Module, width: usize, bottleneck: usize) -> Result<Adapter> {
        let norm = module.child("norm").norm(width, DEFAULT_EPSILON)?;
        let (weights, bias) = module.child("linear_1").affine(width, bottleneck)?;
        let widen = module.child("linear_2").linear(bottleneck, width, Precision::Float32)?;
        Ok(Adapter { narrow: norm.fold_into(weights, bias, Precision::Float32), norm, widen })
    }

    fn apply(&self, frames: &[f32]) -> Vec<f32> {
        let mut narrow = self.narrow.apply(&self.norm.standardized(frames));
        narrow.iter_mut().for_each(|value| *value = value.max(0.0));
        self.widen.apply(&narrow)
    }
}
