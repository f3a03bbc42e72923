//! Speech recognition over the scores of an acoustic model.
//!
//! These are its inputs. [`Translator::speech`](crate::Translator::speech) runs it.

mod history;
pub(crate) mod hmm;
mod labels;
mod recognizer;
mod scores;
mod tree;

pub(crate) use history::{Clock, Ending, LinkId};
pub use labels::{Label, Labels};
pub(crate) use recognizer::{Recognizer, Settings};
pub use scores::{ScoreArchive, Scores};
#[cfg(feature = "audio")]
pub(crate) use tree::SymbolId;
pub(crate) use tree::{Entry, Role, Sayings, Tree};

pub use crate::phonetics::Lexicon;
