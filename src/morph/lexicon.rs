//! The morphs and their costs, in a trie of bytes that is used where it lies in the model file.

use std::collections::VecDeque;

use super::category::ByState;
use crate::store::{Store, Table, Writer};
use crate::{Error, Result};

/// Nodes are in breadth-first order, and the root is node 0.
#[derive(Clone)]
pub(super) struct Lexicon {
    /// The byte that leads to each node.
    labels: Table<u8>,
    /// The children of node `i` are `children[i]..children[i + 1]`.
    children: Table<u32>,
    /// For each node, its row of `costs`. Nodes that are not morphs point past the last row.
    entries: Table<u32>,
    costs: Table<ByState<f32>>,
}

impl Lexicon {
    /// `morphs` are distinct, not empty and sorted. A cost is infinite in a state that never emits the morph.
    pub fn new(morphs: &[(&str, ByState<f32>)]) -> Lexicon {
        let (mut labels, mut children, mut entries, mut costs) = (vec![0], vec![], vec![], vec![]);
        let mut queue = VecDeque::from([(0, morphs)]);
        while let Some((depth, mut below)) = queue.pop_front() {
            match below.split_first() {
                Some((&(text, cost), longer)) if text.len() == depth => {
                    entries.push(costs.len() as u32);
                    costs.push(cost);
                    below = longer;
                }
                _ => entries.push(u32::MAX),
            }
            children.push(labels.len() as u32);
            for branch in below.chunk_by(|a, b| a.0.as_bytes()[depth] == b.0.as_bytes()[depth]) {
                labels.push(branch[0].0.as_bytes()[depth]);
                queue.push_back((depth + 1, branch));
            }
        }
        children.push(labels.len() as u32);
        Lexicon {
            labels: labels.into(),
            children: children.into(),
            entries: entries.into(),
            costs: costs.into(),
        }
    }

    pub fn view(&self) -> View<'_> {
        View { labels: &self.labels, children: &self.children, entries: &self.entries, costs: &self.costs }
    }

    pub fn save(&self, writer: &mut Writer, name: &str) {
        writer.table(&format!("{name}.labels"), &self.labels);
        writer.table(&format!("{name}.children"), &self.children);
        writer.table(&format!("{name}.entries"), &self.entries);
        writer.table(&format!("{name}.costs"), &self.costs);
    }

    pub fn load(store: &Store, name: &str) -> Result<Lexicon> {
        let lexicon = Lexicon {
            labels: store.table(&format!("{name}.labels"))?,
            children: store.table(&format!("{name}.children"))?,
            entries: store.table(&format!("{name}.entries"))?,
            costs: store.table(&format!("{name}.costs"))?,
        };
        let View { labels, children, entries, .. } = lexicon.view();
        let nodes = labels.len();
        let fits = nodes > 0
            && entries.len() == nodes
            && children.len() == nodes + 1
            && children[nodes] as usize == nodes
            && children
                .is_sorted_by(|first, next| next.checked_sub(*first).is_some_and(|count| count <= 256));
        if fits { Ok(lexicon) } else { Err(Error::damaged(name)) }
    }
}

/// The lexicon's arrays, taken once for all the look-ups of a word.
#[derive(Clone, Copy)]
pub(super) struct View<'a> {
    labels: &'a [u8],
    children: &'a [u32],
    entries: &'a [u32],
    costs: &'a [ByState<f32>],
}

impl<'a> View<'a> {
    pub const ROOT: usize = 0;

    /// The node reached from `node` by one letter's bytes.
    #[inline]
    pub fn follow(self, node: usize, bytes: &[u8]) -> Option<usize> {
        bytes.iter().try_fold(node, |node, byte| {
            let (first, end) = (self.children[node] as usize, self.children[node + 1] as usize);
            Some(first + self.labels[first..end].binary_search(byte).ok()?)
        })
    }

    /// The costs of the morph that ends at `node`, if one does.
    #[inline]
    pub fn costs(self, node: usize) -> Option<&'a ByState<f32>> {
        self.costs.get(self.entries[node] as usize)
    }
}
