//! `morphst morph`: learn morphs from text, and split text into them.

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use morphst::morph::{Category, Segmenter};
use morphst::{Error, Result, files};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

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
    let mut counts = HashMap::<String, u32>::new();
    for path in paths {
        let mut is_empty = true;
        for line in super::lines(path)? {
            let line = line?;
            let weight = listed_count(&line).unwrap_or(1);
            for word in pieces(&line).filter(|piece| is_word(piece)) {
                let count = counts.entry(fold(word)).or_default();
                *count = count.saturating_add(weight);
                is_empty = false;
            }
        }
        if is_empty {
            return Err(
                Error::input("there are no words to learn from", "give text or a word list").in_file(path)
            );
        }
    }
    let words: Vec<_> = counts.iter().map(|(word, &count)| (word.as_str(), count)).collect();
    let model = Segmenter::train(&words, seed).to_bytes();
    files::write(output, |sink| Ok(sink.write_all(&model)?))?;
    note!("learnt morphs from {} distinct words", words.len());
    Ok(())
}

/// The number on a line that holds one word and one number, in either order.
fn listed_count(line: &str) -> Option<u32> {
    let mut fields = pieces(line).filter(|piece| piece.starts_with(is_word_character));
    match (fields.next()?, fields.next()?, fields.next()) {
        (first, second, None) => first.parse().or(second.parse()).ok(),
        _ => None,
    }
}

fn segment(segmenter: &Segmenter, path: &Path, style: &Style) -> Result<()> {
    let lines = super::lines(path)?;
    files::write(Path::new("-"), |sink| {
        for line in lines {
            let line: String = line?.nfc().collect();
            for piece in pieces(&line) {
                if is_word(piece) {
                    write_word(sink, segmenter, piece, style)?;
                } else {
                    sink.write_all(piece.as_bytes())?;
                }
            }
            writeln!(sink)?;
        }
        Ok(())
    })
}

/// Splits the word in lower case, and cuts it as written after the same numbers of letters.
fn write_word(sink: &mut dyn Write, segmenter: &Segmenter, word: &str, style: &Style) -> Result<()> {
    let folded = fold(word);
    let parts = if style.full || style.categories {
        let tag = |category| if style.categories { tag(category) } else { "" };
        segmenter.morphs(&folded).iter().map(|morph| (morph.text, tag(morph.category))).collect()
    } else {
        match segmenter.ending_start(&folded) {
            Some(at) => vec![(&folded[..at], ""), (&folded[at..], "")],
            None => vec![(folded.as_str(), "")],
        }
    };
    let mut rest = word;
    for (part, tag) in parts {
        let written;
        (written, rest) = rest.split_at(rest.chars().take(part.chars().count()).map(char::len_utf8).sum());
        write!(sink, "{written}{tag}{}", if rest.is_empty() { "" } else { &style.separator })?;
    }
    Ok(())
}

fn tag(category: Category) -> &'static str {
    match category {
        Category::Prefix => "/PRE",
        Category::Stem => "/STM",
        Category::Suffix => "/SUF",
    }
}

/// Composed and in lower case, one letter for each: `İ` is `i`, and both Greek sigmas are `σ`.
fn fold(word: &str) -> String {
    let lower = word.nfc().filter_map(|letter| letter.to_lowercase().next());
    lower.map(|letter| if letter == 'ς' { 'σ' } else { letter }).collect()
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || is_combining_mark(character)
}

fn is_word(piece: &str) -> bool {
    piece.chars().any(char::is_alphabetic)
}

/// Runs of letters and digits, and the runs of other characters between them.
fn pieces(mut line: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let in_word = is_word_character(line.chars().next()?);
        let piece;
        (piece, line) = line.split_at(line.find(|c| is_word_character(c) != in_word).unwrap_or(line.len()));
        Some(piece)
    })
}
