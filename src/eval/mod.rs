//! Scores of translations and transcripts: BLEU and chrF as sacreBLEU computes them, and WER and CER
//! as jiwer does, with bootstrap intervals and a paired test.
//!
//! ```
//! use morphst::eval::{Evaluator, Metric};
//!
//! let references = [vec!["rain in the north".to_string()]];
//! assert_eq!(Evaluator::new(Metric::Wer).score(&["rain in north"], &references)?, 25.0);
//! # Ok::<(), morphst::Error>(())
//! ```

mod bleu;
mod bootstrap;
mod chrf;
mod distance;
mod error_rate;
mod evaluator;
mod ngrams;
mod tokenize;

pub(crate) use bleu::{BleuCounts, BleuReferences};
pub use bootstrap::{Comparison, Estimate};
pub use distance::edit_distance;
pub use evaluator::{Evaluator, Metric};
pub use tokenize::Tokenize;
