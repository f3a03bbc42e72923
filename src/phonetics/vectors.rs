//! Word vectors: read from a file, or made from a text by factoring its positive pointwise mutual
//! information, which is what word2vec approximates (Levy and Goldberg, 2014).

use std::io::BufRead;

use fastrand::Rng;
use hashbrown::HashMap;
use rayon::prelude::*;

use super::codes::words;
use crate::ragged::Ragged;
use crate::symbols::{Id, Symbols, id};
use crate::{Error, Lines, Result, text};

id!(WordId);

const DIMENSIONS: usize = 100;
/// Words this far apart or less are each other's context.
const WINDOW: usize = 3;
const FACTORING_ROUNDS: usize = 4;
const PROJECTION_ROUNDS: usize = 100;
const K_MEANS_ROUNDS: usize = 15;

/// A vector for each of some words in lower case, or Chinese characters.
#[derive(Clone, Debug)]
pub struct Vectors {
    words: Symbols<WordId>,
    rows: Ragged<f32>,
}

/// Sums in eight lanes, which compilers turn into vector instructions.
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_rest), (b, b_rest), mut lanes) = (a.as_chunks::<8>(), b.as_chunks::<8>(), [0.0; 8]);
    a.iter().zip(b).for_each(|(a, b)| (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]));
    lanes.into_iter().chain(a_rest.iter().zip(b_rest).map(|(a, b)| a * b)).sum()
}

fn add_scaled(sum: &mut [f32], scale: f32, other: &[f32]) {
    sum.iter_mut().zip(other).for_each(|(sum, other)| *sum += scale * other);
}

/// Returns the length that the vector had. One of no length stays zero.
fn normalise(vector: &mut [f32]) -> f32 {
    let length = dot(vector, vector).sqrt();
    vector.iter_mut().for_each(|value| *value = if length > 1e-12 { *value / length } else { 0.0 });
    length
}

/// The place of one of the weights, drawn in proportion to it, unless all are zero.
pub(super) fn draw(mut weights: impl Iterator<Item = f32> + Clone, rng: &mut Rng) -> Option<usize> {
    let (mark, mut sum) = (rng.f64() * weights.clone().map(f64::from).sum::<f64>(), 0.0);
    weights.position(|weight| {
        sum += f64::from(weight);
        sum > mark
    })
}

/// The leading eigenvectors of a symmetric matrix, with the sizes of their eigenvalues, by subspace iteration.
fn eigenvectors(
    size: usize,
    count: usize,
    rounds: usize,
    times: impl Fn(&[f32]) -> Vec<f32> + Sync,
) -> Vec<(f32, Vec<f32>)> {
    let mut rng = Rng::with_seed(1);
    let mut basis: Vec<(f32, Vec<f32>)> =
        (0..count).map(|_| (0.0, (0..size).map(|_| rng.f32() - 0.5).collect())).collect();
    for _ in 0..rounds {
        basis.par_iter_mut().for_each(|(_, vector)| *vector = times(vector));
        for at in 0..count {
            let (earlier, [(value, vector), ..]) = basis.split_at_mut(at) else { break };
            // Twice, since what rounding leaves of a dependent vector still leans on the earlier ones.
            for (_, other) in earlier.iter().chain(&*earlier) {
                let overlap = dot(vector, other);
                add_scaled(vector, -overlap, other);
            }
            *value = normalise(vector);
        }
    }
    basis
}

impl Vectors {
    /// Reads the first `most` words of a text file from word2vec, fastText or GloVe.
    pub fn read(reader: impl BufRead, most: usize) -> Result<Vectors> {
        let mut vectors = Vectors { words: Symbols::default(), rows: Ragged::default() };
        for (index, line) in Lines::strict(reader).enumerate() {
            let line = line?;
            let fields: Vec<&str> = line.split_ascii_whitespace().collect();
            let is_header = vectors.len() == 0
                && fields.len() == 2
                && fields.iter().all(|field| field.parse::<u64>().is_ok());
            if let (Some((word, numbers)), false) = (fields.split_first(), is_header) {
                vectors.push(word, numbers).map_err(|error| error.at_line(index + 1))?;
            }
            if vectors.len() >= most {
                break;
            }
        }
        vectors.checked()
    }

    fn push(&mut self, word: &str, numbers: &[&str]) -> Result<()> {
        let refuse =
            |cause| Error::input(cause, "write a word and its vector on each line, as text with spaces");
        let number = |field: &&str| {
            let number = field.parse::<f32>().ok().filter(|number| number.abs() < 1e6);
            number.ok_or_else(|| refuse(format!("{field:?} is not a number under a million")))
        };
        let row = numbers.iter().map(number).collect::<Result<Vec<f32>>>()?;
        let expected = self.rows.rows().next().map_or(row.len().max(2), <[f32]>::len);
        if row.len() != expected {
            return Err(refuse(format!("{word:?} has {} numbers and should have {expected}", row.len())));
        }
        if self.words.intern(&text::folded(&text::nfc(word))).index() == self.rows.len() {
            self.rows.push(row);
        }
        Ok(())
    }

    /// Makes vectors of length one for the `most` commonest words of a text.
    pub fn learn(text: &[impl AsRef<str>], most: usize) -> Result<Vectors> {
        let mut all = Symbols::<WordId>::default();
        let lines: Ragged<WordId> = text
            .iter()
            .map(|line| Vec::from_iter(words(line.as_ref()).iter().map(|word| all.intern(word))))
            .collect();
        let mut counts = vec![0u64; all.len()];
        lines.items().iter().for_each(|word| counts[word.index()] += 1);
        let mut by_count: Vec<WordId> = all.iter().map(|(word, _)| word).collect();
        by_count.sort_by_key(|word| std::cmp::Reverse(counts[word.index()]));
        let (mut words, mut kept) = (Symbols::default(), vec![None; all.len()]);
        by_count
            .into_iter()
            .take(most)
            .for_each(|word| kept[word.index()] = Some(words.intern(all.text(word))));

        let matrix = mutual_information(&lines.map(|word| kept[word.index()]), words.len());
        let times = |vector: &[f32]| {
            matrix
                .rows()
                .map(|row| row.iter().map(|&(other, value)| value * vector[other.index()]).sum())
                .collect()
        };
        let basis = eigenvectors(words.len(), DIMENSIONS.min(words.len()), FACTORING_ROUNDS, times);
        let row = |word: usize| {
            let mut row: Vec<f32> = basis.iter().map(|(value, vector)| value.sqrt() * vector[word]).collect();
            normalise(&mut row);
            row
        };
        Vectors { rows: (0..words.len()).map(row).collect(), words }.checked()
    }

    fn checked(self) -> Result<Vectors> {
        if self.len() < 3 {
            Err(Error::input("there are fewer than three words", "give more"))
        } else {
            Ok(self)
        }
    }

    fn len(&self) -> usize {
        self.rows.len()
    }

    /// The words, in the order of the file or from the commonest.
    pub fn words(&self) -> impl ExactSizeIterator<Item = &str> {
        self.words.iter().map(|(_, word)| word)
    }

    /// Up to `most` other words with their cosines to `word`, nearest first.
    pub fn neighbours(&self, word: &str, most: usize) -> Vec<(&str, f32)> {
        let Some(word) = self.words.find(&text::folded(&text::nfc(word))) else { return Vec::new() };
        let own = &self.rows[word.index()];
        let length = dot(own, own).sqrt();
        let cosine = |row: &[f32]| dot(own, row) / (length * dot(row, row).sqrt()).max(f32::MIN_POSITIVE);
        let others = self.words.iter().zip(self.rows.rows()).filter(|((other, _), _)| *other != word);
        let mut others: Vec<(&str, f32)> = others.map(|((_, other), row)| (other, cosine(row))).collect();
        let nearer = |a: &(&str, f32), b: &(&str, f32)| b.1.total_cmp(&a.1).then(a.0.cmp(b.0));
        if most < others.len() {
            others.select_nth_unstable_by(most, nearer);
            others.truncate(most);
        }
        others.sort_by(nearer);
        others
    }

    /// The vectors of the words at these places.
    pub(super) fn select(&self, places: &[usize]) -> Vectors {
        let mut words = Symbols::default();
        places.iter().for_each(|&at| _ = words.intern(self.words.text(WordId::new(at))));
        Vectors { words, rows: places.iter().map(|&at| self.rows[at].iter().copied()).collect() }
    }

    /// Words drawn in proportion to their squared distance from those drawn before (k-means++).
    fn spread_out(&self, most: usize, seed: u64) -> Vec<Vec<f32>> {
        let (mut rng, mut centres) = (Rng::with_seed(seed), Vec::new());
        let squares: Vec<f32> = self.rows.rows().map(|row| dot(row, row)).collect();
        let (mut distances, mut next) = (vec![f32::INFINITY; self.len()], Some(rng.usize(..self.len())));
        while let Some(centre) = next.filter(|_| centres.len() < most.clamp(1, self.len())) {
            centres.push(self.rows[centre].to_vec());
            distances.par_iter_mut().enumerate().with_min_len(1024).for_each(|(word, least)| {
                let overlap = dot(&self.rows[word], &self.rows[centre]);
                *least = least.min((squares[word] + squares[centre] - 2.0 * overlap).max(0.0));
            });
            next = draw(distances.iter().copied(), &mut rng);
        }
        centres
    }

    /// Each word's cluster, by Lloyd's algorithm.
    pub(super) fn k_means(&self, clusters: usize, seed: u64) -> Vec<usize> {
        let mut centres = self.spread_out(clusters, seed);
        let mut assigned = Vec::new();
        for _ in 0..K_MEANS_ROUNDS {
            let halves: Vec<f32> = centres.iter().map(|centre| dot(centre, centre) / 2.0).collect();
            let nearest = |word: usize| {
                let distances =
                    centres.iter().zip(&halves).map(|(centre, half)| half - dot(centre, &self.rows[word]));
                distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(cluster, _)| cluster)
            };
            let before =
                std::mem::replace(&mut assigned, (0..self.len()).into_par_iter().map(nearest).collect());
            if before == assigned {
                break;
            }
            let mut sizes = vec![0.0; centres.len()];
            for (row, &cluster) in self.rows.rows().zip(&assigned) {
                sizes[cluster] += 1.0;
                let size: f32 = sizes[cluster];
                centres[cluster]
                    .iter_mut()
                    .zip(row)
                    .for_each(|(mean, value)| *mean += (value - *mean) / size);
            }
        }
        assigned
    }

    /// Each word on the two principal components.
    pub(super) fn plane(&self) -> Vec<[f32; 2]> {
        let mut mean = vec![0.0; self.rows[0].len()];
        self.rows.rows().for_each(|row| add_scaled(&mut mean, 1.0 / self.len() as f32, row));
        let centred: Ragged<f32> =
            self.rows.rows().map(|row| row.iter().zip(&mean).map(|(value, mean)| value - mean)).collect();
        let covariance_times = |axis: &[f32]| {
            let mut product = vec![0.0; mean.len()];
            centred.rows().for_each(|row| add_scaled(&mut product, dot(row, axis) / self.len() as f32, row));
            product
        };
        let axes = eigenvectors(mean.len(), 2, PROJECTION_ROUNDS, covariance_times);
        centred.rows().map(|row| [0, 1].map(|axis| dot(row, &axes[axis].1))).collect()
    }
}

/// For each word, the words that stand near it more often than by chance, and the logarithm of how much more.
fn mutual_information(lines: &Ragged<Option<WordId>>, words: usize) -> Ragged<(WordId, f32)> {
    let (mut near, mut totals) = (vec![HashMap::<WordId, u32>::new(); words], vec![0.0; words]);
    for line in lines.rows() {
        for (at, word) in line.iter().enumerate().filter_map(|(at, word)| Some((at, (*word)?))) {
            for &other in line[at.saturating_sub(WINDOW)..at].iter().flatten() {
                for (a, b) in [(word, other), (other, word)] {
                    *near[a.index()].entry(b).or_default() += 1;
                    totals[a.index()] += 1.0f64;
                }
            }
        }
    }
    let all: f64 = totals.iter().sum();
    let row = |(near, total): (HashMap<WordId, u32>, &f64)| {
        let information = |(other, count): (WordId, u32)| {
            (other, (f64::from(count) * all / (total * totals[other.index()])).ln() as f32)
        };
        let mut row: Vec<_> = near.into_iter().map(information).filter(|&(_, value)| value > 0.0).collect();
        row.sort_unstable_by_key(|&(other, _)| other);
        row
    };
    near.into_iter().zip(&totals).map(row).collect()
}
