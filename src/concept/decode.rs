//! The concept backend as a [`Decoder`]: it parses, and then generates from the leaves up.

use super::chart::{Chart, Frame, Rendition};
use super::choices::{Charter, edited};
use super::features::{Feature, Vector};
use super::order::{Family, WIDEST};
use super::search::{Search, Task, Width};
use super::tree::{Child, Node};
use super::utterance::{Arena, Piece, Utterance};
use super::{Concepts, write};
use crate::decoder::{Decoder, Meaning, Request, Translation};
use crate::lattice::Lattice;
use crate::sfst::target::TargetId;
use crate::text::{self, Joins};
use crate::{Result, Times};

/// The search of the root for one translation, and that of a slot.
const ROOT: Width = Width { beam: 2.5, size: 3, wanted: 1, margin: f32::INFINITY };
const VALUE: Width = Width { beam: 2.5, size: 2, wanted: 3, margin: 2.5 };
/// The beam of the chart, which has only guesses at the n-grams to go by, over that of the search.
const CHART: f32 = 1.2;

pub(super) struct Engine {
    concepts: Concepts,
    weights: Vector,
    transducer: Box<dyn Decoder>,
    arena: Arena,
    chart: Chart,
    search: Box<Search>,
    /// How many nodes of the utterance have been opened.
    opened: u32,
}

/// The text of a symbol that is a mark.
fn mark<'a>(symbol: &Child, utterance: &Utterance<'a>) -> Option<&'a str> {
    let Child::Token(at) = *symbol else { return None };
    Some(utterance.tokens[at]).filter(|token| token.kind == text::Kind::Mark).map(|token| token.text)
}

/// Cuts symbols into runs that can be ordered together, after a mark where there is one.
fn runs<'a>(mut symbols: &'a [Child<'a>], utterance: &'a Utterance) -> impl Iterator<Item = &'a [Child<'a>]> {
    std::iter::from_fn(move || {
        let cut = |suits: fn(&str) -> bool| {
            symbols[..WIDEST]
                .iter()
                .rposition(|symbol| mark(symbol, utterance).is_some_and(suits))
                .map(|at| at + 1)
        };
        let length = match symbols.len() {
            all @ ..=WIDEST => all,
            _ => cut(text::ends_sentence).or(cut(|_| true)).unwrap_or(WIDEST),
        };
        symbols.split_off(..length).filter(|run| !run.is_empty())
    })
}

/// The words of a chain, with their times if all have them.
fn transcript(chain: &Lattice) -> (String, Vec<Times>) {
    let (mut words, mut times) = (Vec::new(), Vec::new());
    for arc in chain.arcs() {
        for word in arc.word.unwrap_or("").split_whitespace() {
            words.push(word);
            times.push(chain.time(arc.from).zip(chain.time(arc.to)).map(|(start, end)| Times { start, end }));
        }
    }
    (words.join(" "), times.into_iter().collect::<Option<_>>().unwrap_or_default())
}

impl Engine {
    pub fn new(concepts: Concepts, transducer: Box<dyn Decoder>) -> Engine {
        let (weights, (arena, chart, search)) = (Vector::of(&concepts.fit.weights), Default::default());
        Engine { concepts, weights, transducer, arena, chart, search, opened: 0 }
    }

    /// The best ways to write a node. There is at least one, and that of a slot is never empty.
    fn generate(&mut self, utterance: &Utterance, node: &Node, width: Width) -> Result<Vec<Rendition>> {
        let (slot, symbols) = (self.opened, Vec::from_iter(node.symbols()));
        self.opened += 1;
        let mut values = Vec::with_capacity(symbols.len());
        for symbol in &symbols {
            values.push(match symbol {
                Child::Concept(child) => {
                    self.generate(utterance, child, Width { beam: width.beam, ..VALUE })?
                }
                Child::Token(_) => Vec::new(),
            });
        }
        let (mut found, mut done) = (Vec::new(), 0);
        for run in runs(&symbols, utterance) {
            let (values, opens, closes) =
                (&values[done..][..run.len()], done == 0, done + run.len() == symbols.len());
            let stops = mark(&run[run.len() - 1], utterance).is_some_and(text::ends_sentence);
            let frame = Frame { sense: node.concept, slot, symbols: run, values, opens, closes, stops };
            found.push(self.frame(
                utterance,
                &frame,
                if opens && closes { width } else { Width { wanted: 1, ..width } },
            )?);
            done += run.len();
        }
        let mut found = if found.len() == 1 { found.swap_remove(0) } else { vec![self.join(&found)] };
        found.retain(|rendition| slot == 0 || !rendition.pieces.is_empty());
        if found.is_empty() {
            found.push(self.copy(utterance, node, slot));
        }
        Ok(found)
    }

    fn frame(&mut self, utterance: &Utterance, frame: &Frame, width: Width) -> Result<Vec<Rendition>> {
        let Engine { concepts, weights, transducer, arena, chart, search, .. } = self;
        let transducer = &mut **transducer;
        Charter { concepts, weights, utterance, frame, transducer, arena, chart, beam: CHART * width.beam }
            .fill()?;
        let symbols: Vec<_> = frame.symbols.iter().map(|symbol| symbol.word(&utterance.words)).collect();
        let family = Family { parent: frame.sense, symbols: &symbols };
        Ok(search.run(Task { generator: &concepts.generator, weights, frame, family, chart, width }, arena))
    }

    /// The best of each run, end to end.
    fn join(&mut self, runs: &[Vec<Rendition>]) -> Rendition {
        let first = self.arena.pieces.len();
        let mut joined =
            Rendition { pieces: first..first, features: Vector::default(), cost: 0.0, estimate: 0.0 };
        for run in runs.iter().filter_map(|run| run.first()) {
            self.arena.pieces.extend_from_within(run.pieces.clone());
            joined.features.add(&run.features);
            (joined.cost, joined.estimate) = (joined.cost + run.cost, joined.estimate + run.estimate);
        }
        Rendition { pieces: first..self.arena.pieces.len(), ..joined }
    }

    /// A slot's own text, for a slot whose every word would be left out.
    fn copy(&mut self, utterance: &Utterance, node: &Node, slot: u32) -> Rendition {
        let (Concepts { generator, fit, .. }, first) = (&self.concepts, self.arena.pieces.len());
        let (token, source, joins) = (TargetId::COPY, node.span.start as u32, Joins::default());
        let like = Piece { token, spelling: [0; 2], joins, source, slot, evidence: [3.0, 3.0, 3.0, 1.0] };
        let value = &utterance.text[utterance.bytes(node.span.clone())];
        self.arena.push_text(value, fit.tokenizer, &generator.vocabulary, like);
        Rendition {
            pieces: first..self.arena.pieces.len(),
            features: Vector::default(),
            cost: 0.0,
            estimate: 0.0,
        }
    }

    /// Whether there is anything for the generator to do: a slot, or an entry of the user's.
    fn is_wanted(&self, utterance: &Utterance) -> bool {
        let tree = &utterance.tree;
        let has_entry = || {
            let symbols = Vec::from_iter(tree.symbols());
            !edited(&self.concepts, &utterance.keys(&symbols), symbols.len(), tree.concept).is_empty()
        };
        !tree.children.is_empty() || self.concepts.edits.longest > 0 && has_entry()
    }
}

impl Decoder for Engine {
    fn decode(&mut self, lattice: &Lattice, request: Request) -> Result<Vec<Translation>> {
        // Of a lattice, the transducer chooses the path.
        let chosen = (!lattice.is_chain()).then(|| self.transducer.decode(lattice, request)).transpose()?;
        let (transcript, times) = match &chosen {
            Some(found) => (found[0].transcript.clone(), found[0].times.clone()),
            None => transcript(lattice),
        };
        let (transcript, parser) = (text::nfc(&transcript), self.concepts.parser.clone());
        let utterance = Utterance::new(&transcript, &self.concepts);
        let intent = Some(parser.names.text(utterance.tree.concept));
        let meaning = Meaning {
            intent: intent.filter(|name| !name.is_empty() && !utterance.tokens.is_empty()).map(Into::into),
            source_slots: utterance.slots(&utterance.tree, &parser, &mut 0),
            target_slots: Vec::new(),
            by_transducer: !self.is_wanted(&utterance),
        };
        if meaning.by_transducer {
            let mut translations = chosen.map_or_else(|| self.transducer.decode(lattice, request), Ok)?;
            // Another path may have another intent, and slots.
            let path = translations[0].transcript.clone();
            translations.retain(|translation| translation.transcript == path);
            for translation in &mut translations {
                let mut features = Vector::default();
                features[Feature::Transducer] = translation.cost.0;
                translation.features = if request.details { features.values().to_vec() } else { Vec::new() };
                translation.meaning = Some(meaning.clone());
            }
            return Ok(translations);
        }
        self.arena.clear();
        self.opened = 0;
        let wanted = request.nbest.max(1);
        let more = (wanted as f32).ln();
        let width =
            Width { beam: ROOT.beam + 0.4 * more, size: ROOT.size + (4.0 * more) as usize, wanted, ..ROOT };
        let found = self.generate(&utterance, &utterance.tree, width)?;
        let translation = |(rank, rendition)| {
            let details =
                write::Details { features: request.details, evidence: request.details && rank == 0 };
            let generator = &self.concepts.generator;
            let translation =
                write::translation(generator, &utterance, &self.arena, rendition, &meaning, details);
            Translation { times: times.clone(), ..translation }
        };
        Ok(found.iter().enumerate().map(translation).collect())
    }
}
