//! `morphst lm`.

use std::path::{Path, PathBuf};

use morphst::{LanguageModel, Result, files};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Estimate a modified Kneser-Ney model from text split at spaces
    Train {
        /// One sentence on each line
        #[arg(value_name = "FILE", default_value = "-")]
        files: Vec<PathBuf>,
        /// The longest n-grams
        #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u32).range(1..))]
        order: u32,
        /// Where to write it: as ARPA if the name ends in .arpa or is -
        #[arg(short, long, value_name = "MODEL")]
        output: PathBuf,
    },
    /// Print each line's log10 probability, and then the perplexity
    Score {
        /// The model, as ARPA or from `lm train`
        #[arg(short, long, value_name = "MODEL")]
        model: PathBuf,
        /// One sentence on each line
        #[arg(value_name = "FILE", default_value = "-")]
        files: Vec<PathBuf>,
    },
    /// Interpolate models, with weights fitted on a development text
    Mix {
        /// The models
        #[arg(short, long, value_name = "MODEL", required = true, num_args = 1..)]
        model: Vec<PathBuf>,
        /// Text of the kind that the mixture is for
        #[arg(long, value_name = "FILE")]
        dev: PathBuf,
        /// Where to write it: as ARPA if the name ends in .arpa or is -
        #[arg(short, long, value_name = "MODEL")]
        output: PathBuf,
    },
}

fn save(model: &LanguageModel, path: &Path) -> Result<()> {
    let as_arpa = files::extension(path) == "arpa" || path == Path::new("-");
    files::write(
        path,
        |out| if as_arpa { model.write_arpa(out) } else { Ok(out.write_all(&model.to_bytes())?) },
    )
}

fn score(model: &LanguageModel, paths: &[PathBuf]) -> Result<()> {
    let (mut cost, mut sentences, mut words, mut unknown) = (0.0, 0, 0, 0);
    files::write(Path::new("-"), |out| {
        for path in paths {
            for line in super::lines(path)? {
                let score = model.score(&line?);
                writeln!(out, "{:.4}", -score.cost.0 / std::f32::consts::LN_10)?;
                (cost, sentences, words, unknown) = (
                    cost + f64::from(score.cost.0),
                    sentences + 1,
                    words + score.words,
                    unknown + score.unknown,
                );
            }
        }
        Ok(())
    })?;
    let perplexity = (cost / (words + sentences).max(1) as f64).exp();
    note!("perplexity {perplexity:.2} on {sentences} sentences of {words} words, {unknown} of them unknown");
    Ok(())
}

pub fn run(args: Args) -> Result<()> {
    match args.command {
        Command::Train { files: paths, order, output } => {
            let lines =
                paths.iter().map(|path| files::read_lines(path)).collect::<Result<Vec<_>>>()?.concat();
            save(
                &LanguageModel::train(&lines, order as usize).map_err(|error| error.in_file(&paths[0]))?,
                &output,
            )
        }
        Command::Score { model, files } => score(&LanguageModel::open(model)?, &files),
        Command::Mix { model: paths, dev, output } => {
            let models = paths.iter().map(LanguageModel::open).collect::<Result<Vec<_>>>()?;
            let (mixture, weights) = LanguageModel::mix(&models, &files::read_lines(&dev)?)
                .map_err(|error| error.in_file(&dev))?;
            paths.iter().zip(weights).for_each(|(path, weight)| note!("{weight:.4}  {}", path.display()));
            save(&mixture, &output)
        }
    }
}
