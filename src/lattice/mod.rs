//! Word lattices: the type, its algorithms, and the formats that recognisers write.
//!
//! ```
//! use morphst::lattice::{Arc, Lattice};
//!
//! let lattice = Lattice::from_plf("((('buenas', 0, 1),), (('tarde', -1.2, 1), ('tardes', -0.4, 1),),)")?;
//! assert_eq!(lattice.best_words(), ["buenas", "tardes"]);
//! assert_eq!(lattice.prune(morphst::Cost(0.5), |arc: Arc| arc.total()).arcs().len(), 2);
//! # Ok::<(), morphst::Error>(())
//! ```

mod builder;
mod confnet;
mod distinct;
pub(crate) mod draw;
mod format;
pub(crate) mod fst;
mod graph;
mod kaldi;
mod nbest;
mod options;
mod oracle;
mod plf;
mod posterior;
mod read;
mod records;
mod simplify;
mod slf;
mod write;

pub use builder::{Builder, NumberedArc};
pub use distinct::Transcript;
pub use format::Format;
pub use fst::{SymbolTable, Transducer};
pub use graph::{Arc, Lattice, NodeId};
pub(crate) use nbest::of_transcripts;
pub use options::Options;
pub(crate) use options::is_filler;
pub use oracle::Oracle;
#[cfg(not(target_family = "wasm"))]
pub use read::open;
pub use read::{Utterance, Utterances, read};
pub use write::{Output, Writer};
