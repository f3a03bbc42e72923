//! What a lattice file does not say about itself: its words, its scales, and which words are only noise.

use std::sync::Arc;

use super::{Lattice, SymbolTable};
use crate::{Error, Result};

/// How to read lattices. The default suits every format that spells out its words.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The words of the ids in Kaldi and OpenFst files.
    pub words: Option<Arc<SymbolTable>>,
    /// Whether ids stand in for their words when there is no table. Otherwise that is an error.
    pub ids_as_words: bool,
    /// The factor on the file's acoustic scores, in place of the format's own: 0.1 for Kaldi lattices,
    /// `acscale / lmscale` for SLF, and 1 for the rest.
    pub acoustic_scale: Option<f32>,
    /// Seconds in a Kaldi frame, in place of 0.01.
    pub frame_shift: Option<f32>,
    /// Words to read as epsilon, besides the usual names of silence and noise.
    pub fillers: Vec<String>,
}

impl Options {
    pub(super) fn check(&self) -> Result<()> {
        for (name, value) in [("acoustic scale", self.acoustic_scale), ("frame shift", self.frame_shift)] {
            if let Some(value) = value.filter(|value| !(0.0..=1000.0).contains(value)) {
                return Err(Error::usage(format!("the {name} is {value}"), "give a number from 0 to 1000"));
            }
        }
        Ok(())
    }

    /// Applies the acoustic scale, which is `usual_scale` unless one was chosen, and silences the fillers.
    pub(super) fn apply(&self, mut lattice: Lattice, usual_scale: f32) -> Lattice {
        lattice.silence(|word| is_filler(word) || self.fillers.iter().any(|filler| filler == word));
        lattice.scale_acoustic(self.acoustic_scale.unwrap_or(usual_scale))
    }
}

/// Whether recognisers use `word` for something that nobody said. Marks of unknown words are not fillers.
pub(crate) fn is_filler(word: &str) -> bool {
    let between = |open, close| word.strip_prefix(open).and_then(|rest: &str| rest.strip_suffix(close));
    let among = |name: &str, names: &[&str]| names.iter().any(|known| name.eq_ignore_ascii_case(known));
    let is_event = |name: &str| {
        name.len() > 1
            && name.bytes().all(|byte| byte.is_ascii_alphabetic() || b"-_".contains(&byte))
            && !among(name, &["unk"])
    };
    match word.as_bytes().first() {
        Some(b'!') => among(&word[1..], &["null", "enter", "exit", "sent_start", "sent_end", "sil"]),
        Some(b'<') => between("<", ">").is_some_and(|name| {
            among(name, &["eps", "epsilon", "s", "/s", "sil", "noise", "spoken_noise", "laugh", "laughter"])
        }),
        Some(b'*') => among(word, &["*eps*", "*delete*"]),
        Some(b'[') => between("[", "]").is_some_and(is_event),
        Some(b'+') => between("++", "++").is_some_and(is_event),
        Some(b'#') => word == "#0",
        Some(b'S') => matches!(word, "SENT-START" | "SENT-END"),
        _ => false,
    }
}
