//! `morphst lattice`, and the flags that every reader of lattices shares.

mod info;
mod input;
mod picture;

use std::path::{Path, PathBuf};

use morphst::lattice::{Arc, Format, Lattice, Options, Output, SymbolTable, Transducer, Writer};
use morphst::{Error, Request, Result, Translator, files};

use self::input::{Graph, Input, References};
pub use self::picture::Picture;

/// How lattice files are read.
#[derive(clap::Args)]
pub struct ReadArgs {
    /// Symbol table for the word ids of Kaldi and OpenFst files
    #[arg(long, value_name = "words.txt")]
    words: Option<PathBuf>,
    /// Factor on acoustic scores [default: 0.1 for Kaldi, from the header
    /// for SLF, otherwise 1]
    #[arg(long, value_name = "X")]
    acoustic_scale: Option<f32>,
    /// Length of a frame [default: 0.01 in Kaldi lattices, 0.02 in scores]
    #[arg(long, value_name = "SECONDS")]
    pub frame_shift: Option<f32>,
    /// Another word to read as silence; may be repeated
    #[arg(long, value_name = "WORD")]
    filler: Vec<String>,
}

impl ReadArgs {
    /// Loads the symbol table, if one was named.
    pub fn options(&self) -> Result<Options> {
        Ok(Options {
            words: self.words.as_deref().map(SymbolTable::open).transpose()?.map(Into::into),
            ids_as_words: false,
            acoustic_scale: self.acoustic_scale,
            frame_shift: self.frame_shift,
            fillers: self.filler.clone(),
        })
    }
}

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the words of each lattice's best path
    Best(Best),
    /// Print each lattice's size and, given references, its best and oracle word error rates
    Info(info::Info),
    /// Write lattices in another format
    Convert(Convert),
    /// Draw one lattice with its best path marked
    Draw(Draw),
}

#[derive(clap::Args)]
struct Best {
    #[command(flatten)]
    input: Input,
    /// Begin each line with the utterance's id
    #[arg(long)]
    ids: bool,
    /// Print the path nearest to these transcripts instead: the oracle
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,
}

#[derive(clap::Args)]
struct Convert {
    #[command(flatten)]
    input: Input,
    /// plf, slf, kaldi, fst or nbest [default: from the output's name]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    /// File to write
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Write kaldi or fst in binary, as is done anyway for a name in .ark or .fst
    #[arg(long)]
    binary: bool,
    /// Also write the symbol table of the kaldi or fst output
    #[arg(long, value_name = "FILE")]
    write_words: Option<PathBuf>,
    /// Length of each n-best list
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    nbest: u32,
}

#[derive(clap::Args)]
struct Draw {
    #[command(flatten)]
    input: Input,
    /// [default: dot for an output named .dot or .gv, otherwise svg]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Picture>,
    /// File to write
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    output: PathBuf,
    /// Mark the path nearest to these words instead
    #[arg(long, value_name = "WORDS")]
    mark: Option<String>,
    /// Mark the path that this model chooses to translate instead
    #[arg(short, long, value_name = "MODEL", conflicts_with = "mark")]
    model: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    match args.command {
        Command::Best(args) => args.run(),
        Command::Info(args) => args.run(),
        Command::Convert(args) => args.run(),
        Command::Draw(args) => args.run(),
    }
}

fn words<'a>(path: &[Arc<'a>]) -> Vec<&'a str> {
    path.iter().filter_map(|arc| arc.word).collect()
}

impl Best {
    fn run(self) -> Result<()> {
        let mut batch = self.input.open(true)?;
        let mut references = self.reference.as_deref().map(References::open).transpose()?;
        files::write(Path::new("-"), |out| {
            while let Some(item) = batch.next_lattice()? {
                let reference = references.as_mut().map(|all| all.find(&item)).transpose()?;
                let best = match (&item.graph, reference) {
                    (Graph::Lattice(lattice), Some(reference)) => words(&lattice.oracle(&reference)?.path),
                    (Graph::Lattice(lattice), None) => lattice.best_words(),
                    _ => Vec::new(),
                };
                let fields: Vec<_> = self.ids.then_some(item.id.as_str()).into_iter().chain(best).collect();
                writeln!(out, "{}", fields.join(" "))?;
            }
            Ok(())
        })?;
        references.map_or(Ok(()), |references| references.finish(&batch))?;
        batch.finish()
    }
}

impl Convert {
    fn form(&self) -> Result<Output> {
        let format = self.to.or_else(|| Format::of_path(&self.output));
        let is_binary = self.binary || ["ark", "fst"].contains(&files::extension(&self.output).as_str());
        match format {
            Some(Format::Kaldi) => Ok(if is_binary { Output::KaldiBinary } else { Output::KaldiText }),
            Some(Format::Fst) => Ok(if is_binary { Output::FstBinary } else { Output::FstText }),
            Some(_) if self.binary || self.write_words.is_some() => {
                Err(Error::usage("--binary and --write-words are for kaldi and fst", "leave them out"))
            }
            Some(Format::Plf) => Ok(Output::Plf),
            Some(Format::Slf) => Ok(Output::Slf),
            Some(Format::Nbest) => Ok(Output::Nbest(self.nbest as usize)),
            Some(Format::Confnet) | None => {
                Err(Error::usage("there is no format to write", "give --to plf, slf, kaldi, fst or nbest"))
            }
        }
    }

    fn run(self) -> Result<()> {
        let form = self.form()?;
        let mut batch = self.input.open(false)?;
        let mut writer = Writer::new(form, batch.options(), self.write_words.is_some());
        let keeps_transducer =
            matches!(form, Output::FstText | Output::FstBinary) && self.input.is_one_whole_fst();
        let mut transducer: Option<Transducer> = None;
        files::write(&self.output, |out| {
            while let Some(item) = if keeps_transducer { batch.next()? } else { batch.next_lattice()? } {
                match item.graph {
                    Graph::Lattice(lattice) => {
                        writer.write(&item.id, &lattice, out).map_err(|error| error.in_utterance(item.id))?;
                    }
                    Graph::Transducer(fst) if form == Output::FstText => {
                        transducer.insert(*fst).write_text(out)?
                    }
                    Graph::Transducer(fst) => transducer.insert(*fst).write_binary(out)?,
                    // PLF has no ids, so only an empty lattice keeps the later ones on their lines.
                    Graph::Unreadable if form == Output::Plf => {
                        writer.write(&item.id, &Lattice::default(), out)?
                    }
                    Graph::Unreadable => {}
                }
            }
            if batch.all_failed() { batch.finish() } else { Ok(()) }
        })?;
        if let Some(path) = &self.write_words {
            let table = transducer.as_ref().map_or(Some(writer.words()), Transducer::output_symbols);
            let table =
                table.ok_or_else(|| Error::usage("the FST has no symbols", "leave out --write-words"))?;
            files::write(path, |out| table.write(out))?;
        }
        batch.finish()
    }
}

impl Draw {
    fn run(self) -> Result<()> {
        let picture = self.to.map_or_else(|| Picture::of_path(&self.output), Ok)?;
        let translator = self.model.as_ref().map(Translator::open).transpose()?;
        let mut batch = self.input.open(true)?;
        let item = batch
            .next_lattice()?
            .ok_or_else(|| Error::input("there is no lattice to draw", "check the input"))?;
        let Graph::Lattice(lattice) = &item.graph else { return batch.finish() };
        let chosen = translator.map(|translator| chosen_words(&translator, lattice)).transpose()?;
        let path = match chosen.or(self.mark) {
            Some(words) => lattice.oracle(&words.split_whitespace().collect::<Vec<_>>())?.path,
            None => lattice.best_path(|arc| arc.total()),
        };
        picture.write(lattice, &path, &self.output)
    }
}

fn chosen_words(translator: &Translator, lattice: &Lattice) -> Result<String> {
    let best = translator.decoder().decode(lattice, Request::default())?.swap_remove(0);
    note!("{}  ->  {}", best.transcript, best.text);
    Ok(best.transcript)
}
