//! The path nearest to a given transcript: edit distance between a string and a whole lattice.

use unicode_normalization::UnicodeNormalization;

use super::graph::{Arc, Lattice};
use crate::symbols::{Symbols, id};
use crate::{Cost, Error, Result};

const MAX_CELLS: usize = 100_000_000;

id!(WordId);

/// The path that is nearest to a reference.
#[derive(Clone, Debug)]
pub struct Oracle<'a> {
    /// Word substitutions, insertions and deletions.
    pub errors: usize,
    /// The cheapest of the paths with that many errors, epsilon arcs included.
    pub path: Vec<Arc<'a>>,
}

/// What it takes to finish from one node and one place in the reference. Errors count before cost.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rest {
    errors: u32,
    cost: Cost,
}

impl Rest {
    fn after(self, is_error: bool, cost: Cost) -> Rest {
        Rest { errors: self.errors + u32::from(is_error), cost: self.cost + cost }
    }

    fn least(self, other: Rest) -> Rest {
        if other < self { other } else { self }
    }
}

struct Table {
    vocabulary: Symbols<WordId>,
    reference: Vec<WordId>,
    /// For each node, a cell for each number of reference words already read.
    cells: Vec<Rest>,
}

impl Table {
    fn at(&self, node: usize, read: usize) -> usize {
        node * (self.reference.len() + 1) + read
    }

    fn word(&self, arc: Arc<'_>) -> Option<WordId> {
        self.vocabulary.find(&arc.word?.nfc().collect::<String>())
    }

    /// The best way on through `arc`, and how many reference words are read by its end.
    fn through(&self, arc: Arc<'_>, word: Option<WordId>, read: usize) -> (Rest, usize) {
        let next = self.at(arc.to.index(), read);
        let inserted = (self.cells[next].after(arc.word.is_some(), arc.total()), read);
        let Some(&expected) = self.reference.get(read).filter(|_| arc.word.is_some()) else {
            return inserted;
        };
        let paired = (self.cells[next + 1].after(word != Some(expected), arc.total()), read + 1);
        if inserted.0 < paired.0 { inserted } else { paired }
    }

    fn fill(&mut self, lattice: &Lattice) {
        let (length, end) = (self.reference.len(), self.at(lattice.end().index(), self.reference.len()));
        self.cells = vec![Rest { errors: u32::MAX / 2, cost: Cost::ZERO }; end + 1];
        self.cells[end].errors = 0;
        for node in lattice.node_ids().rev() {
            let row = self.at(node.index(), 0);
            for arc in lattice.arcs_from(node) {
                let word = self.word(arc);
                for read in 0..=length {
                    self.cells[row + read] = self.cells[row + read].least(self.through(arc, word, read).0);
                }
            }
            for cell in (row..row + length).rev() {
                self.cells[cell] = self.cells[cell].least(self.cells[cell + 1].after(true, Cost::ZERO));
            }
        }
    }
}

impl Lattice {
    /// The path with the fewest word errors against `reference`. Letter case counts.
    ///
    /// The number of nodes times the number of words is limited to 100 million.
    pub fn oracle(&self, reference: &[impl AsRef<str>]) -> Result<Oracle<'_>> {
        if self.nodes().saturating_mul(reference.len() + 1) > MAX_CELLS {
            let cause = "the nodes times the reference words come to over 100 million";
            return Err(Error::input(cause, "prune the lattice, or use shorter utterances"));
        }
        let mut vocabulary = Symbols::default();
        let reference =
            reference.iter().map(|word| vocabulary.intern(&word.as_ref().nfc().collect::<String>()));
        let mut table = Table { reference: reference.collect(), vocabulary, cells: Vec::new() };
        table.fill(self);

        let (mut node, mut read, mut path) = (self.start(), 0, Vec::new());
        while let Some((arc, (rest, read_after))) = self
            .arcs_from(node)
            .map(|arc| (arc, table.through(arc, table.word(arc), read)))
            .reduce(|best, other| if other.1.0 < best.1.0 { other } else { best })
        {
            if table.cells[table.at(node.index(), read)] < rest {
                read += 1;
            } else {
                path.push(arc);
                (node, read) = (arc.to, read_after);
            }
        }
        Ok(Oracle { errors: table.cells[0].errors as usize, path })
    }
}
