//! The names of the lattice formats, and the file names that go with them.

use std::fmt;
use std::str::FromStr;

use crate::{Error, Result};

/// A family of lattice files. Text and binary forms are told apart by their contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The Python lattice format of Moses, cdec and Joshua.
    Plf,
    /// HTK's standard lattice format, also written by PocketSphinx and SRILM.
    Slf,
    /// A Kaldi archive of Lattices or CompactLattices.
    Kaldi,
    /// An OpenFst transducer or acceptor.
    Fst,
    /// Confusion networks of Moses, or Kaldi's sausages.
    Confnet,
    /// N-best lists in the layout of Moses.
    Nbest,
}

const NAMES: [(&str, Format); 6] = [
    ("plf", Format::Plf),
    ("slf", Format::Slf),
    ("kaldi", Format::Kaldi),
    ("fst", Format::Fst),
    ("confnet", Format::Confnet),
    ("nbest", Format::Nbest),
];

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Format> {
        let found = NAMES.iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
        found.map(|&(_, format)| format).ok_or_else(|| {
            let names = NAMES.map(|(name, _)| name).join(", ");
            Error::usage(format!("{name} is not a lattice format"), format!("choose from {names}"))
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(NAMES[*self as usize].0)
    }
}

#[cfg(not(target_family = "wasm"))]
mod paths {
    use std::path::Path;

    use super::Format;
    use crate::{Lines, files};

    impl Format {
        /// The format that a file's name stands for, with or without `.gz`.
        ///
        /// HTK and Kaldi both use `.lat`, so the first line of such a file decides.
        pub fn of_path(path: &Path) -> Option<Format> {
            let name = path.file_name()?.to_string_lossy().to_lowercase();
            let name = name.strip_suffix(".gz").unwrap_or(&name);
            match name.strip_suffix(".txt").unwrap_or(name).rsplit_once('.')? {
                (_, "lat") if begins_with_a_key(path) => Some(Format::Kaldi),
                (_, "lat") => Some(Format::Slf),
                (_, "ark") => Some(Format::Kaldi),
                ("lat", job) if job.parse::<u32>().is_ok() => Some(Format::Kaldi),
                (_, "cn" | "sau") => Some(Format::Confnet),
                (_, extension) => extension.parse().ok(),
            }
        }
    }

    fn begins_with_a_key(path: &Path) -> bool {
        // Reading from a pipe would take the line away from its reader.
        let Some(Ok(file)) = path.is_file().then(|| files::open_text(path)) else { return false };
        let first = Lines::new(file).find(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()));
        first.is_some_and(|line| !line.is_ok_and(|line| line.contains(['=', '#'])))
    }
}
