//! Morpheme-based speech translation with stochastic finite-state transducers.

pub mod align;
#[cfg(feature = "audio")]
pub mod audio;
pub mod chunk;
pub mod concept;
pub mod corpus;
pub mod eval;
pub mod export;
#[cfg(not(target_family = "wasm"))]
pub mod files;
pub mod g2p;
pub mod grammar;
pub mod lattice;
pub mod morph;
#[cfg(feature = "neural")]
pub mod neural;
pub mod phonetics;
pub mod speech;
pub mod tagger;
#[cfg(feature = "audio")]
pub mod voice;

mod backend;
mod bpe;
mod cluster;
mod cost;
mod decoder;
mod dev;
mod error;
mod hash;
#[cfg(feature = "neural")]
mod hybrid;
mod info;
mod lines;
mod listener;
mod markup;
mod ngram;
mod numerate;
mod progress;
mod queued;
mod ragged;
mod sfst;
mod simd;
mod spaces;
mod stamped;
mod store;
mod stream;
mod symbols;
mod text;
mod trainer;
mod translator;
mod tune;
mod units;

pub use backend::Backend;
pub use cost::Cost;
pub use decoder::{Decoder, Evidence, Prefix, Request, Scorer, Times, Translation};
pub use dev::Example;
pub use error::{Error, ErrorKind, Result};
#[cfg(feature = "neural")]
pub use hybrid::NeuralInfo;
pub use info::{Info, NgramInfo};
pub use lines::Lines;
pub use listener::{Acoustics, Architecture, Interpreter, Languages, Listener, Speech};
pub use ngram::{LanguageModel, SentenceScore};
pub use progress::Progress;
pub use sfst::Settings;
pub use spaces::Space;
pub use stamped::StampedScorer;
pub use stream::{TextStream, Update};
pub use trainer::{Summary, Trainer};
pub use translator::{Speed, Translator};
pub use tune::Tuned;
pub use units::Units;
