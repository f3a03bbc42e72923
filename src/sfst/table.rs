//! The transitions, found by the source units that they read.
//!
//! A transition is a phrase pair and the tuples that it is made of. Source phrases form a trie.

use bytemuck::{Pod, Zeroable};
use rayon::prelude::*;

use super::features::{Feature, Tally, Vector, weigh};
use super::source::UnitId;
use super::target::TargetId;
use crate::hash;
use crate::store::{Store, Table, Writer};
use crate::symbols::{Id, id};
use crate::{Error, Result};

id!(pub(crate) TupleId);
id!(
    /// A source phrase, or the start of one.
    pub(crate) PhraseId
);

/// The most source units that one transition reads.
pub(crate) const LONGEST_PHRASE: usize = 16;

/// In its context a phrase costs the n-grams about this much of what it does alone.
const IN_CONTEXT: f32 = 0.75;
/// How far behind the best a transition is still kept, and how far if it was seen once.
const MARGIN: f32 = 3.2;
const RARE_MARGIN: f32 = 1.5;
/// The phrases or transitions that a thread takes at a time.
const CHUNK: usize = 4096;

/// A cost of up to 32, in eighths.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Small(u8);

impl Small {
    pub fn new(cost: f32) -> Small {
        Small((cost * 8.0).round() as u8)
    }

    #[inline]
    pub fn get(self) -> f32 {
        f32::from(self.0) / 8.0
    }
}

/// A target token, and the place in the phrase of the source unit that it belongs to.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Output(u32);

impl Output {
    pub fn new(token: TargetId, affiliation: usize) -> Output {
        Output(token.0 << 4 | affiliation as u32)
    }

    #[inline]
    pub fn token(self) -> TargetId {
        TargetId(self.0 >> 4)
    }

    #[inline]
    pub fn affiliation(self) -> usize {
        self.0 as usize & 15
    }
}

/// Indexed by orientation: monotone, swapped, apart.
pub(crate) type Orientations = [Small; 3];

#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Transition {
    /// The weighted features that need no context, with both orientations taken as monotone.
    pub cost: f32,
    /// `cost`, and the n-gram costs out of context. A phrase's transitions are in order of this.
    pub estimate: f32,
    /// Where its outputs, and then its tuples, lie in the pool.
    pub items: u32,
    pub outputs: u8,
    pub tuples: u8,
    /// A bit for each source unit with no link.
    pub deleted: u8,
    pub inserted: u8,
    pub affiliation: Small,
    pub forward: Small,
    pub backward: Small,
    pub lexical_forward: Small,
    pub lexical_backward: Small,
    /// How often the pair was seen, up to 255.
    pub count: u8,
    pub before: Orientations,
    pub after: Orientations,
    /// Half the costs, out of context, under the tuple, target and class n-grams.
    pub isolated: [Small; 3],
    /// The odds against its deletions, out of context.
    pub deletion: Small,
}

impl Transition {
    pub fn tally(&self, tally: &mut impl Tally) {
        tally.add(Feature::Affiliation, self.affiliation.get());
        tally.add(Feature::Forward, self.forward.get());
        tally.add(Feature::Backward, self.backward.get());
        tally.add(Feature::LexicalForward, self.lexical_forward.get());
        tally.add(Feature::LexicalBackward, self.lexical_backward.get());
        tally.add(Feature::Rarity, 1.0 / f32::from(self.count.max(1)));
        tally.add(Feature::Words, f32::from(self.outputs));
        tally.add(Feature::Phrases, 1.0);
        tally.add(Feature::Inserted, f32::from(self.inserted));
        tally.add(Feature::Deleted, self.deleted.count_ones() as f32);
        tally.add(Feature::MonotoneBefore, self.before[0].get());
        tally.add(Feature::MonotoneAfter, self.after[0].get());
    }

    pub fn weigh(&mut self, weights: &Vector) {
        self.cost = weigh(weights, |tally| self.tally(tally));
        let models = [Feature::Tuples, Feature::Target, Feature::Classes].into_iter().zip(self.isolated);
        let isolated: f32 = models.map(|(feature, half)| weights[feature] * 2.0 * half.get()).sum();
        self.estimate = self.cost + IN_CONTEXT * isolated + weights[Feature::Deletion] * self.deletion.get();
    }
}

/// A node of the trie. The first nodes are the single units; the rest are hashed by parent and unit.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Phrase {
    parent: PhraseId,
    unit: UnitId,
    pub first: u32,
    pub transitions: u16,
    /// A bit for each unit that can follow, by its id modulo 16.
    followers: u16,
}

/// No phrase starts with [`UnitId::EDGE`] or holds it.
const VACANT: Phrase =
    Phrase { parent: PhraseId(0), unit: UnitId::EDGE, first: 0, transitions: 0, followers: 0 };

/// Phrases with their transitions, before the trie is built.
#[derive(Default)]
pub(crate) struct Entries {
    /// The units of each phrase, and its number of transitions.
    pub phrases: crate::ragged::Ragged<UnitId>,
    pub counts: Vec<u16>,
    pub transitions: Vec<Transition>,
    pub pool: Vec<u32>,
}

impl Entries {
    pub fn push_transition(&mut self, transition: Transition, outputs: &[Output], tuples: &[TupleId]) {
        let (items, count) = (self.pool.len() as u32, outputs.len() as u8);
        self.transitions.push(Transition { items, outputs: count, tuples: tuples.len() as u8, ..transition });
        self.pool.extend(outputs.iter().map(|output| output.0).chain(tuples.iter().map(|tuple| tuple.0)));
    }

    /// Makes the last `transitions` transitions those of `units`.
    pub fn push_phrase(&mut self, units: &[UnitId], transitions: usize) {
        self.phrases.push(units.iter().copied());
        self.counts.push(transitions as u16);
    }

    pub fn append(&mut self, other: Entries) {
        let offset = self.pool.len() as u32;
        other.phrases.rows().for_each(|units| self.phrases.push(units.iter().copied()));
        self.counts.extend(other.counts);
        self.transitions
            .extend(other.transitions.iter().map(|&old| Transition { items: old.items + offset, ..old }));
        self.pool.extend(other.pool);
    }
}

#[derive(Clone)]
pub(crate) struct PhraseTable {
    phrases: Table<Phrase>,
    units: usize,
    pub transitions: Table<Transition>,
    pool: Table<u32>,
}

#[inline]
fn home(parent: PhraseId, unit: UnitId, units: usize, cells: usize) -> usize {
    units + (((hash::mix(0, hash::pair(parent.0, unit.0)) >> 32) * (cells - units) as u64) >> 32) as usize
}

/// The cells in which the child of `parent` may lie, in order.
#[inline]
fn probe(parent: PhraseId, unit: UnitId, units: usize, cells: usize) -> impl Iterator<Item = usize> {
    let home = home(parent, unit, units, cells);
    (home..cells).chain(units..home)
}

impl PhraseTable {
    /// The phrases of `entries` must be in sorted order.
    pub fn new(entries: Entries, units: usize) -> PhraseTable {
        let earlier = [&[][..]].into_iter().chain(entries.phrases.rows());
        let shared = |a: &[UnitId], b: &[UnitId]| a.iter().zip(b).take_while(|(a, b)| a == b).count();
        let nodes: usize = entries
            .phrases
            .rows()
            .zip(earlier)
            .map(|(this, last)| this.len() - shared(this, last).max(1))
            .sum();
        let mut phrases = vec![VACANT; units + nodes * 4 / 3 + 1];
        let mut first = 0;
        for (phrase, &transitions) in entries.phrases.rows().zip(&entries.counts) {
            let node = phrase[1..].iter().fold(phrase[0].index(), |parent, &unit| {
                phrases[parent].followers |= 1 << (unit.0 % 16);
                let parent = PhraseId::new(parent);
                let fits = |&at: &usize| {
                    phrases[at].unit == UnitId::EDGE
                        || (phrases[at].parent, phrases[at].unit) == (parent, unit)
                };
                let at =
                    probe(parent, unit, units, phrases.len()).find(fits).expect("there is a cell to spare");
                phrases[at] = Phrase { parent, unit, ..phrases[at] };
                at
            });
            phrases[node] = Phrase { first, transitions, ..phrases[node] };
            first += u32::from(transitions);
        }
        PhraseTable {
            phrases: phrases.into(),
            units,
            transitions: entries.transitions.into(),
            pool: entries.pool.into(),
        }
    }

    #[inline]
    pub fn single(&self, unit: UnitId) -> PhraseId {
        PhraseId(unit.0)
    }

    #[inline]
    pub fn phrase(&self, id: PhraseId) -> &Phrase {
        &self.phrases[id.index()]
    }

    #[inline]
    pub fn child(&self, parent: PhraseId, unit: UnitId) -> Option<PhraseId> {
        if self.phrase(parent).followers & 1 << (unit.0 % 16) == 0 {
            return None;
        }
        let cells = probe(parent, unit, self.units, self.phrases.len()).map(|at| (at, &self.phrases[at]));
        let mut run = cells.take_while(|(_, cell)| cell.unit != UnitId::EDGE);
        run.find(|(_, cell)| (cell.parent, cell.unit) == (parent, unit)).map(|(at, _)| PhraseId::new(at))
    }

    #[inline(always)]
    pub fn prefetch_child(&self, parent: PhraseId, unit: UnitId) {
        if self.phrase(parent).followers & 1 << (unit.0 % 16) != 0 {
            crate::simd::prefetch(&self.phrases, home(parent, unit, self.units, self.phrases.len()));
        }
    }

    #[inline(always)]
    pub fn prefetch_transitions(&self, phrase: &Phrase) {
        let first = phrase.first as usize;
        [first, first + 2].into_iter().for_each(|at| crate::simd::prefetch(&self.transitions, at));
    }

    pub fn transitions_of(&self, phrase: &Phrase) -> &[Transition] {
        &self.transitions[phrase.first as usize..][..phrase.transitions as usize]
    }

    #[inline]
    pub fn items(&self, transition: &Transition) -> (&[Output], &[TupleId]) {
        let (outputs, rest) = self.pool[transition.items as usize..].split_at(transition.outputs as usize);
        (bytemuck::cast_slice(outputs), bytemuck::cast_slice(&rest[..transition.tuples as usize]))
    }

    #[inline]
    pub fn prefetch_items(&self, transition: &Transition) {
        crate::simd::prefetch(&self.pool, transition.items as usize);
    }

    #[inline]
    pub fn prefetch_single(&self, unit: UnitId) {
        self.prefetch_transitions(&self.phrases[unit.index()]);
    }

    /// The phrases that have `fewest` transitions or more, in the order of those, which is sorted order.
    fn listed(&self, fewest: u16) -> Vec<PhraseId> {
        let phrases = self.phrases.par_iter().enumerate().filter(|(_, phrase)| phrase.transitions >= fewest);
        let mut keys: Vec<u64> =
            phrases.map(|(id, phrase)| u64::from(phrase.first) << 32 | id as u64).collect();
        keys.par_sort_unstable();
        keys.into_iter().map(|key| PhraseId(key as u32)).collect()
    }

    fn entry(&self, id: PhraseId) -> (Vec<UnitId>, &[Transition]) {
        let (mut units, mut at) = (Vec::new(), id.index());
        while at >= self.units && units.len() < LONGEST_PHRASE {
            units.push(self.phrases[at].unit);
            at = self.phrases[at].parent.index().min(self.phrases.len() - 1);
        }
        units.push(UnitId::new(at.min(self.units - 1)));
        units.reverse();
        (units, self.transitions_of(self.phrase(id)))
    }

    /// The phrases that have transitions, in sorted order.
    pub fn entries(&self) -> impl Iterator<Item = (Vec<UnitId>, &[Transition])> {
        self.listed(1).into_iter().map(|id| self.entry(id))
    }

    /// The same table, costed and ranked under other weights.
    pub fn reweighted(&self, weights: &Vector) -> PhraseTable {
        let weighed = |&(mut transition): &Transition| {
            transition.weigh(weights);
            transition
        };
        let mut transitions: Vec<Transition> =
            self.transitions.par_iter().with_max_len(CHUNK).map(weighed).collect();
        let (mut rest, mut passed) = (&mut transitions[..], 0);
        // Only in a crafted file do phrases share transitions, and those are left in any order.
        let own = |&Phrase { first, transitions, .. }: &Phrase| {
            let skipped = first.checked_sub(passed)? as usize;
            passed = first + u32::from(transitions);
            Some(&mut rest.split_off_mut(..skipped + usize::from(transitions))?[skipped..])
        };
        let rivals = Vec::from_iter(self.listed(2).into_iter().map(|id| self.phrase(id)).filter_map(own));
        let rivals = rivals.into_par_iter().with_max_len(CHUNK);
        rivals.for_each(|own| own.sort_by(|a, b| a.estimate.total_cmp(&b.estimate)));
        PhraseTable { transitions: transitions.into(), ..self.clone() }
    }

    /// Drops the transitions whose estimate exceeds, by more than a margin, that of the best way to
    /// translate the same units, in one phrase or several.
    pub fn pruned(&self) -> PhraseTable {
        let parts: Vec<Entries> = self.listed(1).par_chunks(CHUNK).map(|ids| self.worthwhile(ids)).collect();
        let mut entries = Entries::default();
        parts.into_iter().for_each(|part| entries.append(part));
        PhraseTable::new(entries, self.units)
    }

    fn worthwhile(&self, phrases: &[PhraseId]) -> Entries {
        let mut entries = Entries::default();
        for (units, transitions) in phrases.iter().map(|&id| self.entry(id)) {
            let best = self.best_estimate(&units);
            let earlier = entries.transitions.len();
            let rare = |transition: &Transition| transition.count == 1 && units.len() > 1;
            for transition in transitions.iter().filter(|transition| {
                transition.estimate <= best + if rare(transition) { RARE_MARGIN } else { MARGIN }
            }) {
                let (outputs, tuples) = self.items(transition);
                entries.push_transition(*transition, outputs, tuples);
            }
            if entries.transitions.len() > earlier {
                entries.push_phrase(&units, entries.transitions.len() - earlier);
            }
        }
        entries
    }

    fn best_estimate(&self, units: &[UnitId]) -> f32 {
        let mut best = [f32::INFINITY; LONGEST_PHRASE + 1];
        best[0] = 0.0;
        for start in 0..units.len() {
            let mut next = Some(self.single(units[start]));
            for end in start + 1..=units.len() {
                let Some(id) = next else { break };
                if let Some(transition) = self.transitions_of(self.phrase(id)).first() {
                    best[end] = best[end].min(best[start] + transition.estimate);
                }
                next = units.get(end).and_then(|&unit| self.child(id, unit));
            }
        }
        best[units.len()]
    }

    pub fn save(&self, writer: &mut Writer) {
        writer.table("table.phrases", &self.phrases);
        writer.table("table.transitions", &self.transitions);
        writer.table("table.pool", &self.pool);
    }

    pub fn load(store: &Store, units: usize) -> Result<PhraseTable> {
        let (phrases, transitions) = (store.table("table.phrases")?, store.table("table.transitions")?);
        let table = PhraseTable { phrases, units, transitions, pool: store.table("table.pool")? };
        let sound_phrase = |phrase: &Phrase| {
            phrase.first as usize + phrase.transitions as usize <= table.transitions.len()
                && phrase.unit.index() < units
        };
        let sound_transition = |transition: &Transition| {
            let end = transition.items as usize + transition.outputs as usize + transition.tuples as usize;
            end <= table.pool.len() && transition.cost.abs() + transition.estimate.abs() < 1e6
        };
        let sound = table.phrases.len() > units
            && table.phrases[1..units].iter().all(|single| single.transitions > 0)
            && table.phrases.iter().all(sound_phrase)
            && table.transitions.iter().all(sound_transition);
        if sound { Ok(table) } else { Err(Error::damaged("table")) }
    }
}
