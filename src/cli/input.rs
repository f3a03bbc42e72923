//! The utterances that `translate`, `transcribe` and `tune` read: text, lattices, scores or audio.

use std::path::{Path, PathBuf};

#[cfg(feature = "audio")]
use morphst::audio::{self, AcousticModel, Audio};
use morphst::lattice::{self, Lattice};
use morphst::phonetics::{Pronouncer, Rules};
use morphst::speech::{Labels, Lexicon, ScoreArchive, Scores};
use morphst::{Error, Result, Translator, files};

use super::ears::Ears;
use super::lattice::ReadArgs;

const AUDIO_EXTENSIONS: [&str; 9] = ["wav", "flac", "mp3", "ogg", "oga", "opus", "sph", "nist", "raw"];
/// Text whose markup would be translated with its words.
const MARKUP_EXTENSIONS: [&str; 5] = ["tmx", "xlf", "xliff", "srt", "vtt"];

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Lattice(lattice::Format),
    Npy,
    /// Kaldi matrices.
    Archive,
    Audio,
    Scp,
}

fn parse_format(name: &str) -> Result<Format, String> {
    Ok(match name.to_lowercase().as_str() {
        "text" => Format::Text,
        "npy" => Format::Npy,
        "audio" => Format::Audio,
        "scp" => Format::Scp,
        _ => Format::Lattice(
            name.parse()
                .map_err(|_| "choose from text, plf, slf, kaldi, fst, confnet, nbest, npy, audio, scp")?,
        ),
    })
}

#[derive(clap::Args)]
pub struct InputArgs {
    /// Format of the input: text, plf, slf, kaldi, fst, confnet, nbest, npy, audio or scp [default: by file name]
    #[arg(long, value_name = "FORMAT", value_parser = parse_format)]
    from: Option<Format>,
    #[command(flatten, next_help_heading = "Lattices")]
    lattices: ReadArgs,
    /// The acoustic model's labels, for scores [default: vocab.json or tokens.txt beside them]
    #[arg(long, value_name = "FILE", help_heading = "Speech")]
    labels: Option<PathBuf>,
    /// Pronunciations in those labels [default: words are spelt, or pronounced if their language is known]
    #[arg(long, value_name = "FILE", help_heading = "Speech")]
    lexicon: Option<PathBuf>,
    /// For audio: a model from `morphst acoustic train`, or a wav2vec2 CTC model by folder or hub name
    #[arg(long, value_name = "MODEL", conflicts_with = "labels", help_heading = "Speech")]
    acoustic: Vec<PathBuf>,
    /// The input's language: for pronunciations, a multilingual acoustic model (such as eus) or a glossary
    #[arg(long, visible_alias = "source-language", value_name = "L", help_heading = "Speech")]
    pub language: Option<String>,
    /// The audio is raw 16-bit mono PCM at this rate
    #[arg(long, value_name = "HZ", requires = "acoustic", help_heading = "Speech")]
    rate: Option<u32>,
}

pub enum Content {
    Text(String),
    Lattice(Lattice),
    Scores(Scores),
    #[cfg(feature = "audio")]
    Audio(Audio),
}

pub struct Item {
    /// None for a line or for standard input, which go by its number.
    pub id: Option<String>,
    pub content: Result<Content>,
}

impl Item {
    /// Where in its recording it begins: zero, except for a Kaldi segment.
    pub fn start_seconds(&self) -> f32 {
        match &self.content {
            #[cfg(feature = "audio")]
            Ok(Content::Audio(audio)) => audio.start_seconds() as f32,
            _ => 0.0,
        }
    }
}

type Items = Box<dyn Iterator<Item = Item> + Send>;

/// Files whose formats are known, with all that reading them needs.
pub struct Input {
    files: Vec<(PathBuf, Format)>,
    /// What messages call all of them.
    pub name: PathBuf,
    options: lattice::Options,
    #[cfg(feature = "audio")]
    rate: Option<u32>,
    /// One for each acoustic model or list of labels, and none for text and lattices.
    pub ears: Vec<Ears>,
}

#[cfg(feature = "audio")]
fn sample_rate(ears: Option<&Ears>) -> u32 {
    Ears::model(ears).map_or(0, AcousticModel::sample_rate)
}

/// Opens a model, which learns how words sound from `language` if that has built-in rules.
pub fn open_translator(path: &Path, language: Option<&str>) -> Result<Translator> {
    let translator = Translator::open(path)?;
    Ok(match language.map(Rules::built_in) {
        Some(Ok(rules)) => translator.or_language(Pronouncer::new(rules)),
        _ => translator,
    })
}

impl InputArgs {
    fn format_by_name(&self, path: &Path) -> Option<Format> {
        match files::extension(path).as_str() {
            "npy" => Some(Format::Npy),
            "scp" => Some(Format::Scp),
            extension if AUDIO_EXTENSIONS.contains(&extension) => Some(Format::Audio),
            _ => lattice::Format::of_path(path).map(Format::Lattice),
        }
    }

    fn format(&self, path: &Path) -> Result<Format> {
        if self.from.is_none() && MARKUP_EXTENSIONS.contains(&files::extension(path).as_str()) {
            let remedy = "give plain text, or add --from text";
            return Err(Error::usage("its markup would be translated with its words", remedy).in_file(path));
        }
        let unnamed = match (self.acoustic.first(), &self.labels) {
            (Some(_), _) => Format::Audio,
            (_, Some(_)) => Format::Npy,
            _ => Format::Text,
        };
        Ok(match self.from.or_else(|| self.format_by_name(path)).unwrap_or(unnamed) {
            Format::Lattice(lattice::Format::Kaldi) if self.labels.is_some() => Format::Archive,
            format => format,
        })
    }

    /// A folder stands for its `wav.scp`, or else for its files of known formats in order of name.
    fn expand(&self, path: &Path) -> Result<Vec<PathBuf>> {
        if files::is_standard(path) || !path.metadata()?.is_dir() {
            return Ok(vec![path.into()]);
        }
        if path.join("wav.scp").is_file() {
            return Ok(vec![path.join("wav.scp")]);
        }
        let mut paths = path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<PathBuf>>>()?;
        // A copy made on macOS has a hidden `._NAME` beside each file.
        paths.retain(|path| self.format_by_name(path).is_some() && !files::stem(path).starts_with('.'));
        paths.sort();
        if paths.is_empty() {
            Err(Error::input("the folder has no lattices, scores or audio", "name the files"))
        } else {
            Ok(paths)
        }
    }

    fn ears(&self, files: &[(PathBuf, Format)]) -> Result<Vec<Ears>> {
        let first = |formats: [Format; 2]| {
            files.iter().find(|(_, format)| formats.contains(format)).map(|(path, _)| path)
        };
        let lexicon = || self.lexicon.as_deref().map(Lexicon::open).transpose();
        if let Some(path) = first([Format::Audio, Format::Scp]) {
            if self.acoustic.is_empty() {
                let remedy = "add --acoustic, such as facebook/wav2vec2-base-960h for English, or train one";
                return Err(Error::usage("audio needs an acoustic model", remedy).in_file(path));
            }
            let language = self.language.as_deref();
            return self.acoustic.iter().map(|name| Ears::for_audio(name, language, lexicon()?)).collect();
        }
        let Some(path) = first([Format::Npy, Format::Archive]) else { return Ok(Vec::new()) };
        let near = path
            .ancestors()
            .skip(1)
            .take(2)
            .flat_map(|folder| ["vocab.json", "tokens.txt"].map(|name| folder.join(name)));
        let labels = self.labels.clone().or_else(|| near.into_iter().find(|labels| labels.is_file()));
        let labels = labels.ok_or_else(|| {
            Error::usage("scores need their labels", "add --labels vocab.json").in_file(path)
        })?;
        let frame_seconds = self.lattices.frame_shift.map_or(0.02, f64::from);
        Ok(vec![Ears::for_scores(
            Labels::open_for(&labels, self.language.as_deref())?,
            lexicon()?,
            frame_seconds,
        )])
    }

    /// A missing file is an error here, before any work is done.
    pub fn open(&self, paths: &[PathBuf]) -> Result<Input> {
        if self.acoustic.len() > 1 {
            let remedy = "give one, or give `translate` a translation model for each";
            return Err(Error::usage("there are several acoustic models", remedy));
        }
        self.open_for_several(paths)
    }

    /// As [`open`](Self::open), with an acoustic model for each language.
    pub fn open_for_several(&self, paths: &[PathBuf]) -> Result<Input> {
        let files = paths.iter().map(|path| self.expand(path).map_err(|error| error.in_file(path)));
        let files = files.collect::<Result<Vec<_>>>()?.into_iter().flatten();
        let files = files.map(|path| self.format(&path).map(|format| (path, format)));
        let files = files.collect::<Result<Vec<_>>>()?;
        let ears = self.ears(&files)?;
        #[cfg(feature = "audio")]
        if ears.iter().any(|other| sample_rate(Some(other)) != sample_rate(ears.first())) {
            let cause = "the acoustic models have different sample rates, so their scores cannot be compared";
            return Err(Error::usage(cause, "train them with one --rate"));
        }
        Ok(Input {
            name: if let [path] = paths { path.clone() } else { "the input".into() },
            options: self.lattices.options()?,
            ears,
            files,
            #[cfg(feature = "audio")]
            rate: self.rate,
        })
    }
}

impl Input {
    /// Every file that will be read. A list that cannot be read is reported in its turn.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.files.iter().flat_map(|(path, format)| match format {
            #[cfg(feature = "audio")]
            Format::Scp
                if path.is_file()
                    && let Ok(list) = audio::Utterances::open(path, 0) =>
            {
                list.files()
            }
            _ => vec![path.clone()],
        })
    }

    pub fn formats(&self) -> impl Iterator<Item = Format> {
        self.files.iter().map(|(_, format)| *format)
    }

    /// Whether the next utterance may be long in coming.
    pub fn is_live(&self) -> bool {
        self.files.iter().any(|(path, _)| files::is_standard(path) || !path.is_file())
    }

    /// The utterances of all the files in order, read as they are asked for.
    pub fn items(&self) -> impl Iterator<Item = Item> + Send + use<> {
        let reader = Reader {
            options: self.options.clone(),
            labels: self.ears.first().map(|ears| ears.labels.clone().into()),
            #[cfg(feature = "audio")]
            rates: (self.rate, sample_rate(self.ears.first())),
        };
        self.files.clone().into_iter().flat_map(move |(path, format)| {
            reader.read(&path, format).unwrap_or_else(|error| one(&path, Err(error)))
        })
    }
}

struct Reader {
    options: lattice::Options,
    labels: Option<std::sync::Arc<Labels>>,
    /// The rate of raw audio, and the model's.
    #[cfg(feature = "audio")]
    rates: (Option<u32>, u32),
}

fn one(path: &Path, content: Result<Content>) -> Items {
    Box::new(std::iter::once(Item {
        id: (!files::is_standard(path)).then(|| files::stem(path)),
        content: content.map_err(|error| error.in_file(path)),
    }))
}

impl Reader {
    fn read(&self, path: &Path, format: Format) -> Result<Items> {
        let (name, labels) = (path.to_owned(), self.labels.clone());
        let checked = move |scores: Scores| {
            labels.iter().try_for_each(|labels| labels.check(&scores)).map(|()| Content::Scores(scores))
        };
        Ok(match format {
            Format::Text => {
                Box::new(super::lines(path)?.map(|line| Item { id: None, content: line.map(Content::Text) }))
            }
            Format::Lattice(format) => {
                Box::new(lattice::open(path, format, &self.options)?.map(|utterance| Item {
                    id: Some(utterance.id),
                    content: utterance.lattice.map(Content::Lattice),
                }))
            }
            Format::Npy => one(path, Scores::read_npy(files::open(path)?).and_then(checked)),
            Format::Archive => {
                Box::new(ScoreArchive::new(files::open_text(path)?).map(move |entry| match entry {
                    Ok((id, scores)) => Item {
                        content: checked(scores).map_err(|error| error.in_file(&name).in_utterance(&id)),
                        id: Some(id),
                    },
                    Err(error) => Item { id: None, content: Err(error.in_file(&name)) },
                }))
            }
            #[cfg(feature = "audio")]
            Format::Audio => {
                let (recorded, rate) = self.rates;
                let audio = recorded.map_or_else(
                    || Audio::open(path, rate),
                    |recorded| Audio::raw(files::open(path)?, recorded, rate),
                );
                one(path, audio.map(Content::Audio))
            }
            #[cfg(feature = "audio")]
            Format::Scp => Box::new(
                audio::Utterances::open(path, self.rates.1)?
                    .map(|(id, audio)| Item { id: Some(id), content: audio.map(Content::Audio) }),
            ),
            #[cfg(not(feature = "audio"))]
            Format::Audio | Format::Scp => unreachable!("`InputArgs::open` refuses audio in this build"),
        })
    }
}
