//! `morphst score`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use morphst::eval::{Estimate, Evaluator, Metric, Tokenize};
use morphst::{Error, Result, corpus, files};
use serde::Serialize;
use unicode_normalization::is_nfc;

use super::space::{Side, SpaceArg, note_unpronounced};

#[derive(clap::Args)]
pub struct Args {
    /// Translations or transcripts, one on each line
    #[arg(default_value = "-")]
    hypotheses: PathBuf,
    /// References, line for line; repeat the option for several
    #[arg(long, short, required = true, value_name = "FILE")]
    reference: Vec<PathBuf>,
    /// What to measure; repeat the option for several
    #[arg(long, default_value = "bleu", ignore_case = true, value_delimiter = ',')]
    #[arg(value_parser = one_of::<Metric>(&Metric::ALL.map(Metric::name)))]
    metric: Vec<Metric>,
    /// Another system's output, to test whether the difference is significant
    #[arg(long, value_name = "OTHER")]
    against: Option<PathBuf>,
    /// How words are found [default: 13a for BLEU, none for WER]
    #[arg(long, ignore_case = true, value_parser = one_of::<Tokenize>(&Tokenize::ALL.map(Tokenize::name)))]
    tokenize: Option<Tokenize>,
    /// Ignore letter case
    #[arg(long)]
    lowercase: bool,
    /// Seed of the bootstrap
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// How to print the scores
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Compare as written, or phone by phone without punctuation
    #[arg(long, default_value = "text", conflicts_with = "tokenize", help_heading = "Pronunciation")]
    space: SpaceArg,
    /// eu, es, en or zh
    #[arg(long, value_name = "L", requires = "space", help_heading = "Pronunciation")]
    language: Option<String>,
    /// Pronunciations that override the rules; the first lexicon that has a word wins
    #[arg(long, value_name = "FILE", requires = "space", help_heading = "Pronunciation")]
    lexicon: Vec<PathBuf>,
    /// A model from `morphst pronounce train`, for words in no lexicon
    #[arg(long, value_name = "MODEL", requires = "space", help_heading = "Pronunciation")]
    g2p: Option<PathBuf>,
    /// Drop stress marks from the lexicons' phones
    #[arg(long, requires = "lexicon", help_heading = "Pronunciation")]
    no_stress: bool,
}

impl Args {
    fn pronounce(&self, texts: &mut [Vec<String>]) -> Result<()> {
        let (language, g2p) = (self.language.as_deref(), self.g2p.as_deref());
        let side = Side {
            prefix: "",
            space: self.space,
            language,
            lexicons: &self.lexicon,
            g2p,
            no_stress: self.no_stress,
        };
        let space = side.space()?;
        note_unpronounced(texts.iter().flatten().map(|line| space.unpronounced(line)).sum());
        texts.iter_mut().flatten().for_each(|line| *line = space.for_scoring(line).into_owned());
        Ok(())
    }
}

/// Parses a value of the library's, with its names in the help and in completions.
pub fn one_of<T>(names: &[&'static str]) -> impl TypedValueParser<Value = T> + use<T>
where
    T: FromStr<Err = Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A line for each metric
    Text,
    /// A JSON object for each metric, one on each line
    #[value(alias = "json")]
    Jsonl,
}

#[derive(Serialize)]
struct Report {
    metric: &'static str,
    #[serde(flatten)]
    estimate: Estimate,
    #[serde(flatten)]
    paired: Option<Paired>,
    lines: usize,
    references: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    tokenize: Option<&'static str>,
    lowercase: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    space: Option<&'static str>,
}

#[derive(Serialize)]
struct Paired {
    against: Estimate,
    difference: Estimate,
    p_value: f64,
}

pub fn run(mut args: Args) -> Result<()> {
    let paths: Vec<_> = [&args.hypotheses].into_iter().chain(&args.against).chain(&args.reference).collect();
    let mut systems = corpus::read_aligned(&paths)?;
    if args.space == SpaceArg::Pronunciation {
        args.pronounce(&mut systems)?;
        args.tokenize = Some(Tokenize::None);
    }
    note_mixed_accents(&paths, &systems);
    let references = corpus::by_utterance(systems.split_off(paths.len() - args.reference.len()));
    files::write(Path::new("-"), |out| {
        for &metric in &args.metric {
            let report = measure(&args, metric, &systems, &references)?;
            match args.format {
                Format::Text => write_text(out, metric, &report)?,
                Format::Jsonl => {
                    writeln!(out, "{}", serde_json::to_string(&report).map_err(io::Error::from)?)?
                }
            }
        }
        Ok(())
    })
}

fn measure(
    args: &Args,
    metric: Metric,
    systems: &[Vec<String>],
    references: &[Vec<String>],
) -> Result<Report> {
    let tokenize = args.tokenize.unwrap_or(Evaluator::new(metric).tokenize);
    let evaluator = Evaluator { metric, tokenize, lowercase: args.lowercase, seed: args.seed };
    let (estimate, paired) = match systems.get(1) {
        None => (evaluator.evaluate(&systems[0], references)?, None),
        Some(other) => {
            let both = evaluator.compare(&systems[0], other, references)?;
            (
                both.system,
                Some(Paired { against: both.other, difference: both.difference, p_value: both.p_value }),
            )
        }
    };
    Ok(Report {
        metric: metric.name(),
        estimate,
        paired,
        lines: references.len(),
        references: args.reference.len(),
        tokenize: matches!(metric, Metric::Bleu | Metric::Wer).then_some(tokenize.name()),
        lowercase: args.lowercase,
        space: (args.space == SpaceArg::Pronunciation).then_some("pronunciation"),
    })
}

fn write_text(out: &mut dyn Write, metric: Metric, report: &Report) -> io::Result<()> {
    let Estimate { score, low, high } = report.estimate;
    writeln!(out, "{metric} {score:.2} (95% interval {low:.2} to {high:.2})")?;
    let Some(Paired { against, difference, p_value }) = report.paired else { return Ok(()) };
    let Estimate { score, low, high } = against;
    writeln!(out, "  against {score:.2} (95% interval {low:.2} to {high:.2})")?;
    let Estimate { score, low, high } = difference;
    writeln!(out, "  difference {score:+.2} (95% interval {low:+.2} to {high:+.2}), p = {p_value:.3}")
}

/// sacreBLEU and jiwer tell `é` from `e` with a combining accent, so the scores here must too.
fn note_mixed_accents(paths: &[&PathBuf], texts: &[Vec<String>]) {
    let is_composed: Vec<bool> = texts.iter().map(|lines| lines.iter().all(|line| is_nfc(line))).collect();
    let first = |wanted| is_composed.iter().position(|&is| is == wanted).map(|index| paths[index].display());
    if let (Some(decomposed), Some(composed)) = (first(false), first(true)) {
        note!(
            "note: {decomposed} has characters that are not in Unicode's composed form (NFC) and {composed} \
             has none, so words that look the same may not match; save both as NFC"
        );
    }
}
