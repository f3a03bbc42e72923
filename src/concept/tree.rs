//! The tree of an utterance: its intent at the root, concepts below, and tokens as leaves.

use std::ops::Range;

use crate::decoder::Slot;
use crate::symbols::id;
use crate::tagger::Word;
use crate::text::Token;

id!(
    /// A slot type or an intent, in that order. It is the sense of the words that lie directly under it.
    pub(super) ConceptId
);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Node {
    pub concept: ConceptId,
    /// In tokens. It is never empty below the root.
    pub span: Range<usize>,
    pub children: Vec<Node>,
}

/// What lies directly under a node.
#[derive(Clone, Copy)]
pub(super) enum Child<'a> {
    Token(usize),
    Concept(&'a Node),
}

/// Where a token lies in the text that it was cut from.
pub(super) fn place(text: &str, token: &Token) -> Range<usize> {
    let start = token.text.as_ptr().addr() - text.as_ptr().addr();
    start..start + token.text.len()
}

impl Node {
    /// The tree of marked text. A token belongs to the first slot that it overlaps.
    pub fn of_slots(
        concept: ConceptId,
        span: Range<usize>,
        slots: &[Slot],
        places: &[Range<usize>],
        id: &impl Fn(&str) -> ConceptId,
    ) -> Node {
        let (mut children, mut free) = (Vec::new(), span.start);
        for slot in slots {
            let start = places.partition_point(|token| token.end <= slot.span.start).max(free);
            let end = places.partition_point(|token| token.start < slot.span.end).min(span.end);
            if start < end {
                children.push(Node::of_slots(id(&slot.name), start..end, &slot.slots, places, id));
                free = end;
            }
        }
        Node { concept, span, children }
    }

    /// Its own tokens and its concepts, in order.
    pub fn symbols(&self) -> impl Iterator<Item = Child<'_>> {
        let (mut at, mut concepts) = (self.span.start, self.children.iter().peekable());
        std::iter::from_fn(move || match concepts.next_if(|concept| concept.span.start == at) {
            Some(concept) => {
                at = concept.span.end;
                Some(Child::Concept(concept))
            }
            None => {
                at += 1;
                (at <= self.span.end).then(|| Child::Token(at - 1))
            }
        })
    }

    /// Moves the concepts under it from a parse of some tokens to the `places` of those among all.
    pub fn spread(&mut self, places: &[usize]) {
        for child in &mut self.children {
            child.span = places[child.span.start]..places[child.span.end - 1] + 1;
            child.spread(places);
        }
    }

    /// Visits it and all below it in order of opening, each with its depth.
    pub fn visit<'a>(&'a self, depth: usize, visitor: &mut impl FnMut(&'a Node, usize)) {
        visitor(self, depth);
        self.children.iter().for_each(|child| child.visit(depth + 1, visitor));
    }
}

impl Child<'_> {
    /// What the models of order see of it, given the utterance's words.
    pub fn word(self, words: &[Word]) -> Word {
        match self {
            Child::Token(at) => words[at],
            Child::Concept(node) => Word::symbol(node.concept.0),
        }
    }
}
