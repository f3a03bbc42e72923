//! The one error type: where it went wrong, why, and what to do about it.

use std::{fmt, io, path::Path};

/// Of a longer cause or id, this many characters are shown: half from each end.
const SHOWN_CHARACTERS: usize = 1000;

/// The result of anything in this crate that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The data is malformed, or past a stated limit.
    Input,
    /// A model file is cut, damaged, or of another kind or version.
    Model,
    /// The options contradict each other or the input.
    Usage,
    /// Reading or writing failed.
    Io(io::ErrorKind),
    /// The caller's [`Progress`](crate::Progress) asked to stop.
    Interrupted,
}

/// An error that prints as `file:line: cause; remedy`.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    file: Option<String>,
    line: Option<usize>,
    utterance: Option<String>,
    cause: String,
    remedy: String,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>, remedy: impl Into<String>) -> Error {
        let (cause, remedy) = (cause.into(), remedy.into());
        Error(Box::new(Details { kind, file: None, line: None, utterance: None, cause, remedy }))
    }

    /// Malformed data.
    pub fn input(cause: impl Into<String>, remedy: impl Into<String>) -> Error {
        Error::new(ErrorKind::Input, cause, remedy)
    }

    /// Options that cannot be honoured.
    pub fn usage(cause: impl Into<String>, remedy: impl Into<String>) -> Error {
        Error::new(ErrorKind::Usage, cause, remedy)
    }

    /// A model whose contents do not fit together.
    pub(crate) fn damaged(cause: impl fmt::Display) -> Error {
        Error::new(ErrorKind::Model, format!("the model is damaged ({cause})"), "copy or train it again")
    }

    /// Names the file, unless one is named already. `-` is standard input.
    #[must_use]
    pub fn in_file(mut self, path: impl AsRef<Path>) -> Error {
        let path = path.as_ref();
        let name = if path == Path::new("-") { "standard input".into() } else { path.display().to_string() };
        self.0.file.get_or_insert(name);
        self
    }

    /// Names the line, counted from 1, unless one is named already.
    #[must_use]
    pub fn at_line(mut self, line: usize) -> Error {
        self.0.line.get_or_insert(line);
        self
    }

    /// Names the utterance, unless one is named already.
    #[must_use]
    pub fn in_utterance(mut self, id: impl Into<String>) -> Error {
        self.0.utterance.get_or_insert(id.into());
        self
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }
}

/// Text that may quote a damaged file, which must neither flood a terminal nor send it control codes.
fn shown(text: &str) -> String {
    let mut letters = text.chars();
    let start: String = letters.by_ref().take(SHOWN_CHARACTERS / 2).collect();
    let rest = letters.as_str();
    let cut = rest.char_indices().nth_back(SHOWN_CHARACTERS / 2 - 1).map_or(0, |(at, _)| at);
    let whole = [start.as_str(), if cut > 0 { " ... " } else { "" }, &rest[cut..]].concat();
    whole.replace(|letter: char| letter.is_control() && !matches!(letter, '\n' | '\t'), "\u{fffd}")
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { file, line, utterance, cause, remedy, .. } = &*self.0;
        match (file, line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        if let Some(id) = utterance {
            write!(f, "utterance {}: ", shown(id))?;
        }
        let cause = shown(cause);
        if remedy.is_empty() { write!(f, "{cause}") } else { write!(f, "{cause}; {remedy}") }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        let remedy = match error.kind() {
            io::ErrorKind::NotFound => "check the path",
            io::ErrorKind::IsADirectory => "name a file",
            io::ErrorKind::PermissionDenied => "check its permissions",
            io::ErrorKind::StorageFull => "free some space",
            io::ErrorKind::UnexpectedEof => "the file is cut short, so copy it again",
            _ => "",
        };
        Error::new(ErrorKind::Io(error.kind()), error.to_string(), remedy)
    }
}
