//! A model in other tools' formats: OpenFst machines, ARPA n-grams and pictures.
//!
//! The methods are on [`Translator`]. `docs/export.md` describes the machines and their symbols.
//!
//! ```
//! use morphst::{Progress, Trainer, corpus::Pair, export::Backoff};
//!
//! let mut trainer = Trainer::default();
//! trainer.plain = true;
//! let pairs = [Pair { source: "euria".into(), target: "lluvia".into() }];
//! let (translator, _) = trainer.train(&pairs, &[], Progress::default())?;
//! let mut file = Vec::new();
//! translator.machines(Backoff::Epsilon)?.tuples.write_binary(&mut file)?;
//! assert_eq!(translator.source_symbols("Euria elurra"), ["euria", "<unknown>"]);
//! # Ok::<(), morphst::Error>(())
//! ```

mod alignment;
mod lexicon;
mod machines;
mod names;
mod neighbourhood;

use std::borrow::Cow;
use std::io::Write;

pub use machines::{Backoff, Machines};

use crate::sfst::source::UnitId;
use crate::sfst::target::TargetId;
use crate::{Error, Result, Translator};

impl Translator {
    /// Writes as ARPA the n-gram model with this [name](crate::NgramInfo::name).
    pub fn write_arpa(&self, name: &str, out: &mut dyn Write) -> Result<()> {
        let model = &*self.model;
        let Some((_, ngram)) = model.ngrams().find(|(own, _)| *own == name) else {
            let names: Vec<&str> = model.ngrams().map(|(name, _)| name).collect();
            let remedy = format!("choose from {}", names.join(", "));
            return Err(Error::usage(format!("the model has no n-gram called {name:?}"), remedy));
        };
        let ids = 0..ngram.shape.symbols;
        let symbols: Vec<String> = match name {
            "tuples" => names::Tuples::of(model).names,
            "source" => ids.map(|unit| names::unit(model, UnitId(unit))).collect(),
            "target" => ids.map(|token| names::token(model, TargetId(token))).collect(),
            _ => ids.map(|class| class.to_string()).collect(),
        };
        ngram.write_arpa(|symbol| Cow::from(&symbols[symbol as usize]), out)
    }

    /// The symbol of each target token, with its word in the `classes` n-gram. A plain model has none.
    pub fn target_classes(&self) -> Vec<(String, u32)> {
        let Some(context) = &self.model.context else { return Vec::new() };
        let tokens = (1..self.model.vocabulary.len() as u32).map(TargetId);
        tokens.map(|token| (names::token(&self.model, token), context.class(token).0)).collect()
    }

    /// The [units](Translator::units) of a line, as the exported machines and n-grams name them.
    pub fn source_symbols(&self, line: &str) -> Vec<String> {
        let words = names::read(&self.model, line);
        words.iter().flatten().map(|piece| names::unit(&self.model, piece.unit)).collect()
    }
}
