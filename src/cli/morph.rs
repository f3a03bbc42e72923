//! `morphst morph`: learn morphs from text, and split text into them.

use std::path::{Path, PathBuf};

use morphst::morph::{Cut, Segmenter, WordCounts};
use morphst::{Error, Result, files};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Learn morphs from running text, or from a word list with or without counts
    Train {
        /// Text or word lists
        #[arg(value_name = "FILE", default_value = "-")]
        files: Vec<PathBuf>,
        /// Where to write the model
        #[arg(short, long, value_name = "MODEL")]
        output: PathBuf,
        /// Chooses among equally rare words when there are more than 200,000
        #[arg(long, value_name = "N", default_value_t = 1)]
        seed: u64,
    },
    /// Split each word of a text into root and ending, and leave the rest as it is
    Segment {
        /// A model from `morphst morph train`
        #[arg(short, long)]
        model: PathBuf,
        /// The text
        #[arg(default_value = "-")]
        file: PathBuf,
        #[command(flatten)]
        style: Style,
    },
}

#[derive(clap::Args)]
struct Style {
    /// Split into all prefixes, stems and suffixes
    #[arg(long)]
    full: bool,
    /// Like --full, with /PRE, /STM or /SUF after each morph
    #[arg(long)]
    categories: bool,
    /// What to write between the parts of a word
    #[arg(long, value_name = "TEXT", default_value = "|", allow_hyphen_values = true)]
    #[arg(value_parser = super::separator)]
    separator: String,
}

pub fn run(args: Args) -> Result<()> {
    match args.command {
        Command::Train { files, output, seed } => train(&files, &output, seed),
        Command::Segment { model, file, style } => segment(&Segmenter::open(model)?, &file, &style),
    }
}

fn train(paths: &[PathBuf], output: &Path, seed: u64) -> Result<()> {
    let mut counts = WordCounts::default();
    for path in paths {
        if super::lines(path)?.map(|line| Ok(counts.add(&line?))).sum::<Result<usize>>()? == 0 {
            return Err(
                Error::input("there are no words to learn from", "give text or a word list").in_file(path)
            );
        }
    }
    let words = counts.words();
    let model = Segmenter::train(&words, seed).to_bytes();
    files::write(output, |sink| Ok(sink.write_all(&model)?))?;
    note!("learnt morphs from {} distinct words", words.len());
    Ok(())
}

fn segment(segmenter: &Segmenter, path: &Path, style: &Style) -> Result<()> {
    let cut = match style {
        Style { categories: true, .. } => Cut::Categories,
        Style { full: true, .. } => Cut::Morphs,
        _ => Cut::Ending,
    };
    let mut lines = super::lines(path)?;
    files::write(Path::new("-"), |sink| {
        lines.try_for_each(|line| Ok(writeln!(sink, "{}", segmenter.segment(&line?, cut, &style.separator))?))
    })
}
