//! Pronunciations for the recogniser, when the labels are phones and the user gave no lexicon.

use hashbrown::HashSet;
use unicode_normalization::UnicodeNormalization;

use crate::Translator;
use crate::speech::{Entry, Label, Labels, Lexicon, Role};
use crate::text;

/// This many words decide whether labels are phones or letters.
const SAMPLE: usize = 300;

impl Translator {
    /// A lexicon for `entries`, if the language is known and the labels say more words than they spell.
    pub(super) fn own_lexicon(&self, entries: &[Entry], labels: &Labels) -> Option<Lexicon> {
        let pronouncer = self.spaces.source.pronouncer()?;
        let name = |column| match labels.get(column) {
            Label::Piece { text, .. } => Some(text::folded(text)),
            _ => None,
        };
        let names: HashSet<String> = (0..labels.len()).filter_map(name).collect();
        let has_letter = |letter: char| names.contains(&letter.to_string());
        let is_spelt =
            |word: &&str| word.chars().all(|it| has_letter(it) || it.nfd().take(1).all(has_letter));
        let has_phone =
            |phone: &str| names.contains(phone) || names.contains(phone.trim_end_matches(['0', '1', '2']));
        let is_said = |word: &&str| {
            pronouncer
                .variants(word, 1)
                .iter()
                .any(|said| text::folded(&said.phones).split(' ').all(has_phone))
        };
        let words =
            || entries.iter().filter(|entry| entry.role == Role::Word).map(|entry| entry.text.as_str());
        let sample = || words().step_by(entries.len().div_ceil(SAMPLE).max(1));
        if sample().filter(is_said).count() <= sample().filter(is_spelt).count() {
            return None;
        }
        let (analyzer, whole) = (&self.model.analyzer, pronouncer.lexicon(words()).0);
        if self.spaces.source.spoken().is_some() {
            return Some(whole);
        }
        let split = analyzer.forms.iter().filter(|form| analyzer.is_ending(form.ending));
        let morphs =
            split.map(|form| (analyzer.spelling(form.root), analyzer.spelling(form.ending), form.count));
        Some(whole.or(&pronouncer.morph_lexicon(morphs).0))
    }
}
