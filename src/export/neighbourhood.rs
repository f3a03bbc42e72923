//! The part of the transducer that reads one phrase, unrolled so that it can be drawn.

use std::collections::BTreeMap;

use super::names::{self, Piece, Tuples};
use crate::lattice::{Builder, Lattice, NodeId};
use crate::ngram::{Event, State};
use crate::sfst::Model;
use crate::sfst::source::UnitId;
use crate::sfst::table::Output;
use crate::text::Renderer;
use crate::{Cost, Error, Result, Translator};

const MOST_UNITS: usize = 60;
/// How many arcs are followed out of each state that the phrase ends in.
const SEQUELS: usize = 2;

fn label(model: &Model, units: &[UnitId], outputs: &[Output]) -> String {
    let shown = |&unit: &UnitId| match model.analyzer.spelling(unit) {
        "" => names::unit(model, unit),
        ending if model.analyzer.is_ending(unit) => format!("-{ending}"),
        root => root.into(),
    };
    let mut target = Renderer::new(false, 0);
    for token in outputs.iter().map(|output| output.token()) {
        match model.vocabulary.get(token) {
            Some((text, joins)) => target.push(text, joins, false),
            None => target.push(&names::token(model, token), Default::default(), false),
        }
    }
    let source: Vec<String> = units.iter().map(shown).collect();
    format!("{} : {}", source.join(" "), if outputs.is_empty() { "ε" } else { &target.text })
}

/// A state after some of the units, with the cost of reaching it.
type Column = BTreeMap<State, (NodeId, Cost)>;

/// Keeps the `count` cheapest states.
fn cheapest(column: &Column, count: usize) -> Vec<(State, NodeId, Cost)> {
    let mut states: Vec<_> = column.iter().map(|(&state, &(node, cost))| (state, node, cost)).collect();
    states.sort_by(|a, b| a.2.0.total_cmp(&b.2.0));
    states.truncate(count);
    states
}

/// Adds the arcs that read `units`, from node 0, and returns the states after them.
fn unroll(model: &Model, units: &[UnitId], width: usize, graph: &mut Builder) -> Column {
    let (table, mut columns) = (&model.table, vec![Column::new(); units.len() + 1]);
    columns[0].insert(State::default(), (graph.node(None), Cost::ZERO));
    for start in 0..units.len() {
        let states = cheapest(&columns[start], width);
        let mut phrase = Some(table.single(units[start]));
        for end in start + 1..=units.len() {
            let Some(id) = phrase else { break };
            let items = table.transitions_of(table.phrase(id)).iter().map(|own| table.items(own));
            // A phrase of several tuples would only repeat the path through them.
            for (outputs, tuples) in items.filter(|(_, tuples)| tuples.len() == 1 || end == start + 1) {
                let label = label(model, &units[start..end], outputs);
                for &(state, from, so_far) in &states {
                    let (cost, next) = model.tuples.path(state, tuples.iter().copied());
                    let (to, least) =
                        columns[end].entry(next).or_insert_with(|| (graph.node(None), Cost::INFINITY));
                    least.0 = least.0.min((so_far + cost).0);
                    graph.arc(from, *to, Some(&label), Cost::ZERO, cost);
                }
            }
            phrase = units.get(end).and_then(|&unit| table.child(id, unit));
        }
    }
    columns.pop().unwrap_or_default()
}

/// Joins each of `states` to `end` by its likeliest arcs.
fn add_sequels(model: &Model, states: &[(State, NodeId, Cost)], end: NodeId, graph: &mut Builder) {
    let tuples = Tuples::of(model).list;
    for (state, _, mut arcs) in model.tuples.states() {
        let Some(&(_, from, _)) = states.iter().find(|own| own.0 == state) else { continue };
        arcs.sort_by(|a, b| a.cost.0.total_cmp(&b.cost.0));
        let named = arcs.iter().filter_map(|arc| match arc.event {
            Event::Symbol(id) => {
                let tuple = tuples.get(id as usize).filter(|tuple| !tuple.units.is_empty())?;
                Some((label(model, &tuple.units, tuple.outputs), arc.cost))
            }
            _ => None,
        });
        let mut sequels: Vec<_> = named.take(SEQUELS).collect();
        sequels.push(("</s>".into(), model.tuples.end(state)));
        sequels.sort_by(|a, b| a.1.0.total_cmp(&b.1.0));
        for (label, cost) in &sequels[..sequels.len().min(SEQUELS)] {
            graph.arc(from, end, Some(label), Cost::ZERO, *cost);
        }
    }
}

/// Keeps the cheapest whole paths that have about `arcs` arcs between them.
fn narrow(lattice: &Lattice, arcs: usize) -> Lattice {
    let (forward, backward) = lattice.forward_backward(|arc| arc.total());
    let through =
        lattice.arcs().map(|arc| forward[arc.from.index()] + arc.total() + backward[arc.to.index()]);
    let mut excess: Vec<f32> = through.map(|cost| (cost - backward[0]).0.max(0.0)).collect();
    excess.sort_by(f32::total_cmp);
    let beam = excess.get(arcs.saturating_sub(1)).map_or(Cost::INFINITY, |&last| Cost(last + 1e-3));
    lattice.prune(beam, |arc| arc.total())
}

impl Translator {
    /// About `arcs` arcs of the transducer around a source word or phrase, as a lattice to draw: the
    /// likeliest paths that read it in order, and what follows them.
    ///
    /// Nodes are histories of tuples, from the empty one. An arc's word is `source : target`, and its
    /// cost is the tuple n-gram's, back-off included.
    pub fn neighbourhood(&self, phrase: &str, arcs: usize) -> Result<Lattice> {
        let model = &*self.model;
        let units: Vec<UnitId> =
            names::read(model, phrase).iter().flatten().map(|&Piece { unit, .. }| unit).collect();
        if !(1..=MOST_UNITS).contains(&units.len()) {
            let cause = format!("the phrase has {} units", units.len());
            return Err(Error::usage(cause, format!("give from 1 to {MOST_UNITS}")));
        }
        let (mut graph, width) = (Builder::default(), arcs.max(1));
        let last = unroll(model, &units, width, &mut graph);
        let end = graph.node(None);
        add_sequels(model, &cheapest(&last, width), end, &mut graph);
        Ok(narrow(&graph.finish(NodeId(0), end)?, arcs))
    }
}
