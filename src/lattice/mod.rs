//! Word lattices: the type, its algorithms, and the formats that recognisers write.

mod builder;
mod graph;
mod plf;

pub use builder::Builder;
pub use graph::{Arc, Lattice, NodeId};
