//! `morphst bench`: the quality, speed and size of models on the user's own test set.

mod measure;
mod noise;
mod page;
mod plot;
mod report;
mod tables;
mod test_set;

use std::path::PathBuf;

use morphst::eval::Tokenize;
use morphst::{Error, Result, files};

use self::measure::Route;
use self::noise::NoiseArgs;
use self::report::Report;
use self::test_set::TestSet;
use super::input::InputArgs;
use super::score::one_of;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Tables for a terminal
    Text,
    /// One object with every figure
    Json,
    /// One self-contained page, with plots and sample utterances
    Html,
}

#[derive(clap::Args)]
pub struct Args {
    /// A model; repeat the option for several, and the others are tested against the first
    #[arg(short, long, required = true, value_name = "MODEL")]
    model: Vec<PathBuf>,
    /// Text, lattices, scores or audio: files or folders; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// Reference translations, one line for each utterance; repeat the option for several
    #[arg(short, long, required = true, value_name = "FILE")]
    reference: Vec<PathBuf>,
    /// What was really said, for the recognition WER and the verbatim rows
    #[arg(long, value_name = "FILE")]
    transcript: Option<PathBuf>,
    /// The architectures to measure [default: all that the input allows]
    #[arg(long, value_delimiter = ',')]
    architecture: Vec<Route>,
    /// The beams to sweep [default: a quarter, half and twice each model's own]
    #[arg(long, value_name = "B,B", value_delimiter = ',')]
    beams: Vec<f32>,
    /// Measure only each model's default search
    #[arg(long, conflicts_with = "beams")]
    no_sweep: bool,
    /// Translate everything N times, and take each utterance's least time
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=100))]
    passes: u16,
    /// How words are found [default: 13a for BLEU, none for WER]
    #[arg(long, ignore_case = true, value_parser = one_of::<Tokenize>(&Tokenize::ALL.map(Tokenize::name)))]
    tokenize: Option<Tokenize>,
    /// Ignore letter case in translations
    #[arg(long)]
    lowercase: bool,
    /// Seed of the bootstrap and of the noise
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Format of the output [default: by its name, otherwise text]
    #[arg(long)]
    format: Option<Format>,
    /// File to write
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// How many utterances the page draws
    #[arg(long, value_name = "N", default_value_t = 5)]
    samples: usize,
    #[command(flatten)]
    noise: NoiseArgs,
    #[command(flatten)]
    input: InputArgs,
}

impl Args {
    fn format(&self) -> Format {
        self.format.unwrap_or(match files::extension(&self.output).as_str() {
            "html" | "htm" => Format::Html,
            "json" => Format::Json,
            _ => Format::Text,
        })
    }

    fn routes(&self, set: &TestSet) -> Result<Vec<Route>> {
        let mut routes = set.routes();
        if let Some(missing) = self.architecture.iter().find(|route| !routes.contains(route)) {
            let remedy = match missing {
                Route::Integrated => "give lattices, scores or audio",
                Route::Decoupled | Route::Verbatim => "add --transcript",
            };
            return Err(Error::usage(format!("this input has no {missing} architecture"), remedy));
        }
        routes.retain(|route| self.architecture.is_empty() || self.architecture.contains(route));
        Ok(routes)
    }
}

pub fn run(args: Args) -> Result<()> {
    let models = report::Model::open_all(&args.model, &args.beams)?;
    let set = TestSet::read(&args)?;
    let routes = args.routes(&set)?;
    let report = Report::measure(&args, models, &set, &routes)?;
    let text = match args.format() {
        Format::Text => tables::of(&report).iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"),
        Format::Json => serde_json::to_string_pretty(&report).map_err(std::io::Error::from)? + "\n",
        Format::Html => page::render(&report, &page::samples(&report, &set, routes[0], args.samples)?),
    };
    files::write(&args.output, |out| Ok(out.write_all(text.as_bytes())?))
}
