//! A frame, and the chart of the ways to write its phrases. Those are the arcs of the generator's lattice.

use std::ops::Range;

use super::features::Vector;
use super::tree::{Child, ConceptId};
use crate::sfst::target::TargetId;

/// One way to write a node or a phrase.
#[derive(Clone)]
pub(super) struct Rendition {
    pub pieces: Range<usize>,
    /// Without the n-grams that look at the words around it.
    pub features: Vector,
    /// The weighted features, and the same with a guess at those n-grams.
    pub cost: f32,
    pub estimate: f32,
}

pub(super) struct Choice {
    pub rendition: Rendition,
    /// Its symbols in the frame, among those of the chart.
    pub symbols: Range<usize>,
}

/// A phrase with its choices, the most promising first.
pub(super) struct Span {
    pub symbols: Range<usize>,
    pub choices: Range<usize>,
}

#[derive(Default)]
pub(super) struct Chart {
    /// Every symbol lies in a span, and there is a way to cover them all.
    pub spans: Vec<Span>,
    pub choices: Vec<Choice>,
    pub symbols: Vec<TargetId>,
}

/// Some symbols under one node.
pub(super) struct Frame<'a> {
    pub sense: ConceptId,
    /// The node's number, which is 0 for the root.
    pub slot: u32,
    pub symbols: &'a [Child<'a>],
    /// For each symbol that is a concept, the best ways to write it.
    pub values: &'a [Vec<Rendition>],
    /// Whether these are the node's first symbols, and its last.
    pub opens: bool,
    pub closes: bool,
    /// Whether the last is a full stop or the like, which stays last.
    pub stops: bool,
}
