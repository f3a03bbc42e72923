//! The transducer as a [`Decoder`]: a loop of the search over a lattice, in topological order.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Model;
use super::features::Feature;
use super::glossary::Glossary;
use super::search::{Beam, InputWord, Search, Settings, Spoken, Term};
use crate::Result;
use crate::decoder::{Decoder, Request, Times, Translation, concatenate};
use crate::knob::k;
use crate::lattice::{self, Lattice};

pub(crate) struct Engine {
    model: Arc<Model>,
    search: Search,
    glossary: Option<Arc<Glossary>>,
    /// The beams that have reached each node.
    arrived: Vec<SmallVec<[Beam; 2]>>,
}

fn is_chain(lattice: &Lattice) -> bool {
    lattice.arcs().len() + 1 == lattice.nodes()
}

/// Whether the input is written in capitals throughout, as some recognisers write.
fn is_shouted(lattice: &Lattice) -> bool {
    let mut words = lattice.arcs().filter_map(|arc| arc.word);
    lattice.arcs().len() > 1 && words.all(|word| !word.contains(char::is_lowercase))
}

impl Engine {
    pub fn new(model: Arc<Model>, settings: Settings, glossary: Option<Arc<Glossary>>) -> Engine {
        Engine { model, search: Search::new(settings), glossary, arrived: Vec::new() }
    }

    pub fn work(&self) -> u64 {
        self.search.work
    }

    /// For each arc, how much more its best path costs than the best of all, by the input alone.
    fn handicaps(&self, lattice: &Lattice) -> Vec<f32> {
        if is_chain(lattice) || self.search.settings().is_exact() {
            return Vec::new();
        }
        let weights = self.model.weights();
        let cost = |arc: lattice::Arc| {
            arc.acoustic * weights[Feature::Acoustic] + arc.language * weights[Feature::Language]
        };
        let (forward, backward) = lattice.forward_backward(cost);
        let excess = |arc: lattice::Arc| {
            (forward[arc.from.index()] + cost(arc) + backward[arc.to.index()] - backward[0]).0
        };
        lattice.arcs().map(excess).collect()
    }
}

impl Decoder for Engine {
    fn decode(&mut self, lattice: &Lattice, request: Request) -> Result<Vec<Translation>> {
        Ok(self.translate_lattice(lattice, request))
    }
}

impl Engine {
    pub fn translate_lattice(&mut self, lattice: &Lattice, request: Request) -> Vec<Translation> {
        let Some(glossary) = self.glossary.clone() else { return self.search(lattice, &[], request) };
        if is_chain(lattice) {
            let terms = glossary.find(&self.model.analyzer, lattice.arcs().map(|arc| arc.word.unwrap_or("")));
            return self.search(lattice, &terms, request);
        }
        // Terms are matched on the path that is chosen without them.
        let best = self.search(lattice, &[], Request::default()).swap_remove(0);
        let mut translations = self.translate_lattice(&Lattice::from_text(&best.transcript), request);
        translations.iter_mut().for_each(|translation| translation.times.clone_from(&best.times));
        translations
    }

    /// `terms` has a list for each arc, or is empty.
    fn search(&mut self, lattice: &Lattice, terms: &[Vec<Term>], request: Request) -> Vec<Translation> {
        let handicaps = self.handicaps(lattice);
        let Engine { model, search, arrived, .. } = self;
        let (model, shouted, keeps_rivals) = (&**model, is_shouted(lattice), request.nbest > 1);
        let limit = search.settings().beam * k!("LBEAM", 2.0);
        arrived.clear();
        arrived.resize(lattice.nodes(), SmallVec::new());
        arrived[0].push(search.start(model, keeps_rivals));
        let mut translations = Vec::new();
        let mut arcs = lattice.arcs().enumerate().peekable();
        // The farthest node that any arc has reached: where it is the current one, all paths meet.
        let (mut farthest, mut last_word) = (0, "");
        for node in lattice.node_ids() {
            let mut beam = match &arrived[node.index()][..] {
                [] => {
                    while arcs.next_if(|(_, arc)| arc.from == node).is_some() {}
                    continue;
                }
                [beam] => *beam,
                beams => search.merge(model, beams),
            };
            let at_end = node == lattice.end();
            let next_word = arcs.peek().and_then(|(_, arc)| arc.word).unwrap_or("");
            let at_break = farthest == node.index() && search.breaks(model, beam, last_word, next_word);
            if at_end || at_break {
                translations = concatenate(
                    translations,
                    search.finish(model, beam, request),
                    model.vocabulary.spaced,
                    request.nbest,
                );
                beam = search.start(model, keeps_rivals);
            }
            let initial = search.length(beam) == 0;
            // Rounding must not leave a node with no way out.
            let own = arcs
                .peek()
                .and_then(|&(first, _)| handicaps.get(first..first + lattice.arcs_from(node).count()));
            let limit = own
                .and_then(|own| own.iter().copied().reduce(f32::min))
                .map_or(limit, |least| least.max(limit));
            while let Some((index, arc)) = arcs.next_if(|(_, arc)| arc.from == node) {
                let handicap = handicaps.get(index).copied().unwrap_or(0.0);
                if handicap > limit {
                    continue;
                }
                let times =
                    lattice.time(arc.from).zip(lattice.time(arc.to)).map(|(start, end)| Times { start, end });
                let spoken =
                    Spoken { acoustic: arc.acoustic.0, language: arc.language.0, times, initial, shouted };
                last_word = arc.word.unwrap_or("");
                let word: InputWord =
                    search.word(model, last_word, spoken, terms.get(index).map_or(&[], Vec::as_slice));
                arrived[arc.to.index()].push(search.advance(
                    model,
                    beam,
                    word,
                    handicap * k!("HANDICAP", 0.3),
                ));
                farthest = farthest.max(arc.to.index());
            }
        }
        translations
    }
}
