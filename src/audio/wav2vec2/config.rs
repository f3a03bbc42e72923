//! The settings of a model, under the names and with the defaults of `transformers`.

use std::path::Path;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::{Error, ErrorKind, Result, files};

/// Bounds on sizes that no tensor's shape confirms, far above those of any published model.
const MAX_LAYERS: usize = 256;
const MAX_SAMPLES_PER_FRAME: usize = 4096;
const MIN_SAMPLES_PER_FRAME: usize = 16;
const MAX_SIZE: usize = 1 << 20;

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum FeatureNorm {
    /// The first convolution's channels are normalised over time.
    Group,
    /// Every convolution's frames are normalised over channels.
    Layer,
}

/// `config.json`.
#[derive(Deserialize)]
#[serde(default)]
pub(super) struct Config {
    model_type: String,
    hidden_act: String,
    feat_extract_activation: String,
    add_adapter: bool,
    pub(super) conv_dim: Vec<usize>,
    pub(super) conv_kernel: Vec<usize>,
    pub(super) conv_stride: Vec<usize>,
    pub(super) conv_bias: bool,
    pub(super) feat_extract_norm: FeatureNorm,
    pub(super) num_conv_pos_embeddings: usize,
    pub(super) num_conv_pos_embedding_groups: usize,
    pub(super) hidden_size: usize,
    pub(super) intermediate_size: usize,
    pub(super) num_attention_heads: usize,
    pub(super) num_hidden_layers: usize,
    pub(super) layer_norm_eps: f32,
    pub(super) do_stable_layer_norm: bool,
    pub(super) adapter_attn_dim: Option<usize>,
}

impl Default for Config {
    fn default() -> Config {
        Config {
            model_type: "wav2vec2".into(),
            hidden_act: "gelu".into(),
            feat_extract_activation: "gelu".into(),
            add_adapter: false,
            conv_dim: vec![512; 7],
            conv_kernel: vec![10, 3, 3, 3, 3, 2, 2],
            conv_stride: vec![5, 2, 2, 2, 2, 2, 2],
            conv_bias: false,
            feat_extract_norm: FeatureNorm::Group,
            num_conv_pos_embeddings: 128,
            num_conv_pos_embedding_groups: 16,
            hidden_size: 768,
            intermediate_size: 3072,
            num_attention_heads: 12,
            num_hidden_layers: 12,
            layer_norm_eps: 1e-5,
            do_stable_layer_norm: false,
            adapter_attn_dim: None,
        }
    }
}

impl Config {
    pub(super) fn read(path: &Path) -> Result<Config> {
        let config: Config = read_json(path)?;
        if let Some(setting) = config.unsupported() {
            let remedy = "use a wav2vec2, XLS-R or MMS model with a CTC head";
            return Err(
                Error::new(ErrorKind::Model, format!("{setting} is not supported"), remedy).in_file(path)
            );
        }
        if !config.is_consistent() {
            return Err(Error::damaged("its sizes do not fit together").in_file(path));
        }
        Ok(config)
    }

    fn unsupported(&self) -> Option<String> {
        let activation =
            [&self.hidden_act, &self.feat_extract_activation].into_iter().find(|name| *name != "gelu");
        if self.model_type != "wav2vec2" {
            Some(format!("model_type {}", self.model_type))
        } else if self.add_adapter {
            Some("add_adapter".into())
        } else {
            activation.map(|name| format!("the activation {name}"))
        }
    }

    fn is_consistent(&self) -> bool {
        let convolutions = [&self.conv_dim, &self.conv_kernel, &self.conv_stride];
        let divisors = [self.num_attention_heads, self.num_conv_pos_embedding_groups];
        let widths = [self.hidden_size, self.intermediate_size, self.num_conv_pos_embeddings];
        let mut sizes =
            convolutions.into_iter().flatten().chain(&divisors).chain(&widths).chain(&self.adapter_attn_dim);
        sizes.all(|size| (1..=MAX_SIZE).contains(size))
            && convolutions.iter().all(|list| list.len() == self.conv_dim.len())
            && self.conv_dim.len().max(self.num_hidden_layers) <= MAX_LAYERS
            && divisors.iter().all(|&divisor| self.hidden_size.is_multiple_of(divisor))
            && self.hop() >= MIN_SAMPLES_PER_FRAME
            && self.hop().max(self.window()) <= MAX_SAMPLES_PER_FRAME
    }

    /// The samples from one frame to the next.
    pub(super) fn hop(&self) -> usize {
        self.conv_stride.iter().fold(1, |hop, &stride| hop.saturating_mul(stride))
    }

    /// The samples that the convolutions turn into one frame.
    pub(super) fn window(&self) -> usize {
        let layers = self.conv_kernel.iter().zip(&self.conv_stride).rev();
        layers.fold(1, |span, (&kernel, &stride)| (span - 1).saturating_mul(stride).saturating_add(kernel))
    }
}

/// `preprocessor_config.json`.
#[derive(Deserialize)]
#[serde(default)]
pub(super) struct Preprocessing {
    pub(super) sampling_rate: u32,
    pub(super) do_normalize: bool,
}

impl Default for Preprocessing {
    fn default() -> Preprocessing {
        Preprocessing { sampling_rate: 16_000, do_normalize: true }
    }
}

/// `processor_config.json`, where newer versions of `transformers` put the same settings.
#[derive(Deserialize)]
pub(super) struct Processor {
    pub(super) feature_extractor: Preprocessing,
}

pub(super) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T> {
    serde_json::from_reader(files::open_text(path)?).map_err(|error| Error::damaged(error).in_file(path))
}
