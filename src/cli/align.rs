//! `morphst align`.

use std::path::{Path, PathBuf};

use morphst::align::Aligner;
use morphst::{Error, Progress, Result, corpus, files};

#[derive(clap::Args)]
pub struct Args {
    /// Source sentences, one on each line, with spaces between the words
    #[arg(long, value_name = "FILE")]
    source: PathBuf,
    /// Their translations, line for line
    #[arg(long, value_name = "FILE")]
    target: PathBuf,
    /// Save the aligner that is learnt
    #[arg(short, long, value_name = "MODEL")]
    output: Option<PathBuf>,
    /// Use a saved aligner instead of learning one
    #[arg(short, long, value_name = "MODEL", conflicts_with = "output")]
    model: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let standard_output = Path::new("-");
    if args.output.as_deref() == Some(standard_output) {
        return Err(Error::usage(
            "the links go to standard output, so the model cannot",
            "give -o a file name",
        ));
    }
    let saved = args.model.map(Aligner::open).transpose()?;
    let pairs = corpus::read_parallel(&args.source, &args.target)?;
    let pairs = pairs.iter().map(|pair| (pair.source.as_str(), pair.target.as_str()));
    let lines = match saved {
        Some(aligner) => aligner.align(pairs, Progress::default())?,
        None => {
            let (aligner, lines) = Aligner::train(pairs, Progress::default())?;
            if let Some(path) = &args.output {
                files::write(path, |file| Ok(file.write_all(&aligner.to_bytes())?))?;
            }
            lines
        }
    };
    files::write(standard_output, |output| {
        for links in &lines {
            for (index, link) in links.iter().enumerate() {
                write!(output, "{}{link}", if index == 0 { "" } else { " " })?;
            }
            writeln!(output)?;
        }
        Ok(())
    })
}
