//! Any decoder or scorer, made to understand spoken numbers.

use std::sync::Arc;

use hashbrown::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::decoder::{Decoder, Prefix, Request, Scorer, Translation};
use crate::lattice::Lattice;
use crate::sfst::WordScorer;
use crate::spaces::{MOST_WORDS, Numerals, Rewritten};
use crate::{Cost, Result, hash};

/// Gives a translation of `written` the transcript that was `spoken`, and that side of the alignment.
fn respell(translation: &mut Translation, written: &Rewritten, spoken: &str) {
    let span = |word: u32| written.get(word as usize).map(|(_, span)| span.clone()).unwrap_or_default();
    let links = translation.alignment.iter().flat_map(|&(from, to)| span(from).map(move |from| (from, to)));
    translation.alignment = links.collect();
    translation.tokens.iter_mut().for_each(|token| token.word = span(token.word).start);
    spoken.clone_into(&mut translation.transcript);
    translation.words[0] = written.last().map_or(0, |(_, span)| span.end);
}

impl Numerals {
    /// If the best transcript has numbers to rewrite, translates it again with their digits.
    /// The transcript, its times and its side of the alignment stay those of the spoken words.
    pub fn reread(
        &self,
        translations: Vec<Translation>,
        decoder: &mut dyn Decoder,
        request: Request,
    ) -> Result<Vec<Translation>> {
        let spoken = &translations[0];
        let Some(written) = self.rewrite(&spoken.transcript) else { return Ok(translations) };
        let line = Vec::from_iter(written.iter().map(|(word, _)| word.as_str())).join(" ");
        let mut reread = decoder.decode(&Lattice::from_text(&line), request)?;
        for translation in &mut reread {
            respell(translation, &written, &spoken.transcript);
            translation.times.clone_from(&spoken.times);
        }
        Ok(reread)
    }
}

pub(crate) struct Numerate<D>(pub D, pub Arc<Numerals>);

impl<D: Decoder> Decoder for Numerate<D> {
    fn decode(&mut self, lattice: &Lattice, request: Request) -> Result<Vec<Translation>> {
        let translations = self.0.decode(lattice, request)?;
        self.1.reread(translations, &mut self.0, request)
    }
}

/// A prefix of the inner scorer, with the sum of the costs on the way to it.
type Place = (Prefix, Cost);

/// The spoken words up to one of them.
#[derive(Clone)]
struct Node {
    parent: Prefix,
    word: Box<str>,
    place: Place,
    /// How many of the last words may be a number that is not over, and the place before them.
    open: usize,
    anchor: Place,
}

/// Each word of a number changes its digits, so the inner scorer reads it again from its start.
pub(crate) struct NumerateScorer<S> {
    pub inner: S,
    /// With none, prefixes are those of the inner scorer.
    numerals: Option<Arc<Numerals>>,
    nodes: Vec<Node>,
    children: HashMap<(Prefix, u64), Prefix>,
}

impl<S: Scorer> NumerateScorer<S> {
    pub fn new(inner: S, numerals: Option<Arc<Numerals>>) -> Self {
        let mut scorer = NumerateScorer { inner, numerals, nodes: Vec::new(), children: HashMap::new() };
        scorer.start();
        scorer
    }

    /// The inner scorer's prefixes for all the words of `prefix`, and for those that no later word can change.
    pub fn inner_prefixes(&self, prefix: Prefix) -> [Prefix; 2] {
        self.nodes.get(prefix.0 as usize).map_or([prefix; 2], |node| [node.place.0, node.anchor.0])
    }

    /// The last `count` words of a prefix.
    fn last_words(&self, prefix: Prefix, count: usize) -> String {
        let path = std::iter::successors(Some(prefix), |prefix| Some(self.nodes[prefix.0 as usize].parent));
        let path = path.take_while(|prefix| prefix.0 > 0).take(count);
        let mut words = Vec::from_iter(path.map(|prefix| &*self.nodes[prefix.0 as usize].word));
        words.reverse();
        words.join(" ")
    }

    fn child(&mut self, numerals: &Numerals, parent: Prefix, word: &str) -> Node {
        let Node { open, anchor, .. } = self.nodes[parent.0 as usize];
        let spoken = format!("{} {word}", self.last_words(parent, open));
        let read = |(prefix, sum): Place, word: &str| {
            let (next, cost) = self.inner.score(prefix, word);
            (next, sum + cost)
        };
        let place = match numerals.rewrite(&spoken) {
            Some(written) => written.iter().map(|(word, _)| word.as_str()).fold(anchor, read),
            None => spoken.split_whitespace().fold(anchor, read),
        };
        let is_open = open < MOST_WORDS && numerals.is_open_after(word, open > 0);
        let (open, anchor) = if is_open { (open + 1, anchor) } else { (0, place) };
        Node { parent, word: word.into(), place, open, anchor }
    }
}

impl NumerateScorer<WordScorer> {
    /// As [`WordScorer::finish_with`].
    pub fn finish_with(&mut self, prefix: Prefix, request: Request) -> (Cost, Vec<Translation>) {
        let (cost, mut translations) = self.inner.finish_with(self.inner_prefixes(prefix)[0], request);
        if let Some(numerals) = &self.numerals
            && let spoken = self.last_words(prefix, usize::MAX)
            && let Some(written) = numerals.rewrite(&spoken)
        {
            translations.iter_mut().for_each(|translation| respell(translation, &written, &spoken));
        }
        (cost, translations)
    }
}

impl<S: Scorer> Scorer for NumerateScorer<S> {
    fn start(&mut self) -> Prefix {
        let place = (self.inner.start(), Cost::ZERO);
        if self.numerals.is_none() {
            return place.0;
        }
        self.children.clear();
        self.nodes.clear();
        self.nodes.push(Node { parent: Prefix(0), word: "".into(), place, open: 0, anchor: place });
        Prefix(0)
    }

    fn score(&mut self, prefix: Prefix, word: &str) -> (Prefix, Cost) {
        let Some(numerals) = &self.numerals else { return self.inner.score(prefix, word) };
        let Some(&Node { place: (_, before), .. }) = self.nodes.get(prefix.0 as usize) else {
            return (prefix, Cost::INFINITY);
        };
        let new = Prefix(self.nodes.len() as u32);
        let child = *self.children.entry((prefix, xxh3_64(word.as_bytes()))).or_insert(new);
        if child == new {
            let node = self.child(&numerals.clone(), prefix, word);
            self.nodes.push(node);
        }
        (child, self.nodes[child.0 as usize].place.1 - before)
    }

    fn finish(&mut self, prefix: Prefix) -> (Cost, Translation) {
        let Some(numerals) = &self.numerals else { return self.inner.finish(prefix) };
        let Some(node) = self.nodes.get(prefix.0 as usize) else {
            return (Cost::INFINITY, Translation::default());
        };
        let (cost, mut translation) = self.inner.finish(node.place.0);
        let spoken = self.last_words(prefix, usize::MAX);
        numerals.rewrite(&spoken).inspect(|written| respell(&mut translation, written, &spoken));
        (cost, translation)
    }

    fn key(&self, prefix: Prefix) -> u64 {
        let key = self.inner.key(self.inner_prefixes(prefix)[0]);
        self.nodes.get(prefix.0 as usize).map_or(key, |node| hash::mix(key, node.open as u64))
    }
}
