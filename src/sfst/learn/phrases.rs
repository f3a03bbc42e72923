//! Extracting and scoring the transitions.
//!
//! The places of each source unit are sorted by the units that follow, so that all occurrences of a
//! phrase are adjacent. Each phrase is then scored on its own, with no table of all instances.

use std::ops::Range;

use hashbrown::HashMap;
use rayon::prelude::*;
use smallvec::SmallVec;

use super::bitext::Reach;
use super::{Bitext, Lexical};
use crate::hash;
use crate::sfst::source::UnitId;
use crate::sfst::table::{Entries, LONGEST_PHRASE, Output, Small, Transition, TupleId};
use crate::sfst::target::TargetId;
use crate::symbols::Id;

/// The occurrences of a frequent phrase that are looked at.
const SAMPLE: usize = 2000;
/// The most units that a phrase of several tuples reads.
const LONGEST_SOURCE: usize = 7;
/// A phrase that occurs once has two units, and one more for each time that the corpus fits in this many.
const SMALL_CORPUS: usize = 120_000;
/// The most translations kept for one phrase.
const TRANSLATIONS: usize = 24;
/// How often a unit must have had no link before it may be deleted.
const FEWEST_DELETIONS: usize = 3;
/// What is taken off each phrase pair's count.
const DISCOUNT: f32 = 0.6;

/// The most tokens that a transition writes.
const LONGEST_OUTPUT: usize = 40;
/// The most tokens with no link that a phrase takes in at either edge.
const SLACK: usize = 2;
/// Matches no tuple of any corpus.
const NOVEL: TupleId = TupleId(u32::MAX);

/// An occurrence of a source phrase.
#[derive(Clone, Copy, Default)]
struct Place {
    pair: u32,
    start: u16,
}

/// An occurrence with one of its translations.
#[derive(Clone)]
struct Instance {
    /// Hashes of the target tokens, and of the tuples.
    target: u64,
    cut: u64,
    place: Place,
    span: Range<usize>,
}

pub(super) struct Extractor<'a> {
    bitext: &'a Bitext,
    lexical: &'a Lexical,
    /// Whether a transition is a single tuple, as in the paper.
    plain: bool,
    likeliest: Vec<TargetId>,
}

fn cost(probability: f32) -> Small {
    Small::new(-probability.ln())
}

/// A phrase pair's probability given one side, leaning on the lexical one where counts are small.
fn smoothed(count: f32, total: f32, lexical: Small) -> Small {
    cost((count - DISCOUNT + (-lexical.get()).exp()) / (total.max(count) + 1.0))
}

impl<'a> Extractor<'a> {
    pub fn new(bitext: &'a Bitext, lexical: &'a Lexical, plain: bool) -> Self {
        Extractor { bitext, lexical, plain, likeliest: lexical.likeliest() }
    }

    /// Every unit but the edge gets at least one transition of its own.
    pub fn extract(&self) -> Entries {
        let mut places = vec![Vec::new(); self.likeliest.len()];
        for (sentence, pair) in self.bitext.source.rows().zip(0..) {
            sentence
                .iter()
                .zip(0..)
                .for_each(|(unit, start)| places[unit.index()].push(Place { pair, start }));
        }
        let parts: Vec<(Entries, Vec<f32>)> = places
            .par_chunks_mut(64)
            .enumerate()
            .map(|(chunk, places)| {
                let (mut entries, mut counts) = Default::default();
                for (unit, places) in (chunk * 64..).zip(places).filter(|&(unit, _)| unit != 0) {
                    places.sort_by(|&a, &b| self.following(a).cmp(self.following(b)));
                    self.visit(&mut vec![UnitId::new(unit)], places, &mut entries, &mut counts);
                }
                (entries, counts)
            })
            .collect();
        let (mut entries, mut counts) = (Entries::default(), Vec::new());
        for (part, part_counts) in parts {
            entries.append(part);
            counts.extend(part_counts);
        }
        if !self.plain {
            self.score_backward(&mut entries, &counts);
        }
        entries
    }

    fn longest(&self) -> usize {
        if self.plain { LONGEST_PHRASE } else { LONGEST_SOURCE }
    }

    fn following(&self, place: Place) -> &[UnitId] {
        let rest = &self.bitext.source[place.pair as usize][place.start.into()..];
        &rest[..rest.len().min(self.longest())]
    }

    /// Adds the transitions of `phrase`, which occurs at `places`, and of all that start with it.
    fn visit(
        &self,
        phrase: &mut Vec<UnitId>,
        places: &[Place],
        entries: &mut Entries,
        counts: &mut Vec<f32>,
    ) {
        let earlier = entries.transitions.len();
        // A long phrase seen once is seldom seen again, and the tuple n-gram remembers it anyway.
        let worthwhile = self.plain
            || places.len() > 1
            || phrase.len() <= 2 + SMALL_CORPUS / self.bitext.source.items().len().max(1);
        if !worthwhile {
            return;
        }
        self.score(phrase, places, entries, counts);
        if phrase.len() == 1 && entries.transitions.len() == earlier {
            self.last_resort(phrase[0], places.len(), entries);
            counts.push(1.0);
        }
        if entries.transitions.len() > earlier {
            entries.push_phrase(phrase, entries.transitions.len() - earlier);
        }
        let length = phrase.len();
        let next = |place: &Place| self.following(*place).get(length).copied();
        for longer in places.chunk_by(|a, b| next(a) == next(b)) {
            if let Some(unit) = next(&longer[0]) {
                phrase.push(unit);
                self.visit(phrase, longer, entries, counts);
                phrase.pop();
            }
        }
    }

    /// What the joint network is likely to say against deleting `units`.
    fn deletion(&self, units: impl Iterator<Item = UnitId>) -> Small {
        Small::new(units.map(|unit| self.lexical.deletion_odds(unit)).sum())
    }

    /// For a unit that occurs only inside longer tuples, or never.
    fn last_resort(&self, unit: UnitId, occurrences: usize, entries: &mut Entries) {
        let token = match unit {
            UnitId::UNKNOWN | UnitId::TERM => TargetId::COPY,
            UnitId::LITERAL => TargetId::LITERAL,
            _ => self.likeliest[unit.index()],
        };
        let [lexical_forward, lexical_backward] = self.lexical.probabilities(unit, token).map(cost);
        let transition = Transition {
            deleted: u8::from(token == TargetId::EDGE),
            affiliation: cost(self.lexical.affiliation(unit, token).max(0.1)),
            forward: smoothed(1.0, occurrences as f32, lexical_forward),
            lexical_forward,
            lexical_backward,
            before: orientations([0; 3]),
            after: orientations([0; 3]),
            deletion: self.deletion([unit].into_iter().filter(|_| token == TargetId::EDGE)),
            ..Transition::default()
        };
        entries.push_transition(
            transition,
            &[Output::new(token, 0)][usize::from(transition.deleted)..],
            &[NOVEL],
        );
    }

    /// The target spans that translate the `length` units at `place`.
    fn spans(&self, place: Place, length: usize) -> SmallVec<[Range<usize>; 9]> {
        let (pair, units) =
            (place.pair as usize, usize::from(place.start)..usize::from(place.start) + length);
        let mut spans = SmallVec::new();
        if self.plain {
            let (ranks, target_ranks) = (&self.bitext.ranks[pair], &self.bitext.target_ranks[pair]);
            let rank = ranks[units.start];
            let of_tuple = |ranks: &[u16]| {
                ranks.partition_point(|&other| other < rank)..ranks.partition_point(|&other| other <= rank)
            };
            spans.extend(
                Some(of_tuple(target_ranks))
                    .filter(|span| of_tuple(ranks) == units && span.len() <= LONGEST_OUTPUT),
            );
            return spans;
        }
        let reach =
            self.bitext.source_reach[pair][units.clone()].iter().copied().fold(Reach::NONE, Reach::union);
        let target = &self.bitext.target_reach[pair];
        if !reach.is_linked() {
            spans.extend((length == 1).then_some(0..0));
            return spans;
        }
        let core = reach.range();
        let back = target[core.clone()].iter().copied().fold(Reach::NONE, Reach::union).range();
        if back.start >= units.start && back.end <= units.end {
            let before =
                target[..core.start].iter().rev().take(SLACK).take_while(|reach| !reach.is_linked()).count();
            let after = target[core.end..].iter().take(SLACK).take_while(|reach| !reach.is_linked()).count();
            let all = (0..=before)
                .flat_map(|before| (0..=after).map(move |after| core.start - before..core.end + after));
            spans.extend(all.filter(|span| span.len() <= (2 * length + 3).min(10)));
        }
        spans
    }

    /// The tuples of an instance, in order.
    fn tuples(&self, place: Place, length: usize, span: &Range<usize>) -> SmallVec<[TupleId; 16]> {
        let (pair, start) = (place.pair as usize, usize::from(place.start));
        let ranks = &self.bitext.ranks[pair][start..start + length];
        // Leading units with no link follow a tuple outside the phrase, wherever that went.
        let reaches = &self.bitext.source_reach[pair][start..start + length];
        let leading =
            if self.plain { 0 } else { reaches.iter().take_while(|reach| !reach.is_linked()).count() };
        let mut rest: SmallVec<[u16; 24]> =
            ranks[leading..].iter().chain(&self.bitext.target_ranks[pair][span.clone()]).copied().collect();
        rest.sort_unstable();
        rest.dedup();
        ranks[..leading]
            .iter()
            .chain(&rest)
            .map(|&rank| self.bitext.tuples[pair][usize::from(rank)])
            .collect()
    }

    fn score(&self, phrase: &[UnitId], places: &[Place], entries: &mut Entries, counts: &mut Vec<f32>) {
        let stride = if self.plain { 1 } else { places.len().div_ceil(SAMPLE).max(1) };
        let mut instances = Vec::new();
        for &place in places.iter().step_by(stride) {
            for span in self.spans(place, phrase.len()) {
                let target = hash::of_ids(0, &self.bitext.target[place.pair as usize][span.clone()]);
                let cut = if places.len() > 2 {
                    hash::of_ids(0, &self.tuples(place, phrase.len(), &span))
                } else {
                    0
                };
                instances.push(Instance { target, cut, place, span });
            }
        }
        instances.sort_by_key(|instance| (instance.target, instance.cut));
        let mut translations: Vec<&[Instance]> = instances.chunk_by(|a, b| a.target == b.target).collect();
        // A rare word with no link is more likely misaligned than meaningless.
        translations.retain(|same| self.plain || !same[0].span.is_empty() || same.len() >= FEWEST_DELETIONS);
        translations.sort_by_key(|same| (std::cmp::Reverse(same.len()), same[0].span.len()));
        translations.truncate(if self.plain { 200 } else { TRANSLATIONS });
        for same in translations {
            let cuts = same.chunk_by(|a, b| a.cut == b.cut);
            let usual = &cuts.max_by_key(|cut| cut.len()).unwrap_or(same)[0];
            let (mut transition, outputs) = self.describe(usual, phrase);
            let count = (same.len() * stride) as f32;
            transition.count = count as u8;
            transition.forward = smoothed(count, places.len() as f32, transition.lexical_forward);
            let mut seen = [[0; 3]; 2];
            for instance in same.iter().take(200) {
                self.orientation(instance, phrase.len())
                    .into_iter()
                    .zip(&mut seen)
                    .for_each(|(kind, seen)| seen[kind] += 1);
            }
            [transition.before, transition.after] = seen.map(orientations);
            entries.push_transition(
                transition,
                &outputs,
                &self.tuples(usual.place, phrase.len(), &usual.span),
            );
            counts.push(count);
        }
    }

    /// The outputs of an instance, and its features that come from its links.
    fn describe(&self, instance: &Instance, phrase: &[UnitId]) -> (Transition, SmallVec<[Output; 16]>) {
        let (pair, start, span) =
            (instance.place.pair as usize, usize::from(instance.place.start), &instance.span);
        let target = &self.bitext.target[pair][span.clone()];
        // The sum and number of the link probabilities of each target token, and of each unit.
        let mut sums = [[(0.0, 0.0); LONGEST_OUTPUT]; 2];
        for link in &self.bitext.links[pair] {
            let ends = [
                usize::from(link.target).wrapping_sub(span.start),
                usize::from(link.source).wrapping_sub(start),
            ];
            if let (Some(&token), Some(&unit)) = (target.get(ends[0]), phrase.get(ends[1])) {
                for (side, probability) in self.lexical.probabilities(unit, token).into_iter().enumerate() {
                    let (sum, number) = &mut sums[side][ends[side]];
                    (*sum, *number) = (*sum + probability, *number + 1.0);
                }
            }
        }
        let mean = |&(sum, number): &(f32, f32), unit, token, side: usize| {
            if number > 0.0 { sum / number } else { self.lexical.probabilities(unit, token)[side] }
        };
        let forward = sums[0].iter().zip(target).map(|(sum, &token)| mean(sum, UnitId::EDGE, token, 0));
        let backward = sums[1].iter().zip(phrase).map(|(sum, &unit)| mean(sum, unit, TargetId::EDGE, 1));
        // A token that belongs with one after the phrase takes the last unit that has a token.
        let mut last = phrase.len() - 1;
        let last_linked = sums[0][..target.len()].iter().rposition(|sum| sum.1 > 0.0);
        let outputs: SmallVec<[Output; 16]> = target
            .iter()
            .zip(&self.bitext.affiliations[pair][span.clone()])
            .enumerate()
            .map(|(at, (&token, &place))| {
                let place = usize::from(place).wrapping_sub(start);
                last = if place < phrase.len() && Some(at) <= last_linked { place } else { last };
                Output::new(token, last)
            })
            .collect();
        let affiliations = outputs
            .iter()
            .map(|output| self.lexical.affiliation(phrase[output.affiliation()], output.token()));
        let transition = Transition {
            deleted: sums[1][..phrase.len().min(8)]
                .iter()
                .enumerate()
                .map(|(at, sum)| u8::from(sum.1 == 0.0) << at)
                .sum(),
            inserted: sums[0][..target.len()].iter().filter(|sum| sum.1 == 0.0).count() as u8,
            affiliation: cost(affiliations.product()),
            lexical_forward: cost(forward.product()),
            lexical_backward: cost(backward.product()),
            deletion: self
                .deletion(phrase.iter().zip(&sums[1]).filter(|(_, sum)| sum.1 == 0.0).map(|(&unit, _)| unit)),
            ..Transition::default()
        };
        (transition, outputs)
    }

    /// How an instance lies to what is translated just before it and just after: 0 for monotone, 1
    /// for swapped and 2 for apart. Units translated earlier do not keep two phrases apart.
    fn orientation(&self, instance: &Instance, length: usize) -> [usize; 2] {
        let (pair, start, span) =
            (instance.place.pair as usize, usize::from(instance.place.start), &instance.span);
        if span.is_empty() || self.plain {
            return [0, 0];
        }
        let (source, target) = (&self.bitext.source_reach[pair], &self.bitext.target_reach[pair]);
        let own = start..start + length;
        let kind = |first: Range<usize>, second: Range<usize>, written: usize| {
            let done = |between: Range<usize>| {
                source[between].iter().all(|reach| !reach.is_linked() || usize::from(reach.first) <= written)
            };
            match () {
                () if first.end <= second.start && done(first.end..second.start) => 0,
                () if second.end <= first.start && done(second.end..first.start) => 1,
                () => 2,
            }
        };
        let before =
            target[..span.start].iter().rfind(|reach| reach.is_linked()).map_or(0..0, |reach| reach.range());
        let next = (span.end..target.len()).find(|&at| target[at].is_linked());
        let after = next.map_or(source.len()..source.len(), |at| target[at].range());
        [kind(before, own.clone(), span.start), kind(own, after, next.unwrap_or(span.end))]
    }

    /// Fills in `p(source | target)`, from how often each target phrase occurs.
    fn score_backward(&self, entries: &mut Entries, counts: &[f32]) {
        let Entries { transitions, pool, .. } = entries;
        let mut occurrences: HashMap<u64, std::sync::atomic::AtomicU32> = HashMap::new();
        let hashes: Vec<u64> = transitions
            .iter()
            .map(|transition| {
                let outputs: &[Output] =
                    bytemuck::cast_slice(&pool[transition.items as usize..][..transition.outputs.into()]);
                outputs.iter().fold(0, |hash, output| {
                    let hash = hash::mix(hash, output.token().0.into());
                    occurrences.entry(hash).or_default();
                    hash
                })
            })
            .collect();
        (0..self.bitext.len()).into_par_iter().for_each(|pair| {
            let sentence = &self.bitext.target[pair];
            for start in 0..sentence.len() {
                let hashes = sentence[start..].iter().scan(0, |hash, token| {
                    *hash = hash::mix(*hash, token.0.into());
                    Some(*hash)
                });
                hashes
                    .skip(1)
                    .map_while(|hash| occurrences.get(&hash))
                    .for_each(|count| _ = count.fetch_add(1, std::sync::atomic::Ordering::Relaxed));
            }
        });
        transitions.par_iter_mut().zip(hashes).zip(counts).for_each(|((transition, hash), &count)| {
            let total = match transition.outputs {
                0 => return transition.backward = transition.lexical_backward,
                1 => {
                    self.lexical.token_counts
                        [bytemuck::cast::<u32, Output>(pool[transition.items as usize]).token().index()]
                }
                _ => occurrences[&hash].load(std::sync::atomic::Ordering::Relaxed),
            };
            transition.backward = smoothed(count, total as f32, transition.lexical_backward);
        });
    }
}

fn orientations(seen: [u32; 3]) -> [Small; 3] {
    let prior = [0.9, 0.225, 0.375];
    let total = seen.iter().sum::<u32>() as f32 + prior.iter().sum::<f32>();
    std::array::from_fn(|kind| cost((seen[kind] as f32 + prior[kind]) / total))
}
