//! Several directions of translation at once, where the language that is spoken chooses among them.
//!
//! With an acoustic model for each language, their recognisers run side by side and the likeliest wins.
//! With one model for all, one recogniser listens for the merged vocabulary and its words tell.

use super::{Acoustics, Architecture, Listener, Speech};
use crate::decoder::{Decoder, Prefix, Request, Scorer, Translation};
use crate::lattice::Lattice;
use crate::sfst::SourceScorer;
use crate::speech::Scores;
use crate::text::{self, Tokenizer};
use crate::{Cost, Error, Result, Translator};

/// A prefix keeps its language in this many bits.
const BITS: u32 = 2;
const MOST_LANGUAGES: usize = 1 << BITS;
const NO_WORDS: Prefix = Prefix(u32::MAX);
/// The cost of going on in another language.
const SWITCH: Cost = Cost(15.0);

/// The source n-grams of several translators as one language model. A sentence takes the language in
/// which its first word is cheapest, and leaves it only for a word that is far cheaper in another.
pub(super) struct Merged(pub Vec<SourceScorer>);

impl Scorer for Merged {
    fn start(&mut self) -> Prefix {
        NO_WORDS
    }

    fn score(&mut self, prefix: Prefix, word: &str) -> (Prefix, Cost) {
        let score = |(scorer, language): (&mut SourceScorer, u32)| {
            let (from, toll) = match prefix {
                NO_WORDS => (scorer.start(), Cost::ZERO),
                Prefix(bits) if bits % (1 << BITS) == language => (Prefix(bits >> BITS), Cost::ZERO),
                _ => (scorer.start(), SWITCH),
            };
            let (Prefix(next), cost) = scorer.score(from, word);
            (Prefix(next << BITS | language), cost + toll)
        };
        self.0
            .iter_mut()
            .zip(0..)
            .map(score)
            .min_by(|a, b| a.1.0.total_cmp(&b.1.0))
            .unwrap_or((prefix, Cost::ZERO))
    }

    fn finish(&mut self, prefix: Prefix) -> (Cost, Translation) {
        let scorer =
            if prefix == NO_WORDS { &mut self.0[0] } else { &mut self.0[prefix.0 as usize % MOST_LANGUAGES] };
        let inner = if prefix == NO_WORDS { scorer.start() } else { Prefix(prefix.0 >> BITS) };
        scorer.finish(inner)
    }

    fn key(&self, prefix: Prefix) -> u64 {
        prefix.0.into()
    }
}

impl Translator {
    /// How well the model knows a line's words as source words: 0 if it saw none, and more the more often
    /// it saw them.
    pub fn familiarity(&self, line: &str) -> f32 {
        let (analyzer, line) = (&self.model.analyzer, self.spaces.source.convert(line));
        let tokenizer: Tokenizer = analyzer.habits.tokenizer;
        let weigh = |word: &str| {
            let count = analyzer
                .spellings
                .find(&text::folded(word))
                .map_or(0, |form| analyzer.forms[form.0 as usize].count);
            (count as f32).ln_1p()
        };
        let line = text::nfc(&line);
        tokenizer
            .line(&line)
            .filter(|token| token.text.contains(char::is_alphabetic))
            .map(|it| weigh(it.text))
            .sum()
    }
}

/// Translators from different languages. Threads share it, and each makes its own [`Interpreter`].
pub struct Languages {
    translators: Vec<Translator>,
    /// One for each translator, unless the merged recogniser's transcript is all that is needed.
    speeches: Vec<Speech>,
    merged: Option<Speech>,
}

impl Languages {
    /// Takes two to four translators, and for speech either one acoustic model or one for each.
    pub fn new(
        translators: Vec<Translator>,
        acoustics: &[Acoustics],
        architecture: Architecture,
    ) -> Result<Languages> {
        if !(2..=MOST_LANGUAGES).contains(&translators.len()) {
            let cause = format!("there are {} translation models", translators.len());
            return Err(Error::usage(
                cause,
                format!("give from 2 to {MOST_LANGUAGES}, one for each language"),
            ));
        }
        if acoustics.len() > 1 && acoustics.len() != translators.len() {
            let remedy =
                "give one that knows all the languages, or one for each translation model in their order";
            return Err(Error::usage(format!("there are {} acoustic models", acoustics.len()), remedy));
        }
        if acoustics.iter().any(|it| it.labels.hmm.is_some() != acoustics[0].labels.hmm.is_some()) {
            let cause = "the scores of a CTC model and of one that morphst trained cannot be compared";
            return Err(Error::usage(cause, "give acoustic models of one kind"));
        }
        let merged =
            (acoustics.len() == 1).then(|| Speech::merged(&translators, acoustics[0])).transpose()?;
        let own = translators.iter().zip(acoustics.iter().cycle());
        let speeches = own
            .filter(|_| merged.is_none() || architecture == Architecture::Integrated)
            .map(|(translator, &acoustics)| translator.speech(acoustics, architecture))
            .collect::<Result<_>>()?;
        Ok(Languages { translators, speeches, merged })
    }

    /// In the order that they were given.
    pub fn translators(&self) -> &[Translator] {
        &self.translators
    }

    /// The translator that knows a line's words best, or the first of equals.
    fn of_text(&self, line: &str) -> usize {
        let scores = self.translators.iter().map(|translator| translator.familiarity(line)).enumerate();
        scores.min_by(|a, b| b.1.total_cmp(&a.1)).map_or(0, |(at, _)| at)
    }

    /// An interpreter for one thread.
    pub fn interpreter(&self) -> Interpreter<'_> {
        Interpreter {
            languages: self,
            decoders: self.translators.iter().map(Translator::decoder).collect(),
            listeners: self.speeches.iter().map(Speech::listener).collect(),
            merged: self.merged.as_ref().map(Speech::listener),
        }
    }
}

/// Tells the language of each utterance, and translates from it. Results come with the translator's number.
pub struct Interpreter<'a> {
    languages: &'a Languages,
    decoders: Vec<Box<dyn Decoder>>,
    listeners: Vec<Listener>,
    merged: Option<Listener>,
}

impl Interpreter<'_> {
    /// Translates text or a lattice.
    pub fn read(&mut self, lattice: &Lattice, request: Request) -> Result<(usize, Vec<Translation>)> {
        let language = self.languages.of_text(&lattice.best_words().join(" "));
        Ok((language, self.decoders[language].decode(lattice, request)?))
    }

    /// Translates one utterance, given as each acoustic model's scores for it.
    pub fn hear(&mut self, scores: &[Scores], request: Request) -> Result<(usize, Vec<Translation>)> {
        let mismatch =
            || Error::usage("the scores do not match the acoustic models", "give one matrix for each");
        let Some(merged) = &mut self.merged else {
            let hear = |(language, (listener, scores)): (usize, (&mut Listener, _))| {
                Ok((language, listener.decode(scores, request)?, listener.spent))
            };
            let is_matched = scores.len() == self.listeners.len();
            let heard =
                self.listeners.iter_mut().zip(scores).enumerate().map(hear).collect::<Result<Vec<_>>>()?;
            let best = heard.into_iter().min_by(|a, b| a.2.total_cmp(&b.2)).filter(|_| is_matched);
            return best.map(|(language, translations, _)| (language, translations)).ok_or_else(mismatch);
        };
        let [scores] = scores else { return Err(mismatch()) };
        let heard = merged.decode(scores, Request::default())?.swap_remove(0);
        let language = self.languages.of_text(&heard.transcript);
        if let Some(integrated) = self.listeners.get_mut(language) {
            return Ok((language, integrated.decode(scores, request)?));
        }
        let mut translations =
            self.decoders[language].decode(&Lattice::from_text(&heard.transcript), request)?;
        translations.iter_mut().for_each(|translation| translation.times.clone_from(&heard.times));
        Ok((language, translations))
    }
}
