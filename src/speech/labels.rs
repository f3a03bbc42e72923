//! What each column of an acoustic model's scores stands for.

mod formats;

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::Scores;
use super::hmm::Hmm;
use crate::{Error, Result};

/// Names of the blank, the surest first: a model that has `<blk>` means something else by `<pad>`.
const BLANKS: &[&str] = &[
    "<blk>",
    "<blank>",
    "[blank]",
    "<ctc_blank>",
    "<ctc>",
    "<b>",
    "<pad>",
    "[pad]",
    "",
    "<eps>",
    "<epsilon>",
];
const BOUNDARIES: &[&str] = &["|", " ", "▁", "<space>", "[space]", "<sp>"];
/// SentencePiece's mark on the first piece of a word.
const WORD_START: char = '▁';

/// The meaning of one column of scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label<'a> {
    /// CTC's "nothing new in this frame".
    Blank,
    /// The gap between two words.
    Boundary,
    /// A mark such as `<s>`, `[UNK]` or `#0`, which is never part of a transcript.
    Special,
    /// A letter, a phone or a piece of a word.
    Piece {
        /// As written, in NFC, without `▁`.
        text: &'a str,
        /// Whether it was marked with `▁`.
        starts_word: bool,
    },
}

#[derive(Clone, Debug)]
enum Kind {
    Boundary,
    Special,
    Piece { text: Box<str>, starts_word: bool },
}

/// The labels of a CTC model, in the order of its columns.
///
/// Those of a model that morphst trained have no columns, but hold its phones and their models.
#[derive(Clone, Debug)]
pub struct Labels {
    /// Without the disambiguation symbols at the end.
    kinds: Vec<Kind>,
    /// One past the last of `kinds` if no name is the blank's.
    blank: usize,
    /// How many columns may follow the last label, none of which is ever emitted.
    spare: usize,
    pub(crate) hmm: Option<Arc<Hmm>>,
}

fn is_disambiguation(name: &str) -> bool {
    name.strip_prefix('#').is_some_and(|number| number.parse::<u32>().is_ok())
}

fn is_boundary(name: &str) -> bool {
    BOUNDARIES.iter().any(|boundary| boundary.eq_ignore_ascii_case(name))
}

impl Kind {
    fn new(name: &str) -> Kind {
        let is_within = |open, close| name.len() > 2 && name.starts_with(open) && name.ends_with(close);
        if is_boundary(name) {
            Kind::Boundary
        } else if name.is_empty() || is_within('<', '>') || is_within('[', ']') || is_disambiguation(name) {
            Kind::Special
        } else {
            let text = name.strip_prefix([WORD_START, ' ']);
            Kind::Piece {
                text: text.unwrap_or(name).nfc().collect::<String>().into(),
                starts_word: text.is_some(),
            }
        }
    }
}

fn find_blank(names: &[String]) -> Option<usize> {
    let named =
        BLANKS.iter().find_map(|blank| names.iter().position(|name| name.eq_ignore_ascii_case(blank)));
    // torchaudio and Deep Speech write the blank as a sign, which elsewhere in a list is only that sign.
    let first = || ["-", "_"].contains(&names.first()?.as_str()).then_some(0);
    named.or_else(first).or_else(|| (names.last()? == "_").then(|| names.len() - 1))
}

impl Labels {
    /// Takes the name of each column.
    ///
    /// If no name is the blank's, the blank is one more column after them, as in NeMo. [`check`](Self::check)
    /// then refuses scores that lack that column.
    pub fn new(mut names: Vec<String>) -> Result<Labels> {
        let listed = names.len();
        while names.pop_if(|name| is_disambiguation(name)).is_some() {}
        let kinds: Vec<Kind> = names.iter().map(|name| Kind::new(name)).collect();
        if !kinds.iter().any(|kind| matches!(kind, Kind::Piece { .. })) {
            let remedy = "give the acoustic model's vocab.json or tokens.txt";
            return Err(Error::input("no label is a letter, a phone or a piece of a word", remedy));
        }
        // Fine-tuning in transformers appends <s> and </s> to the model but not to its vocab.json.
        let has_added_tokens =
            names.iter().any(|name| name == "[PAD]") && names.iter().all(|name| name != "<s>");
        let spare = if has_added_tokens { 2 } else { listed - names.len() };
        Ok(Labels { blank: find_blank(&names).unwrap_or(names.len()), kinds, spare, hmm: None })
    }

    #[cfg(feature = "audio")]
    pub(crate) fn of_phones(hmm: Arc<Hmm>) -> Labels {
        Labels { kinds: Vec::new(), blank: 0, spare: 0, hmm: Some(hmm) }
    }

    /// The number of labels, the blank included. Scores that pass [`check`](Self::check) have at least as many.
    #[expect(clippy::len_without_is_empty, reason = "there is always a blank")]
    pub fn len(&self) -> usize {
        self.kinds.len().max(self.blank + 1)
    }

    /// The blank's column.
    pub fn blank(&self) -> usize {
        self.blank
    }

    /// The meaning of a column. One past the last label is [`Label::Special`].
    pub fn get(&self, column: usize) -> Label<'_> {
        match self.kinds.get(column) {
            _ if column == self.blank => Label::Blank,
            Some(Kind::Boundary) => Label::Boundary,
            Some(Kind::Piece { text, starts_word }) => Label::Piece { text, starts_word: *starts_word },
            Some(Kind::Special) | None => Label::Special,
        }
    }

    /// Refuses scores whose columns are not these labels. Scores without frames always pass.
    pub fn check(&self, scores: &Scores) -> Result<()> {
        let (columns, listed) = (scores.labels(), self.kinds.len());
        if scores.frames() > 0 && scores.are_features != self.hmm.is_some() {
            let cause = "the scores come from another kind of acoustic model";
            return Err(Error::input(cause, "give a model that morphst trained only recordings"));
        }
        if scores.frames() == 0
            || scores.are_features
            || [0, self.spare].map(|more| self.len() + more).contains(&columns)
        {
            return Ok(());
        }
        if columns == listed {
            let remedy = "name the blank <blk> or <pad> in the list of labels";
            return Err(Error::input(format!("none of the {listed} labels is the CTC blank"), remedy));
        }
        let remedy = if scores.frames() == self.len() {
            "transpose the matrix, so that each row is a frame"
        } else {
            "give the labels of the model that made the scores"
        };
        Err(Error::input(format!("the scores have {columns} columns but there are {listed} labels"), remedy))
    }
}
