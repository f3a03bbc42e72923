//! wav2vec2 with a CTC head (Baevski et al. 2020), as `transformers` saves and computes it.

mod config;
mod encoder;
mod features;
mod layers;
mod linear;
mod weights;

use std::io;
use std::path::{Path, PathBuf};

pub use linear::Precision;

use self::config::{Config, Preprocessing, Processor, read_json};
use self::encoder::Encoder;
use self::features::FeatureEncoder;
use self::layers::{Module, Norm};
use self::linear::{Linear, windows};
use self::weights::Weights;
use super::hub::{Repository, is_plain_name};
use crate::speech::{Labels, Scores};
use crate::{Error, Progress, Result, files};

/// Attention takes time as the square of this. At the usual 50 frames a second it is five minutes.
const MAX_FRAMES: usize = 15_000;

/// An acoustic model of the wav2vec2 family: the base and large models, XLS-R and MMS.
///
/// It uses the threads of the current rayon pool, and gives the same result with any number of them.
pub struct Wav2Vec2 {
    preprocessing: Preprocessing,
    features: FeatureEncoder,
    feature_norm: Norm,
    projection: Linear,
    encoder: Encoder,
    head: Linear,
    labels: Labels,
    precision: Precision,
}

impl Wav2Vec2 {
    /// Opens a folder or, failing that, a hub model named `OWNER/NAME`, which is downloaded once.
    /// `language` chooses the adapter of an MMS model, such as `eus`.
    ///
    /// The base layout runs in [`Precision::Int8`], which was measured to cost it no accuracy,
    /// and the stable-layer-norm one in [`Precision::Float32`].
    /// `progress` hears the stage `download`, in bytes of the file under way.
    pub fn open(
        name_or_folder: impl AsRef<Path>,
        language: Option<&str>,
        progress: Progress,
    ) -> Result<Self> {
        Self::load(name_or_folder.as_ref(), language, None, progress)
    }

    /// As [`open`](Self::open), with a choice of arithmetic.
    pub fn open_with(
        name_or_folder: impl AsRef<Path>,
        language: Option<&str>,
        precision: Precision,
        progress: Progress,
    ) -> Result<Self> {
        Self::load(name_or_folder.as_ref(), language, Some(precision), progress)
    }

    fn load(
        name: &Path,
        language: Option<&str>,
        precision: Option<Precision>,
        progress: Progress,
    ) -> Result<Self> {
        // The small files come first, so that a wrong model or language is refused before a long download.
        let repository = Repository::open(name, progress)?;
        let config = Config::read(&repository.require("config.json", "name a model saved by transformers")?)?;
        let adapter = adapter_file(&config, language).map_err(|error| error.in_file(name))?;
        let labels = read_labels(&repository, language)?;
        let preprocessing = read_preprocessing(&repository)?;
        let weights = Weights::open(&weight_files(&repository, adapter)?)?;

        let usual = if config.do_stable_layer_norm { Precision::Float32 } else { Precision::Int8 };
        let precision = precision.unwrap_or(usual).on_this_processor();
        let root = Module { weights: &weights, prefix: String::new() };
        let (body, channels) = (root.child("wav2vec2"), config.conv_dim.last().copied().unwrap_or(1));
        let projection = body.child("feature_projection");
        Ok(Wav2Vec2 {
            head: read_head(&root.child("lm_head"), config.hidden_size, labels.len(), name)?,
            features: FeatureEncoder::load(&body.child("feature_extractor"), &config, precision)?,
            feature_norm: projection.child("layer_norm").norm(channels, config.layer_norm_eps)?,
            projection: projection.child("projection").linear(
                channels,
                config.hidden_size,
                Precision::Float32,
            )?,
            encoder: Encoder::load(&body.child("encoder"), &config, precision)?,
            preprocessing,
            labels,
            precision,
        })
    }

    /// The samples a second that the model takes.
    pub fn sample_rate(&self) -> u32 {
        self.preprocessing.sampling_rate
    }

    /// The time from one frame of scores to the next.
    pub fn frame_seconds(&self) -> f64 {
        self.features.hop() as f64 / f64::from(self.sample_rate())
    }

    /// What each column of the scores stands for.
    pub fn labels(&self) -> &Labels {
        &self.labels
    }

    /// The arithmetic in use on this processor.
    pub fn precision(&self) -> Precision {
        self.precision
    }

    /// Scores one utterance of up to five minutes. One too short for a frame has no frames.
    pub fn scores(&self, samples: &[f32]) -> Result<Scores> {
        Scores::new(self.logits(samples)?, self.labels.len())
    }

    /// The network's output before it is normalised into scores: for each frame, a number for each label.
    pub fn logits(&self, samples: &[f32]) -> Result<Vec<f32>> {
        match self.features.frames(samples.len()) {
            0 => return Ok(Vec::new()),
            1..=MAX_FRAMES => {}
            frames => {
                let [length, limit] = [frames, MAX_FRAMES].map(|frames| frames as f64 * self.frame_seconds());
                let cause = format!("the utterance lasts {length:.0} s, and the model takes {limit:.0} s");
                return Err(Error::input(cause, "cut it at its pauses"));
            }
        }
        if let Some(index) = samples.iter().position(|sample| !sample.is_finite()) {
            return Err(Error::input(format!("sample {index} is {}", samples[index]), "check the audio"));
        }
        let mut features = if self.preprocessing.do_normalize {
            self.features.apply(&standardized(samples))
        } else {
            self.features.apply(samples)
        };
        self.feature_norm.apply(&mut features);
        let mut frames = self.projection.apply(&features);
        self.encoder.apply(&mut frames);
        Ok(self.head.apply(&frames))
    }
}

fn standardized(samples: &[f32]) -> Vec<f32> {
    let values = || samples.iter().map(|&sample| f64::from(sample));
    let mean = values().sum::<f64>() / samples.len() as f64;
    let variance = values().map(|value| (value - mean).powi(2)).sum::<f64>() / samples.len() as f64;
    let scale = (variance + 1e-7).sqrt().recip();
    values().map(|value| ((value - mean) * scale) as f32).collect()
}

fn adapter_file(config: &Config, language: Option<&str>) -> Result<Option<String>> {
    match (config.adapter_attn_dim, language) {
        (_, None) => Ok(None),
        (None, Some(code)) => {
            Err(Error::usage(format!("the model has no adapters to choose {code} from"), "give no language"))
        }
        (_, Some(code)) if is_plain_name(code) => Ok(Some(format!("adapter.{code}.safetensors"))),
        (_, Some(code)) => {
            Err(Error::usage(format!("`{code}` is not a language code"), "give one such as eus"))
        }
    }
}

fn weight_files(repository: &Repository, adapter: Option<String>) -> Result<Vec<PathBuf>> {
    let adapter =
        adapter.map(|file| repository.require(&file, "choose a language that the model has")).transpose()?;
    let remedy =
        "load the model in transformers and write it to a folder with `save_pretrained`, as one file";
    Ok([repository.require("model.safetensors", remedy)?].into_iter().chain(adapter).collect())
}

fn read_labels(repository: &Repository, language: Option<&str>) -> Result<Labels> {
    let path = repository.require("vocab.json", "use a model that was fine-tuned for recognition")?;
    let text = io::read_to_string(files::open_text(&path)?).map_err(Error::from);
    text.and_then(|text| Labels::from_json(&text, language)).map_err(|error| error.in_file(path))
}

fn read_preprocessing(repository: &Repository) -> Result<Preprocessing> {
    if let Some(path) = repository.find("preprocessor_config.json")? {
        return read_json(&path);
    }
    let processor = repository.find("processor_config.json")?.map(|path| read_json::<Processor>(&path));
    Ok(processor.transpose()?.map(|processor| processor.feature_extractor).unwrap_or_default())
}

/// Fine-tuned models often have outputs past their vocabulary, for marks that the tokenizer adds and that
/// are never trained. Those are left out.
fn read_head(module: &Module, width: usize, labels: usize, name: &Path) -> Result<Linear> {
    let outputs = module.shape("bias").and_then(<[_]>::first).copied().unwrap_or(labels);
    let (weights, bias) = module.affine(width, outputs)?;
    if outputs < labels {
        return Err(Error::damaged(format!("it has {outputs} outputs for {labels} labels")).in_file(name));
    }
    Ok(Linear::new(
        windows(&weights[..labels * width], width, width),
        Some(bias[..labels].to_vec()),
        Precision::Float32,
    ))
}
