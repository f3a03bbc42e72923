//! The transducer as a [`Decoder`]: a loop of the search over a lattice, in topological order.

use std::sync::Arc;

use smallvec::SmallVec;

use super::Model;
use super::features::Feature;
use super::glossary::Glossary;
use super::search::{Beam, Search, Settings, Spoken, Term};
use crate::decoder::{Decoder, Request, Times, Translation, concatenate};
use crate::lattice::{self, Lattice};
use crate::{Cost, Error, Result};

/// An arc is read only if its excess is within this many times the beam.
const ARC_BEAM: f32 = 2.0;
/// The share of its excess by which the beam narrows on an arc.
const HANDICAP: f32 = 0.3;

/// The search takes a word whole, at about a kilobyte for each token. A line of Chinese is one word.
const MOST_TOKENS: usize = 100_000;

pub(crate) struct Engine {
    model: Arc<Model>,
    search: Search,
    /// The settings for one translation, if those for several are wider.
    usual: Option<Settings>,
    glossary: Option<Arc<Glossary>>,
    /// The beams that have reached each node.
    arrived: Vec<SmallVec<[Beam; 2]>>,
}

/// Whether the input is written in capitals throughout, as some recognisers write.
fn is_shouted(lattice: &Lattice) -> bool {
    let mut words = lattice.arcs().filter_map(|arc| arc.word);
    lattice.arcs().len() > 1 && words.all(crate::text::is_shouted)
}

impl Engine {
    pub fn new(model: Arc<Model>, settings: Settings, glossary: Option<Arc<Glossary>>) -> Engine {
        Engine { model, search: Search::new(settings), usual: None, glossary, arrived: Vec::new() }
    }

    /// Makes the search wider whenever several translations are asked for, so that they are found.
    pub fn generous(self) -> Engine {
        Engine { usual: Some(*self.search.settings()), ..self }
    }

    pub fn work(&self) -> u64 {
        self.search.work
    }

    pub fn translate_lattice(&mut self, lattice: &Lattice, request: Request) -> Vec<Translation> {
        let Some(glossary) = self.glossary.clone() else { return self.search(lattice, &[], request) };
        if lattice.is_chain() {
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
        let Engine { model, search, arrived, usual, .. } = self;
        if let Some(usual) = usual {
            search.set_settings(usual.widened(request.nbest));
        }
        let (model, shouted, keeps_rivals) = (&**model, is_shouted(lattice), request.nbest > 1);
        let outlook = Outlook::new(model, lattice);
        let punctuated =
            lattice.arcs().next_back().and_then(|arc| arc.word).is_some_and(crate::text::closes_sentence);
        let take_in = |search: &mut Search, arc: lattice::Arc, initial| {
            let times =
                lattice.time(arc.from).zip(lattice.time(arc.to)).map(|(start, end)| Times { start, end });
            let (acoustic, language, doubt) = (arc.acoustic.0, arc.language.0, outlook.doubt(arc));
            let spoken = Spoken { acoustic, language, doubt, times, initial, shouted, punctuated };
            search.word(
                model,
                arc.word.unwrap_or(""),
                spoken,
                terms.get(arc.index).map_or(&[], Vec::as_slice),
            )
        };
        // A chain's next word is taken in early, so that what it needs is fetched in the meantime.
        let mut early = None;
        arrived.clear();
        arrived.resize(lattice.nodes(), SmallVec::new());
        arrived[0].push(search.start(model, keeps_rivals));
        let mut translations = Vec::new();
        // The farthest node that any arc has reached: where it is the current one, all paths meet.
        let (mut farthest, mut last_word) = (lattice.start(), "");
        for node in lattice.node_ids() {
            let mut beam = match &arrived[node.index()][..] {
                [] => continue,
                [beam] => *beam,
                beams => search.merge(model, beams),
            };
            let next_word = lattice.arcs_from(node).next().and_then(|arc| arc.word).unwrap_or("");
            if node == lattice.end() || node == farthest && search.breaks(model, beam, last_word, next_word) {
                let sentence = search.finish(model, beam, request);
                translations = concatenate(translations, sentence, model.vocabulary.spaced, request.nbest);
                (beam, early) = (search.start(model, keeps_rivals), None);
            }
            let initial = search.length(beam) == 0;
            // Rounding must not leave a node with no way out.
            let least = lattice.arcs_from(node).map(|arc| outlook.excess(arc)).fold(f32::INFINITY, f32::min);
            let limit = least.max(ARC_BEAM * search.settings().beam);
            for arc in lattice.arcs_from(node).filter(|&arc| outlook.excess(arc) <= limit) {
                let word = early.unwrap_or_else(|| take_in(search, arc, initial));
                let next = lattice.arcs_from(arc.to).next().filter(|_| lattice.is_chain());
                early = next.map(|next| take_in(search, next, initial && arc.word.is_none()));
                let handicap = HANDICAP * outlook.excess(arc);
                arrived[arc.to.index()].push(search.advance(model, beam, word, handicap));
                last_word = arc.word.unwrap_or("");
                farthest = farthest.max(arc.to);
            }
        }
        translations
    }
}

impl Decoder for Engine {
    fn decode(&mut self, lattice: &Lattice, request: Request) -> Result<Vec<Translation>> {
        let tokenizer = self.model.analyzer.habits.tokenizer;
        let is_huge =
            |word: &str| word.len() > MOST_TOKENS && tokenizer.line(word).nth(MOST_TOKENS).is_some();
        if lattice.arcs().filter_map(|arc| arc.word).any(is_huge) {
            let cause = format!("over {MOST_TOKENS} tokens follow each other with no space");
            return Err(Error::input(cause, "break the text into shorter lines"));
        }
        Ok(self.translate_lattice(lattice, request))
    }
}

/// What the whole of a lattice says of each arc, before any is translated. Empty for a chain.
#[derive(Default)]
struct Outlook {
    doubts: Vec<f32>,
    /// How much more the best path through the arc costs than the best of all.
    excesses: Vec<f32>,
}

impl Outlook {
    fn new(model: &Model, lattice: &Lattice) -> Outlook {
        if lattice.is_chain() {
            return Outlook::default();
        }
        let (weights, doubts) = (model.weights(), lattice.doubts());
        let cost = |arc: lattice::Arc| {
            let doubt = weights[Feature::Doubt] * doubts[arc.index];
            arc.acoustic * weights[Feature::Acoustic]
                + arc.language * weights[Feature::Language]
                + Cost(doubt)
        };
        let (forward, backward) = lattice.forward_backward(cost);
        let excess = |arc: lattice::Arc| {
            forward[arc.from.index()] + cost(arc) + backward[arc.to.index()] - backward[0]
        };
        // Costs so large that they overflow give NaN, which this turns into 0.
        let excesses = lattice.arcs().map(|arc| excess(arc).0.max(0.0)).collect();
        Outlook { doubts, excesses }
    }

    fn doubt(&self, arc: lattice::Arc) -> f32 {
        self.doubts.get(arc.index).copied().unwrap_or(0.0)
    }

    fn excess(&self, arc: lattice::Arc) -> f32 {
        self.excesses.get(arc.index).copied().unwrap_or(0.0)
    }
}
