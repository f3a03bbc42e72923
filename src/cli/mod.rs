//! The command line. Results go to standard output, and progress and notes to standard error.

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
macro_rules! note {
    ($($argument:tt)*) => {{
        let _ = std::io::Write::write_all(&mut std::io::stderr(), (format!($($argument)*) + "\n").as_bytes());
    }};
}

#[cfg(feature = "audio")]
mod acoustic;
mod align;
mod bench;
mod chunk;
mod demo;
mod ears;
mod export;
mod guard;
mod input;
mod inspect;
mod lattice;
mod lm;
mod morph;
#[cfg(feature = "neural")]
mod neural;
mod progress;
mod pronounce;
mod score;
mod space;
#[cfg(feature = "audio")]
mod speak;
mod train;
mod translate;
mod tune;
mod worker;

use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use morphst::{Error, ErrorKind, Lines, Result, files};

use self::guard::{Paths, check_output};

/// Morpheme-based speech translation with stochastic finite-state transducers
#[derive(Parser)]
#[command(name = "morphst", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Number of threads [default: one for each core]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

#[derive(Subcommand)]
enum Command {
    /// Train on a built-in corpus and show what the model does
    Demo,
    /// Learn a translator from sentence pairs
    Train(Box<train::Args>),
    /// Translate text, lattices, acoustic scores or audio
    Translate(translate::TranslateArgs),
    /// Write down what was said, without translating it
    Transcribe(translate::TranscribeArgs),
    /// Refit a model's weights to text, lattices or speech
    Tune(tune::Args),
    /// Train an acoustic model on recordings, or adapt one to a speaker
    #[cfg(feature = "audio")]
    Acoustic(acoustic::Args),
    /// Say text or phones through espeak-ng or Piper
    #[cfg(feature = "audio")]
    Speak(speak::Args),
    /// Score translations or transcripts against references
    Score(score::Args),
    /// Measure models' quality and speed on your own data
    Bench(bench::Args),
    /// Write a model as OpenFst machines and ARPA files
    Export(export::Args),
    /// Turn text into phones or phonetic codes
    Pronounce(pronounce::Args),
    /// Show what a model holds
    Inspect(inspect::Args),
    /// Learn morphs, and split words into them
    Morph(morph::Args),
    /// Align the words of a parallel corpus
    Align(align::Args),
    /// Cut sentences and their translations into bilingual chunks
    Chunk(chunk::Args),
    /// Train, score and mix n-gram language models
    Lm(lm::Args),
    /// Search, describe, convert and draw lattices
    Lattice(lattice::Args),
    /// Print a script that completes these commands in a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// The lines of a file, read as they are asked for. Errors name the file.
fn lines(path: &Path) -> Result<impl Iterator<Item = Result<String>> + Send + use<>> {
    let name = path.to_owned();
    Ok(Lines::new(files::open_text(path)?).map(move |line| line.map_err(|error| error.in_file(&name))))
}

/// The format that an output's extension names.
fn named_format<F: clap::ValueEnum>(output: &Path) -> Option<F> {
    F::from_str(&files::extension(output), true).ok()
}

/// A count with its noun, in the plural if need be.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Parses what is to stand between the parts of a word.
fn separator(text: &str) -> Result<String, &'static str> {
    if text.contains(['\n', '\r']) {
        return Err("it holds a line break; choose one that keeps each line whole");
    }
    Ok(text.into())
}

fn completions(shell: clap_complete::Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "morphst", &mut script);
    files::write(Path::new("-"), |out| Ok(out.write_all(&script)?))
}

fn run(cli: Cli) -> Result<()> {
    if let Some(threads) = cli.threads {
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(threads.into()).use_current_thread().build_global();
        pool.map_err(|error| Error::usage(error.to_string(), "ask for fewer threads"))?;
    }
    match cli.command {
        Command::Demo => demo::run(),
        Command::Train(args) => train::run(*args),
        Command::Translate(args) => translate::translate(args),
        Command::Transcribe(args) => translate::transcribe(args),
        Command::Tune(args) => tune::run(args),
        #[cfg(feature = "audio")]
        Command::Acoustic(args) => acoustic::run(args),
        #[cfg(feature = "audio")]
        Command::Speak(args) => speak::run(args),
        Command::Score(args) => score::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Export(args) => export::run(args),
        Command::Pronounce(args) => pronounce::run(args),
        Command::Inspect(args) => inspect::run(args),
        Command::Morph(args) => morph::run(args),
        Command::Align(args) => align::run(args),
        Command::Chunk(args) => chunk::run(args),
        Command::Lm(args) => lm::run(args),
        Command::Lattice(args) => lattice::run(args),
        Command::Completions { shell } => completions(shell),
    }
}

pub fn main() -> ExitCode {
    let matches = Cli::command().get_matches();
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let paths = Paths::of(&matches);
    let result = paths.check().and_then(|()| run(cli)).or_else(|error| match error.kind() {
        ErrorKind::Io(io::ErrorKind::BrokenPipe) => paths.after_closed_pipe(),
        _ => Err(error),
    });
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            note!("error: {error}");
            ExitCode::from(if error.kind() == ErrorKind::Usage { 2 } else { 1 })
        }
    }
}
