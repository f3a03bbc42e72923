//! The utterances that `translate`, `transcribe` and `tune` read: text, lattices, scores or audio.

use std::path::{Path, PathBuf};

#[cfg(feature = "audio")]
use morphst::audio::{self, Audio, Wav2Vec2};
use morphst::lattice::{self, Lattice};
use morphst::phonetics::{Pronouncer, Rules};
use morphst::speech::{Labels, Lexicon, ScoreArchive, Scores};
use morphst::{Acoustics, Error, Lines, Result, Translator, files};

use super::lattice::ReadArgs;

const AUDIO_EXTENSIONS: [&str; 8] = ["wav", "flac", "mp3", "ogg", "oga", "sph", "nist", "raw"];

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
    /// A wav2vec2 CTC model, by folder or hub name, for audio
    #[arg(long, value_name = "MODEL", conflicts_with = "labels", help_heading = "Speech")]
    acoustic: Option<PathBuf>,
    /// The language spoken, such as eus: for a multilingual acoustic model, and for pronunciations
    #[arg(long, value_name = "L", help_heading = "Speech")]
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
    /// None for a line, which goes by its number.
    pub id: Option<String>,
    pub content: Result<Content>,
}

type Items = Box<dyn Iterator<Item = Item> + Send>;

/// What turns scores or audio into words.
pub struct Ears {
    labels: Labels,
    lexicon: Option<Lexicon>,
    frame_seconds: f64,
    #[cfg(feature = "audio")]
    pub model: Option<Wav2Vec2>,
}

impl Ears {
    pub fn acoustics(&self) -> Acoustics<'_> {
        Acoustics { labels: &self.labels, lexicon: self.lexicon.as_ref(), frame_seconds: self.frame_seconds }
    }
}

/// Files whose formats are known, with all that reading them needs.
pub struct Input {
    files: Vec<(PathBuf, Format)>,
    options: lattice::Options,
    #[cfg(feature = "audio")]
    rate: Option<u32>,
    pub ears: Option<Ears>,
}

fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

fn stem(path: &Path) -> String {
    let name = Path::new(path.file_name().unwrap_or_default());
    let packed = name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("gz"));
    let name = if packed { Path::new(name.file_stem().unwrap_or_default()) } else { name };
    name.file_stem().unwrap_or_default().to_string_lossy().into_owned()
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

    fn format(&self, path: &Path) -> Format {
        let unnamed = match (&self.acoustic, &self.labels) {
            (Some(_), _) => Format::Audio,
            (_, Some(_)) => Format::Npy,
            _ => Format::Text,
        };
        match self.from.or_else(|| self.format_by_name(path)).unwrap_or(unnamed) {
            Format::Lattice(lattice::Format::Kaldi) if self.labels.is_some() => Format::Archive,
            format => format,
        }
    }

    /// A folder stands for its `wav.scp`, or else for its files of known formats in order of name.
    fn expand(&self, path: &Path) -> Result<Vec<PathBuf>> {
        if !is_stdin(path) && !path.metadata()?.is_dir() {
            return Ok(vec![path.into()]);
        }
        if let Some(file) = [path.into(), path.join("wav.scp")]
            .into_iter()
            .find(|file: &PathBuf| is_stdin(file) || file.is_file())
        {
            return Ok(vec![file]);
        }
        let mut paths = path.read_dir()?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<PathBuf>>>()?;
        paths.retain(|path| self.format_by_name(path).is_some());
        paths.sort();
        if paths.is_empty() {
            Err(Error::input("the folder has no lattices, scores or audio", "name the files"))
        } else {
            Ok(paths)
        }
    }

    fn ears(&self, files: &[(PathBuf, Format)]) -> Result<Option<Ears>> {
        let first = |formats: [Format; 2]| {
            files.iter().find(|(_, format)| formats.contains(format)).map(|(path, _)| path)
        };
        let lexicon = || self.lexicon.as_deref().map(Lexicon::open).transpose();
        if let Some(path) = first([Format::Audio, Format::Scp]) {
            let missing = Error::usage(
                "audio needs an acoustic model",
                "add --acoustic, such as facebook/wav2vec2-base-960h for English",
            );
            return self
                .hear(self.acoustic.as_deref().ok_or_else(|| missing.in_file(path))?, lexicon()?)
                .map(Some);
        }
        let Some(path) = first([Format::Npy, Format::Archive]) else { return Ok(None) };
        let near = path
            .ancestors()
            .skip(1)
            .take(2)
            .flat_map(|folder| ["vocab.json", "tokens.txt"].map(|name| folder.join(name)));
        let labels = self.labels.clone().or_else(|| near.into_iter().find(|labels| labels.is_file()));
        let labels = labels.ok_or_else(|| {
            Error::usage("scores need their labels", "add --labels vocab.json").in_file(path)
        })?;
        Ok(Some(Ears {
            labels: Labels::open_for(&labels, self.language.as_deref())?,
            lexicon: lexicon()?,
            frame_seconds: self.lattices.frame_shift.map_or(0.02, f64::from),
            #[cfg(feature = "audio")]
            model: None,
        }))
    }

    #[cfg(feature = "audio")]
    fn hear(&self, acoustic: &Path, lexicon: Option<Lexicon>) -> Result<Ears> {
        let model = super::progress::with_bars(|progress| {
            Wav2Vec2::open(acoustic, self.language.as_deref(), progress)
        })?;
        Ok(Ears {
            labels: model.labels().clone(),
            lexicon,
            frame_seconds: model.frame_seconds(),
            model: Some(model),
        })
    }

    #[cfg(not(feature = "audio"))]
    fn hear(&self, _: &Path, _: Option<Lexicon>) -> Result<Ears> {
        Err(Error::usage("this build cannot read audio", "build it with the `audio` feature"))
    }

    /// No path means standard input. A missing file is an error here, before any work is done.
    pub fn open(&self, paths: &[PathBuf]) -> Result<Input> {
        let stdin = [PathBuf::from("-")];
        let mut files = Vec::new();
        for path in if paths.is_empty() { &stdin } else { paths } {
            files.extend(
                self.expand(path)
                    .map_err(|error| error.in_file(path))?
                    .into_iter()
                    .map(|path| (path.clone(), self.format(&path))),
            );
        }
        Ok(Input {
            options: self.lattices.options()?,
            ears: self.ears(&files)?,
            files,
            #[cfg(feature = "audio")]
            rate: self.rate,
        })
    }
}

impl Input {
    pub fn formats(&self) -> impl Iterator<Item = Format> {
        self.files.iter().map(|(_, format)| *format)
    }

    /// Whether the next utterance may be long in coming.
    pub fn is_live(&self) -> bool {
        self.files.iter().any(|(path, _)| is_stdin(path) || !path.is_file())
    }

    /// The utterances of all the files in order, read as they are asked for.
    pub fn items(&self) -> impl Iterator<Item = Item> + Send + use<> {
        let reader = Reader {
            options: self.options.clone(),
            labels: self.ears.as_ref().map(|ears| ears.labels.clone().into()),
            #[cfg(feature = "audio")]
            rates: (
                self.rate,
                self.ears.as_ref().and_then(|ears| ears.model.as_ref()).map_or(0, Wav2Vec2::sample_rate),
            ),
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
        id: Some(stem(path)),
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
            Format::Text => Box::new(Lines::new(files::open_text(path)?).map(move |line| Item {
                id: None,
                content: line.map(Content::Text).map_err(|error| error.in_file(&name)),
            })),
            Format::Lattice(format) => {
                Box::new(lattice::open(path, format, &self.options)?.map(|utterance| Item {
                    id: Some(utterance.id),
                    content: utterance.lattice.map(Content::Lattice),
                }))
            }
            Format::Npy => one(path, Scores::read_npy(files::open(path)?).and_then(checked)),
            Format::Archive => {
                Box::new(ScoreArchive::new(files::open(path)?).map(move |entry| match entry {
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
