//! Interpolated modified Kneser-Ney (Chen and Goodman, 1998):
//! `p(w|h) = (c(hw) - D(c)) / c(h) + gamma(h) p(w|h')`, down to the uniform distribution.

use std::ops::Range;

use hashbrown::HashMap;

use super::grams::{Gram, Grams};
use super::{Event, Ngram};
use crate::ragged::Ragged;
use crate::symbols::Id;

/// Discounts for counts of 0, 1, 2 and more, where the text is too small or regular to give any.
const FALLBACK_DISCOUNTS: [f32; 4] = [0.0, 0.5, 1.0, 1.5];

/// An n-gram seen once is of little use if more than this is taken off its count.
const USELESS_DISCOUNT: f32 = 0.87;

/// Which n-grams seen only once are left out.
#[derive(Clone, Copy)]
pub(crate) enum Pruning {
    None,
    /// Those from this order up.
    From(usize),
    /// Those of orders above 2 whose discount leaves them little, which marks a varied text.
    Useless,
}

impl Ngram {
    /// Estimates a model over the ids `0..symbols`.
    pub fn estimate<I: Id>(sentences: &Ragged<I>, symbols: usize, order: usize, pruning: Pruning) -> Ngram {
        let mut grams = Grams::new(symbols as u32);
        let (counts, levels) = count(&mut grams, sentences, order);
        let adjusted = adjust(&grams, &counts);
        let discounts: Vec<[f32; 4]> =
            levels.iter().map(|level| discounts(&adjusted[level.clone()])).collect();
        let pruned_from = match pruning {
            Pruning::None => None,
            Pruning::From(order) => Some(order.max(2)),
            Pruning::Useless => (3..=levels.len()).find(|order| discounts[order - 1][1] > USELESS_DISCOUNT),
        };
        let keeps = |id: usize, gram: &Gram| {
            pruned_from.is_none_or(|order| (gram.order as usize) < order) || counts[id] > 1
        };
        let mut probability = vec![0.0; grams.list.len()];
        probability[0] = 1.0 / (symbols + 2) as f32;
        // For each context: the sum of its counts, and the part of that left for shorter ones.
        let mut mass = vec![(0.0f64, 0.0f64); grams.list.len()];
        for (level, discounts) in levels.into_iter().zip(discounts) {
            let kept = |id: usize, gram: &Gram| match keeps(id, gram) {
                true => f64::from(adjusted[id] as f32 - discounts[adjusted[id].min(3) as usize]),
                false => 0.0,
            };
            for id in level.clone() {
                let (total, left) = &mut mass[grams.list[id].context as usize];
                *total += f64::from(adjusted[id]);
                *left += f64::from(adjusted[id]) - kept(id, &grams.list[id]);
            }
            for id in level {
                let gram = grams.list[id];
                let (total, left) = mass[gram.context as usize];
                let (own, gamma) =
                    if total > 0.0 { (kept(id, &gram) / total, left / total) } else { (0.0, 1.0) };
                probability[id] = own as f32 + gamma as f32 * probability[gram.suffix as usize];
                grams.list[id].cost = -probability[id].ln();
                grams.list[gram.context as usize].backoff = -(gamma as f32).ln();
            }
        }
        retain(&mut grams.list, keeps);
        grams.compile()
    }
}

/// Lists the n-grams of the text, and returns their counts and the ids of each order.
fn count<I: Id>(grams: &mut Grams, sentences: &Ragged<I>, order: usize) -> (Vec<u32>, Vec<Range<usize>>) {
    let (start, end) = (grams.unigram(Event::Start), grams.unigram(Event::End));
    let mut text = Vec::with_capacity(sentences.items().len() + 2 * sentences.len());
    for sentence in sentences.rows() {
        text.push(start);
        text.extend(sentence.iter().map(|symbol| 1 + symbol.index() as u32));
        text.push(end);
    }
    let mut counts = vec![0u32; grams.list.len()];
    text.iter().for_each(|&unigram| counts[unigram as usize] += 1);
    let mut levels = Vec::from([Range { start: 1, end: start as usize }]);
    // The n-gram of the current order that ends at each place, or 0 if the sentence is too short.
    let mut ending = text.clone();
    let mut index: HashMap<(u32, u32), u32> = HashMap::new();
    for order in 2..=order as u32 {
        let first = grams.list.len();
        index.clear();
        let mut before = 0;
        for (&unigram, ending) in text.iter().zip(&mut ending) {
            let (context, suffix) = (std::mem::replace(&mut before, *ending), std::mem::take(ending));
            if context == 0 || unigram == start {
                continue;
            }
            let mut add = || {
                grams.list.push(Gram { context, key: unigram - 1, suffix, order, ..Gram::default() });
                grams.list.len() as u32 - 1
            };
            // An n-gram with a part seen once is itself seen once, and needs no look-up.
            let unique = counts[context as usize] == 1 || counts[suffix as usize] == 1;
            *ending = if unique { add() } else { *index.entry((context, unigram)).or_insert_with(add) };
            match counts.get_mut(*ending as usize) {
                Some(count) => *count += 1,
                None => counts.push(1),
            }
        }
        if grams.list.len() == first {
            break;
        }
        levels.push(first..grams.list.len());
    }
    (counts, levels)
}

/// Kneser-Ney counts: how many symbols precede an n-gram, or its own count where none is listed.
fn adjust(grams: &Grams, counts: &[u32]) -> Vec<u32> {
    let mut preceding = vec![0; counts.len()];
    grams.list.iter().for_each(|gram| preceding[gram.suffix as usize] += 1);
    preceding
        .iter()
        .zip(counts)
        .map(|(&preceding, &count)| if preceding > 0 { preceding } else { count })
        .collect()
}

fn discounts(counts: &[u32]) -> [f32; 4] {
    let mut having = [0usize; 6];
    counts.iter().for_each(|&count| having[count.min(5) as usize] += 1);
    let having = having.map(|number| number as f32);
    let y = having[1] / (having[1] + 2.0 * having[2]);
    let discount = |count: usize| count as f32 - (count + 1) as f32 * y * having[count + 1] / having[count];
    let discounts = [0.0, discount(1), discount(2), discount(3)];
    let sound = (1..4).all(|count| discounts[count] > 0.0 && discounts[count] <= count as f32);
    if sound { discounts } else { FALLBACK_DISCOUNTS }
}

/// Drops n-grams and renumbers the rest. The parts of a kept n-gram are at least as frequent.
fn retain(list: &mut Vec<Gram>, keeps: impl Fn(usize, &Gram) -> bool) {
    let mut renumbered = Vec::with_capacity(list.len());
    let mut kept = 0;
    for id in 0..list.len() {
        renumbered.push(kept as u32);
        let gram = list[id];
        if keeps(id, &gram) {
            list[kept] = Gram {
                context: renumbered[gram.context as usize],
                suffix: renumbered[gram.suffix as usize],
                ..gram
            };
            kept += 1;
        }
    }
    list.truncate(kept);
}
