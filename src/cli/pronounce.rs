//! `morphst pronounce`: text into phones or codes, and the training of letter-to-sound models.

pub mod codes;
mod diversity;

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::path::{Path, PathBuf};

use morphst::phonetics::{LetterToSound, Pronouncer, Rules, Subwords};
use morphst::{Error, Result, files, g2p};
use rayon::prelude::*;

use super::counted;
use super::space::{open_lexicon, with_words};

/// Lines are shared among threads in batches of about this many bytes.
const BATCH_BYTES: usize = 1 << 18;
const EXAMPLES: usize = 10;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// Text, or with --nbest a list of words
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    language: LanguageArgs,
    /// Write up to N lines of word, probability and phones for each input line, as in Kaldi's lexiconp.txt
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000),
        conflicts_with_all = ["code", "units", "separator", "punctuation"])]
    nbest: Option<u16>,
    /// What to cut words into
    #[arg(long, value_enum, default_value_t = Units::Phones, conflicts_with = "code")]
    units: Units,
    /// The most units of several phones to learn
    #[arg(long, value_name = "N", default_value_t = 10_000, requires = "units")]
    merges: usize,
    /// The text to learn units, clusters or word vectors from [default: the input]
    #[arg(long, value_name = "FILE")]
    learn_from: Option<PathBuf>,
    /// What to write between the units of a word
    #[arg(long, value_name = "TEXT", default_value = "-", allow_hyphen_values = true)]
    #[arg(value_parser = super::separator, conflicts_with = "code")]
    separator: String,
    /// Keep punctuation marks
    #[arg(long)]
    punctuation: bool,
    #[command(flatten, next_help_heading = "Codes")]
    code: codes::Args,
    /// Seed of the random choices
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Learn letter-to-sound from a lexicon
    Train {
        /// Lines of a word and its phones
        #[arg(value_name = "LEXICON", default_value = "-")]
        lexicon: PathBuf,
        /// Where to write the model
        #[arg(short, long, value_name = "MODEL")]
        output: PathBuf,
        /// The order of the n-gram over letters with their phones
        #[arg(long, value_name = "N", default_value_t = g2p::Model::ORDER as u8, value_parser = clap::value_parser!(u8).range(1..=16))]
        order: u8,
        /// Drop stress marks from the phones
        #[arg(long)]
        no_stress: bool,
    },
    /// Measure how much the words that share a code differ in meaning
    Diversity(Box<diversity::Args>),
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Units {
    /// Phones, or in Chinese pinyin syllables
    #[value(alias = "pinyin")]
    Phones,
    /// Frequent runs of them, by byte-pair encoding
    Bpe,
    /// Frequent runs with one vowel
    Syllables,
}

#[derive(clap::Args, Default)]
pub struct LanguageArgs {
    /// eu, es, en or zh
    #[arg(short, long, value_name = "L")]
    pub language: Option<String>,
    /// A rule file, for another language or accent
    #[arg(long, value_name = "FILE", conflicts_with = "language")]
    pub rules: Option<PathBuf>,
    /// Pronunciations that override the rules; the first lexicon that has a word wins
    #[arg(long, value_name = "FILE")]
    pub lexicon: Vec<PathBuf>,
    /// A model from `morphst pronounce train`, for words in no lexicon
    #[arg(short, long)]
    pub model: Option<PathBuf>,
    /// Drop stress marks from the lexicons' phones
    #[arg(long, requires = "lexicon")]
    pub no_stress: bool,
}

impl LanguageArgs {
    /// `usual` is the language to take if none is named.
    fn pronouncer(&self, usual: Option<&str>) -> Result<Pronouncer> {
        let has_words = self.model.is_some() || !self.lexicon.is_empty();
        let rules = match (&self.rules, self.language.as_deref().or(usual)) {
            (Some(path), _) => Rules::open(path)?,
            (None, Some(language)) => Rules::built_in(language).or_else(|error| {
                has_words
                    .then(|| note!("note: {language} has no built-in rules, so numbers are not read out"))
                    .ok_or(error)?;
                Ok::<_, Error>(Rules::default())
            })?,
            (None, None) if has_words => Rules::default(),
            (None, None) => {
                return Err(Error::usage("no language is named", "add --language eu, es, en or zh"));
            }
        };
        let pronouncer = Pronouncer::new(rules);
        if pronouncer.is_pinyin() && self.lexicon.is_empty() && self.rules.is_none() {
            note!(
                "note: only common words are built in; for the rest, give --lexicon CC-CEDICT, or pinyin.txt \
                 from https://github.com/mozillazg/phrase-pinyin-data"
            );
        }
        with_words(pronouncer, &self.lexicon, self.model.as_deref(), self.no_stress)?.checked()
    }
}

type Input = Box<dyn Iterator<Item = Result<String>>>;

/// The lines of all the files, which are opened at once.
fn open(paths: &[PathBuf]) -> Result<Input> {
    Ok(Box::new(
        paths.iter().map(|path| super::lines(path)).collect::<Result<Vec<_>>>()?.into_iter().flatten(),
    ))
}

/// The text to learn from. If that is the input, the input is then read from memory.
fn lessons(path: Option<&Path>, input: &mut Input) -> Result<Vec<String>> {
    if let Some(path) = path {
        return files::read_lines(path);
    }
    let lines: Vec<String> = input.collect::<Result<_>>()?;
    *input = Box::new(lines.clone().into_iter().map(Ok));
    Ok(lines)
}

/// Writes what `convert` makes of each line, and reports the words that it returns as having `failed`.
fn convert_lines(
    mut input: Input,
    is_live: bool,
    failed: &str,
    convert: impl Fn(&str) -> (String, Vec<String>) + Sync,
) -> Result<usize> {
    let (mut count, mut examples) = (0, BTreeSet::new());
    files::write(Path::new("-"), |out| {
        loop {
            let (mut batch, mut bytes, mut error) = (Vec::new(), 0, None);
            for line in input.by_ref() {
                let Ok(line) = line.map_err(|cause| error = Some(cause)) else { break };
                bytes += line.len() + 1;
                batch.push(line);
                if is_live || bytes >= BATCH_BYTES {
                    break;
                }
            }
            for (text, unknown) in batch.par_iter().map(|line| convert(line)).collect::<Vec<_>>() {
                out.write_all(text.as_bytes())?;
                count += unknown.len();
                let room = EXAMPLES - examples.len();
                examples
                    .extend(unknown.iter().take(room).map(|word| word.chars().take(40).collect::<String>()));
            }
            out.flush()?;
            if error.is_some() || batch.is_empty() {
                return error.map_or(Ok(()), Err);
            }
        }
    })?;
    if count > 0 {
        note!(
            "warning: {} {failed}, such as: {}",
            counted(count, "word"),
            Vec::from_iter(examples).join(", ")
        );
    }
    Ok(count)
}

/// A word's lines of a lexicon. Probabilities are among the variants listed.
fn entries(pronouncer: &Pronouncer, word: &str, most: usize) -> (String, Vec<String>) {
    let variants = pronouncer.variants(word, most);
    let Some(best) = variants.first() else {
        return (String::new(), Vec::from_iter((!word.is_empty()).then(|| word.into())));
    };
    let weights: Vec<f32> = variants.iter().map(|variant| (best.cost - variant.cost).0.exp()).collect();
    let (mut lines, total) = (String::new(), weights.iter().sum::<f32>());
    for (variant, weight) in variants.iter().zip(weights) {
        // A lexicon may not hold a probability of zero.
        let _ = writeln!(lines, "{word}\t{:.6}\t{}", (weight / total).max(1e-6), variant.phones);
    }
    (lines, Vec::new())
}

fn pronounce(args: &Args) -> Result<()> {
    let is_live = args.files == [Path::new("-")] && std::io::IsTerminal::is_terminal(&std::io::stdin());
    let mut input = open(&args.files)?;
    let mut lessons = || lessons(args.learn_from.as_deref(), &mut input);
    if let Some(code) = args.code.build(&args.language, args.seed, &mut lessons)? {
        let convert = |line: &str| {
            let (codes, unknown) = code.line(line);
            (codes + "\n", unknown)
        };
        return convert_lines(input, is_live, "kept as written for want of a code", convert).map(drop);
    }
    let mut pronouncer = args.language.pronouncer(None)?;
    if args.units != Units::Phones {
        let kind = if args.units == Units::Bpe { Subwords::Bpe } else { Subwords::Syllables };
        pronouncer = pronouncer.with_subwords(kind, args.merges, &lessons()?);
    }
    let unknown = convert_lines(input, is_live, "could not be pronounced", |line| match args.nbest {
        Some(most) => entries(&pronouncer, line.trim(), most.into()),
        None => {
            let reading = pronouncer.read(line);
            (
                reading.join(&args.separator, args.punctuation) + "\n",
                reading.unknown().map(String::from).collect(),
            )
        }
    })?;
    if unknown > 0 && !pronouncer.reads_new_words() {
        note!(
            "note: to guess such words, run `morphst pronounce train LEXICON -o MODEL` and add --model MODEL"
        );
    }
    Ok(())
}

fn train(path: &Path, output: &Path, order: usize, no_stress: bool) -> Result<()> {
    let lexicon = open_lexicon(path, no_stress)?;
    let model = super::progress::with_bars(|progress| g2p::Model::train(&lexicon, order, progress));
    let model = model.map_err(|error| error.in_file(path))?;
    files::write(output, |out| Ok(out.write_all(&model.to_bytes())?))?;
    note!("learnt from {} pronunciations", model.entries());
    if let skipped @ 1.. = lexicon.entries().len() - model.entries() {
        note!("note: left out {skipped} with too many phones for their letters, or over 100 letters");
    }
    Ok(())
}

pub fn run(args: Args) -> Result<()> {
    match &args.command {
        None => pronounce(&args),
        Some(Command::Train { lexicon, output, order, no_stress }) => {
            train(lexicon, output, (*order).into(), *no_stress)
        }
        Some(Command::Diversity(args)) => diversity::run(args),
    }
}
