//! `morphst inspect`.

use std::io::Write;
use std::path::{Path, PathBuf};

use morphst::{Info, Result, Settings, Translator, files};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(clap::Args)]
pub struct Args {
    /// The model
    #[arg(value_name = "MODEL", required_unless_present = "model")]
    path: Option<PathBuf>,
    /// The model, named as for the other commands
    #[arg(short, long, value_name = "MODEL", conflicts_with = "path")]
    model: Option<PathBuf>,
    /// Format of the output
    #[arg(long, default_value = "text")]
    format: Format,
}

fn describe(info: &Info, bytes: u64, out: &mut dyn Write) -> std::io::Result<()> {
    let mut row = |name: &str, value: String| writeln!(out, "{name:<22}{value}");
    let search = |Settings { beam, size, window, paths, .. }| {
        format!("beam {beam}, {size} hypotheses a group, window {window}, {paths} paths")
    };
    let units = format!("{:?}", info.units).to_lowercase();
    row(
        "model",
        format!(
            "{} transducer over {units}, {:.1} MB",
            if info.plain { "plain" } else { "log-linear" },
            bytes as f64 / 1e6
        ),
    )?;
    row(
        "trained on",
        format!("{} pairs of {} text", info.pairs, if info.tokenized { "tokenised" } else { "raw" }),
    )?;
    row("source vocabulary", format!("{} words, {} after splitting", info.source_words, info.source_units))?;
    row(
        "target vocabulary",
        format!(
            "{} {}",
            info.target_tokens,
            if info.target_morphs { "words, roots and endings" } else { "words" }
        ),
    )?;
    row("tuples", info.tuples.to_string())?;
    row("states", info.states.to_string())?;
    row("transitions", info.transitions.to_string())?;
    row("branching factor", format!("{:.2}", info.branching_factor))?;
    row("phrase pairs", info.phrase_pairs.to_string())?;
    for ngram in &info.ngrams {
        row(
            &format!("n-gram of {}", ngram.name),
            format!("order {}, {} states, {} arcs", ngram.order, ngram.states, ngram.arcs),
        )?;
    }
    row("default search", search(info.search))?;
    row("fast search", search(info.fast_search))?;
    row("dev BLEU", info.dev_bleu.map_or("not tuned".into(), |bleu| format!("{bleu:.1}")))?;
    row("weights", String::new())?;
    info.weights
        .iter()
        .filter(|(_, weight)| *weight != 0.0)
        .try_for_each(|(name, weight)| row(&format!("  {name}"), format!("{weight:6.3}")))
}

pub fn run(args: Args) -> Result<()> {
    let path = args.path.or(args.model).unwrap_or_default();
    let (info, bytes) = (Translator::open(&path)?.info(), path.metadata().map_or(0, |file| file.len()));
    files::write(Path::new("-"), |out| match args.format {
        Format::Text => Ok(describe(&info, bytes, out)?),
        Format::Json => Ok(writeln!(out, "{}", serde_json::json!(info))?),
    })
}
