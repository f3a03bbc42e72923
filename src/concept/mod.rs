//! The concept backend, for commands and requests whose slots must arrive intact (Liu et al., 2003).
//!
//! An utterance is parsed into a tree of its intent and concepts, and the tree is written out from the
//! leaves up: a lexicon gives the forms of each phrase in its sense, a maximum-entropy model the order,
//! and n-grams choose among the forms. `docs/concepts.md` describes the method.

mod chart;
mod choices;
mod columns;
mod decode;
mod edits;
mod entries;
mod features;
mod generator;
pub(crate) mod learn;
mod lexicon;
mod marked;
mod order;
mod parser;
mod search;
mod tree;
mod utterance;
mod write;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::columns::{Annotated, read_columns};
use self::edits::Edits;
pub use self::entries::{Entry, read_entries, write_entries};
pub(crate) use self::features::NAMES as FEATURE_NAMES;
use self::generator::Generator;
pub use self::marked::Marked;
use self::parser::Parser;
use self::utterance::Utterance;
use crate::corpus::Pair;
use crate::decoder::Decoder;
pub use crate::decoder::{Meaning, Slot};
use crate::store::{Store, Writer};
use crate::text::{self, Tokenizer};
use crate::{Error, Result};

/// The options of the concept backend. Its pairs have their slots marked as [`Marked`] reads them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// The intent of each pair, or nothing.
    pub intents: Vec<String>,
    /// How much of the generator to use.
    pub generation: Generation,
    /// Entries for the lexicon, as for [`Translator::with_entries`](crate::Translator::with_entries).
    pub entries: Vec<Entry>,
}

/// How much of the generator is used: the steps of the paper's ablation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Generation {
    /// Each phrase takes its commonest form in its sense.
    FirstForm,
    /// The n-grams choose among the forms.
    Ngram,
    /// The order model has sibling features too.
    #[default]
    Siblings,
}

/// What training settled, besides the models themselves.
#[derive(Clone, Serialize, Deserialize)]
struct Fit {
    tokenizer: Tokenizer,
    generation: Generation,
    weights: Vec<f32>,
    dev_bleu: Option<f64>,
    /// The user's entries.
    entries: Vec<Entry>,
}

/// A description of a concept backend.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ConceptInfo {
    /// The intents that it tells apart.
    pub intents: usize,
    /// The types of slot.
    pub slot_types: usize,
    /// The phrases of its learnt lexicon.
    pub phrases: usize,
    /// Their forms.
    pub forms: usize,
    /// The entries that the user gave.
    pub edits: usize,
    /// How much of the generator it uses.
    pub generation: Generation,
    /// BLEU on those utterances of the development set in which it found slots.
    pub dev_bleu: Option<f64>,
    /// Each feature with its weight.
    pub weights: Vec<(&'static str, f32)>,
}

/// The trained backend. It is cheap to clone.
#[derive(Clone)]
pub(crate) struct Concepts {
    parser: Arc<Parser>,
    generator: Arc<Generator>,
    /// Made from the user's entries and the terms of a glossary.
    edits: Arc<Edits>,
    terms: Arc<Vec<Entry>>,
    fit: Arc<Fit>,
}

impl Concepts {
    /// A decoder that hands to `transducer` what it has no concept or no entry for.
    pub fn decoder(&self, transducer: Box<dyn Decoder>) -> Box<dyn Decoder> {
        Box::new(decode::Engine::new(self.clone(), transducer))
    }

    fn has_slots(&self, line: &str) -> bool {
        !Utterance::new(&text::nfc(line), self).tree.children.is_empty()
    }

    fn learnt_entries(&self) -> Vec<Entry> {
        entries::learnt(&self.generator, &self.parser.names, self.fit.tokenizer)
    }

    /// The learnt entries that the user has not replaced, and then the user's.
    pub fn entries(&self) -> Vec<Entry> {
        let own: hashbrown::HashSet<_> =
            self.fit.entries.iter().map(|entry| (&entry.phrase, &entry.sense)).collect();
        let mut entries = self.learnt_entries();
        entries.retain(|entry| {
            !own.contains(&(&entry.phrase, &entry.sense)) && !own.contains(&(&entry.phrase, &None))
        });
        entries.extend(self.fit.entries.iter().cloned());
        entries
    }

    /// With these entries in place of any for the same phrase and sense. One that says what was learnt is no edit.
    pub fn with_entries(&self, entries: &[Entry]) -> Result<Concepts> {
        if entries.is_empty() {
            return Ok(self.clone());
        }
        let learnt: hashbrown::HashSet<Entry> = self.learnt_entries().into_iter().collect();
        self.with_edits(entries.iter().filter(|entry| !learnt.contains(*entry)).cloned())
    }

    /// With each term of a glossary as an entry for any sense, in place of those of an earlier glossary.
    /// They are not saved.
    pub fn with_terms(&self, terms: &[Pair]) -> Result<Concepts> {
        let entry = |Pair { source, target }: &Pair| {
            let [phrase, form] = [source, target].map(|side| entries::escaped(&text::nfc(side)));
            Entry { phrase, sense: None, forms: vec![form] }
        };
        let terms = terms.iter().filter(|term| !term.source.trim().is_empty()).map(entry).collect();
        Concepts { terms: Arc::new(terms), ..self.clone() }.with_edits(std::iter::empty())
    }

    fn with_edits(&self, entries: impl Iterator<Item = Entry>) -> Result<Concepts> {
        let mut fit = Fit::clone(&self.fit);
        fit.entries.extend(entries);
        let edits = Edits::new(fit.entries.iter().chain(&*self.terms), &self.parser.names, fit.tokenizer)?;
        Ok(Concepts { edits: edits.into(), fit: fit.into(), ..self.clone() })
    }

    pub fn info(&self) -> ConceptInfo {
        ConceptInfo {
            intents: self.parser.intents(),
            slot_types: self.parser.slot_types(),
            phrases: self.generator.lexicon.phrases.len(),
            forms: self.generator.lexicon.forms.len(),
            edits: self.fit.entries.len(),
            generation: self.fit.generation,
            dev_bleu: self.fit.dev_bleu,
            weights: FEATURE_NAMES.iter().copied().zip(self.fit.weights.iter().copied()).collect(),
        }
    }

    pub fn save(&self, writer: &mut Writer) {
        writer.record("concept.fit", &*self.fit);
        self.parser.save(writer);
        self.generator.save(writer);
    }

    /// The backend of a model file, if it has one.
    pub fn load(store: &Store) -> Result<Option<Concepts>> {
        if !store.has("concept.fit") {
            return Ok(None);
        }
        let (fit, parser) = (store.record::<Fit>("concept.fit")?, Parser::load(store)?);
        let generator = Generator::load(store, parser.names.len(), fit.generation == Generation::Siblings)?;
        let edits = Edits::new(fit.entries.iter(), &parser.names, fit.tokenizer).map_err(Error::damaged)?;
        Ok(Some(Concepts {
            parser: parser.into(),
            generator: generator.into(),
            edits: edits.into(),
            terms: Arc::default(),
            fit: fit.into(),
        }))
    }
}
