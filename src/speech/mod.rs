//! Speech recognition over the scores of an acoustic model.

mod labels;
mod lexicon;
mod scores;

pub use labels::{Label, Labels};
pub use lexicon::{Lexicon, Pronunciation};
pub use scores::{ScoreArchive, Scores};
