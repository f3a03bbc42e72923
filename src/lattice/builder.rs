//! Turns nodes and arcs in any order into a sorted, trimmed [`Lattice`].

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};

use super::graph::{Lattice, Link, NodeId};
use crate::{Cost, Error, Result};

/// The most nodes, and the most arcs, in one lattice.
pub(super) const MAX_SIZE: usize = 50_000_000;
/// Costs are bounded so that no sum along a path overflows.
const MAX_COST: f32 = 1e20;

pub(super) fn too_large() -> Error {
    Error::input("the graph has over 50 million nodes or arcs, or 4 GiB of words", "prune it first")
}

pub(super) fn cyclic() -> Error {
    Error::input("the graph has a cycle, so it is not a lattice", "give a recogniser's acyclic output")
}

/// The numbers of the nodes that an arc leaves and enters, its word, and its acoustic and language costs.
pub type NumberedArc<'a> = ([usize; 2], Option<&'a str>, [Cost; 2]);

impl Lattice {
    /// The paths from `start` to `end`, where nodes have any numbers. [`Builder::finish`] has the rules.
    pub fn from_arcs(
        arcs: &[NumberedArc],
        [start, end]: [usize; 2],
        time: impl Fn(usize) -> Option<f32>,
    ) -> Result<Lattice> {
        let mut builder = Builder::default();
        let numbers = BTreeSet::from_iter(arcs.iter().flat_map(|arc| arc.0).chain([start, end]));
        let nodes =
            BTreeMap::from_iter(numbers.into_iter().map(|number| (number, builder.node(time(number)))));
        for &([from, to], word, [acoustic, language]) in arcs {
            builder.arc(nodes[&from], nodes[&to], word, acoustic, language);
        }
        builder.finish(nodes[&start], nodes[&end])
    }
}

/// Collects the nodes and arcs of a lattice.
#[derive(Clone, Debug, Default)]
pub struct Builder {
    pub(super) text: String,
    pub(super) links: Vec<Link>,
    pub(super) nodes: usize,
    /// As long as the last node that has a time needs.
    pub(super) times: Vec<Option<f32>>,
}

impl Builder {
    /// Adds a node, with its time in seconds if that is known.
    pub fn node(&mut self, time: Option<f32>) -> NodeId {
        if time.is_some_and(f32::is_finite) {
            self.times.resize(self.nodes, None);
            self.times.push(time);
        }
        self.nodes += 1;
        NodeId(self.nodes as u32 - 1)
    }

    /// Adds an arc. One of infinite cost is impossible, and is left out.
    #[inline]
    pub fn arc(&mut self, from: NodeId, to: NodeId, word: Option<&str>, acoustic: Cost, language: Cost) {
        if acoustic + language == Cost::INFINITY {
            return;
        }
        let begin = self.text.len() as u32;
        self.text.push_str(word.unwrap_or_default());
        self.links.push(Link { from, to, word: (begin, self.text.len() as u32), acoustic, language });
    }

    /// Sorts the nodes and drops those on no path from `start` to `end`.
    ///
    /// If there is no such path, the partial paths that get furthest are kept: the latest where nodes have
    /// times, and otherwise those with most arcs. Cycles, costs that are not numbers and words with
    /// a line break are refused.
    pub fn finish(mut self, start: NodeId, end: NodeId) -> Result<Lattice> {
        self.check(start, end)?;
        if !self.times.is_empty() {
            self.times.resize(self.nodes, None);
        }
        let in_order = start.0 == 0
            && self.links.iter().all(|link| link.from < link.to)
            && self.links.is_sorted_by_key(|link| link.from);
        let end = if in_order { Some(end) } else { self.sort(start, end)? };
        Ok(self.finish_sorted(end))
    }

    /// Finishes nodes and links that are in order, with node 0 as the start.
    pub(super) fn finish_sorted(mut self, end: Option<NodeId>) -> Lattice {
        self.trim(end);
        let mut first_link = Vec::with_capacity(self.nodes);
        for (at, link) in (0..).zip(&self.links) {
            if link.from.index() == first_link.len() {
                first_link.push(at);
            }
        }
        Lattice { text: self.text, links: self.links, first_link, times: self.times }
    }

    fn check(&self, start: NodeId, end: NodeId) -> Result<()> {
        if self.nodes.max(self.links.len()) > MAX_SIZE || self.text.len() > u32::MAX as usize {
            return Err(too_large());
        }
        let last = self.links.iter().fold(start.max(end), |last, link| last.max(link.from).max(link.to));
        if last.index() >= self.nodes {
            return Err(Error::input(format!("node {} does not exist", last.0), "add it first"));
        }
        if !self.links.iter().all(|link| link.acoustic.0.abs() + link.language.0.abs() <= MAX_COST) {
            return Err(Error::input("a score is not a number, or is beyond 1e20", "check what wrote it"));
        }
        // Results and most formats give an utterance or an arc one line.
        if self.text.bytes().any(|byte| matches!(byte, b'\0' | b'\n' | b'\r')) {
            return Err(Error::input("a word holds a line break or a NUL", "check what wrote it"));
        }
        Ok(())
    }

    pub(super) fn time(&self, node: usize) -> Option<f32> {
        self.times.get(node).copied().flatten()
    }

    /// Renumbers the nodes that `start` reaches in topological order, and returns what became of `end`.
    ///
    /// Earlier times go first, and then lower numbers, so that a search moves evenly through the utterance.
    fn sort(&mut self, start: NodeId, end: NodeId) -> Result<Option<NodeId>> {
        self.links.sort_by_key(|link| link.from);
        let mut bounds = vec![0; self.nodes + 1];
        self.links.iter().for_each(|link| bounds[link.from.index() + 1] += 1);
        (0..self.nodes).for_each(|node| bounds[node + 1] += bounds[node]);
        let next =
            |node: usize| self.links[bounds[node]..bounds[node + 1]].iter().map(|link| link.to.index());

        let mut entering = vec![0u32; self.nodes];
        let (mut stack, mut reached) = (vec![start.index()], 0);
        while let Some(node) = stack.pop() {
            reached += 1;
            for to in next(node) {
                if to == start.index() {
                    return Err(cyclic());
                }
                entering[to] += 1;
                stack.extend((entering[to] == 1).then_some(to));
            }
        }

        let turn = |node| Reverse(((self.time(node).unwrap_or(0.0) * 1000.0) as i64, node));
        let (mut ready, mut order) = (BinaryHeap::from([turn(start.index())]), Vec::with_capacity(reached));
        while let Some(Reverse((_, node))) = ready.pop() {
            order.push(node);
            for to in next(node) {
                entering[to] -= 1;
                ready.extend((entering[to] == 0).then(|| turn(to)));
            }
        }
        if order.len() < reached {
            return Err(cyclic());
        }
        let end = order.iter().position(|&node| node == end.index()).map(|at| NodeId(at as u32));
        self.renumber(&order);
        self.links.sort_by_key(|link| link.from);
        Ok(end)
    }

    /// Keeps only the nodes in `order`, numbered by their places in it.
    fn renumber(&mut self, order: &[usize]) {
        let mut new = vec![None; self.nodes];
        (0..).zip(order).for_each(|(at, &node)| new[node] = Some(NodeId(at)));
        self.links.retain_mut(|link| {
            let Some(ends) = new[link.from.index()].zip(new[link.to.index()]) else { return false };
            (link.from, link.to) = ends;
            true
        });
        if !self.times.is_empty() {
            self.times = order.iter().map(|&node| self.times[node]).collect();
        }
        self.nodes = order.len();
    }

    /// Drops the nodes on no path from node 0 to `end`. The nodes and links must be sorted.
    fn trim(&mut self, end: Option<NodeId>) {
        const REACHED: u8 = 1;
        const USEFUL: u8 = 2;
        let mut state = vec![0; self.nodes];
        state[0] = REACHED;
        self.links.iter().for_each(|link| state[link.to.index()] |= state[link.from.index()]);
        let Some(end) = end.filter(|end| state[end.index()] == REACHED) else {
            let end = self.join_furthest();
            return self.trim(Some(end));
        };
        state[end.index()] = USEFUL;
        for link in self.links.iter().rev() {
            if state[link.to.index()] == USEFUL && state[link.from.index()] == REACHED {
                state[link.from.index()] = USEFUL;
            }
        }
        if state.iter().any(|&state| state != USEFUL) {
            self.renumber(&(0..self.nodes).filter(|&node| state[node] == USEFUL).collect::<Vec<_>>());
        }
    }

    /// Adds an end that follows the nodes furthest from the start. Shorter paths would win on cost alone.
    fn join_furthest(&mut self) -> NodeId {
        let mut depth = vec![None; self.nodes];
        let mut leads_on = vec![false; self.nodes];
        depth[0] = Some(0u32);
        for link in &self.links {
            let through = depth[link.from.index()].map(|depth| depth + 1);
            depth[link.to.index()] = depth[link.to.index()].max(through);
            leads_on[link.from.index()] = true;
        }
        let dead_ends: Vec<_> = (0..self.nodes)
            .filter(|&node| !leads_on[node])
            .filter_map(|node| depth[node].map(|depth| (node, self.time(node).unwrap_or(depth as f32))))
            .collect();
        let furthest = dead_ends.iter().map(|&(_, reach)| reach).fold(f32::MIN, f32::max);
        let end = self.node((!self.times.is_empty()).then_some(furthest));
        for &(node, _) in dead_ends.iter().filter(|&&(_, reach)| reach == furthest) {
            self.arc(NodeId(node as u32), end, None, Cost::ZERO, Cost::ZERO);
        }
        self.links.sort_by_key(|link| link.from);
        end
    }
}
