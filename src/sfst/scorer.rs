//! The transducer as a [`Scorer`], and its source n-gram as another.

use std::sync::Arc;

use hashbrown::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::features::Feature;
use super::search::{Beam, InputWord, Search, Settings, Spoken};
use super::source::UnitId;
use super::{Engine, Glossary, Model};
use crate::decoder::{Prefix, Request, Scorer, Translation};
use crate::lattice::Lattice;
use crate::ngram::State;
use crate::{Cost, hash, text};

/// A prefix's key is a hash of this many last words.
const KEY_WORDS: usize = 3;

#[derive(Clone, Copy)]
struct Node {
    /// The beam after this prefix, or before `deferred`.
    beam: Beam,
    deferred: Option<InputWord>,
    /// The sum of the costs returned on the way here.
    cost: f32,
    recent: [u64; KEY_WORDS],
}

pub(crate) struct WordScorer {
    model: Arc<Model>,
    search: Search,
    nodes: Vec<Node>,
    words: HashMap<u64, InputWord>,
    children: HashMap<(Prefix, InputWord), Prefix>,
    /// A lazy scorer charges an estimate for a word, and translates it only if the prefix is used.
    /// The next cost makes up the difference.
    lazy: bool,
    /// With a glossary, the chosen words are translated again as text, where terms are matched.
    glossing: Option<Engine>,
    /// The factor on the costs returned.
    pub scale: f32,
}

impl WordScorer {
    pub fn new(
        model: Arc<Model>,
        settings: Settings,
        glossary: Option<Arc<Glossary>>,
        lazy: bool,
    ) -> WordScorer {
        let (nodes, words, children) = Default::default();
        let glossing = glossary.map(|glossary| Engine::new(model.clone(), settings, Some(glossary)));
        let mut scorer = WordScorer {
            glossing,
            scale: 1.0,
            model,
            search: Search::new(settings),
            nodes,
            words,
            children,
            lazy,
        };
        scorer.start();
        scorer
    }

    fn beam(&mut self, prefix: Prefix) -> Option<Beam> {
        let node = self.nodes.get_mut(prefix.0 as usize)?;
        if let Some(word) = node.deferred.take() {
            node.beam = self.search.advance(&self.model, node.beam, word, 0.0);
        }
        Some(node.beam)
    }

    /// The cost of finishing, and the best translations.
    pub fn finish_with(&mut self, prefix: Prefix, request: Request) -> (Cost, Vec<Translation>) {
        let Some(beam) = self.beam(prefix) else { return (Cost::INFINITY, vec![Translation::default()]) };
        let translations = self.search.finish(&self.model, beam, request);
        let cost = (translations[0].cost - Cost(self.nodes[prefix.0 as usize].cost)) * self.scale;
        let glossed = self.glossing.as_mut().map(|engine| {
            engine.translate_lattice(&Lattice::from_text(&translations[0].transcript), request)
        });
        (cost, glossed.unwrap_or(translations))
    }

    /// The text with which every translation of anything that extends `prefixes` will start.
    pub fn agreed(&self, prefixes: &[Prefix]) -> String {
        if self.glossing.is_some() {
            return String::new();
        }
        self.search.agreed(
            &self.model,
            prefixes.iter().filter_map(|prefix| Some(self.nodes.get(prefix.0 as usize)?.beam)),
        )
    }

    /// Whether the sentence that ends with `word` should be closed before `next`.
    pub fn breaks(&mut self, prefix: Prefix, word: &str, next: &str) -> bool {
        self.beam(prefix).is_some_and(|beam| self.search.breaks(&self.model, beam, word, next))
    }
}

impl Scorer for WordScorer {
    fn start(&mut self) -> Prefix {
        self.words.clear();
        self.children.clear();
        self.nodes.clear();
        self.nodes.push(Node {
            beam: self.search.start(&self.model, false),
            deferred: None,
            cost: 0.0,
            recent: [0; KEY_WORDS],
        });
        Prefix(0)
    }

    fn score(&mut self, prefix: Prefix, word: &str) -> (Prefix, Cost) {
        let Some(&parent) = self.nodes.get(prefix.0 as usize) else { return (prefix, Cost::INFINITY) };
        let (spelling, initial) = (xxh3_64(word.as_bytes()), prefix == Prefix(0));
        let spoken = || Spoken { initial, shouted: text::is_shouted(word), ..Spoken::default() };
        let word = *self
            .words
            .entry(spelling ^ u64::from(initial))
            .or_insert_with(|| self.search.word(&self.model, word, spoken(), &[]));
        let child = match self.children.get(&(prefix, word)) {
            Some(&child) => child,
            None => {
                let (child, beam) =
                    (Prefix(self.nodes.len() as u32), self.beam(prefix).unwrap_or(parent.beam));
                let recent =
                    std::array::from_fn(|age| if age == 0 { spelling } else { parent.recent[age - 1] });
                let (beam, deferred, cost) = match self.lazy {
                    true => (beam, Some(word), self.search.foresee(&self.model, beam, word)),
                    false => {
                        let beam = self.search.advance(&self.model, beam, word, 0.0);
                        (beam, None, self.search.cost(beam))
                    }
                };
                self.nodes.push(Node { beam, deferred, cost, recent });
                self.children.insert((prefix, word), child);
                child
            }
        };
        (child, Cost(self.nodes[child.0 as usize].cost - parent.cost) * self.scale)
    }

    fn finish(&mut self, prefix: Prefix) -> (Cost, Translation) {
        let (cost, mut translations) = self.finish_with(prefix, Request::default());
        (cost, translations.swap_remove(0))
    }

    fn key(&self, prefix: Prefix) -> u64 {
        match self.nodes.get(prefix.0 as usize) {
            Some(node) if !self.search.settings().is_exact() => node.recent.into_iter().take(crate::knob::k!("KEYW", 3) as usize).fold(0, hash::mix),
            _ => prefix.0.into(),
        }
    }
}

/// The features of the source path alone, under the model's weights. A prefix is an n-gram state.
pub(crate) struct SourceScorer {
    model: Arc<Model>,
    buffer: String,
}

impl SourceScorer {
    pub fn new(model: Arc<Model>) -> SourceScorer {
        SourceScorer { model, buffer: String::new() }
    }
}

impl Scorer for SourceScorer {
    fn start(&mut self) -> Prefix {
        Prefix(self.model.source_ngram.start().0)
    }

    fn score(&mut self, prefix: Prefix, word: &str) -> (Prefix, Cost) {
        let Model { analyzer, source_ngram, weights, .. } = &*self.model;
        let (mut state, mut cost, mut seen) = (State(prefix.0), weights[Feature::SourceWords], true);
        for token in analyzer.habits.tokenizer.chunk(word) {
            seen &= analyzer.analyse(token, true, &mut self.buffer, &mut |unit, _| {
                cost += weights[Feature::Source] * source_ngram.advance(&mut state, unit).0;
                cost += weights[Feature::Unknown] * f32::from(unit == UnitId::UNKNOWN);
            });
        }
        (Prefix(state.0), Cost(cost + weights[Feature::Unseen] * f32::from(!seen)))
    }

    fn finish(&mut self, prefix: Prefix) -> (Cost, Translation) {
        (
            Cost(self.model.weights[Feature::Source] * self.model.source_end(State(prefix.0))),
            Translation::default(),
        )
    }

    fn key(&self, prefix: Prefix) -> u64 {
        prefix.0.into()
    }
}
