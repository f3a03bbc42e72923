//! Translating words as they arrive.

use crate::backend::retranslated;
use crate::decoder::{Decoder, Prefix, Scorer, Translation};
use crate::numerate::NumerateScorer;
use crate::sfst::WordScorer;

/// What a stream has newly settled.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Update {
    /// More of the translation, with any space that goes before it. It is never taken back: the
    /// texts of all the updates of a stream, end to end, are its translation.
    pub text: String,
    /// The sentences that have closed. All their text is in this update or an earlier one.
    pub sentences: Vec<Translation>,
}

impl From<Translation> for Update {
    /// A whole utterance at once.
    fn from(translation: Translation) -> Update {
        Update { text: translation.text.clone(), sentences: vec![translation] }
    }
}

/// Keeps track of how much of a translation has been given out.
#[derive(Clone, Default)]
pub(crate) struct Teller {
    spaced: bool,
    /// The bytes told of the open sentence, and whether any were told of earlier ones.
    told: usize,
    begun: bool,
}

impl Teller {
    pub fn new(spaced: bool) -> Teller {
        Teller { spaced, ..Teller::default() }
    }

    /// `certain` starts with all that was told of the open sentence, or is a start of it.
    pub fn tell(&mut self, certain: &str, update: &mut Update) {
        let Some(new) = certain.get(self.told..).filter(|new| !new.is_empty()) else { return };
        if self.told == 0 && self.begun && self.spaced {
            update.text.push(' ');
        }
        update.text.push_str(new);
        (self.told, self.begun) = (certain.len(), true);
    }

    pub fn close(&mut self, sentence: Translation, update: &mut Update) {
        self.tell(&sentence.text, update);
        self.told = 0;
        update.sentences.extend(Some(sentence).filter(|sentence| !sentence.transcript.is_empty()));
    }

    pub fn restart(&mut self) {
        *self = Teller::new(self.spaced);
    }
}

/// Translates an endless stream of words in bounded memory, giving out each translated word once
/// every hypothesis agrees on it. Backends other than the transducer give whole sentences.
pub struct TextStream {
    front: Option<Box<dyn Decoder>>,
    scorer: NumerateScorer<WordScorer>,
    prefix: Prefix,
    last_word: String,
    teller: Teller,
}

impl TextStream {
    pub(crate) fn new(
        mut scorer: NumerateScorer<WordScorer>,
        front: Option<Box<dyn Decoder>>,
        spaced: bool,
    ) -> TextStream {
        TextStream {
            prefix: scorer.start(),
            scorer,
            front,
            last_word: String::new(),
            teller: Teller::new(spaced),
        }
    }

    /// Takes one or more whole words.
    pub fn push(&mut self, words: &str) -> Update {
        let mut update = Update::default();
        for word in words.split_whitespace() {
            let [whole, _] = self.scorer.inner_prefixes(self.prefix);
            if self.scorer.inner.breaks(whole, &self.last_word, word) {
                self.close(&mut update);
            }
            self.prefix = self.scorer.score(self.prefix, word).0;
            word.clone_into(&mut self.last_word);
        }
        if self.front.is_none() {
            let [_, settled] = self.scorer.inner_prefixes(self.prefix);
            self.teller.tell(&self.scorer.inner.agreed(&[settled]), &mut update);
        }
        update
    }

    /// Ends the utterance. The stream is then ready for another.
    pub fn finish(&mut self) -> Update {
        let mut update = Update::default();
        self.close(&mut update);
        self.teller.restart();
        update
    }

    fn close(&mut self, update: &mut Update) {
        let sentence = self.scorer.finish(self.prefix).1;
        self.teller.close(retranslated(&mut self.front, sentence), update);
        self.prefix = self.scorer.start();
        self.last_word.clear();
    }
}
