//! `morphst tune`.

use std::path::PathBuf;

use morphst::{Architecture, Error, Example, Result, Tuned, corpus};

use super::input::{Content, InputArgs, open_translator};
use super::progress::with_bars;
use super::translate::ArchitectureArg;

#[derive(clap::Args)]
pub struct Args {
    /// The model
    #[arg(short, long, value_name = "MODEL")]
    model: PathBuf,
    /// Text, lattices, scores or audio to tune on: files or a folder
    #[arg(long, value_name = "FILE", required = true, num_args = 1..)]
    dev_source: Vec<PathBuf>,
    /// Their translations; repeat for several references
    #[arg(long, value_name = "FILE", required = true, num_args = 1..)]
    dev_target: Vec<PathBuf>,
    /// Where to write the tuned model, which may be the same file
    #[arg(short, long, value_name = "MODEL")]
    output: PathBuf,
    /// Refit only the weights with which the neural model rescores this transducer, on text
    #[cfg(feature = "neural")]
    #[arg(long, value_name = "TRANSDUCER")]
    rescoring: Option<PathBuf>,
    /// For scores and audio, the architecture to tune [default: both]
    #[arg(long)]
    architecture: Option<ArchitectureArg>,
    #[command(flatten)]
    input: InputArgs,
}

fn report(what: &str, Tuned { before, after, .. }: Tuned) {
    let kept = if after > before { "" } else { " (no better weights were found)" };
    note!("dev BLEU on {what}: {before:.1} before, {after:.1} after{kept}");
}

pub fn run(args: Args) -> Result<()> {
    let mut translator = open_translator(&args.model, args.input.language.as_deref())?;
    let input = args.input.open(&args.dev_source)?;
    super::check_output(&args.output, input.paths())?;
    let contents = input.items().map(|item| match item.content? {
        #[cfg(feature = "audio")]
        Content::Audio(audio) => {
            super::ears::Ears::model(input.ears.first())?.scores(&audio.samples()?).map(Content::Scores)
        }
        content => Ok(content),
    });
    let contents: Vec<Content> = contents.collect::<Result<_>>()?;
    let references = corpus::read_references(&args.dev_target, contents.len(), &input.name)?;
    let (mut text, mut lattices, mut scores) = (Vec::new(), Vec::new(), Vec::new());
    for (content, references) in contents.into_iter().zip(references) {
        match content {
            Content::Text(input) => text.push(Example { input, references }),
            Content::Lattice(input) => lattices.push(Example { input, references }),
            Content::Scores(input) => scores.push(Example { input, references }),
            #[cfg(feature = "audio")]
            Content::Audio(_) => {}
        }
    }
    if text.len() + lattices.len() + scores.len() == 0 {
        return Err(Error::input("there is nothing to tune on", "give some utterances").in_file(&input.name));
    }
    #[cfg(feature = "neural")]
    if let Some(path) = &args.rescoring {
        if lattices.len() + scores.len() > 0 {
            return Err(Error::usage("rescoring is tuned on text", "give sentences as --dev-source"));
        }
        let transducer = morphst::Translator::open(path)?;
        let bleu = with_bars(|progress| translator.tune_rescoring(&transducer, &text, progress))?;
        note!("dev BLEU when rescored: {bleu:.1}");
        return translator.save(&args.output);
    }
    if !text.is_empty() {
        report("text", with_bars(|progress| translator.tune_text(&text, progress))?);
    }
    if !lattices.is_empty() {
        report("lattices", with_bars(|progress| translator.tune_lattices(&lattices, progress))?);
    }
    for (architecture, name) in
        [(Architecture::Decoupled, "speech, decoupled"), (Architecture::Integrated, "speech, integrated")]
    {
        if let Some(ears) =
            input.ears.first().filter(|_| args.architecture.is_none_or(|only| architecture == only.into()))
        {
            report(
                name,
                with_bars(|progress| {
                    translator.tune_speech(&scores, ears.acoustics(), architecture, progress)
                })?,
            );
        }
    }
    translator.save(&args.output)
}
