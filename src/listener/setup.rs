//! Making listeners: the recogniser's vocabulary, weights and beams.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::languages::Merged;
use super::sounds::{phone_tree, words};
use super::{Listener, Translating};
use crate::decoder::{Prefix, Scorer, Translation};
use crate::ngram::{LanguageModel, State};
use crate::numerate::{Numerate, NumerateScorer};
use crate::sfst::features::Feature;
use crate::sfst::source::{Form, UnitId};
use crate::sfst::{Model, SourceScorer};
use crate::speech::{Clock, Entry, Labels, Lexicon, Recognizer, Role, Settings, Tree, hmm};
use crate::stream::Teller;
use crate::symbols::Id;
use crate::tune::InputWeights;
use crate::{Cost, Error, Result, Space, Speed, Translator};

/// How recognition and translation are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Architecture {
    /// The translator is the recogniser's language model, and one search gives both results.
    #[default]
    Integrated,
    /// The best transcript is found first, and then translated.
    Decoupled,
}

/// What is known of the acoustic model.
#[derive(Clone, Copy)]
pub struct Acoustics<'a> {
    /// The meaning of each column of its scores.
    pub labels: &'a Labels,
    /// Pronunciations in those labels. With none, words are spelt, or pronounced by a model that knows its
    /// language if the labels are its phones. A model that morphst trained says the words that this lacks.
    pub lexicon: Option<&'a Lexicon>,
    /// The length of a frame in seconds: 0.02 for wav2vec2.
    pub frame_seconds: f64,
}

#[derive(Clone)]
enum Language {
    Source(Arc<Model>),
    Words(Arc<LanguageModel>),
    Merged(Vec<Arc<Model>>),
}

/// A vocabulary compiled for one acoustic model. Threads share it, and each makes its own [`Listener`].
#[derive(Clone)]
pub struct Speech {
    tree: Arc<Tree>,
    labels: Arc<Labels>,
    frame_seconds: f64,
    pub(crate) settings: Settings,
    language: Language,
    translator: Option<(Translator, Architecture)>,
}

/// What a glossary term's word gains, in units of acoustic cost.
const HOT_WORD: f32 = 3.0;
/// The guess for a hot word that the language model lacks, and what it gains besides.
const STRANGE_HOT_WORD: (f32, f32) = (10.0, 12.0);
/// The guess for a new pairing of root and ending, beyond those of the two.
const NEW_FORM: f32 = 6.0;
/// The cost of each letter of a word that is spelt out.
const LETTER_COST: f32 = 1.5;
/// A word costs about this much of its unigram cost once its context is known.
const GUESS: f32 = 0.8;

/// Longer words are not spoken.
const LONGEST_WORD: usize = 200;

/// How much wider the beam is over the vocabularies of several languages.
const MERGED_BEAM: f32 = 2.0;

/// A phone in context takes this many times the tokens of a letter under CTC.
const HMM_TOKENS: usize = 10;

fn settings(weights: &InputWeights, guess_weight: f32, speed: Speed, labels: &Labels) -> Settings {
    let (beam, tokens) = match speed {
        Speed::Default | Speed::Prompt => (13.5, 200),
        Speed::Fast => (12.0, 60),
        Speed::Beam(beam) => (9.0 + 1.2 * beam, (20.0 + 12.0 * beam * beam) as usize),
        Speed::Exact => (f32::INFINITY, usize::MAX),
    };
    let tokens = if labels.hmm.is_some() { tokens.saturating_mul(HMM_TOKENS) } else { tokens };
    let letter_cost = if speed == Speed::Exact { f32::INFINITY } else { LETTER_COST };
    let acoustic = weights.acoustic();
    Settings {
        scorer_weight: 1.0 / acoustic,
        lexicon_weight: weights[Feature::Language] / acoustic,
        guess_weight,
        letter_cost,
        beam,
        tokens,
    }
}

fn is_spoken(word: &str) -> bool {
    word.len() <= LONGEST_WORD && word.contains(char::is_alphabetic)
}

/// The model's words, roots and endings, guessed at by their frequency.
fn entries(translator: &Translator) -> Vec<Entry> {
    let analyzer = &translator.model.analyzer;
    if let Some(written) = analyzer.ear.written() {
        return with_hot_words(whole_words(&Vec::from_iter(written)), translator);
    }
    let mut counts = vec![0.0; analyzer.units()];
    analyzer
        .forms
        .iter()
        .for_each(|form| form.units().for_each(|unit| counts[unit.index()] += form.count as f32));
    let total: f32 = analyzer.forms.iter().map(|form| form.count as f32).sum();
    let split: f32 =
        analyzer.forms.iter().filter(|form| form.ending != UnitId::EDGE).map(|form| form.count as f32).sum();
    let entry = |text: &str, role, count: f32, total: f32| Entry {
        text: text.into(),
        role,
        guess: (total.max(1.0) / count.max(1.0)).ln(),
        cost: 0.0,
    };
    // `'s` is a word of its own to the tokeniser, and an ending to the ear.
    let word = |((_, text), form): ((_, &str), &Form)| {
        entry(text, if text.starts_with('\'') { Role::Ending } else { Role::Word }, form.count as f32, total)
    };
    let mut entries: Vec<Entry> = analyzer.spellings.iter().zip(analyzer.forms.iter()).map(word).collect();
    for unit in (UnitId::RESERVED..counts.len()).map(UnitId::new) {
        let (text, count) = (analyzer.spelling(unit), counts[unit.index()]);
        if analyzer.is_ending(unit) {
            let ending = entry(text, Role::Ending, count, split);
            entries.push(Entry { guess: ending.guess + NEW_FORM, ..ending });
        } else if analyzer.spellings.find(text).is_none() {
            entries.push(entry(text, Role::Root, count, total));
        }
    }
    if let Some(numerals) = translator.numerals() {
        entries.extend(numerals.strange_words().into_iter().map(|word| entry(word, Role::Word, 1.0, total)));
    }
    with_hot_words(entries, translator)
}

/// Adds the glossary's words at a bonus, and drops what is not spoken.
fn with_hot_words(mut entries: Vec<Entry>, translator: &Translator) -> Vec<Entry> {
    let terms = translator.glossary.iter().flat_map(|glossary| &glossary.words);
    let mut hot: BTreeSet<&str> =
        terms.map(|word| word.trim_matches(|it: char| !it.is_alphanumeric())).collect();
    for entry in entries.iter_mut().filter(|entry| entry.role == Role::Word && hot.remove(&*entry.text)) {
        entry.cost = -HOT_WORD;
    }
    let (guess, cost) = (STRANGE_HOT_WORD.0, -HOT_WORD - STRANGE_HOT_WORD.1);
    entries.extend(hot.into_iter().map(|word| Entry { text: word.into(), role: Role::Word, guess, cost }));
    entries.retain(|entry| is_spoken(&entry.text));
    entries
}

/// A model that reads pronunciation listens for its training words as they were written.
fn whole_words(words: &[(&str, u32)]) -> Vec<Entry> {
    let total: f32 = words.iter().map(|&(_, count)| count as f32).sum();
    let entry = |&(word, count): &(&str, u32)| Entry {
        text: word.into(),
        role: Role::Word,
        guess: (total.max(1.0) / count.max(1) as f32).ln(),
        cost: 0.0,
    };
    words.iter().filter(|(word, _)| is_spoken(word)).map(entry).collect()
}

/// The vocabulary of one translator, or the merged one of several.
fn tree(translators: &[Translator], labels: &Labels, lexicon: Option<&Lexicon>) -> Result<Tree> {
    let mut entries = Vec::from_iter(translators.iter().flat_map(entries));
    if translators.len() > 1 {
        entries.sort_by(|a, b| (a.role, &a.text).cmp(&(b.role, &b.text)).then(a.guess.total_cmp(&b.guess)));
        entries.dedup_by(|a, b| (a.role, &a.text) == (b.role, &b.text));
    }
    let join = |all: Lexicon, more: Lexicon| all.or(&more);
    if let Some(hmm) = &labels.hmm {
        return phone_tree(entries, hmm, lexicon, |pronouncer, entries| {
            translators.iter().map(|it| it.lexicon_by(pronouncer, entries)).reduce(join).unwrap_or_default()
        });
    }
    let own =
        translators.iter().filter(|_| lexicon.is_none()).filter_map(|it| it.own_lexicon(&entries, labels));
    let own = own.reduce(join);
    Tree::new(entries, labels, lexicon.or(own.as_ref()))
}

impl Translator {
    /// What the recogniser would listen for.
    pub(crate) fn tree(&self, labels: &Labels, lexicon: Option<&Lexicon>) -> Result<Tree> {
        tree(std::slice::from_ref(self), labels, lexicon)
    }

    /// Prepares to translate the scores of an acoustic model.
    pub fn speech(&self, acoustics: Acoustics, architecture: Architecture) -> Result<Speech> {
        // An acoustic model of one language knows how its numbers are read.
        if let (Space::Text, Some([hmm::Language { pronouncer: Some(pronouncer), .. }])) =
            (&self.spaces.source, acoustics.labels.hmm.as_ref().map(|hmm| &hmm.inventory.languages[..]))
        {
            return self.clone().or_language(pronouncer.clone()).speech(acoustics, architecture);
        }
        let (decoupled, integrated) = (&self.fit.decoupled, &self.fit.integrated);
        let weights = if architecture == Architecture::Integrated { integrated } else { decoupled };
        let guess_weight = GUESS / decoupled.acoustic();
        let language = Language::Source(decoupled.apply(&self.model));
        let tree = self.tree(acoustics.labels, acoustics.lexicon)?;
        let speech = Speech::new(
            tree,
            acoustics,
            settings(weights, guess_weight, self.speed, acoustics.labels),
            language,
        )?;
        Ok(Speech { translator: Some((self.clone(), architecture)), ..speech })
    }

    /// Prepares to transcribe with the model's source n-gram alone. Each result's text is its transcript.
    pub fn recognition(&self, acoustics: Acoustics) -> Result<Speech> {
        Ok(Speech { translator: None, ..self.speech(acoustics, Architecture::Decoupled)? })
    }
}

impl LanguageModel {
    /// Prepares to transcribe the scores of an acoustic model. Each result's text is its transcript.
    pub fn recognition(self, acoustics: Acoustics, speed: Speed) -> Result<Speech> {
        let entry = |(id, word): (_, &str)| Entry {
            text: word.into(),
            role: Role::Word,
            guess: self.ngram.advance(&mut State::default(), id).0,
            cost: 0.0,
        };
        let entries = self.words.iter().filter(|(_, word)| is_spoken(word)).map(entry).collect();
        let tree = match &acoustics.labels.hmm {
            None => Tree::new(entries, acoustics.labels, acoustics.lexicon)?,
            Some(hmm) => {
                phone_tree(entries, hmm, acoustics.lexicon, |it, entries| it.lexicon(words(entries)).0)?
            }
        };
        let weights = InputWeights::decoupled();
        Speech::new(
            tree,
            acoustics,
            settings(&weights, GUESS / weights.acoustic(), speed, acoustics.labels),
            Language::Words(self.into()),
        )
    }
}

impl Speech {
    fn new(tree: Tree, acoustics: Acoustics, settings: Settings, language: Language) -> Result<Speech> {
        let Acoustics { labels, frame_seconds, .. } = acoustics;
        if !(1e-3..=1.0).contains(&frame_seconds) {
            return Err(Error::usage(
                format!("a frame cannot last {frame_seconds} seconds"),
                "give a length from 0.001 to 1",
            ));
        }
        Ok(Speech {
            tree: tree.into(),
            labels: labels.clone().into(),
            frame_seconds,
            settings,
            language,
            translator: None,
        })
    }

    /// One recogniser for the words of all of `translators`, with the first one's weights.
    pub(super) fn merged(translators: &[Translator], acoustics: Acoustics) -> Result<Speech> {
        let (weights, labels) = (&translators[0].fit.decoupled, acoustics.labels);
        let own = settings(weights, GUESS / weights.acoustic(), translators[0].speed, labels);
        // The look-ahead knows no language, so the words of every one compete until they end.
        let tokens = own.tokens.saturating_mul(translators.len());
        let settings = Settings { beam: own.beam + MERGED_BEAM, tokens, ..own };
        let language = Language::Merged(translators.iter().map(|it| weights.apply(&it.model)).collect());
        Speech::new(tree(translators, labels, acoustics.lexicon)?, acoustics, settings, language)
    }

    /// How many words of the vocabulary cannot be recognised, for want of a pronunciation or a letter.
    pub fn unpronounceable(&self) -> usize {
        self.tree.unpronounceable
    }

    /// A listener for one thread.
    pub fn listener(&self) -> Listener {
        let language: Box<dyn Scorer> = match &self.language {
            Language::Source(model) => Box::new(SourceScorer::new(model.clone())),
            Language::Words(model) => Box::new(WordsScorer(model.clone(), InputWeights::decoupled())),
            Language::Merged(models) => {
                Box::new(Merged(models.iter().cloned().map(SourceScorer::new).collect()))
            }
        };
        let translating = self.translator.as_ref().map(|(translator, architecture)| {
            let integrated = *architecture == Architecture::Integrated;
            let model = if integrated {
                translator.fit.integrated.apply(&translator.model)
            } else {
                translator.model.clone()
            };
            Translating {
                integrated,
                scorer: NumerateScorer::new(translator.word_scorer(&model), translator.numerals()),
                engine: match translator.numerals() {
                    Some(numerals) => Box::new(Numerate(translator.engine(&model), numerals)),
                    None => Box::new(translator.engine(&model)),
                },
                front: translator.front_decoder(),
                fed: (0, Prefix(0)),
            }
        });
        let spaced =
            self.translator.as_ref().is_none_or(|(translator, _)| translator.model.vocabulary.spaced);
        let (tree, labels, clock) =
            (self.tree.clone(), self.labels.clone(), Clock { start: 0.0, frame: self.frame_seconds });
        let mut listener = Listener {
            tree,
            labels,
            recognizer: Recognizer::new(self.settings),
            language,
            translating,
            clock,
            spaced,
            teller: Teller::new(spaced),
            priced: None,
            spent: 0.0,
        };
        listener.seek(0.0);
        listener
    }
}

/// A word n-gram as the recogniser's scorer. A prefix is its state.
struct WordsScorer(Arc<LanguageModel>, InputWeights);

impl Scorer for WordsScorer {
    fn start(&mut self) -> Prefix {
        Prefix(self.0.ngram.start().0)
    }

    fn score(&mut self, prefix: Prefix, word: &str) -> (Prefix, Cost) {
        let (WordsScorer(model, weights), mut state) = (self, State(prefix.0));
        let known = model.words.find(word);
        let cost = model.ngram.advance(&mut state, known.unwrap_or(Id::new(model.words.len())));
        let strange = weights[Feature::Unseen] + weights[Feature::Unknown];
        (Prefix(state.0), cost + Cost(weights[Feature::SourceWords] + strange * f32::from(known.is_none())))
    }

    fn finish(&mut self, prefix: Prefix) -> (Cost, Translation) {
        (self.0.ngram.end(State(prefix.0)), Translation::default())
    }

    fn key(&self, prefix: Prefix) -> u64 {
        prefix.0.into()
    }
}
