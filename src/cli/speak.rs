//! `morphst speak`, and the voices of `translate --speak`.

use std::path::{Path, PathBuf};

use morphst::voice::{Sound, Voice, language_of};
use morphst::{Error, Result, Space, Translator, files};

use super::space::SpaceArg;

#[derive(clap::Args)]
pub struct Args {
    /// Text, a sentence or more to a line; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    /// The language, as espeak-ng names it, such as es or es+f3
    #[arg(short, long, value_name = "L", required_unless_present = "voice")]
    language: Option<String>,
    /// Speak through Piper, with this voice's .onnx file
    #[arg(long, value_name = "FILE")]
    voice: Option<PathBuf>,
    /// What the lines hold
    #[arg(long, default_value = "text")]
    space: SpaceArg,
    /// The WAV file to write, or - for standard output
    #[arg(short, long, value_name = "OUT.wav")]
    output: PathBuf,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Speech out")]
pub struct SpeakArgs {
    /// Also say the translations, into this file
    #[arg(long, value_name = "OUT.wav")]
    pub speak: Option<PathBuf>,
    /// Speak through Piper, with this voice's .onnx file, once for each model
    #[arg(long, value_name = "FILE", requires = "speak")]
    voice: Vec<PathBuf>,
}

/// `option` is the one that names the language.
fn voice(language: Option<&str>, piper: Option<&PathBuf>, has_phones: bool, option: &str) -> Result<Voice> {
    let language = || {
        language.ok_or_else(|| Error::usage("the language to speak is not known", format!("add {option}")))
    };
    let voice = piper.map_or_else(|| Voice::espeak(language()?), Voice::piper)?;
    if has_phones { voice.for_phones(language()?) } else { Ok(voice) }
}

pub fn run(Args { files, language, voice: piper, space, output }: Args) -> Result<()> {
    let voice = voice(language.as_deref(), piper.as_ref(), space == SpaceArg::Pronunciation, "--language")?;
    let mut sound = Sound::new()?;
    for path in files {
        voice.say(files::read_lines(&path)?.iter().map(String::as_str), &mut sound)?;
    }
    files::write(&output, |out| sound.write_wav(out))
}

/// Says translations into a file.
pub struct Speaker<'a> {
    pub output: &'a Path,
    /// One for each model.
    voices: Vec<Voice>,
}

impl SpeakArgs {
    /// Finds the voices before any work is done, if speech was asked for.
    pub fn speaker(&self, translators: &[Translator], languages: &[String]) -> Result<Option<Speaker<'_>>> {
        let Some(output) = &self.speak else { return Ok(None) };
        if output == Path::new("-") {
            return Err(Error::usage("standard output is taken by the translations", "give --speak a file"));
        }
        if [languages.len(), self.voice.len()].iter().any(|count| ![0, translators.len()].contains(count)) {
            return Err(Error::usage(
                "the voices do not match the models",
                "give one language or voice for each",
            ));
        }
        let find = |(at, translator): (usize, &Translator)| {
            let space = translator.target_space();
            let language = languages.get(at).map(String::as_str).or_else(|| language_of(space));
            voice(language, self.voice.get(at), matches!(space, Space::Pronunciation(_)), "--target-language")
        };
        Ok(Some(Speaker { output, voices: translators.iter().enumerate().map(find).collect::<Result<_>>()? }))
    }
}

impl Speaker<'_> {
    /// Each line comes with the number of the model that wrote it.
    pub fn say(&self, lines: &[(usize, String)]) -> Result<()> {
        let mut sound = Sound::new()?;
        for turn in lines.chunk_by(|a, b| a.0 == b.0) {
            self.voices[turn[0].0].say(turn.iter().map(|(_, line)| line.as_str()), &mut sound)?;
        }
        files::write(self.output, |out| sound.write_wav(out))
    }
}
