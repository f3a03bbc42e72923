//! The command line. Results go to standard output, and progress and notes to standard error.

mod align;
mod lattice;
mod morph;
mod score;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use morphst::{Error, ErrorKind, Result};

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
    /// Score translations or transcripts against references
    Score(score::Args),
    /// Learn morphs, and split words into them
    Morph(morph::Args),
    /// Align the words of a parallel corpus
    Align(align::Args),
    /// Search, describe, convert and draw lattices
    Lattice(lattice::Args),
}

fn run(cli: Cli) -> Result<()> {
    if let Some(threads) = cli.threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global();
        pool.map_err(|error| Error::usage(error.to_string(), "ask for fewer threads"))?;
    }
    match cli.command {
        Command::Score(args) => score::run(args),
        Command::Morph(args) => morph::run(args),
        Command::Align(args) => align::run(args),
        Command::Lattice(args) => lattice::run(args),
    }
}

pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as with `| head`.
        Err(error) if error.kind() == ErrorKind::Io(io::ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(if error.kind() == ErrorKind::Usage { 2 } else { 1 })
        }
    }
}
