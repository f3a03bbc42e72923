//! Word classes by the exchange algorithm (Kneser and Ney, 1993): each word in turn moves to the
//! class that gives a class bigram model the highest likelihood.

use crate::ragged::Ragged;
use crate::symbols::Id;

const ROUNDS: usize = 6;
/// Classes are learnt from this many words at most, taken evenly from the text.
const SAMPLE_WORDS: usize = 2_000_000;

/// For each word, its distinct neighbours on one side with their counts.
fn neighbours(mut bigrams: Vec<(u32, u32)>, words: usize) -> Ragged<(u32, u32)> {
    bigrams.sort_unstable();
    let mut runs = bigrams.chunk_by(|a, b| a == b).peekable();
    let mut rows = Ragged::default();
    for word in 0..words as u32 {
        rows.push(
            std::iter::from_fn(|| runs.next_if(|run| run[0].0 == word))
                .map(|run| (run[0].1, run.len() as u32)),
        );
    }
    rows
}

/// `n ln n`, from a table where it can be.
struct Entropy(Vec<f64>);

impl Entropy {
    fn exact(count: u32) -> f64 {
        f64::from(count) * f64::from(count.max(1)).ln()
    }

    #[inline]
    fn gain(&self, count: u32, added: u32) -> f64 {
        let of = |count: u32| self.0.get(count as usize).copied().unwrap_or_else(|| Entropy::exact(count));
        of(count + added) - of(count)
    }
}

/// The class, under `classes`, of each of the ids `0..words`.
pub(crate) fn cluster<I: Id>(sentences: &Ragged<I>, words: usize, classes: usize) -> Vec<u8> {
    // The edge of a sentence is one more word, alone in one more class.
    let (edge, width) = (words as u32, classes + 1);
    let mut bigrams = Vec::new();
    for sentence in sentences.rows().step_by(sentences.items().len() / SAMPLE_WORDS + 1) {
        let ids = || sentence.iter().map(|id| id.index() as u32);
        bigrams.extend([edge].into_iter().chain(ids()).zip(ids().chain([edge])));
    }
    let sides = [
        neighbours(bigrams.clone(), words + 1),
        neighbours(bigrams.iter().map(|&(a, b)| (b, a)).collect(), words + 1),
    ];
    let count = |word: usize| sides[0][word].iter().map(|&(_, count)| count).sum::<u32>();
    let mut by_count: Vec<usize> = (0..words).collect();
    by_count.sort_by_cached_key(|&word| std::cmp::Reverse(count(word)));
    let mut class = vec![classes; words + 1];
    by_count.iter().enumerate().for_each(|(rank, &word)| class[word] = rank % classes);

    // `pairs[0][d * width + c]` counts class c followed by d, and `pairs[1]` c preceded by d.
    let mut pairs = [vec![0u32; width * width], vec![0u32; width * width]];
    let mut sizes = vec![0u32; width];
    for &(first, second) in &bigrams {
        let (first, second) = (class[first as usize], class[second as usize]);
        pairs[0][second * width + first] += 1;
        pairs[1][first * width + second] += 1;
        sizes[first] += 1;
    }
    let entropy = Entropy((0..bigrams.len().min(1 << 17) as u32).map(Entropy::exact).collect());
    let mut tally = vec![0u32; width];
    let mut beside: [Vec<(usize, u32)>; 2] = Default::default();
    let mut gains = vec![0.0; classes];
    for &word in by_count.iter().cycle().take(ROUNDS * words) {
        for (side, beside) in sides.iter().zip(&mut beside) {
            beside.clear();
            for &(other, count) in side[word].iter().filter(|&&(other, _)| other as usize != word) {
                let other = class[other as usize];
                if tally[other] == 0 {
                    beside.push((other, 0));
                }
                tally[other] += count;
            }
            beside.iter_mut().for_each(|(other, count)| *count = std::mem::take(&mut tally[*other]));
        }
        let size = count(word);
        let repeats = size - beside[0].iter().map(|&(_, count)| count).sum::<u32>();
        let shift =
            |pairs: &mut [Vec<u32>; 2], sizes: &mut [u32], class: usize, change: fn(u32, u32) -> u32| {
                let apply = |cell: &mut u32, count| *cell = change(*cell, count);
                for side in 0..2 {
                    for &(other, count) in &beside[side] {
                        apply(&mut pairs[side][other * width + class], count);
                        apply(&mut pairs[1 - side][class * width + other], count);
                    }
                    apply(&mut pairs[side][class * width + class], repeats);
                }
                apply(&mut sizes[class], size);
            };
        shift(&mut pairs, &mut sizes, class[word], u32::wrapping_sub);
        gains.iter_mut().zip(&sizes).for_each(|(gain, &others)| *gain = -2.0 * entropy.gain(others, size));
        for (pairs, beside) in pairs.iter().zip(&beside) {
            for &(other, count) in beside {
                let row = &pairs[other * width..][..classes];
                gains.iter_mut().zip(row).for_each(|(gain, &pair)| *gain += entropy.gain(pair, count));
            }
        }
        class[word] = (0..classes)
            .fold(class[word], |best, other| if gains[other] > gains[best] { other } else { best });
        shift(&mut pairs, &mut sizes, class[word], u32::wrapping_add);
    }
    class[..words].iter().map(|&class| class as u8).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    crate::symbols::id!(Word);

    #[test]
    fn words_that_stand_in_the_same_places_share_a_class() {
        let mut rng = fastrand::Rng::with_seed(1);
        let text: Ragged<Word> =
            (0..300).map(|_| [0, 4, 8].map(|first| Word(first + rng.u32(..4)))).collect();
        let classes = cluster(&text, 12, 3);
        for word in 0..12 {
            for other in 0..12 {
                assert_eq!(classes[word] == classes[other], word / 4 == other / 4, "{classes:?}");
            }
        }
    }
}
