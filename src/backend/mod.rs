//! The backends. Every model has a transducer, which its recogniser needs, and may have another in front.

mod concept;

use crate::concept::Concepts;
use crate::decoder::{Decoder, Prefix, Request, Scorer, Translation};
#[cfg(feature = "neural")]
use crate::hybrid::Neural;
use crate::lattice::{Lattice, is_filler};
use crate::spaces::Spaces;
use crate::store::{Store, Writer};
use crate::{Cost, Result, Translator};

/// What kind of model to train.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub enum Backend {
    /// The stochastic finite-state transducer.
    #[default]
    Sfst,
    /// A sequence-to-sequence network.
    #[cfg(feature = "neural")]
    Neural(Box<crate::neural::Options>),
    /// A semantic parser and a generator, for utterances whose slots must arrive intact.
    Concept(Box<crate::concept::Options>),
}

/// What translates in the transducer's place, or with it.
#[derive(Clone, Default)]
pub(crate) enum Front {
    #[default]
    None,
    #[cfg(feature = "neural")]
    Neural(Neural),
    /// Another model's network, which reorders the transducer's best translations. It is not saved.
    #[cfg(feature = "neural")]
    Rescored(Neural),
    Concept(Concepts),
}

#[cfg_attr(not(feature = "neural"), expect(unused_variables))]
impl Front {
    pub fn name(&self) -> &'static str {
        match self {
            #[cfg(feature = "neural")]
            Front::Neural(_) => "neural",
            Front::Concept(_) => "concept",
            _ => "sfst",
        }
    }

    pub fn save(&self, writer: &mut Writer) {
        match self {
            #[cfg(feature = "neural")]
            Front::Neural(neural) => neural.save(writer),
            Front::Concept(concepts) => concepts.save(writer),
            _ => {}
        }
    }

    pub fn load(store: &Store, spaces: &Spaces) -> Result<Front> {
        if store.has("neural") {
            #[cfg(feature = "neural")]
            return Neural::load(store, spaces).map(Front::Neural);
            #[cfg(not(feature = "neural"))]
            return Err(crate::Error::usage(
                "this model is a network",
                "build morphst with its `neural` feature",
            ));
        }
        Ok(Concepts::load(store)?.map_or(Front::None, Front::Concept))
    }

    pub fn concepts(&self) -> Option<&Concepts> {
        if let Front::Concept(concepts) = self { Some(concepts) } else { None }
    }

    #[cfg(feature = "neural")]
    pub fn neural(&self) -> Option<&Neural> {
        match self {
            Front::Neural(neural) | Front::Rescored(neural) => Some(neural),
            _ => None,
        }
    }
}

impl Translator {
    /// How many utterances are worth giving to [`Decoder::decode_all`] at once.
    pub fn batch_size(&self) -> usize {
        match self.front {
            #[cfg(feature = "neural")]
            Front::Neural(_) => 512,
            _ => 1,
        }
    }

    /// The model's own decoder, if that is not simply the transducer.
    pub(crate) fn front_decoder(&self) -> Option<Box<dyn Decoder>> {
        match &self.front {
            Front::None => None,
            Front::Concept(concepts) => Some(concepts.decoder(self.transducer())),
            #[cfg(feature = "neural")]
            Front::Neural(neural) => Some(neural.decoder(self)),
            #[cfg(feature = "neural")]
            Front::Rescored(neural) => Some(Box::new(neural.rescorer(self))),
        }
    }
}

/// What `front` makes of the transcript of the transducer's translation. If it fails, that one stands.
pub(crate) fn retranslated(front: &mut Option<Box<dyn Decoder>>, first: Translation) -> Translation {
    let decode = |front: &mut Box<dyn Decoder>| {
        front.decode(&Lattice::from_text(&first.transcript), Request { nbest: 1, details: true }).ok()
    };
    front.as_mut().and_then(decode).and_then(|list| list.into_iter().next()).unwrap_or(first)
}

/// The transducer's scorer inside another recogniser: it skips fillers, and ends with any other backend's translation.
pub(crate) struct Embedded<S> {
    pub scorer: S,
    pub front: Option<Box<dyn Decoder>>,
}

impl<S: Scorer> Scorer for Embedded<S> {
    fn start(&mut self) -> Prefix {
        self.scorer.start()
    }

    fn score(&mut self, prefix: Prefix, word: &str) -> (Prefix, Cost) {
        if is_filler(word) { (prefix, Cost::ZERO) } else { self.scorer.score(prefix, word) }
    }

    fn finish(&mut self, prefix: Prefix) -> (Cost, Translation) {
        let (cost, translation) = self.scorer.finish(prefix);
        (cost, retranslated(&mut self.front, translation))
    }

    fn key(&self, prefix: Prefix) -> u64 {
        self.scorer.key(prefix)
    }
}
