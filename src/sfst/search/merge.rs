//! Joining the source paths that meet.

use hashbrown::HashMap;

use super::{Beam, Hypothesis, HypothesisId, Rival, RivalId, Run, Search, Thread, Token};
use crate::hash;
use crate::sfst::Model;
use crate::sfst::features::Feature;
use crate::sfst::nets::joint::SOURCE_SLOTS;
use crate::symbols::Id;

#[derive(Default)]
pub(super) struct Scratch {
    threads: Vec<Thread>,
    /// Each token with its thread, unless it lost to another.
    tokens: Vec<(Token, Option<usize>)>,
    winners: HashMap<u64, usize>,
    /// Hashes of the last 0, 1, 2... units of a thread.
    suffixes: Vec<u64>,
}

impl Search {
    /// The beam of all the paths of `beams`, which must end at the same point of the input.
    pub fn merge(&mut self, model: &Model, beams: &[Beam]) -> Beam {
        if let [beam] = beams
            && beam.0.range().len() == 1
        {
            return *beam;
        }
        let mut scratch = std::mem::take(&mut self.merging);
        scratch.threads.clear();
        scratch.threads.extend(beams.iter().flat_map(|beam| &self.threads[beam.0.range()]));
        scratch.threads.sort_by(|a, b| a.best.total_cmp(&b.best));
        let bound = scratch.threads[0].best + self.settings.beam;
        let safe = scratch.threads.iter().position(|thread| thread.safe);
        let mut rank = 0;
        scratch.threads.retain(|thread| {
            rank += 1;
            (rank <= self.settings.paths as usize && thread.best <= bound)
                || rank == 1
                || Some(rank - 1) == safe
        });
        let first = self.threads.len();
        if let [only] = scratch.threads[..] {
            self.threads.push(only);
        } else {
            self.recombine_threads(model, &mut scratch);
            self.threads[first..].sort_by(|a, b| a.best.total_cmp(&b.best));
        }
        self.merging = scratch;
        Beam(Run::since(first, &self.threads))
    }

    /// Tokens on different paths have the same future if the paths agree on the pending units, and on
    /// those before them that the networks see.
    fn recombine_threads(&mut self, model: &Model, scratch: &mut Scratch) {
        let Scratch { threads, tokens, winners, suffixes } = scratch;
        let seen_before = match (&model.context, self.settings.is_exact()) {
            (None, _) => 0,
            (Some(_), false) => 1,
            (Some(context), true) => context.order.reach + SOURCE_SLOTS,
        };
        tokens.clear();
        winners.clear();
        for (index, thread) in threads.iter().enumerate() {
            let source_state = if model.weights[Feature::Source] == 0.0 { 0 } else { thread.source_state.0 };
            suffixes.clear();
            suffixes.push(hash::pair(source_state, thread.punctuated.into()));
            let mut read = &self.reads[thread.read.index()];
            for at in thread.tokens.range() {
                let token = self.tokens[at];
                let hypothesis = &self.hypotheses[token.hypothesis.index()];
                let units = usize::from(token.lag)
                    + (u32::BITS - hypothesis.gaps.leading_zeros()) as usize
                    + seen_before;
                while suffixes.len() <= units {
                    suffixes.push(hash::mix(suffixes[suffixes.len() - 1], read.unit.0.into()));
                    read = &self.reads[read.previous.index()];
                }
                let key = hash::mix(hypothesis.key().wrapping_add(token.lag.into()), suffixes[units]);
                let winner = winners.entry(key).or_insert(tokens.len());
                tokens.push((token, Some(index)));
                let (new, old) = (tokens.len() - 1, *winner);
                if let Some(rival) = tokens[old].1.filter(|_| new != old) {
                    let excess = thread.input + hypothesis.cost
                        - threads[rival].input
                        - self.hypotheses[tokens[old].0.hypothesis.index()].cost;
                    let [(won, on), (lost, off)] = if excess < 0.0 {
                        [(new, index), (old, rival)]
                    } else {
                        [(old, rival), (new, index)]
                    };
                    (*winner, tokens[lost].1) = (won, None);
                    if self.keeps_rivals {
                        let detour = [threads[on].step, threads[off].step];
                        let rival = Rival {
                            hypothesis: tokens[lost].0.hypothesis,
                            excess: excess.abs(),
                            detour,
                            next: RivalId(0),
                        };
                        tokens[won].0.hypothesis = copy_with_rival(
                            &mut self.hypotheses,
                            &mut self.rivals,
                            tokens[won].0.hypothesis,
                            rival,
                        );
                    }
                }
            }
        }
        self.work += 4 * tokens.len() as u64;
        tokens.retain(|(_, thread)| thread.is_some());
        for kept in tokens.chunk_by(|a, b| a.1 == b.1) {
            let (thread, first) = (threads[kept[0].1.unwrap_or(0)], self.tokens.len());
            self.tokens.extend(kept.iter().map(|&(token, _)| token));
            let own = &self.tokens[first..];
            let best = thread.input + own.iter().map(|token| token.total).fold(f32::INFINITY, f32::min);
            let safe =
                own.iter().any(|token| token.lag <= 1 && self.hypotheses[token.hypothesis.index()].gaps == 0);
            self.threads.push(Thread { best, safe, tokens: Run::since(first, &self.tokens), ..thread });
        }
    }
}

/// Other paths may have branched from the winner before they met the rival's, so it is left as it was.
fn copy_with_rival(
    hypotheses: &mut Vec<Hypothesis>,
    rivals: &mut Vec<Rival>,
    winner: HypothesisId,
    rival: Rival,
) -> HypothesisId {
    let original = hypotheses[winner.index()];
    rivals.push(Rival { next: original.rivals, ..rival });
    hypotheses.push(Hypothesis { rivals: RivalId::new(rivals.len() - 1), ..original });
    HypothesisId::new(hypotheses.len() - 1)
}
