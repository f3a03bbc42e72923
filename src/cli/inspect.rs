//! `morphst inspect`.

use std::io::Write;
use std::path::{Path, PathBuf};

use morphst::lattice::Lattice;
use morphst::{Error, Info, Request, Result, Settings, Translator, files};

use super::lattice::Picture;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Svg,
    Dot,
}

#[derive(clap::Args)]
pub struct Args {
    /// A translator or an acoustic model
    #[arg(value_name = "MODEL", required_unless_present = "model")]
    path: Option<PathBuf>,
    /// The model, named as for the other commands
    #[arg(short, long, value_name = "MODEL", conflicts_with = "path")]
    model: Option<PathBuf>,
    /// Draw the transducer around this source word or phrase
    #[arg(long, value_name = "PHRASE", allow_hyphen_values = true)]
    around: Option<String>,
    /// About how many arcs to draw
    #[arg(long, value_name = "N", default_value_t = 16, value_parser = clap::value_parser!(u16).range(1..=200))]
    arcs: u16,
    /// Draw this sentence's morphs, aligned to its translation
    #[arg(long, value_name = "SENTENCE", allow_hyphen_values = true, conflicts_with_all = ["around", "arcs"])]
    sentence: Option<String>,
    /// Write a concept model's lexicon, as a table to edit
    #[arg(long, conflicts_with_all = ["around", "arcs", "sentence", "format"])]
    entries: bool,
    /// Format of the output [default: by its name, otherwise text, or svg for a picture]
    #[arg(long)]
    format: Option<Format>,
    /// File to write
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
}

fn describe(info: &Info, bytes: u64, out: &mut dyn Write) -> std::io::Result<()> {
    let mut row = |name: &str, value: String| writeln!(out, "{name:<22}{value}");
    let search = |Settings { beam, size, window, paths, .. }| {
        format!("beam {beam}, {size} hypotheses a group, window {window}, {paths} paths")
    };
    row("backend", info.backend.into())?;
    #[cfg(feature = "neural")]
    info.neural.iter().flat_map(super::neural::describe).try_for_each(|(name, value)| row(name, value))?;
    let mut concept = info.concept.iter().flat_map(super::train::concept::describe);
    concept.try_for_each(|(name, value)| row(name, value))?;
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
    let sounds = if info.knows_sounds { ", knowing how the source sounds" } else { "" };
    row("spaces", format!("{} to {}{sounds}", info.source_space, info.target_space))?;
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

impl Args {
    fn picture(&self) -> Result<Picture> {
        match self.format {
            None => Picture::of_path(&self.output),
            Some(Format::Svg) => Ok(Picture::Svg),
            Some(Format::Dot) => Ok(Picture::Dot),
            Some(_) => Err(Error::usage("a picture cannot have this format", "give --format svg or dot")),
        }
    }

    fn draw_around(&self, translator: &Translator, phrase: &str) -> Result<()> {
        let graph = translator.neighbourhood(phrase, self.arcs.into())?;
        let mut best = graph.best_path(|arc| arc.total());
        // The last arc lies beyond the phrase.
        best.pop();
        self.picture()?.write(&graph, &best, &self.output)
    }

    fn draw_sentence(&self, translator: &Translator, sentence: &str) -> Result<()> {
        if self.picture()? == Picture::Dot {
            return Err(Error::usage("a sentence is drawn only as SVG", "write .svg"));
        }
        if translator.info().backend == "neural" {
            let remedy = "see the alignment in `translate --format jsonl`";
            return Err(Error::usage("a network's sentence cannot be drawn", remedy));
        }
        let request = Request { nbest: 1, details: true };
        let best = translator.decoder().decode(&Lattice::from_text(sentence), request)?.swap_remove(0);
        files::write(&self.output, |out| Ok(out.write_all(translator.draw(&best).as_bytes())?))
    }

    fn format(&self) -> Format {
        self.format.or(super::named_format(&self.output)).unwrap_or(Format::Text)
    }

    #[cfg(feature = "audio")]
    fn describe_acoustic(&self, model: &morphst::audio::HmmModel) -> Result<()> {
        if self.entries || self.around.is_some() || self.sentence.is_some() || self.format() != Format::Text {
            return Err(Error::usage("an acoustic model is only described in text", "give no other option"));
        }
        files::write(&self.output, |out| {
            Ok(writeln!(out, "acoustic model: {}", super::acoustic::describe(model))?)
        })
    }

    fn describe(&self, translator: &Translator, path: &Path) -> Result<()> {
        let (info, bytes) = (translator.info(), path.metadata().map_or(0, |file| file.len()));
        files::write(&self.output, |out| match self.format() {
            Format::Text => Ok(describe(&info, bytes, out)?),
            Format::Json => Ok(writeln!(out, "{}", serde_json::json!(info))?),
            Format::Svg | Format::Dot => {
                Err(Error::usage("a whole model is too large to draw", "add --around or --sentence"))
            }
        })
    }
}

pub fn run(args: Args) -> Result<()> {
    let path = args.path.clone().or(args.model.clone()).unwrap_or_default();
    let opened = Translator::open(&path);
    #[cfg(feature = "audio")]
    if opened.is_err()
        && path.is_file()
        && let Ok(model) = morphst::audio::HmmModel::open(&path)
    {
        return args.describe_acoustic(&model);
    }
    let translator = opened?;
    if args.entries {
        let entries = translator.entries()?;
        return files::write(&args.output, |out| morphst::concept::write_entries(&entries, out));
    }
    match (&args.around, &args.sentence) {
        (Some(phrase), _) => args.draw_around(&translator, phrase),
        (_, Some(sentence)) => args.draw_sentence(&translator, sentence),
        (None, None) => args.describe(&translator, &path),
    }
}
