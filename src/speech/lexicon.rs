//! The recogniser's lexicons are those of [`phonetics`](crate::phonetics).

pub use crate::phonetics::{Lexicon, Pronunciation};
