//! The options of `morphst train` that are for the neural backend alone.

use std::path::{Path, PathBuf};
use std::time::Duration;

use morphst::neural::{Arithmetic, CodeInput, Layer, Options, Size, TimeLimit};
use morphst::{Error, NeuralInfo, Result};

use super::pronounce::{LanguageArgs, codes};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Preset {
    /// 2 layers, 128 and 256 wide, 4 heads
    Tiny,
    /// 3 layers, 256 and 512 wide, 4 heads
    Small,
    /// 6 layers, 512 and 2048 wide, 8 heads
    Paper,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum LayerArg {
    Transformer,
    #[value(alias = "convolutional")]
    Convolution,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum CodeInputArg {
    /// In place of the words
    Alone,
    /// After the words, through the same encoder
    Concatenated,
    /// Through a second encoder
    Encoder,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum DeviceArg {
    /// With products in bfloat16 where the processor does those faster
    Cpu,
    /// In 32-bit floats throughout
    CpuFloat32,
    /// An NVIDIA GPU, in a build with the `cuda` feature
    Cuda,
}

#[derive(PartialEq, clap::Parser)]
#[group(skip)]
pub struct Args {
    /// The network's size [default: small]
    #[arg(long)]
    preset: Option<Preset>,
    /// The kind of its layers [default: transformer]
    #[arg(long)]
    layer: Option<LayerArg>,
    /// The layers of the encoder, and of the decoder
    #[arg(long, value_name = "N")]
    layers: Option<usize>,
    /// The width of a layer: a multiple of 16 for each head
    #[arg(long, value_name = "N")]
    width: Option<usize>,
    /// The width inside a feed-forward block
    #[arg(long, value_name = "N")]
    hidden: Option<usize>,
    /// The heads of attention
    #[arg(long, value_name = "N")]
    heads: Option<usize>,
    /// The most passes over the corpus [default: 40, or enough for 2000 updates]
    #[arg(long, value_name = "N")]
    epochs: Option<usize>,
    /// Finish within about this time, earlier runs of the same training included
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<f64>,
    /// Count that limit in CPU time over all threads
    #[arg(long, requires = "time_limit")]
    cpu_time: bool,
    /// Adam's highest rate [default: 0.02 over the root of the width; twice that for tiny]
    #[arg(long, value_name = "RATE")]
    learning_rate: Option<f32>,
    /// The rate of dropout [default: from 0.05 up to 0.3 as the epochs pass; half that for tiny]
    #[arg(long, value_name = "RATE")]
    dropout: Option<f32>,
    /// The target pieces in one update [default: 1000]
    #[arg(long, value_name = "N")]
    batch: Option<usize>,
    /// What does the arithmetic [default: cpu]
    #[arg(long)]
    device: Option<DeviceArg>,
    #[command(flatten)]
    code: codes::Args,
    /// How the code reaches the network [default: concatenated]
    #[arg(long, requires = "code")]
    code_input: Option<CodeInputArg>,
}

/// Beside the model, under its name and `.checkpoint`.
pub fn checkpoint(output: &Path) -> Option<PathBuf> {
    let is_file = output != Path::new("-") && (output.is_file() || !output.exists());
    is_file.then(|| output.with_added_extension("checkpoint"))
}

impl Args {
    pub fn refuse(&self) -> Result<()> {
        if *self != <Args as clap::Parser>::parse_from(["train"]) {
            return Err(Error::usage(
                "an option of the neural backend is given",
                "add --backend neural, or leave it out",
            ));
        }
        Ok(())
    }

    /// `sources` gives the text that clusters are made from.
    pub fn options(
        &self,
        output: &Path,
        language: &LanguageArgs,
        seed: u64,
        sources: impl FnOnce() -> Vec<String>,
    ) -> Result<Options> {
        let mut options = Options::default();
        let size = self.preset.map_or(options.size, |preset| match preset {
            Preset::Tiny => Size::TINY,
            Preset::Small => Size::SMALL,
            Preset::Paper => Size::PAPER,
        });
        options.size = Size {
            layer: if matches!(self.layer, Some(LayerArg::Convolution)) {
                Layer::Convolution
            } else {
                Layer::Transformer
            },
            layers: self.layers.unwrap_or(size.layers),
            width: self.width.unwrap_or(size.width),
            hidden: self.hidden.unwrap_or(size.hidden),
            heads: self.heads.unwrap_or(size.heads),
        };
        let duration = |seconds| {
            Duration::try_from_secs_f64(seconds)
                .map_err(|_| Error::usage("the time limit is out of range", "give a number of seconds"))
        };
        let kind = if self.cpu_time { TimeLimit::Cpu } else { TimeLimit::Elapsed };
        options.time_limit = self.time_limit.map(duration).transpose()?.map(kind);
        (options.epochs, options.learning_rate, options.dropout) =
            (self.epochs, self.learning_rate, self.dropout);
        (options.batch, options.checkpoint) = (self.batch.unwrap_or(options.batch), checkpoint(output));
        options.arithmetic = match self.device {
            None | Some(DeviceArg::Cpu) => Arithmetic::Cpu,
            Some(DeviceArg::CpuFloat32) => Arithmetic::CpuFloat32,
            Some(DeviceArg::Cuda) => Arithmetic::Cuda,
        };
        let input = match self.code_input {
            Some(CodeInputArg::Alone) => CodeInput::Alone,
            None | Some(CodeInputArg::Concatenated) => CodeInput::Concatenated,
            Some(CodeInputArg::Encoder) => CodeInput::Encoder,
        };
        options.code = self.code.build(language, seed, || Ok(sources()))?.map(|code| (code, input));
        Ok(options)
    }
}

/// Rows of names and values, for `train` and `inspect`.
pub fn describe(info: &NeuralInfo) -> Vec<(&'static str, String)> {
    let (network, Size { layer, layers, width, hidden, heads }) = (&info.network, info.network.size);
    let name = |value: &dyn std::fmt::Debug| format!("{value:?}").to_lowercase();
    let (kind, millions, [source, target]) = (name(&layer), network.weights as f64 / 1e6, network.pieces);
    let code = network.code.map(|input| format!(", with a code ({})", name(&input))).unwrap_or_default();
    let loss = network.run.dev_loss.map(|loss| format!(", dev loss {loss:.3}")).unwrap_or_default();
    let mut rows = vec![
        (
            "network",
            format!(
                "{kind}, {layers} layers, {width} and {hidden} wide, {heads} heads, {millions:.1} million weights"
            ),
        ),
        ("pieces", format!("{source} source and {target} target, of {}{code}", name(&network.units))),
        ("training", format!("{} updates, {:.1} epochs{loss}", network.run.updates, network.run.epochs)),
    ];
    let scores = info.dev_bleu.zip(info.rescored_dev_bleu);
    rows.extend(scores.map(|(alone, both)| {
        ("network BLEU", format!("{alone:.1} on dev, and {both:.1} when it rescores the transducer"))
    }));
    rows
}
