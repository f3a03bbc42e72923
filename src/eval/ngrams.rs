//! Clipped n-gram matches, on which both BLEU and chrF rest.

use std::cell::RefCell;

use hashbrown::HashMap;

const ROOT: u32 = 0;

thread_local! {
    /// How often each n-gram may still match. Kept between calls so that matching does not allocate.
    static UNUSED: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

/// The n-grams of some references up to order `N`, as a trie.
#[derive(Clone, Debug)]
pub(super) struct Ngrams<const N: usize> {
    children: HashMap<u64, u32>,
    /// For each node, the most times that its n-gram occurs in one reference.
    limits: Vec<u32>,
}

fn edge(parent: u32, token: u32) -> u64 {
    u64::from(parent) << 32 | u64::from(token)
}

/// The number of n-grams of each order in a sequence.
pub(super) fn totals<const N: usize>(length: usize) -> [u32; N] {
    std::array::from_fn(|order| length.saturating_sub(order) as u32)
}

impl<const N: usize> Ngrams<N> {
    pub fn new<'a>(references: impl IntoIterator<Item = &'a [u32]>) -> Self {
        let mut ngrams = Ngrams { children: HashMap::new(), limits: vec![0] };
        references.into_iter().for_each(|reference| ngrams.add(reference));
        ngrams
    }

    fn add(&mut self, reference: &[u32]) {
        self.children.reserve(N * reference.len().min(1024));
        let mut counts = vec![0; self.limits.len()];
        for start in 0..reference.len() {
            let mut node = ROOT;
            for &token in reference[start..].iter().take(N) {
                node = *self.children.entry(edge(node, token)).or_insert_with(|| {
                    counts.push(0);
                    counts.len() as u32 - 1
                });
                counts[node as usize] += 1;
            }
        }
        counts.iter_mut().zip(&self.limits).for_each(|(count, &limit)| *count = limit.max(*count));
        self.limits = counts;
    }

    /// For each order, the n-grams of `hypothesis` that a reference has, none more often than it has them.
    pub fn matches(&self, hypothesis: &[u32]) -> [u32; N] {
        UNUSED.with_borrow_mut(|unused| {
            unused.clone_from(&self.limits);
            let mut matches = [0; N];
            for start in 0..hypothesis.len() {
                let mut node = ROOT;
                for (matches, &token) in matches.iter_mut().zip(&hypothesis[start..]) {
                    let Some(&child) = self.children.get(&edge(node, token)) else { break };
                    let matched = u32::from(unused[child as usize] > 0);
                    unused[child as usize] -= matched;
                    *matches += matched;
                    node = child;
                }
            }
            matches
        })
    }
}
