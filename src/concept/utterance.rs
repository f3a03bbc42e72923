//! An utterance in tokens, and the pieces of target text that are made for it.

use std::ops::Range;

use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use super::Concepts;
use super::lexicon::concept_key;
use super::parser::Parser;
use super::tree::{Child, Node, place};
use crate::decoder::Slot;
use crate::sfst::target::{TargetId, Vocabulary};
use crate::tagger::Word;
use crate::text::{self, Joins, Kind, Token, Tokenizer};

/// A parsed line, which is in composed form.
pub(super) struct Utterance<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub words: Vec<Word>,
    pub tree: Node,
}

/// Unlike a currency sign or an emoji.
fn is_punctuation(mark: &str) -> bool {
    mark.starts_with(|sign: char| {
        sign.general_category_group() == GeneralCategoryGroup::Punctuation && sign != '%'
    })
}

impl<'a> Utterance<'a> {
    /// The parser is not shown a mark that the corpus never had, which it would take for a value.
    pub fn new(text: &'a str, Concepts { parser, generator, fit, .. }: &Concepts) -> Self {
        let tokens: Vec<Token> = fit.tokenizer.line(text).collect();
        let words: Vec<Word> = tokens.iter().map(|token| parser.classes.describe(token.text)).collect();
        let is_hidden = |token: &Token| {
            token.kind == Kind::Mark
                && is_punctuation(token.text)
                && generator.lexicon.phrases.find(token.text).is_none()
        };
        let shown = Vec::from_iter((0..tokens.len()).filter(|&at| !is_hidden(&tokens[at])));
        let mut tree = parser.parse(&Vec::from_iter(shown.iter().map(|&at| words[at])));
        tree.spread(&shown);
        Utterance { text, tree: Node { span: 0..tokens.len(), ..tree }, tokens, words }
    }

    /// Where some tokens lie in the text.
    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        place(self.text, &self.tokens[tokens.start]).start..place(self.text, &self.tokens[tokens.end - 1]).end
    }

    /// The slots under `node`, numbered from `next` on.
    pub fn slots(&self, node: &Node, parser: &Parser, next: &mut usize) -> Vec<Slot> {
        let slot = |child: &Node| {
            let (id, name) = (std::mem::replace(next, *next + 1), parser.names.text(child.concept).into());
            Slot { id, name, span: self.bytes(child.span.clone()), slots: self.slots(child, parser, next) }
        };
        node.children.iter().map(slot).collect()
    }

    pub fn keys(&self, symbols: &[Child]) -> Keys {
        let (mut keys, mut buffer) = (Keys { text: String::new(), starts: vec![0] }, String::new());
        for &symbol in symbols {
            match symbol {
                Child::Token(at) => keys.text.push_str(text::fold(self.tokens[at].text, &mut buffer)),
                Child::Concept(node) => concept_key(node.concept, &mut keys.text),
            }
            keys.text.push(' ');
            keys.starts.push(keys.text.len());
        }
        keys
    }
}

/// The lexicon's keys for all the phrases of some symbols.
pub(super) struct Keys {
    text: String,
    starts: Vec<usize>,
}

impl Keys {
    pub fn of(&self, symbols: Range<usize>) -> &str {
        &self.text[self.starts[symbols.start]..self.starts[symbols.end] - 1]
    }
}

/// One target token.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    /// [`TargetId::COPY`] for a token that the vocabulary lacks, which is `spelling` in the arena.
    pub token: TargetId,
    pub spelling: [u32; 2],
    pub joins: Joins,
    /// The source token that it belongs to.
    pub source: u32,
    /// The innermost slot that it is part of, counted from 1.
    pub slot: u32,
    /// The first three signs of [`Evidence`](crate::Evidence), and its share of its phrase.
    pub evidence: [f32; 4],
}

#[derive(Default)]
pub(super) struct Arena {
    pub pieces: Vec<Piece>,
    spellings: String,
}

impl Arena {
    pub fn clear(&mut self) {
        self.pieces.clear();
        self.spellings.clear();
    }

    /// Adds the tokens of `text` as pieces that are otherwise `like` the one given.
    pub fn push_text(&mut self, text: &str, tokenizer: Tokenizer, vocabulary: &Vocabulary, like: Piece) {
        let (tokens, mut buffer) = (Vec::from_iter(tokenizer.line(text)), String::new());
        for (token, joins) in tokens.iter().zip(text::joins(&tokens)) {
            let start = self.spellings.len() as u32;
            self.spellings.push_str(token.text);
            let token = vocabulary.find(token.text, joins, &mut buffer).unwrap_or(TargetId::COPY);
            self.pieces.push(Piece { token, spelling: [start, self.spellings.len() as u32], joins, ..like });
        }
    }

    pub fn text<'a>(&'a self, piece: &Piece, vocabulary: &'a Vocabulary) -> (&'a str, Joins) {
        let [start, end] = piece.spelling.map(|at| at as usize);
        vocabulary.get(piece.token).unwrap_or_else(|| (&self.spellings[start..end], piece.joins))
    }
}
