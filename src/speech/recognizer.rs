//! The one recogniser: a frame-synchronous Viterbi search over CTC scores, the tree and a [`Scorer`].
//!
//! Tokens recombine on tree node, last label and the scorer's key. The last label carries across the
//! join of root and ending, so a doubled letter needs a blank there too. Costs are on the scale of
//! the acoustic model.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::history::{History, Link, LinkId, Spelling, SpellingId};
use super::tree::{ENDINGS, NodeId, Role, SPELLING, SymbolId, Tree, WORDS};
use crate::decoder::Scorer;
use crate::hash;
use crate::symbols::Id;

/// How the recogniser weighs its costs against the acoustic ones, and how much it searches.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Settings {
    pub scorer_weight: f32,
    /// On the costs of pronunciations, hot words and spelling.
    pub lexicon_weight: f32,
    /// On the guesses of the tree.
    pub guess_weight: f32,
    /// The cost of each letter of a word outside the tree. Infinity allows none.
    pub letter_cost: f32,
    pub beam: f32,
    pub tokens: usize,
}

/// The share of the beam within which a frame's labels are tried.
const LABEL_BEAM: f32 = 0.65;
/// The scorer is asked only for a word end that is this far inside the beam.
const WORD_MARGIN: f32 = 3.0;
/// The guess for a word that has left the tree.
const SPELLING_GUESS: f32 = 12.0;

/// Stands for the blank as a token's last label.
const NO_LABEL: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Token {
    pub node: NodeId,
    last: u32,
    /// The last whole word.
    pub link: LinkId,
    /// The part of the current word that `node` does not tell, and the cost of that part.
    spelling: SpellingId,
    lexicon: f32,
    /// With the guess at `node`.
    pub cost: f32,
    pub acoustic: f32,
    /// The first frame of the current word, and the frame after the last letter of any word.
    start: u32,
    pub end: u32,
}

pub(crate) struct Recognizer {
    pub settings: Settings,
    pub(super) tokens: Vec<Token>,
    pub(super) history: History,
    pub(super) frame: u32,
    next: Vec<Token>,
    /// Open addressing from a token's key to its place in `next`, and the cells in use.
    cells: Vec<(u64, u32)>,
    used: Vec<u32>,
    cutoff: f32,
    labels: Vec<(f32, u32)>,
    /// Whether the last frame allowed nothing but the blank.
    resting: bool,
    word: String,
}

/// What one call of `advance` works with.
struct Frame<'a, S: ?Sized> {
    tree: &'a Tree,
    scorer: &'a mut S,
}

impl Recognizer {
    pub fn new(settings: Settings) -> Recognizer {
        let (tokens, history, next, used, labels, word) = Default::default();
        Recognizer {
            settings,
            tokens,
            history,
            frame: 0,
            next,
            cells: vec![(0, 0); 1024],
            used,
            cutoff: 0.0,
            labels,
            resting: false,
            word,
        }
    }

    /// Starts a sentence, here and in the scorer.
    pub fn start(&mut self, scorer: &mut (impl Scorer + ?Sized)) {
        let prefix = scorer.start();
        self.history.restart(prefix, scorer.key(prefix));
        (self.frame, self.resting) = (0, false);
        let (link, spelling) = Default::default();
        self.tokens.clear();
        self.tokens.push(Token {
            node: WORDS,
            last: NO_LABEL,
            link,
            spelling,
            lexicon: 0.0,
            cost: 0.0,
            acoustic: 0.0,
            start: 0,
            end: 0,
        });
    }

    /// Takes one frame of log probabilities. Each frame's best label counts as free.
    pub fn advance(&mut self, tree: &Tree, scores: &[f32], scorer: &mut (impl Scorer + ?Sized)) {
        let usable = |column: usize| {
            column == tree.blank
                || tree
                    .actions
                    .get(column)
                    .is_some_and(|action| action.ends_word || !action.symbols.is_empty())
        };
        let best = scores.iter().copied().fold(f32::NEG_INFINITY, f32::max);
        let reach = self.settings.beam * LABEL_BEAM;
        self.labels.clear();
        let costs = scores.iter().map(|score| best - score).zip(0..);
        self.labels.extend(costs.filter(|&(cost, column)| cost < reach && usable(column as usize)));
        self.labels.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        // The blank is always open, so that no frame can end the search.
        if !self.labels.iter().any(|label| label.1 as usize == tree.blank) {
            self.labels.push(((best - scores[tree.blank]).min(1e3), tree.blank as u32));
        }
        let was_resting = std::mem::replace(&mut self.resting, self.labels.len() == 1);
        if !(was_resting && self.resting) {
            let (tokens, labels) = (std::mem::take(&mut self.tokens), std::mem::take(&mut self.labels));
            self.cutoff = f32::INFINITY;
            tokens.iter().for_each(|token| self.pass(&mut Frame { tree, scorer }, token, &labels));
            (self.tokens, self.labels) = (std::mem::replace(&mut self.next, tokens), labels);
            self.next.clear();
            self.used.drain(..).for_each(|cell| self.cells[cell as usize] = (0, 0));
            self.prune();
        }
        self.frame += 1;
    }

    /// Leaves the best token first, where it sets the next frame's cutoff early.
    fn prune(&mut self) {
        let cutoff = self.cutoff;
        self.tokens.retain(|token| token.cost <= cutoff);
        if self.tokens.len() > self.settings.tokens {
            self.tokens.select_nth_unstable_by(self.settings.tokens, |a, b| a.cost.total_cmp(&b.cost));
            self.tokens.truncate(self.settings.tokens);
        }
        let best =
            (0..self.tokens.len()).min_by(|&a, &b| self.tokens[a].cost.total_cmp(&self.tokens[b].cost));
        self.tokens.swap(0, best.unwrap_or(0));
    }

    #[inline]
    fn pass<S: Scorer + ?Sized>(&mut self, frame: &mut Frame<S>, token: &Token, labels: &[(f32, u32)]) {
        let tree = frame.tree;
        let mut closed: Option<SmallVec<[Token; 2]>> = None;
        for &(cost, label) in labels {
            if token.cost + cost > self.cutoff {
                break;
            }
            let taking = |token: &Token| Token {
                last: label,
                cost: token.cost + cost,
                acoustic: token.acoustic + cost,
                ..*token
            };
            if label as usize == tree.blank {
                self.offer(Token { last: NO_LABEL, ..taking(token) });
                continue;
            }
            let action = &tree.actions[label as usize];
            if label == token.last {
                self.offer(Token {
                    end: if action.symbols.is_empty() { token.end } else { self.frame + 1 },
                    ..taking(token)
                });
                continue;
            }
            if token.node == WORDS || !action.ends_word {
                self.walk(tree, taking(token), &action.symbols);
            }
            if token.node != WORDS
                && (action.ends_word || !tree.delimited)
                && token.cost + cost + WORD_MARGIN <= self.cutoff
            {
                let closed = closed.get_or_insert_with(|| self.close(tree, token, frame.scorer));
                closed.iter().for_each(|token| self.walk(tree, taking(token), &action.symbols));
            }
        }
    }

    /// Matches a label symbol by symbol, since it may straddle the join of a root and its ending.
    #[inline(always)]
    fn walk(&mut self, tree: &Tree, token: Token, symbols: &[SymbolId]) {
        match symbols {
            _ if token.cost > self.cutoff => {}
            [] => self.offer(token),
            [symbol] => self.step(tree, token, *symbol, Self::offer),
            [symbol, rest @ ..] => self.walk_on(tree, token, *symbol, rest),
        }
    }

    #[inline(never)]
    fn walk_on(&mut self, tree: &Tree, token: Token, symbol: SymbolId, rest: &[SymbolId]) {
        self.step(tree, token, symbol, |this, token| this.walk(tree, token, rest));
    }

    /// Passes on each token that `symbol` leads to.
    #[inline(always)]
    fn step(&mut self, tree: &Tree, mut token: Token, symbol: SymbolId, next: impl Fn(&mut Self, Token)) {
        (token.start, token.end) =
            (if token.node == WORDS { self.frame } else { token.start }, self.frame + 1);
        let Settings { guess_weight, lexicon_weight, .. } = self.settings;
        let guess = |node: NodeId| guess_weight * tree.nodes[node.index()].guess;
        let (bare, in_words) = (token.cost - guess(token.node), token.spelling == SpellingId(0));
        match tree.child(token.node, symbol) {
            Some(node) => next(self, Token { node, cost: bare + guess(node), ..token }),
            None => {
                if let Some(mut spelt) = self.leave_tree(tree, &token, 1) {
                    spelt.spelling = self.history.spell(spelt.spelling, Spelling::Symbol(symbol));
                    next(self, spelt);
                }
            }
        }
        if !in_words || bare + guess_weight * tree.nodes[token.node.index()].onward > self.cutoff {
            return;
        }
        let Some(node) = tree.child(ENDINGS, symbol) else { return };
        for &(stem, lexicon) in &tree.ends[token.node.index()] {
            let cost = bare
                + guess(node)
                + guess_weight * tree.entries[stem.index()].guess
                + lexicon_weight * lexicon;
            if cost <= self.cutoff {
                let spelling = self.history.spell(SpellingId(0), Spelling::Entry(stem));
                next(self, Token { node, cost, spelling, lexicon, ..token });
            }
        }
    }

    /// Puts a token on the spelling path, charged for its letters so far and `more`.
    #[inline(always)]
    fn leave_tree(&mut self, tree: &Tree, token: &Token, more: u32) -> Option<Token> {
        let (node, entering) = (&tree.nodes[token.node.index()], token.node != SPELLING);
        if !tree.spells
            || self.settings.letter_cost == f32::INFINITY
            || (entering && token.spelling != SpellingId(0))
        {
            return None;
        }
        let letters = self.settings.letter_cost * (node.depth + more) as f32;
        let guess = if entering { SPELLING_GUESS - node.guess } else { 0.0 };
        let cost = token.cost + self.settings.lexicon_weight * letters + self.settings.guess_weight * guess;
        (cost <= self.cutoff).then(|| {
            let spelling = if entering {
                self.history.spell(SpellingId(0), Spelling::Node(token.node))
            } else {
                token.spelling
            };
            Token { node: SPELLING, cost, spelling, lexicon: token.lexicon + letters, ..*token }
        })
    }

    /// Ends the current word in each way that it can end, and asks the scorer.
    pub(super) fn close(
        &mut self,
        tree: &Tree,
        token: &Token,
        scorer: &mut (impl Scorer + ?Sized),
    ) -> SmallVec<[Token; 2]> {
        let ends = tree.ends[token.node.index()]
            .iter()
            .filter(|(entry, _)| tree.entries[entry.index()].role != Role::Root);
        let mut closed: SmallVec<_> = ends
            .map(|&(entry, cost)| self.link(tree, token, &tree.entries[entry.index()].text, cost, scorer))
            .collect();
        if closed.is_empty()
            && let Some(spelt) = self.leave_tree(tree, token, 0)
        {
            closed.push(self.link(tree, &spelt, "", 0.0, scorer));
        }
        closed
    }

    fn link(
        &mut self,
        tree: &Tree,
        token: &Token,
        tail: &str,
        lexicon: f32,
        scorer: &mut (impl Scorer + ?Sized),
    ) -> Token {
        self.word.clear();
        self.history.write_spelling(tree, token.spelling, &mut self.word);
        self.word.push_str(tail);
        let previous = self.history.link(token.link);
        let (prefix, cost) = scorer.score(previous.prefix, &self.word);
        // Guesses were only ever loans, so the cost is made anew from its parts.
        let (settings, lexicon) = (&self.settings, token.lexicon + lexicon);
        let scored = previous.scored + settings.scorer_weight * cost.0 + settings.lexicon_weight * lexicon;
        let link = Link {
            previous: token.link,
            prefix,
            key: scorer.key(prefix),
            scored,
            acoustic: token.acoustic,
            lexicon,
            frames: [token.start, token.end],
            closed: self.frame,
            word: [0; 2],
        };
        let link = self.history.push(link, &self.word);
        Token {
            node: WORDS,
            link,
            spelling: SpellingId(0),
            lexicon: 0.0,
            cost: token.acoustic + scored,
            ..*token
        }
    }

    #[inline(always)]
    fn offer(&mut self, token: Token) {
        if token.cost <= self.cutoff {
            self.recombine(token);
        }
    }

    fn recombine(&mut self, token: Token) {
        self.cutoff = self.cutoff.min(token.cost + self.settings.beam);
        if 2 * self.next.len() >= self.cells.len() {
            self.grow();
        }
        let key = self.key(&token);
        let cell = self.cell(key);
        if self.cells[cell].0 == 0 {
            self.cells[cell] = (key, self.next.len() as u32);
            self.used.push(cell as u32);
            self.next.push(token);
        } else if let twin = &mut self.next[self.cells[cell].1 as usize]
            && token.cost < twin.cost
        {
            *twin = token;
        }
    }

    /// Never 0, which marks a free cell. Words being spelt recombine whatever their letters.
    #[inline]
    fn key(&self, token: &Token) -> u64 {
        let stem = self.history.stem(token.spelling).map_or(0, |entry| u64::from(entry.0) + 1);
        hash::mix(
            self.history.link(token.link).key.wrapping_add(stem.wrapping_mul(0x2545_F491_4F6C_DD1D)),
            hash::pair(token.node.0, token.last),
        ) | 1 << 63
    }

    #[inline]
    fn cell(&self, key: u64) -> usize {
        let mut cell = key as usize & (self.cells.len() - 1);
        while self.cells[cell].0 != 0 && self.cells[cell].0 != key {
            cell = (cell + 1) & (self.cells.len() - 1);
        }
        cell
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![(0, 0); 2 * self.cells.len()];
        let old = std::mem::replace(&mut self.cells, larger);
        for at in 0..self.used.len() {
            let entry = old[self.used[at] as usize];
            let cell = self.cell(entry.0);
            (self.cells[cell], self.used[at]) = (entry, cell as u32);
        }
    }

    /// The ways to end the sentence here, cheapest first: each token at the end of a word.
    /// If there is none, the best path without its unfinished word.
    pub fn endings(
        &mut self,
        tree: &Tree,
        scorer: &mut (impl Scorer + ?Sized),
    ) -> Vec<super::history::Ending> {
        self.cutoff = f32::INFINITY;
        let mut ended = Vec::new();
        for token in self.tokens.clone() {
            if token.node == WORDS {
                ended.push(token)
            } else {
                ended.extend(self.close(tree, &token, scorer))
            }
        }
        ended.extend(ended.is_empty().then(|| self.tokens[0]));
        ended.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        let mut seen = hashbrown::HashSet::new();
        let ending = |token: &Token| super::history::Ending {
            link: token.link,
            prefix: self.history.link(token.link).prefix,
            cost: token.cost,
            acoustic: token.acoustic,
        };
        ended.iter().map(ending).filter(|ending| seen.insert(ending.link)).collect()
    }
}
