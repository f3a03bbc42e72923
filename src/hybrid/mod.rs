//! A network beside a transducer: the decoder of a neural model, and the rescoring of n-best lists.

mod rescore;
mod train;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::rescore::Rescorer;
use crate::backend::Front;
use crate::decoder::{Decoder, Request, Translation};
use crate::dev::Calibration;
use crate::lattice::Lattice;
use crate::neural::{Engine, Model, NetworkInfo};
use crate::sfst::Glossary;
use crate::spaces::Spaces;
use crate::store::{Store, Writer};
use crate::text::{Kind, Token, Tokenizer};
use crate::{Error, Result, Speed, Translator};

/// The hypotheses that the network's search keeps by default.
const BEAM: usize = 4;

/// What was fitted on the development set.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Fit {
    /// For rescoring: the weights of the transducer's cost, the network's, and the length.
    pub weights: [f32; 3],
    pub calibration: Calibration,
    pub dev_bleu: Option<f64>,
    pub rescored_dev_bleu: Option<f64>,
}

/// A description of a neural model.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct NeuralInfo {
    /// The network.
    pub network: NetworkInfo,
    /// Its BLEU on the development set, lower-cased, over the model's own tokens.
    pub dev_bleu: Option<f64>,
    /// The same for the transducer when the network rescores it.
    pub rescored_dev_bleu: Option<f64>,
    /// The weights there of the transducer's cost, the network's, and the length.
    pub rescoring_weights: [f32; 3],
}

#[derive(Clone)]
pub(crate) struct Neural {
    pub model: Arc<Model>,
    pub fit: Fit,
}

impl Neural {
    pub fn save(&self, writer: &mut Writer) {
        writer.record("neural.fit", &self.fit);
        self.model.save(writer);
    }

    pub fn load(store: &Store, spaces: &Spaces) -> Result<Neural> {
        Ok(Neural { model: Model::load(store, spaces)?.into(), fit: store.record("neural.fit")? })
    }

    pub fn info(&self) -> NeuralInfo {
        let Fit { weights, dev_bleu, rescored_dev_bleu, .. } = self.fit;
        NeuralInfo { network: self.model.info(), dev_bleu, rescored_dev_bleu, rescoring_weights: weights }
    }

    pub fn decoder(&self, translator: &Translator) -> Box<dyn Decoder> {
        let beam = match translator.speed {
            Speed::Default | Speed::Prompt => BEAM,
            Speed::Fast => 1,
            Speed::Beam(beam) => (beam as usize).max(1),
            Speed::Exact => 100,
        };
        Box::new(Guarded {
            engine: Engine { model: self.model.clone(), beam, spaced: translator.model.vocabulary.spaced },
            rescorer: self.rescorer(translator),
            glossary: translator.glossary.clone().map(|glossary| (glossary, translator.model.clone())),
        })
    }
}

impl Translator {
    /// This transducer, with its best translations reordered by the network of the model `neural`.
    /// The network's weight is the one tuned when it was trained, or by [`Translator::tune_rescoring`].
    pub fn with_rescoring(self, neural: &Translator) -> Result<Translator> {
        let Front::Neural(network) = &neural.front else {
            return Err(Error::usage(
                "only a network can rescore",
                "name a model trained with --backend neural",
            ));
        };
        if !matches!(self.front, Front::None | Front::Neural(_) | Front::Rescored(_)) {
            return Err(Error::usage(
                "only a transducer can be rescored",
                "translate with a model of the sfst backend",
            ));
        }
        if self.spaces.target.name() != neural.spaces.target.name() {
            return Err(Error::usage(
                "the two models write in different spaces",
                "train both with one --target-space",
            ));
        }
        Ok(Translator { front: Front::Rescored(network.clone()), ..self })
    }
}

/// The network, except where it would lose something that the transducer is sure to carry over: a
/// glossary term, a number, an address, or a word in letters that it has never seen. There the network
/// only rescores the transducer.
struct Guarded {
    engine: Engine,
    rescorer: Rescorer,
    glossary: Option<(Arc<Glossary>, Arc<crate::sfst::Model>)>,
}

impl Guarded {
    fn loses_something(&mut self, translation: &Translation) -> Result<bool> {
        let words = translation.transcript.split_whitespace();
        let has_terms = |(glossary, model): &(Arc<Glossary>, Arc<crate::sfst::Model>)| {
            glossary.find(&model.analyzer, words).iter().any(|terms| !terms.is_empty())
        };
        if self.glossary.as_ref().is_some_and(has_terms) {
            return Ok(true);
        }
        let has = |line: &str, token: &Token| Tokenizer::Raw.line(line).any(|other| other.text == token.text);
        let is_lost = |token: &Token| {
            let is_foreign = || token.kind != Kind::Ideograph && self.engine.model.is_strange(token.text);
            (token.kind == Kind::Literal || is_foreign()) && !has(&translation.text, token)
        };
        let lost =
            Vec::from_iter(Tokenizer::Raw.line(&translation.transcript).filter(is_lost).take(MOST_CHECKED));
        if lost.is_empty() {
            return Ok(false);
        }
        let carried = self.rescorer.transducer.translate(&translation.transcript)?;
        Ok(lost.iter().any(|token| has(&carried, token)))
    }
}

/// Of the tokens that a translation lacks, so many are sought in the transducer's.
const MOST_CHECKED: usize = 32;

impl Decoder for Guarded {
    fn decode(&mut self, lattice: &Lattice, request: Request) -> Result<Vec<Translation>> {
        self.decode_all(&[lattice], request).swap_remove(0)
    }

    fn decode_all(&mut self, lattices: &[&Lattice], request: Request) -> Vec<Result<Vec<Translation>>> {
        let lists = self.engine.decode_all(lattices, request);
        let guard = |(list, lattice): (Result<Vec<Translation>>, &&Lattice)| {
            let list = list?;
            if self.loses_something(&list[0])? { self.rescorer.decode(lattice, request) } else { Ok(list) }
        };
        lists.into_iter().zip(lattices).map(guard).collect()
    }
}
