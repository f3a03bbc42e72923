//! `morphst chunk`, and the options that `morphst train --units chunks` shares with it.

use std::io::Write;
use std::path::{Path, PathBuf};

use morphst::chunk::{self, Chunk, Chunker, Pairing, Patterns};
use morphst::tagger::{Dictionary, Tagged, Tagger, read_conllu};
use morphst::{Error, Result, corpus, files};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::progress::with_bars;

const SIDES: [&str; 2] = ["source", "target"];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// Chunks in brackets, with a tab between the sides; the chunks of a pair share a number
    Text,
    /// One object for each sentence, with its words, tags and chunks
    Jsonl,
}

/// How each side is tagged and chunked.
#[derive(clap::Args)]
pub struct Grammars {
    /// A tagger from `morphst chunk train`, or a .conllu file to learn one from
    #[arg(long, value_name = "FILE")]
    source_tagger: Option<PathBuf>,
    /// The same for the target
    #[arg(long, value_name = "FILE")]
    target_tagger: Option<PathBuf>,
    /// Chunk patterns [default: those of the language, en or zh]
    #[arg(long, value_name = "FILE")]
    source_patterns: Option<PathBuf>,
    /// The same for the target
    #[arg(long, value_name = "FILE")]
    target_patterns: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    /// Sentences, one on each line, or tagged in a .conllu file
    #[arg(long, value_name = "FILE", required = true)]
    source: Option<PathBuf>,
    /// Their translations [default: chunk the source alone]
    #[arg(long, value_name = "FILE")]
    target: Option<PathBuf>,
    /// The source's language, for its built-in patterns: en or zh
    #[arg(long, value_name = "L")]
    source_language: Option<String>,
    /// The target's language
    #[arg(long, value_name = "L", requires = "target")]
    target_language: Option<String>,
    #[command(flatten)]
    grammars: Grammars,
    /// The text is already split into words at spaces
    #[arg(long)]
    tokenized: bool,
    /// Give up to N pairings of each sentence
    #[arg(long, value_name = "N", default_value_t = 1, requires = "target", value_parser = clap::value_parser!(u16).range(1..=1000))]
    nbest: u16,
    /// Format of the output
    #[arg(long, default_value = "text")]
    format: Format,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Learn a tagger of words and parts of speech from CoNLL-U
    Train {
        /// Treebanks, of which only the words and UPOS are read
        #[arg(value_name = "FILE", default_value = "-")]
        files: Vec<PathBuf>,
        /// More words of the language, one on each line with any count and category, as in jieba's dict.txt
        #[arg(long, value_name = "FILE")]
        dictionary: Option<PathBuf>,
        /// Where to write the tagger
        #[arg(short, long, value_name = "TAGGER")]
        output: PathBuf,
        /// Seed of all that is random
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
    },
}

fn is_conllu(path: &Path) -> bool {
    matches!(files::extension(path).as_str(), "conllu" | "conll")
}

fn treebank(path: &Path) -> Result<Vec<Vec<Tagged>>> {
    read_conllu(files::open_text(path)?).map_err(|error| error.in_file(path))
}

fn learn(paths: &[PathBuf], dictionary: Option<&Path>, seed: u64) -> Result<Tagger> {
    let sentences = paths.iter().map(|path| treebank(path)).collect::<Result<Vec<_>>>()?.concat();
    let read = |path| Dictionary::read(files::open_text(path)?).map_err(|error| error.in_file(path));
    let dictionary = dictionary.map(read).transpose()?.unwrap_or_default();
    with_bars(|progress| Tagger::train(&sentences, dictionary, seed, progress))
        .map_err(|error| error.in_file(&paths[0]))
}

impl Grammars {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.source_tagger, &self.target_tagger, &self.source_patterns, &self.target_patterns]
            .into_iter()
            .flatten()
    }

    fn tagger(&self, side: usize) -> Result<Tagger> {
        match [&self.source_tagger, &self.target_tagger][side] {
            Some(path) if is_conllu(path) => learn(std::slice::from_ref(path), None, 0),
            Some(path) => Tagger::open(path),
            None => Err(Error::usage(
                format!("the {} has no parts of speech", SIDES[side]),
                format!("give --{}-tagger a tagger or a .conllu file", SIDES[side]),
            )),
        }
    }

    fn patterns(&self, side: usize, language: Option<&str>) -> Result<Patterns> {
        match ([&self.source_patterns, &self.target_patterns][side], language) {
            (Some(path), _) => Patterns::open(path),
            (None, Some(language)) => Patterns::of_language(language),
            (None, None) => Err(Error::usage(
                format!("the {} has no chunk patterns", SIDES[side]),
                format!("give --{0}-language en or zh, or --{0}-patterns", SIDES[side]),
            )),
        }
    }

    pub fn chunkers(&self, languages: [Option<&str>; 2]) -> Result<[Chunker; 2]> {
        let chunker = |side| -> Result<Chunker> {
            Ok(Chunker { patterns: self.patterns(side, languages[side])?, tagger: self.tagger(side)? })
        };
        Ok([chunker(0)?, chunker(1)?])
    }
}

/// The chunks of one side in brackets. `number` gives that of the pair that a chunk is in.
fn bracketed(words: &[Tagged], chunks: &[Chunk], number: impl Fn(usize) -> Option<usize>) -> String {
    let show = |(at, chunk): (usize, &Chunk)| {
        let text: Vec<&str> = words[chunk.words.clone()].iter().map(|word| word.text.as_str()).collect();
        let number = number(at).map(|number| format!("#{}", number + 1)).unwrap_or_default();
        format!("[{}{number} {}]", chunk.kind, text.join(" "))
    };
    Vec::from_iter(chunks.iter().enumerate().map(show)).join(" ")
}

fn words_json(words: &[Tagged]) -> Value {
    words.iter().map(|word| json!([word.text, word.tag])).collect()
}

fn chunks_json(chunks: &[Chunk]) -> Value {
    chunks
        .iter()
        .map(|chunk| json!({ "kind": chunk.kind, "start": chunk.words.start, "end": chunk.words.end }))
        .collect()
}

impl Args {
    /// The tagged sentences of each of the files.
    fn sentences(&self, paths: &[&Path]) -> Result<Vec<Vec<Vec<Tagged>>>> {
        let plain: Vec<&Path> = paths.iter().copied().filter(|path| !is_conllu(path)).collect();
        let mut texts = corpus::read_aligned(&plain)?.into_iter();
        let side = |(side, path): (usize, &&Path)| {
            if is_conllu(path) {
                return treebank(path);
            }
            let (tagger, lines) = (self.grammars.tagger(side)?, texts.next().unwrap_or_default());
            let tag = if self.tokenized { Tagger::tag_tokenized } else { Tagger::tag };
            Ok(lines.par_iter().map(|line| tag(&tagger, line)).collect())
        };
        paths.iter().enumerate().map(side).collect()
    }

    fn alone(&self, source: &Path) -> Result<()> {
        let patterns = self.grammars.patterns(0, self.source_language.as_deref())?;
        let sentences = self.sentences(&[source])?.swap_remove(0);
        files::write(Path::new("-"), |out| {
            for (words, id) in sentences.iter().zip(1usize..) {
                let chunks = patterns.chunk(words);
                match self.format {
                    Format::Text => writeln!(out, "{}", bracketed(words, &chunks, |_| None))?,
                    Format::Jsonl => {
                        let object = json!({ "id": id.to_string(), "source_words": words_json(words), "source": chunks_json(&chunks) });
                        writeln!(out, "{object}")?
                    }
                }
            }
            Ok(())
        })
    }

    fn write(
        &self,
        id: usize,
        words: &[Vec<Tagged>; 2],
        pairings: &[Pairing],
        out: &mut dyn Write,
    ) -> Result<()> {
        if self.format == Format::Jsonl {
            let describe = |Pairing { source, target, pairs, cost }: &Pairing| {
                let cost = (f64::from(cost.0) * 1000.0).round() / 1000.0;
                json!({ "source": chunks_json(source), "target": chunks_json(target), "pairs": pairs, "cost": cost })
            };
            let mut object = describe(&pairings[0]);
            object["id"] = id.to_string().into();
            (object["source_words"], object["target_words"]) = (words_json(&words[0]), words_json(&words[1]));
            if self.nbest > 1 {
                object["nbest"] = pairings.iter().map(describe).collect();
            }
            return Ok(writeln!(out, "{object}")?);
        }
        for Pairing { source, target, pairs, cost } in pairings {
            let source = bracketed(&words[0], source, |at| pairs.iter().position(|pair| pair.0 == at));
            let target = bracketed(&words[1], target, |at| pairs.iter().position(|pair| pair.1 == at));
            match self.nbest {
                1 => writeln!(out, "{source}\t{target}")?,
                _ => writeln!(out, "{id}\t{source}\t{target}\t{:.3}", cost.0)?,
            }
        }
        Ok(())
    }

    fn paired(&self, paths: [&Path; 2]) -> Result<()> {
        let source = self.grammars.patterns(0, self.source_language.as_deref())?;
        let target = self.grammars.patterns(1, self.target_language.as_deref())?;
        let mut sides = self.sentences(&paths)?;
        let (targets, sources) = (sides.swap_remove(1), sides.swap_remove(0));
        if sources.len() != targets.len() {
            let ([first, second], counts) = (paths.map(Path::display), [sources.len(), targets.len()]);
            let cause = format!("{first} has {} sentences but {second} has {}", counts[0], counts[1]);
            return Err(Error::input(cause, "they must correspond one for one"));
        }
        let sentences: Vec<[Vec<Tagged>; 2]> = sources.into_iter().zip(targets).map(Into::into).collect();
        let pairings =
            with_bars(|progress| chunk::pair(&sentences, [&source, &target], self.nbest.into(), progress))?;
        files::write(Path::new("-"), |out| {
            (1..)
                .zip(sentences.iter().zip(&pairings))
                .try_for_each(|(id, (words, found))| self.write(id, words, found, out))
        })
    }
}

pub fn run(args: Args) -> Result<()> {
    if let Some(Command::Train { files: paths, dictionary, output, seed }) = &args.command {
        let tagger = learn(paths, dictionary.as_deref(), *seed)?;
        return files::write(output, |file| Ok(file.write_all(&tagger.to_bytes())?));
    }
    let source = args.source.as_deref().unwrap_or(Path::new("-"));
    match &args.target {
        Some(target) => args.paired([source, target]),
        None => args.alone(source),
    }
}
