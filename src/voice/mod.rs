//! Speech synthesis through another program: espeak-ng, or Piper.
//!
//! The program is run with no shell, and reads the text from its standard input.
//!
//! ```no_run
//! use morphst::voice::{Sound, Voice};
//!
//! let mut sound = Sound::new()?;
//! Voice::espeak("es")?.say(["Mañana hará calor."], &mut sound)?;
//! sound.write_wav(&mut std::fs::File::create("forecast.wav")?)?;
//! # Ok::<(), morphst::Error>(())
//! ```

mod phones;
mod sound;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use self::phones::{Accent, Alphabet};
pub use self::sound::Sound;
use crate::phonetics::{Pronouncer, Rules};
use crate::{Error, Result, Space, text};

#[derive(Clone, Debug)]
enum Synthesiser {
    Espeak(String),
    Piper(PathBuf),
}

/// A synthesiser that was found to work.
#[derive(Clone, Debug)]
pub struct Voice {
    synthesiser: Synthesiser,
    /// Set if it is given phones.
    accent: Option<Accent>,
}

/// The code of the built-in language that `space` was made from, told by how it counts.
pub fn language_of(space: &Space) -> Option<&'static str> {
    let counting = space.pronouncer()?.number_words("21")?;
    let counts_so = |code: &&str| {
        Rules::built_in(code)
            .is_ok_and(|rules| Pronouncer::new(rules).number_words("21").as_ref() == Some(&counting))
    };
    ["eu", "es", "en", "zh"].into_iter().find(counts_so)
}

/// Both programs take what stands in double brackets for phones, and espeak-ng obeys control characters.
fn as_data(line: &str) -> String {
    text::nfc(line).replace(|sign: char| sign.is_control() || sign == '[' || sign == ']', " ")
}

impl Voice {
    /// espeak-ng's voice for a language, such as `es`, `en-gb` or, with a variant, `eu+f3`.
    pub fn espeak(language: &str) -> Result<Voice> {
        let (code, variant) = language.split_at(language.find('+').unwrap_or(language.len()));
        let is_name = |sign: char| sign.is_alphanumeric() || "+-_".contains(sign);
        if !language.starts_with(char::is_alphabetic) || !language.chars().all(is_name) {
            return Err(Error::usage(format!("{language:?} is not a language"), "give a code such as es"));
        }
        let code = code.to_lowercase().replace('_', "-");
        let name = match Accent::of(&code) {
            // The plain Mandarin voice reads pinyin as English.
            Some(Accent::Mandarin) => "cmn-latn-pinyin",
            Some(accent) if !code.contains('-') => accent.espeak_voice(),
            _ => &code,
        };
        Voice { synthesiser: Synthesiser::Espeak(format!("{name}{variant}")), accent: None }.checked()
    }

    /// Piper with a voice's `.onnx` file, beside which its `.onnx.json` lies.
    pub fn piper(model: impl AsRef<Path>) -> Result<Voice> {
        let model = model.as_ref();
        if !model.is_file() {
            let remedy = "name a Piper voice's .onnx file; `python3 -m piper.download_voices` fetches them";
            return Err(Error::usage("there is no such voice", remedy).in_file(model));
        }
        Voice { synthesiser: Synthesiser::Piper(std::path::absolute(model)?), accent: None }.checked()
    }

    /// A missing program or voice is better found before there is something to say.
    fn checked(self) -> Result<Voice> {
        self.run("a\n", &mut Sound::new()?).map(|()| self)
    }

    /// The same voice for lines in the pronunciation space of `language`, which it says from their phones.
    pub fn for_phones(self, language: &str) -> Result<Voice> {
        match (Accent::of(language), &self.synthesiser) {
            (None, _) => Err(Error::usage(
                format!("the phones of {language:?} are not known"),
                "choose eu, es, en or zh",
            )),
            (Some(Accent::Mandarin), Synthesiser::Piper(_)) => {
                Err(Error::usage("Piper cannot read pinyin", "leave the voice out, so that espeak-ng speaks"))
            }
            (accent, _) => Ok(Voice { accent, ..self }),
        }
    }

    /// Appends the lines to `sound`, each as a sentence.
    pub fn say<'a>(&self, lines: impl IntoIterator<Item = &'a str>, sound: &mut Sound) -> Result<()> {
        // espeak-ng pauses at a blank line, and not at every end of a line.
        let (alphabet, end) = match self.synthesiser {
            Synthesiser::Espeak(_) => (Alphabet::Espeak, "\n\n"),
            Synthesiser::Piper(_) => (Alphabet::Ipa, "\n"),
        };
        // Piper fails if it has only marks to say.
        let is_said = |sign: char| {
            if alphabet == Alphabet::Ipa { sign.is_alphanumeric() } else { !sign.is_whitespace() }
        };
        let mut script = String::new();
        for line in lines.into_iter().map(as_data).filter(|line| line.contains(is_said)) {
            script.extend([&self.accent.map(|accent| accent.write(&line, alphabet)).unwrap_or(line), end]);
        }
        if script.is_empty() { Ok(()) } else { self.run(&script, sound) }
    }

    fn run(&self, script: &str, sound: &mut Sound) -> Result<()> {
        let folder = tempfile::tempdir()?;
        let (input, wav) = (folder.path().join("text"), folder.path().join("speech.wav"));
        std::fs::write(&input, script)?;
        let (program, install, help) = match self.synthesiser {
            Synthesiser::Espeak(_) => (
                "espeak-ng",
                "install it with `apt install espeak-ng` or `brew install espeak-ng`",
                "`espeak-ng --voices` lists its languages",
            ),
            Synthesiser::Piper(_) => {
                ("piper", "install it with `pip install piper-tts`", "check the voice's two files")
            }
        };
        let mut command = Command::new(program);
        match &self.synthesiser {
            Synthesiser::Espeak(voice) => command.args(["--stdin", "-b", "1", "-v", voice, "-w"]),
            Synthesiser::Piper(model) => {
                command.env("PYTHONUTF8", "1").arg("--model").arg(model).arg("--output_file")
            }
        };
        let output = command.arg(&wav).stdin(std::fs::File::open(&input)?).output().map_err(|error| {
            match error.kind() {
                io::ErrorKind::NotFound => {
                    Error::input(format!("the program {program} was not found"), install)
                }
                _ => Error::from(error).in_file(program),
            }
        })?;
        if !output.status.success() || !wav.is_file() {
            let messages = String::from_utf8_lossy(&output.stderr);
            let last = messages.lines().rfind(|line| !line.trim().is_empty()).unwrap_or("it wrote no sound");
            return Err(Error::input(format!("{program} failed ({})", last.trim()), help));
        }
        sound.append(&wav)
    }
}
