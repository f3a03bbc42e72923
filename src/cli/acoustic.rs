//! `morphst acoustic`: training an acoustic model, and adapting it to a speaker.

use std::path::{Path, PathBuf};
use std::time::Instant;

use morphst::audio::{Adaptation, Covariance, HmmModel, HmmTrainer, Recordings, Sizes, Stage, Usage};
use morphst::phonetics::Pronouncer;
use morphst::{Error, LanguageModel, Result, Speed, Translator};

use super::check_output;
use super::progress::with_bars;
use super::space::{Side, SpaceArg};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Learn a recogniser's acoustic model from transcribed recordings
    Train(TrainArgs),
    /// Fit an acoustic model to one speaker or room
    Adapt(AdaptArgs),
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StageArg {
    /// Phones without context
    Monophones,
    /// Tied triphones
    Triphones,
    /// Speaker-adaptive training too, which `adapt` starts from
    Adaptive,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum CovarianceArg {
    /// No correlations
    Diagonal,
    /// A rotation for each state
    Rotated,
    /// A few matrices that states share
    SemiTied,
}

#[derive(clap::Args)]
struct TrainArgs {
    /// A Kaldi data folder or a Common Voice table; repeat it for more speech or more languages
    #[arg(long, value_name = "DIR", required = true)]
    data: Vec<PathBuf>,
    /// eu, es, en or zh; give one, or one for each --data [default: letters stand for phones]
    #[arg(short, long, value_name = "L")]
    language: Vec<String>,
    /// Pronunciations, which override the language's rules; give one, or one for each --data with - for none
    #[arg(long, value_name = "FILE")]
    lexicon: Vec<PathBuf>,
    /// A model from `morphst pronounce train`, for words in no lexicon; given as --lexicon is
    #[arg(long, value_name = "MODEL")]
    g2p: Vec<PathBuf>,
    /// Where to write the model
    #[arg(short, long, value_name = "MODEL")]
    output: PathBuf,
    /// The last stage
    #[arg(long, value_name = "STAGE", default_value = "adaptive")]
    until: StageArg,
    /// How the correlations among features are modelled
    #[arg(long, value_name = "KIND", default_value = "semi-tied")]
    covariance: CovarianceArg,
    /// The model's sample rate [default: 16000, or 8000 for telephone speech]
    #[arg(long, value_name = "HZ", value_parser = clap::value_parser!(u32).range(8_000..=48_000))]
    rate: Option<u32>,
}

#[derive(clap::Args)]
struct AdaptArgs {
    /// A model from `morphst acoustic train`
    #[arg(long, value_name = "MODEL")]
    acoustic: PathBuf,
    /// The speaker's recordings, as a Kaldi data folder or a Common Voice table
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    /// Take only this speaker's utterances
    #[arg(long, value_name = "NAME")]
    speaker: Option<String>,
    /// Use no transcripts, but a first pass with this translation model's source n-gram
    #[arg(short, long, value_name = "MODEL")]
    model: Option<PathBuf>,
    /// Use no transcripts, but a first pass with this language model
    #[arg(long, value_name = "FILE", conflicts_with = "model")]
    lm: Option<PathBuf>,
    /// Move all the Gaussians of speech by one transform, with no regression class tree
    #[arg(long)]
    no_tree: bool,
    /// Where to write the adapted model
    #[arg(short, long, value_name = "MODEL")]
    output: PathBuf,
}

impl TrainArgs {
    /// The value of an option for the data at `index`.
    fn nth<'a, T: AsRef<Path>>(&self, name: &str, values: &'a [T], index: usize) -> Result<Option<&'a T>> {
        if values.len() > 1 && values.len() != self.data.len() {
            let cause = format!("--{name} is given {} times, and --data {}", values.len(), self.data.len());
            return Err(Error::usage(cause, "give it once, or once for each with - for none"));
        }
        Ok(values.get(index).or(values.first()).filter(|value| value.as_ref() != Path::new("-")))
    }

    fn pronouncer(&self, index: usize) -> Result<Option<Pronouncer>> {
        let language = self.nth("language", &self.language, index)?.map(String::as_str);
        let lexicons = Vec::from_iter(self.nth("lexicon", &self.lexicon, index)?.cloned());
        let g2p = self.nth("g2p", &self.g2p, index)?.map(PathBuf::as_path);
        if language.is_none() && lexicons.is_empty() && g2p.is_none() {
            return Ok(None);
        }
        let side = Side {
            prefix: "",
            space: SpaceArg::Pronunciation,
            language,
            lexicons: &lexicons,
            g2p,
            no_stress: false,
        };
        Ok(side.space()?.pronouncer().cloned())
    }
}

/// A model's sizes, in a line.
pub fn describe(model: &HmmModel) -> String {
    let (Sizes { phones, states, gaussians, rotations, .. }, rate) = (model.sizes(), model.sample_rate());
    format!("{phones} phones, {states} states, {gaussians} Gaussians and {rotations} rotations at {rate} Hz")
}

fn report(Usage { utterances, seconds, speakers, skipped, .. }: &Usage) {
    skipped.iter().for_each(|error| note!("skipped: {error}"));
    let named = speakers.iter().filter(|name| !name.is_empty()).count();
    note!(
        "{utterances} utterances ({:.1} minutes, {named} named speakers) used, {} skipped",
        seconds / 60.0,
        skipped.len()
    );
}

/// Data that cannot be listed is refused when it is opened.
fn files(data: &Path) -> Vec<PathBuf> {
    if data.is_dir() || data.is_file() { Recordings::files(data).unwrap_or_default() } else { Vec::new() }
}

fn train(args: TrainArgs) -> Result<()> {
    let started = Instant::now();
    check_output(&args.output, args.data.iter().flat_map(|data| files(data)))?;
    let pronouncers = (0..args.data.len()).map(|index| args.pronouncer(index)).collect::<Result<Vec<_>>>()?;
    if pronouncers.iter().any(Option::is_none) {
        note!("note: with no --language or --lexicon, letters stand for phones");
    }
    let until = match args.until {
        StageArg::Monophones => Stage::Monophones,
        StageArg::Triphones => Stage::Triphones,
        StageArg::Adaptive => Stage::Adaptive,
    };
    let covariance = match args.covariance {
        CovarianceArg::Diagonal => Covariance::Diagonal,
        CovarianceArg::Rotated => Covariance::Rotated,
        CovarianceArg::SemiTied => Covariance::SemiTied,
    };
    let rate = args.rate.map_or_else(|| Recordings::best_rate(&args.data), Ok)?;
    let (model, usage) = with_bars(|progress| {
        let open = |data| Recordings::open(data, rate, None, progress);
        let sets = args.data.iter().map(open).collect::<Result<Vec<_>>>()?;
        HmmTrainer { until, covariance }.train(&Vec::from_iter(sets.iter().zip(pronouncers)), progress)
    })?;
    model.save(&args.output)?;
    report(&usage);
    if until == Stage::Adaptive && !model.sizes().adaptive {
        note!("note: no speaker-adaptive training, which needs several named speakers with 10 s each");
    }
    note!("{}, trained in {:.1} s", describe(&model), started.elapsed().as_secs_f64());
    Ok(())
}

fn adapt(args: AdaptArgs) -> Result<()> {
    check_output(&args.output, files(&args.data))?;
    let model = HmmModel::open(&args.acoustic)?;
    let translator = args.model.map(Translator::open).transpose()?;
    let words = args.lm.map(LanguageModel::open).transpose()?;
    let by_translator = translator.map(|it| move |model: &HmmModel| it.recognition(model.acoustics()));
    let by_words =
        words.map(|it| move |model: &HmmModel| it.clone().recognition(model.acoustics(), Speed::Default));
    let first_pass = by_translator.as_ref().map(|it| it as _).or(by_words.as_ref().map(|it| it as _));
    let (adapted, usage) = with_bars(|progress| {
        let recordings =
            Recordings::open(&args.data, model.sample_rate(), args.speaker.as_deref(), progress)?;
        if first_pass.is_none() && !recordings.has_transcripts() {
            let remedy = "add them, or give -m or --lm for a first pass";
            return Err(Error::usage("the recordings have no transcripts", remedy).in_file(&args.data));
        }
        model.adapt(&recordings, Adaptation { first_pass, tree: !args.no_tree }, progress)
    })?;
    adapted.save(&args.output)?;
    report(&usage);
    if usage.speakers.len() > 1 {
        note!("note: the speakers were taken as one; --speaker chooses among them");
    }
    Ok(())
}

pub fn run(args: Args) -> Result<()> {
    match args.command {
        Command::Train(args) => train(args),
        Command::Adapt(args) => adapt(args),
    }
}
