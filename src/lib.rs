//! Morpheme-based speech translation with stochastic finite-state transducers.

pub mod align;
#[cfg(feature = "audio")]
pub mod audio;
pub mod corpus;
pub mod eval;
#[cfg(not(target_family = "wasm"))]
pub mod files;
pub mod grammar;
pub mod lattice;
pub mod morph;
pub mod speech;

mod cost;
mod error;
mod lines;
mod progress;
mod ragged;
mod store;
mod symbols;

pub use cost::Cost;
pub use error::{Error, ErrorKind, Result};
pub use lines::Lines;
pub use progress::Progress;
