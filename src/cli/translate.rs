//! `morphst translate` and `morphst transcribe`.

mod output;
mod run;
mod subtitles;

use std::path::{Path, PathBuf};

use morphst::corpus::{self, Pair};
use morphst::{
    Architecture, Error, LanguageModel, Languages, Request, Result, Speech, Speed, Translator, files,
};

use self::output::{Format, Printer};
use self::run::Tally;
use super::ears::Ears;
use super::input::{Input, InputArgs, open_translator};
use super::space::note_unpronounced;
use super::worker::System;
use super::{check_output, counted};

/// This many terms tell which way round a glossary is.
const GLOSSARY_SAMPLE: usize = 200;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum ArchitectureArg {
    /// One search gives the transcript and the translation
    Integrated,
    /// The best transcript is found first
    Decoupled,
}

impl From<ArchitectureArg> for Architecture {
    fn from(argument: ArchitectureArg) -> Architecture {
        match argument {
            ArchitectureArg::Integrated => Architecture::Integrated,
            ArchitectureArg::Decoupled => Architecture::Decoupled,
        }
    }
}

/// The options that `translate` and `transcribe` share.
#[derive(clap::Args)]
pub struct Common {
    /// Files or folders to read; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// File to write, whole or not at all
    #[arg(short, long, value_name = "FILE", default_value = "-", conflicts_with = "stream")]
    output: PathBuf,
    /// How recognition and translation are joined [default: integrated, but decoupled to transcribe]
    #[arg(long)]
    architecture: Option<ArchitectureArg>,
    /// Source and target terms to honour, as TSV, CSV or TMX
    #[arg(long, value_name = "FILE")]
    glossary: Option<PathBuf>,
    /// The translations' language, once for each model: for a glossary of several languages, or for --speak
    #[arg(long, value_name = "L")]
    target_language: Vec<String>,
    /// Give up to N distinct results for each utterance
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    nbest: u32,
    /// Print words as they become certain
    #[arg(long, conflicts_with = "nbest")]
    stream: bool,
    /// Format of the output [default: by its name, otherwise text]
    #[arg(long)]
    format: Option<Format>,
    /// Search about twice as fast, for a small loss
    #[arg(long)]
    fast: bool,
    /// Settle on words sooner, for a small loss, so that --stream prints them earlier
    #[arg(long, conflicts_with_all = ["fast", "beam", "nbest"])]
    prompt: bool,
    /// Search with this beam; `inspect` shows the default's. For a network, the number of hypotheses
    #[arg(long, value_name = "B", conflicts_with = "fast")]
    beam: Option<f32>,
    #[command(flatten)]
    input: InputArgs,
}

#[derive(clap::Args)]
pub struct TranslateArgs {
    /// The model; with one for each direction, the language of each utterance chooses among them
    #[arg(short, long, value_name = "MODEL", required = true)]
    model: Vec<PathBuf>,
    /// Add this neural model's score to the transducer's best translations
    #[cfg(feature = "neural")]
    #[arg(long, value_name = "MODEL")]
    rescore: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
    #[cfg(feature = "audio")]
    #[command(flatten)]
    speak: super::speak::SpeakArgs,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("vocabulary").args(["model", "lm"]).required(true))]
pub struct TranscribeArgs {
    /// A translation model, whose source n-gram is used; or one for each language
    #[arg(short, long, value_name = "MODEL")]
    model: Vec<PathBuf>,
    /// A language model in its place: ARPA, or from `morphst lm train`
    #[arg(long, value_name = "FILE", conflicts_with_all = ["glossary", "architecture"])]
    lm: Option<PathBuf>,
    #[command(flatten)]
    common: Common,
}

impl Common {
    fn speed(&self) -> Speed {
        match *self {
            Common { beam: Some(beam), .. } => Speed::Beam(beam),
            Common { fast: true, .. } => Speed::Fast,
            Common { prompt: true, .. } => Speed::Prompt,
            _ => Speed::Default,
        }
    }

    fn translators(&self, paths: &[PathBuf]) -> Result<Vec<Translator>> {
        let language = |at| self.target_language.get(at).map(String::as_str);
        paths.iter().enumerate().map(|(at, path)| self.translator(path, language(at))).collect()
    }

    fn translator(&self, path: &Path, target_language: Option<&str>) -> Result<Translator> {
        let language = self.input.language.as_deref();
        let translator = open_translator(path, language)?.with_speed(self.speed())?;
        let Some(glossary) = &self.glossary else { return Ok(translator) };
        let terms = corpus::read_table(glossary, [language, target_language])?;
        if is_reversed(&terms, &translator) {
            note!(
                "warning: {}: {} knows the words of its targets better than those of its sources; if its \
                 sides are the wrong way round, swap them or give --source-language",
                glossary.display(),
                path.display()
            );
        }
        translator.with_glossary(&terms).map_err(|error| error.in_file(glossary))
    }

    fn run(
        &self,
        translator: Option<&Translator>,
        architecture: Architecture,
        goal: Goal,
        speech: impl FnOnce(&Ears) -> Result<Speech>,
    ) -> Result<()> {
        let input = self.input.open(&self.files)?;
        let speech = input.ears.first().map(speech).transpose()?;
        if let Some(missing) = speech.as_ref().map(Speech::unpronounceable).filter(|&missing| missing > 0) {
            let words = counted(missing, "word");
            note!(
                "note: {words} of the vocabulary cannot be said in these labels, and will not be recognised"
            );
        }
        self.print(
            &input,
            System { translator, speech: speech.as_ref(), architecture, ..System::default() },
            &[],
            goal,
        )
    }

    /// With a model for each language.
    fn run_several(
        &self,
        paths: &[PathBuf],
        translators: Vec<Translator>,
        architecture: Architecture,
        goal: Goal,
    ) -> Result<()> {
        let input = self.input.open_for_several(&self.files)?;
        let languages = Languages::new(
            translators,
            &Vec::from_iter(input.ears.iter().map(Ears::acoustics)),
            architecture,
        )?;
        self.print(
            &input,
            System { languages: Some(&languages), architecture, ..System::default() },
            paths,
            goal,
        )
    }

    fn translate(&self, paths: &[PathBuf], translators: Vec<Translator>, goal: Goal) -> Result<()> {
        let architecture = self.architecture.map_or(Architecture::Integrated, Into::into);
        let [translator] = &translators[..] else {
            return self.run_several(paths, translators, architecture, goal);
        };
        self.run(Some(translator), architecture, goal, |ears| {
            translator.speech(ears.acoustics(), architecture)
        })
    }

    fn print(&self, input: &Input, system: System, paths: &[PathBuf], goal: Goal) -> Result<()> {
        let format = self.format.or(super::named_format(&self.output)).unwrap_or(Format::Text);
        if self.nbest > 1 && format.is_timed() {
            return Err(Error::usage("this format has no room for an n-best list", "use text or jsonl"));
        }
        if !self.target_language.is_empty() && self.glossary.is_none() && !matches!(goal, Goal::Spoken(..)) {
            let cause = "a model writes the language that it was trained on";
            return Err(Error::usage(cause, "give --target-language only with --glossary or --speak"));
        }
        check_output(&self.output, input.paths())?;
        if let Goal::Spoken(sound, _) = goal {
            check_output(sound, input.paths())?;
        }
        let request =
            Request { nbest: self.nbest as usize, details: matches!(format, Format::Jsonl | Format::Ctm) };
        let system = System { ears: &input.ears, request, ..system };
        let mut tally = Tally::new(matches!(goal, Goal::Spoken(..)));
        files::write(&self.output, |out| {
            let transcribing = matches!(goal, Goal::Transcript);
            let mut printer = Printer::new(out, format, system.translator, transcribing, request.nbest > 1)?;
            printer.models.extend(paths.iter().zip(system.languages.iter().flat_map(|it| it.translators())));
            let run = if self.stream { run::stream } else { run::batch };
            run(input, system, &mut printer, &mut tally)?;
            // An earlier file is worth more than empty lines.
            if tally.all_failed() { tally.result() } else { Ok(()) }
        })?;
        note_unpronounced(tally.unpronounced);
        if let (Goal::Spoken(_, say), Some(lines)) = (goal, &tally.said) {
            say(lines)?;
        }
        tally.result()
    }
}

/// Whether a glossary's targets look like the model's source language, and its sources do not.
fn is_reversed(terms: &[Pair], translator: &Translator) -> bool {
    let known = |side: fn(&Pair) -> &str| -> f32 {
        terms.iter().take(GLOSSARY_SAMPLE).map(|term| translator.familiarity(side(term))).sum()
    };
    known(|term| &term.target) > 4.0 * known(|term| &term.source)
}

/// Voices lines, each with the number of the model that wrote it.
type Say<'a> = &'a dyn Fn(&[(usize, String)]) -> Result<()>;

/// What is wanted of each utterance.
enum Goal<'a> {
    Transcript,
    Translation,
    #[cfg_attr(not(feature = "audio"), expect(dead_code))]
    Spoken(&'a Path, Say<'a>),
}

pub fn translate(args: TranslateArgs) -> Result<()> {
    let common = &args.common;
    let translators = common.translators(&args.model)?;
    #[cfg(feature = "neural")]
    let translators = match (&args.rescore, &translators[..]) {
        (None, _) => translators,
        (Some(path), [translator]) => {
            let network = Translator::open(path)?;
            vec![translator.clone().with_rescoring(&network).map_err(|error| error.in_file(path))?]
        }
        _ => return Err(Error::usage("a network rescores one direction", "give one model with --rescore")),
    };
    #[cfg(feature = "audio")]
    if let Some(speaker) = args.speak.speaker(&translators, &common.target_language)? {
        let goal = Goal::Spoken(speaker.output, &|lines| speaker.say(lines));
        return common.translate(&args.model, translators, goal);
    }
    common.translate(&args.model, translators, Goal::Translation)
}

pub fn transcribe(TranscribeArgs { model, lm, common }: TranscribeArgs) -> Result<()> {
    let architecture = common.architecture.map_or(Architecture::Decoupled, Into::into);
    let mut translators = common.translators(&model)?;
    if translators.len() > 1 {
        return common.run_several(&model, translators, architecture, Goal::Transcript);
    }
    let translator = translators.pop();
    common.run(translator.as_ref(), architecture, Goal::Transcript, |ears| match &translator {
        None => LanguageModel::open(lm.unwrap_or_default())?.recognition(ears.acoustics(), common.speed()),
        Some(translator) if architecture == Architecture::Decoupled => {
            translator.recognition(ears.acoustics())
        }
        Some(translator) => translator.speech(ears.acoustics(), architecture),
    })
}
