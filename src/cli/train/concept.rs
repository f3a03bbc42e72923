//! The options and the files of `morphst train --backend concept`.

use std::path::{Path, PathBuf};

use morphst::concept::{Annotated, ConceptInfo, Generation, Marked, Options, read_columns, read_entries};
use morphst::{Error, Result, corpus, files};

#[derive(Clone, Copy, clap::ValueEnum)]
enum GenerationArg {
    /// Each phrase takes its commonest form
    FirstForm,
    /// N-grams choose among the forms
    Ngram,
    /// The order depends on the siblings too
    Siblings,
}

#[derive(clap::Args)]
#[group(id = "concept")]
pub struct Args {
    /// The intent of each pair, one on each line
    #[arg(long, value_name = "FILE")]
    intents: Option<PathBuf>,
    /// Your own entries for the lexicon, as `morphst inspect --entries` writes them
    #[arg(long, value_name = "FILE")]
    entries: Option<PathBuf>,
    /// How much of the generator to use [default: siblings]
    #[arg(long, value_name = "STEP")]
    generation: Option<GenerationArg>,
}

fn is_columns(path: &Path) -> bool {
    matches!(files::extension(path).as_str(), "conll" | "bio" | "iob")
}

fn columns(path: &Path) -> Result<Vec<Annotated>> {
    read_columns(files::open_text(path)?).map_err(|error| error.in_file(path))
}

/// Drops blank lines from the end while there are more than `count`.
fn drop_blank_end(lines: &mut Vec<String>, count: usize) {
    while lines.len() > count && lines.pop_if(|line| line.trim().is_empty()).is_some() {}
}

/// The marked sentences of files that correspond, each in lines or in BIO columns.
pub fn read_marked(paths: &[&PathBuf]) -> Result<Vec<Vec<String>>> {
    let in_lines: Vec<_> = paths.iter().filter(|path| !is_columns(path)).collect();
    let mut in_lines = corpus::read_aligned(&in_lines)?.into_iter();
    let read = |path: &&PathBuf| match is_columns(path) {
        true => Ok(columns(path)?.iter().map(|sentence| sentence.marked.to_string()).collect()),
        false => Ok(in_lines.next().unwrap_or_default()),
    };
    let mut texts = paths.iter().map(read).collect::<Result<Vec<Vec<String>>>>()?;
    let fewest = texts.iter().map(Vec::len).min().unwrap_or(0);
    texts.iter_mut().for_each(|lines| drop_blank_end(lines, fewest));
    for (path, lines) in paths.iter().zip(&texts) {
        for (line, number) in lines.iter().zip(1..) {
            Marked::parse(line).map_err(|error| error.at_line(number).in_file(path))?;
        }
        let count = texts[0].len();
        if lines.len() != count {
            let cause = format!(
                "{} has {count} sentences but {} has {}",
                paths[0].display(),
                path.display(),
                lines.len()
            );
            return Err(Error::input(cause, "they must correspond one for one"));
        }
    }
    Ok(texts)
}

impl Args {
    /// Refuses these options for another backend.
    pub fn refuse(&self) -> Result<()> {
        if self.intents.is_some() || self.entries.is_some() || self.generation.is_some() {
            return Err(Error::usage(
                "--intents, --entries and --generation are for concepts",
                "add --backend concept",
            ));
        }
        Ok(())
    }

    /// From `--intents`, or else from the comments of a source in columns.
    fn intents(&self, source: Option<&Path>, pairs: usize) -> Result<Vec<String>> {
        let Some(path) = &self.intents else {
            let sentences =
                source.filter(|path| is_columns(path)).map(columns).transpose()?.unwrap_or_default();
            let mut intents: Vec<String> =
                sentences.into_iter().map(|sentence| sentence.intent.unwrap_or_default()).collect();
            intents.resize(pairs, String::new());
            return Ok(intents);
        };
        let mut intents = files::read_lines(path)?;
        drop_blank_end(&mut intents, pairs);
        if intents.len() != pairs {
            let cause = format!("there are {} intents for {pairs} pairs", intents.len());
            return Err(Error::input(cause, "give one on each line, in the order of the pairs").in_file(path));
        }
        Ok(intents)
    }

    pub fn options(&self, source: Option<&Path>, pairs: usize) -> Result<Options> {
        let mut options = Options::default();
        options.intents = self.intents(source, pairs)?;
        options.generation = match self.generation {
            Some(GenerationArg::FirstForm) => Generation::FirstForm,
            Some(GenerationArg::Ngram) => Generation::Ngram,
            Some(GenerationArg::Siblings) | None => Generation::Siblings,
        };
        if let Some(path) = &self.entries {
            options.entries = read_entries(files::open_text(path)?).map_err(|error| error.in_file(path))?;
        }
        Ok(options)
    }
}

/// Rows of a name and a value.
pub fn describe(info: &ConceptInfo) -> [(&'static str, String); 3] {
    let ConceptInfo { intents, slot_types, phrases, forms, edits, generation, dev_bleu, .. } = info;
    let generation = serde_json::json!(generation);
    let bleu = dev_bleu
        .map_or("not tuned".into(), |bleu| format!("dev BLEU {bleu:.1} on the utterances with slots"));
    [
        ("concepts", format!("{intents} intents, {slot_types} types of slot")),
        ("lexicon", format!("{phrases} phrases with {forms} forms, and {edits} entries of your own")),
        ("generator", format!("{}; {bleu}", generation.as_str().unwrap_or_default())),
    ]
}
