//! One way in for every format: a stream of utterances, each a lattice or its own error.

use std::io::{BufRead, Cursor, Read};
use std::path::Path;

use super::fst::MAGIC;
use super::records::is_blank;
use super::{Format, Lattice, Options, Transducer, confnet, kaldi, nbest, slf};
use crate::{Lines, Result};

/// One entry of a lattice file.
#[derive(Clone, Debug)]
pub struct Utterance {
    /// The format's own id; else the file's stem for SLF and OpenFst; else the entry's number, from 1.
    pub id: String,
    /// An error names the file, the place and the id. One of kind [`Usage`](crate::ErrorKind::Usage) would
    /// recur for every entry, so stop there.
    pub lattice: Result<Lattice>,
}

/// The entries of a file, read as they are asked for. Damage to a binary file ends them.
pub type Utterances = Box<dyn Iterator<Item = Utterance> + Send>;

/// What a format's reader yields: the id, where the file gives one, and the lattice.
pub(super) type Entry = (Option<String>, Result<Lattice>);

/// Opens a file of lattices. `-` is standard input.
#[cfg(not(target_family = "wasm"))]
pub fn open(path: &Path, format: Format, options: &Options) -> Result<Utterances> {
    read(crate::files::open_text(path)?, path, format, options)
}

/// Reads lattices from any source. `name` serves only for ids and messages.
pub fn read(
    reader: impl BufRead + Send + 'static,
    name: &Path,
    format: Format,
    options: &Options,
) -> Result<Utterances> {
    options.check()?;
    let (head, reader) = peek(reader).map_err(|error| error.in_file(name))?;
    let options = options.clone();
    let entries: Box<dyn Iterator<Item = Entry> + Send> = match format {
        Format::Plf => Box::new(by_line(reader, move |line| {
            Some((None, Lattice::from_plf(line).map(|lattice| options.apply(lattice, 1.0))))
        })),
        Format::Slf => Box::new(slf::read(reader, options)),
        Format::Kaldi if head.windows(4).any(|bytes| bytes == MAGIC) => {
            Box::new(kaldi::binary(reader, options))
        }
        Format::Kaldi | Format::Confnet if confnet::is_sausage(&String::from_utf8_lossy(&head)) => {
            Box::new(by_line(reader, move |line| confnet::sausage(line, &options)))
        }
        Format::Kaldi => Box::new(kaldi::text(reader, options)),
        Format::Confnet => Box::new(confnet::moses(reader, options)),
        Format::Nbest => Box::new(nbest::read(reader, options)),
        Format::Fst => Box::new(std::iter::once_with(move || {
            (None, Transducer::read(reader, &options).and_then(|fst| fst.to_lattice(&options)))
        })),
    };
    let name = name.to_owned();
    Ok(Box::new(entries.zip(1..).map(move |((id, lattice), number)| {
        let id = id.unwrap_or_else(|| format.default_id(&name, number));
        Utterance { lattice: lattice.map_err(|error| error.in_file(&name).in_utterance(&id)), id }
    })))
}

impl Format {
    /// The id of entry `number`, counted from 1, of a file that gives it none.
    pub fn default_id(self, path: &Path, number: usize) -> String {
        if !matches!(self, Format::Slf | Format::Fst) || path == Path::new("-") {
            return number.to_string();
        }
        let mut stem = Path::new(path.file_name().unwrap_or_default());
        for wrapper in ["gz", "txt"] {
            if stem.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wrapper)) {
                stem = Path::new(stem.file_stem().unwrap_or_default());
            }
        }
        let stem = stem.file_stem().unwrap_or_default().to_string_lossy();
        if number == 1 { stem.into_owned() } else { format!("{stem}-{number}") }
    }
}

/// The input up to the end of its first line that is not blank, and a reader of all the input.
pub(super) fn peek<R: BufRead>(mut reader: R) -> Result<(Vec<u8>, impl BufRead + use<R>)> {
    let (mut head, mut start) = (Vec::new(), reader.by_ref().take(4096));
    while start.read_until(b'\n', &mut head)? > 0 && is_blank(&String::from_utf8_lossy(&head)) {}
    Ok((head.clone(), Cursor::new(head).chain(reader)))
}

fn by_line(reader: impl BufRead, parse: impl Fn(&str) -> Option<Entry>) -> impl Iterator<Item = Entry> {
    Lines::strict(reader).zip(1..).filter_map(move |(line, number)| {
        let (id, lattice) = line.map_or_else(|error| Some((None, Err(error))), |line| parse(&line))?;
        Some((id, lattice.map_err(|error| error.at_line(number))))
    })
}
