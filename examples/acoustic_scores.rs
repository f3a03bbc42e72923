//! Writes a wav2vec2 model's logits for each recording, as `FOLDER/NAME.npy` with a row for each frame.
//!
//! ```sh
//! cargo run --release --example acoustic_scores -- facebook/wav2vec2-base-960h scores talk.flac
//! ```
//!
//! It prints a line of JSON with the processor time that opening and scoring took.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use cpu_time::ProcessTime;
use morphst::audio::{Audio, Precision, Wav2Vec2};
use morphst::{Progress, files};
use npyz::WriterBuilder;

/// Writes a wav2vec2 model's logits for each recording.
#[derive(Parser)]
struct Arguments {
    /// A folder, or a model's name on the hub.
    model: PathBuf,
    /// Where the .npy files go.
    folder: PathBuf,
    #[arg(required = true)]
    recordings: Vec<PathBuf>,
    /// The adapter of an MMS model.
    #[arg(long)]
    language: Option<String>,
    /// Compute in 8-bit integers.
    #[arg(long)]
    int8: bool,
    /// Cut at pauses, and write NAME-START.npy for each piece.
    #[arg(long)]
    split: bool,
}

fn main() -> ExitCode {
    let outcome = run(&Arguments::parse()).inspect_err(|error| eprintln!("{error}"));
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let precision = if arguments.int8 { Precision::Int8 } else { Precision::Float32 };
    let start = ProcessTime::now();
    let model =
        Wav2Vec2::open_with(&arguments.model, arguments.language.as_deref(), precision, Progress::default())?;
    let (opening, start) = (start.elapsed(), ProcessTime::now());

    std::fs::create_dir_all(&arguments.folder)?;
    let score = |name: &str, samples: &[f32]| {
        write_npy(
            &arguments.folder.join(format!("{name}.npy")),
            &model.logits(samples)?,
            model.labels().len(),
        )
    };
    for path in &arguments.recordings {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let audio = Audio::open(path, model.sample_rate())?;
        if arguments.split {
            for piece in audio.pieces() {
                let piece = piece?;
                score(&format!("{name}-{:08.2}", piece.start_seconds), &piece.samples)?;
            }
        } else {
            score(&name, &audio.samples()?).map_err(|error| error.in_file(path))?;
        }
    }
    let report = serde_json::json!({
        "precision": format!("{:?}", model.precision()),
        "open_seconds": opening.as_secs_f64(),
        "score_seconds": start.elapsed().as_secs_f64(),
    });
    Ok(writeln!(io::stdout(), "{report}")?)
}

fn write_npy(path: &Path, logits: &[f32], labels: usize) -> morphst::Result<()> {
    files::write(path, |sink| {
        let shape = [(logits.len() / labels) as u64, labels as u64];
        let mut writer = npyz::WriteOptions::new().default_dtype().shape(&shape).writer(sink).begin_nd()?;
        writer.extend(logits.iter().copied())?;
        Ok(writer.finish()?)
    })
}
