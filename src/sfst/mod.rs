//! The stochastic finite-state transducer: GIATI (Casacuberta and Vidal, 2007) over phrases of
//! morphs, inside a log-linear model. `docs/architecture.md` describes the model and the search.

mod decode;
pub(crate) mod features;
mod glossary;
pub(crate) mod learn;
mod nets;
#[cfg(test)]
mod oracles;
mod scorer;
mod search;
pub(crate) mod source;
pub(crate) mod table;
pub(crate) mod target;

use std::sync::Arc;

pub(crate) use decode::Engine;
pub(crate) use glossary::Glossary;
pub(crate) use learn::Options;
pub(crate) use scorer::{SourceScorer, WordScorer};
pub(crate) use search::MAX_WINDOW;
pub use search::Settings;

use self::features::Vector;
use self::nets::{joint::JointNet, order::OrderNet};
use self::source::Analyzer;
use self::table::PhraseTable;
use self::target::{TargetId, Vocabulary};
use crate::ngram::{Ngram, State};
use crate::store::{Store, Table, Writer};
use crate::symbols::{Id, id};
use crate::{Error, Result};

id!(pub(crate) ClassId);

/// The models that the default system adds to the paper's, all of which look beyond one tuple.
#[derive(Clone)]
pub(crate) struct Context {
    pub target: Ngram,
    classes: Table<u8>,
    class_ngram: Ngram,
    joint: JointNet,
    order: OrderNet,
}

impl Context {
    #[inline]
    pub fn class(&self, token: TargetId) -> ClassId {
        ClassId(self.classes.get(token.index()).map_or(0, |&class| class.into()))
    }
}

#[derive(Clone)]
pub(crate) struct Model {
    pub analyzer: Arc<Analyzer>,
    pub vocabulary: Arc<Vocabulary>,
    pub table: PhraseTable,
    pub tuples: Ngram,
    pub source_ngram: Ngram,
    /// A plain model has none.
    pub context: Option<Context>,
    weights: Vector,
}

impl Model {
    pub fn weights(&self) -> &Vector {
        &self.weights
    }

    /// The window within which the order of units was learnt.
    pub fn learnt_window(&self) -> u8 {
        self.context.as_ref().map_or(0, |context| context.order.reach as u8 + 1)
    }

    /// Each n-gram model, by what it is over.
    pub fn ngrams(&self) -> impl Iterator<Item = (&'static str, &Ngram)> {
        let context = self
            .context
            .iter()
            .flat_map(|context| [("target", &context.target), ("classes", &context.class_ngram)]);
        [("tuples", &self.tuples), ("source", &self.source_ngram)].into_iter().chain(context)
    }

    /// Starts fetching what reading `unit` will need.
    #[inline]
    fn prefetch(&self, unit: source::UnitId) {
        self.table.prefetch_single(unit);
        if let Some(context) = &self.context {
            context.joint.prefetch_unit(unit);
            context.order.prefetch_unit(unit);
        }
    }

    /// The source n-gram's cost of ending a sentence, with or without a closing mark.
    fn source_end(&self, state: State) -> f32 {
        let Model { analyzer, source_ngram, .. } = self;
        let marks = analyzer.habits.closers.iter().filter_map(|mark| analyzer.root(mark));
        let closed = marks
            .map(|mark| source_ngram.path(state, [mark]))
            .map(|(cost, state)| cost + source_ngram.end(state));
        closed.fold(source_ngram.end(state).0, |least, cost| least.min(cost.0))
    }

    /// Whether the source text has a sign before digits more often than after them, if it has the sign.
    pub fn leads_digits(&self, sign: &str) -> Option<bool> {
        let (sign, digits) = (self.analyzer.root(sign)?, source::UnitId::LITERAL);
        let cost = |units: [source::UnitId; 2]| self.source_ngram.path(State::default(), units).0;
        Some(cost([sign, digits]) < cost([digits, sign]))
    }

    pub fn set_weights(&mut self, weights: Vector) {
        let translation = ..features::INPUT.start;
        if weights.0[translation] != self.weights.0[translation] {
            self.table = self.table.reweighted(&weights);
        }
        self.weights = weights;
    }

    pub fn save(&self, writer: &mut Writer) {
        self.analyzer.save(writer);
        self.vocabulary.save(writer, "target");
        self.table.save(writer);
        self.tuples.save(writer, "tuples");
        self.source_ngram.save(writer, "source.ngram");
        let weights: std::collections::BTreeMap<_, _> = features::NAMES.iter().zip(self.weights.0).collect();
        writer.record("weights", &weights);
        if let Some(context) = &self.context {
            context.target.save(writer, "target.ngram");
            writer.table("classes.tokens", &context.classes);
            context.class_ngram.save(writer, "classes.ngram");
            context.joint.save(writer);
            context.order.save(writer);
        }
    }

    pub fn load(store: &Store) -> Result<Model> {
        let analyzer = Analyzer::load(store)?;
        let named: std::collections::BTreeMap<String, f32> = store.record("weights")?;
        let weights =
            Vector(std::array::from_fn(|at| named.get(features::NAMES[at]).copied().unwrap_or(0.0)));
        if weights.0.iter().any(|weight| weight.abs() > 1e4) {
            return Err(Error::damaged("weights"));
        }
        let context = || -> Result<Context> {
            Ok(Context {
                target: Ngram::load(store, "target.ngram")?,
                classes: store.table("classes.tokens")?,
                class_ngram: Ngram::load(store, "classes.ngram")?,
                joint: JointNet::load(store)?,
                order: OrderNet::load(store)?,
            })
        };
        Ok(Model {
            vocabulary: Vocabulary::load(store, "target")?.into(),
            table: PhraseTable::load(store, analyzer.units())?,
            tuples: Ngram::load(store, "tuples")?,
            source_ngram: Ngram::load(store, "source.ngram")?,
            context: store.has("classes.tokens").then(context).transpose()?,
            analyzer: analyzer.into(),
            weights,
        })
    }
}
