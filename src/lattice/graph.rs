//! The lattice itself: flat arcs in topological order, and Viterbi search over them.

use crate::Cost;
use crate::symbols::id;

id!(
    /// A node of one lattice.
    pub NodeId
);

impl NodeId {
    /// The node's number. In a [`Lattice`], every arc leads to a higher one.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An acyclic graph of alternative transcripts.
///
/// Nodes are in topological order, and each lies on a path from node 0, the start, to the last node,
/// the only end. The default is the empty utterance: one node and no arcs.
#[derive(Clone, Debug, Default)]
pub struct Lattice {
    /// The words of all the arcs.
    pub(super) text: String,
    pub(super) links: Vec<Link>,
    /// Where the links of each node but the last begin.
    pub(super) first_link: Vec<u32>,
    /// One for each node, or empty if no node has a time.
    pub(super) times: Vec<Option<f32>>,
}

/// An arc as stored. Its word is a span of the text, empty for epsilon.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub from: NodeId,
    pub to: NodeId,
    pub word: (u32, u32),
    pub acoustic: Cost,
    pub language: Cost,
}

/// One step through a lattice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arc<'a> {
    /// Its place among [`Lattice::arcs`].
    pub index: usize,
    /// The node that it leaves.
    pub from: NodeId,
    /// The node that it enters.
    pub to: NodeId,
    /// `None` for epsilon, silence or a filler.
    pub word: Option<&'a str>,
    /// The scaled acoustic cost, or the whole cost in a format that has only one.
    pub acoustic: Cost,
    /// The cost under the recogniser's language model and lexicon.
    pub language: Cost,
}

impl Arc<'_> {
    /// The recogniser's own cost: acoustic plus language.
    #[inline]
    pub fn total(self) -> Cost {
        self.acoustic + self.language
    }
}

impl Lattice {
    /// A chain of the whitespace-separated words of `line`, at no cost.
    pub fn from_text(line: &str) -> Lattice {
        let mut links = Vec::with_capacity(line.len() / 4 + 1);
        for (node, word) in (0..).zip(line.split_whitespace()) {
            let begin = word.as_ptr().addr() - line.as_ptr().addr();
            let word = (begin as u32, (begin + word.len()) as u32);
            let (from, to) = (NodeId(node), NodeId(node + 1));
            links.push(Link { from, to, word, acoustic: Cost::ZERO, language: Cost::ZERO });
        }
        let first_link = (0..links.len() as u32).collect();
        Lattice { text: line.to_owned(), links, first_link, times: Vec::new() }
    }

    /// A quick test that is true whenever some word has `part` in it.
    pub(crate) fn may_have(&self, part: &str) -> bool {
        self.text.contains(part)
    }

    /// The number of nodes, at least 1.
    #[inline]
    pub fn nodes(&self) -> usize {
        self.first_link.len() + 1
    }

    /// The nodes, from the start to the end.
    pub fn node_ids(&self) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator + use<> {
        (0..self.nodes() as u32).map(NodeId)
    }

    /// The node at which every path begins.
    pub fn start(&self) -> NodeId {
        NodeId(0)
    }

    /// The node at which every path ends.
    pub fn end(&self) -> NodeId {
        NodeId(self.first_link.len() as u32)
    }

    /// All the arcs, sorted by `from`.
    pub fn arcs(&self) -> impl DoubleEndedIterator<Item = Arc<'_>> + ExactSizeIterator {
        self.links.iter().map(|link| self.arc(link))
    }

    /// The arcs that leave `node`.
    #[inline]
    pub fn arcs_from(&self, node: NodeId) -> impl Iterator<Item = Arc<'_>> {
        let first = |node: usize| self.first_link.get(node).map_or(self.links.len(), |&at| at as usize);
        self.links[first(node.index())..first(node.index() + 1)].iter().map(|link| self.arc(link))
    }

    #[inline]
    pub(super) fn arc(&self, link: &Link) -> Arc<'_> {
        let &Link { from, to, word: (begin, end), acoustic, language } = link;
        let word = (begin < end).then(|| &self.text[begin as usize..end as usize]);
        let index = self.links.element_offset(link).unwrap_or_default();
        Arc { index, from, to, word, acoustic, language }
    }

    /// Seconds from the start of the utterance, where the format has times.
    #[inline]
    pub fn time(&self, node: NodeId) -> Option<f32> {
        self.times.get(node.index()).copied().flatten()
    }

    /// The least cost from the start to each node, and from each node to the end.
    pub fn forward_backward(&self, cost: impl Fn(Arc<'_>) -> Cost) -> (Vec<Cost>, Vec<Cost>) {
        let mut forward = vec![Cost::INFINITY; self.nodes()];
        forward[0] = Cost::ZERO;
        for arc in self.arcs() {
            let through = forward[arc.from.index()] + cost(arc);
            forward[arc.to.index()].0 = through.0.min(forward[arc.to.index()].0);
        }
        (forward, self.backward(cost))
    }

    pub(super) fn backward(&self, cost: impl Fn(Arc<'_>) -> Cost) -> Vec<Cost> {
        let mut backward = vec![Cost::INFINITY; self.nodes()];
        backward[self.end().index()] = Cost::ZERO;
        for arc in self.arcs().rev() {
            let through = cost(arc) + backward[arc.to.index()];
            backward[arc.from.index()].0 = through.0.min(backward[arc.from.index()].0);
        }
        backward
    }

    /// The cheapest path, epsilon arcs included. Of equal arcs the first wins.
    pub fn best_path(&self, cost: impl Fn(Arc<'_>) -> Cost) -> Vec<Arc<'_>> {
        let backward = self.backward(&cost);
        let best_from = |node| {
            let rest = |arc: Arc<'_>| (cost(arc) + backward[arc.to.index()]).0;
            self.arcs_from(node).reduce(|best, arc| if rest(arc) < rest(best) { arc } else { best })
        };
        std::iter::successors(best_from(self.start()), |arc| best_from(arc.to)).collect()
    }

    /// The path with the least total cost, as a lattice of its own with the same times.
    pub fn best_chain(&self) -> Lattice {
        let (mut chain, mut last) = (Lattice::default(), self.start());
        for arc in self.best_path(|arc| arc.total()) {
            let (from, start) = (chain.links.len() as u32, chain.text.len() as u32);
            chain.text.push_str(arc.word.unwrap_or(""));
            let Arc { acoustic, language, .. } = arc;
            chain.links.push(Link {
                from: NodeId(from),
                to: NodeId(from + 1),
                word: (start, chain.text.len() as u32),
                acoustic,
                language,
            });
            chain.first_link.push(from);
            chain.times.push(self.time(std::mem::replace(&mut last, arc.to)));
        }
        chain.times.push(self.time(last));
        chain
    }

    /// The words of the path with the least total cost: the recogniser's own transcript.
    pub fn best_words(&self) -> Vec<&str> {
        self.best_path(|arc| arc.total()).iter().filter_map(|arc| arc.word).collect()
    }
}
