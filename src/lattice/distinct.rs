//! The n best distinct word strings, after Mohri and Riley (2002).
//!
//! The lattice is determinised only along the strings that are returned. Each is followed greedily to its
//! end, and the turns not taken wait in a queue, so that neither ties nor epsilons multiply the work.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BinaryHeap};

use super::graph::{Lattice, NodeId};
use crate::Cost;

/// A word string, with the costs of its cheapest path.
#[derive(Clone, Debug, PartialEq)]
pub struct Transcript<'a> {
    /// The words, without epsilons.
    pub words: Vec<&'a str>,
    /// The sum of the path's acoustic costs.
    pub acoustic: Cost,
    /// The sum of the path's language costs.
    pub language: Cost,
}

/// The nodes that a prefix reaches, each with the acoustic and language costs of the best way there.
type Reached = BTreeMap<NodeId, (Cost, Cost)>;

fn reach(reached: &mut Reached, node: NodeId, costs: (Cost, Cost)) {
    let best = reached.entry(node).or_insert(costs);
    if costs.0 + costs.1 < best.0 + best.1 {
        *best = costs;
    }
}

/// A way to go on from a prefix: a word, or the end of the string.
struct Turn<'a> {
    /// The cost of the best whole path that takes it.
    cost: Cost,
    prefix: Option<usize>,
    word: Option<&'a str>,
    reached: Reached,
}

impl Ord for Turn<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        other.cost.0.total_cmp(&self.cost.0).then((other.prefix, other.word).cmp(&(self.prefix, self.word)))
    }
}

impl PartialOrd for Turn<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Turn<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Turn<'_> {}

impl Lattice {
    /// The distinct word strings, from the least total cost upwards. Take as many as you need.
    pub fn transcripts(&self) -> impl Iterator<Item = Transcript<'_>> {
        let backward = self.backward(|arc| arc.total());
        let start = Reached::from([(self.start(), (Cost::ZERO, Cost::ZERO))]);
        let mut waiting = self.turns(None, start, &backward);
        // Each prefix is an earlier one and a word.
        let mut prefixes: Vec<(Option<usize>, &str)> = Vec::new();
        std::iter::from_fn(move || {
            let mut turn = waiting.pop()?;
            while let Some(word) = turn.word {
                prefixes.push((turn.prefix, word));
                let mut turns = self.turns(Some(prefixes.len() - 1), turn.reached, &backward);
                turn = turns.pop()?;
                waiting.extend(turns);
            }
            let chain = std::iter::successors(turn.prefix, |&prefix| prefixes[prefix].0);
            let mut words: Vec<_> = chain.map(|prefix| prefixes[prefix].1).collect();
            words.reverse();
            let (acoustic, language) = turn.reached[&self.end()];
            Some(Transcript { words, acoustic, language })
        })
    }

    fn turns(&self, prefix: Option<usize>, mut open: Reached, backward: &[Cost]) -> BinaryHeap<Turn<'_>> {
        let mut by_word = BTreeMap::<Option<&str>, Reached>::new();
        while let Some((node, (acoustic, language))) = open.pop_first() {
            if node == self.end() {
                by_word.insert(None, Reached::from([(node, (acoustic, language))]));
            }
            for arc in self.arcs_from(node) {
                let reached =
                    if arc.word.is_some() { by_word.entry(arc.word).or_default() } else { &mut open };
                reach(reached, arc.to, (acoustic + arc.acoustic, language + arc.language));
            }
        }
        let turn = |(word, reached): (_, Reached)| {
            let totals = reached.iter().map(|(node, costs)| (costs.0 + costs.1 + backward[node.index()]).0);
            Turn { cost: Cost(totals.fold(f32::INFINITY, f32::min)), prefix, word, reached }
        };
        by_word.into_iter().map(turn).collect()
    }
}
