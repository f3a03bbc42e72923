//! Smaller lattices from larger ones. Nothing here adds an arc, so nothing can blow up.

use super::Builder;
use super::graph::{Arc, Lattice, Link};
use crate::Cost;

impl Lattice {
    /// Keeps the arcs that lie on a path costing at most `beam` more than the best.
    pub fn prune(&self, beam: Cost, cost: impl Fn(Arc<'_>) -> Cost) -> Lattice {
        // Measured arc by arc, the excess of the best path is exactly zero however large its cost is.
        let backward = self.backward(&cost);
        let mut excess = vec![f32::INFINITY; self.nodes()];
        excess[0] = 0.0;
        let mut links = self.links.clone();
        links.retain(|link| {
            let (from, to) = (link.from.index(), link.to.index());
            let through = excess[from] + (cost(self.arc(link)) + backward[to] - backward[from]).0.max(0.0);
            excess[to] = excess[to].min(through);
            through <= beam.0.max(0.0)
        });
        self.with_links(links)
    }

    /// Joins each arc to the run of epsilon arcs that follows it without a branch.
    pub(super) fn join_epsilon_runs(&self) -> Lattice {
        let mut entering = vec![0u32; self.nodes()];
        self.links.iter().for_each(|link| entering[link.to.index()] += 1);
        let sole_epsilon = |node| {
            let mut arcs = self.arcs_from(node);
            arcs.next()
                .filter(|arc| arc.word.is_none() && entering[node.index()] == 1 && arcs.next().is_none())
        };
        let heads = self.links.iter().filter(|link| sole_epsilon(link.from).is_none());
        let joined = heads.copied().map(|mut link| {
            while let Some(next) = sole_epsilon(link.to) {
                link.to = next.to;
                link.acoustic += next.acoustic;
                link.language += next.language;
            }
            link
        });
        self.with_links(joined.collect())
    }

    /// The links must be in order, and must hold a whole path.
    fn with_links(&self, links: Vec<Link>) -> Lattice {
        let (text, times) = (self.text.clone(), self.times.clone());
        Builder { text, links, nodes: self.nodes(), times }.finish_sorted(Some(self.end()))
    }

    /// Turns the words that `is_filler` picks into epsilon.
    pub(super) fn silence(&mut self, is_filler: impl Fn(&str) -> bool) {
        for link in &mut self.links {
            if is_filler(&self.text[link.word.0 as usize..link.word.1 as usize]) {
                link.word.1 = link.word.0;
            }
        }
    }

    pub(super) fn scale_acoustic(mut self, scale: f32) -> Lattice {
        self.links.iter_mut().for_each(|link| link.acoustic = link.acoustic * scale);
        self
    }
}
