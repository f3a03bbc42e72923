//! Acoustic models that morphst trains itself: hidden Markov models of phones, with Gaussian mixtures.
//!
//! `docs/acoustic.md` is the manual. What the recogniser needs of them is in `speech::hmm`.

mod adapt;
mod algebra;
mod align;
mod cluster;
mod estimate;
mod front;
mod lists;
mod mllr;
mod recordings;
mod rotations;
mod speakers;
mod train;
mod utterance;

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::adapt::Adaptation;
use self::front::{Affine, Extractor, Front, Normaliser};
pub use self::recordings::{Recordings, Usage};
pub use self::rotations::Covariance;
pub use self::train::{HmmTrainer, Stage};
use super::Mfcc;
use crate::g2p::load_pronouncer;
use crate::speech::hmm::{Gaussian, Hmm, Inventory, Language, MOST_PHONES, Mixtures, Tying};
use crate::speech::{Labels, Scores};
use crate::store::{Store, Table, Writer};
use crate::symbols::Symbols;
use crate::{Acoustics, Error, Result, files};

/// What speaker-adaptive training adds.
#[derive(Clone)]
struct Adaptive {
    /// What a speaker's transform aims at.
    targets: Table<Gaussian>,
    mixtures: Mixtures,
}

/// A trained acoustic model, with the pronunciations of its languages. It is cheap to clone.
#[derive(Clone)]
pub struct HmmModel {
    rate: u32,
    mfcc: Arc<Mfcc>,
    front: Front,
    hmm: Arc<Hmm>,
    labels: Labels,
    adaptive: Option<Adaptive>,
}

/// The sizes of an [`HmmModel`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sizes {
    /// Without silence.
    pub phones: usize,
    /// Tied states.
    pub states: usize,
    /// In all their mixtures.
    pub gaussians: usize,
    /// The matrices that model covariance.
    pub rotations: usize,
    /// Whether it had speaker-adaptive training, and has not been adapted since.
    pub adaptive: bool,
}

#[derive(Serialize, Deserialize)]
struct Record {
    rate: u32,
    normaliser: Normaliser,
    /// For each language, whether it has a pronouncer.
    pronounced: Vec<bool>,
}

impl HmmModel {
    fn new(rate: u32, front: Front, hmm: Hmm, adaptive: Option<Adaptive>) -> Result<HmmModel> {
        let (hmm, mfcc) = (Arc::new(hmm), front::mfcc(rate)?.into());
        Ok(HmmModel { rate, mfcc, front, labels: Labels::of_phones(hmm.clone()), hmm, adaptive })
    }

    /// Opens a model file.
    pub fn open(path: impl AsRef<Path>) -> Result<HmmModel> {
        let path = path.as_ref();
        Store::open(path).and_then(|store| HmmModel::load(&store)).map_err(|error| error.in_file(path))
    }

    /// Copies a model from the bytes of its file.
    pub fn from_bytes(bytes: &[u8]) -> Result<HmmModel> {
        HmmModel::load(&Store::from_bytes(bytes)?)
    }

    fn load(store: &Store) -> Result<HmmModel> {
        let Record { rate, normaliser, pronounced } = store.record("acoustic")?;
        let language = |(at, &is_pronounced): (usize, &bool)| {
            let pronouncer = is_pronounced.then(|| load_pronouncer(store, &format!("acoustic.sounds{at}")));
            pronouncer.transpose().map(Language::new)
        };
        let languages = pronounced.iter().enumerate().map(language).collect::<Result<_>>()?;
        let inventory = Inventory { phones: Symbols::load(store, "acoustic.phones")?, languages };
        let transform = store.table::<Affine>("acoustic.transform")?.first().copied().map(Box::new);
        let is_sound = (2..=MOST_PHONES).contains(&inventory.phones.len())
            && normaliser.is_sound()
            && transform.iter().flat_map(|it| it.as_flattened()).all(|value| value.abs() < 1e3);
        if !is_sound {
            return Err(Error::damaged("acoustic"));
        }
        let tying = Tying::load(store, "acoustic.tying", inventory.phones.len())?;
        let adaptive = || {
            let targets = store.table::<Gaussian>("adaptive.targets")?;
            if targets.len() != tying.mixtures() {
                return Err(Error::damaged("adaptive.targets"));
            }
            Ok(Adaptive { mixtures: Mixtures::load(store, "adaptive", targets.len())?, targets })
        };
        let adaptive = store.has("adaptive.targets").then(adaptive).transpose()?;
        let mixtures = Mixtures::load(store, "acoustic", tying.mixtures())?;
        HmmModel::new(rate, Front { normaliser, transform }, Hmm::new(inventory, tying, mixtures)?, adaptive)
    }

    /// The bytes of the model's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (mut writer, Hmm { inventory, tying, mixtures, .. }) = (Writer::default(), &*self.hmm);
        let pronounced = inventory.languages.iter().map(|language| language.pronouncer.is_some()).collect();
        writer.record("acoustic", &Record { rate: self.rate, normaliser: self.front.normaliser, pronounced });
        for (at, language) in inventory.languages.iter().enumerate() {
            language.pronouncer.iter().for_each(|it| it.save(&mut writer, &format!("acoustic.sounds{at}")));
        }
        inventory.phones.save(&mut writer, "acoustic.phones");
        writer.table("acoustic.transform", self.front.transform.as_deref().copied().as_slice());
        tying.save(&mut writer, "acoustic.tying");
        mixtures.save(&mut writer, "acoustic");
        if let Some(Adaptive { targets, mixtures }) = &self.adaptive {
            writer.table("adaptive.targets", targets);
            mixtures.save(&mut writer, "adaptive");
        }
        writer.finish()
    }

    /// Writes the model's file, whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        files::write(path.as_ref(), |out| Ok(out.write_all(&self.to_bytes())?))
    }

    /// How large it is.
    pub fn sizes(&self) -> Sizes {
        let Hmm { inventory, mixtures, .. } = &*self.hmm;
        Sizes {
            phones: inventory.phones.len() - 2,
            states: mixtures.states.len(),
            gaussians: mixtures.gaussians.len(),
            rotations: mixtures.rotations.len(),
            adaptive: self.adaptive.is_some(),
        }
    }

    /// The samples a second that the model takes.
    pub fn sample_rate(&self) -> u32 {
        self.rate
    }

    /// What [`Translator::speech`](crate::Translator::speech) needs to know of it.
    pub fn acoustics(&self) -> Acoustics<'_> {
        let frame_seconds = self.mfcc.hop() as f64 / f64::from(self.rate);
        Acoustics { labels: &self.labels, lexicon: None, frame_seconds }
    }

    /// A listener's input for a whole recording.
    pub fn scores(&self, samples: &[f32]) -> Scores {
        Scores::of_features(self.front.frames(&self.mfcc.cepstra(samples)))
    }

    /// The same input, from samples as they arrive.
    pub fn stream(&self) -> FeatureStream<'_> {
        FeatureStream { model: self, extractor: Extractor::default() }
    }
}

/// Turns samples into a listener's input, about a second behind them, in bounded memory.
pub struct FeatureStream<'a> {
    model: &'a HmmModel,
    extractor: Extractor,
}

impl FeatureStream<'_> {
    /// Takes more samples, and gives the frames that are ready.
    pub fn push(&mut self, samples: &[f32]) -> Scores {
        Scores::of_features(self.extractor.push(&self.model.mfcc, &self.model.front, samples))
    }

    /// Gives the rest.
    pub fn finish(self) -> Scores {
        Scores::of_features(self.extractor.finish(&self.model.front))
    }
}
