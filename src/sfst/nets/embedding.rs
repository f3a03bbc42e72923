//! Rows of weights for words: one row for each word and each slot that it can fill.
//!
//! In training a word's row is its class's row plus, if the word is frequent enough, one of its own.
//! The stored rows are those sums, in bytes.

use crate::simd::add_scaled;
use crate::store::{Store, Table, Writer};
use crate::symbols::Id;
use crate::{Error, Result};

/// Stored weights are in 64ths.
pub(super) const SCALE: f32 = 64.0;

/// The counts and classes of a vocabulary.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a> {
    pub counts: &'a [u32],
    pub classes: &'a [u8],
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const N: usize>([f32; N]);

pub(super) struct Learner<const N: usize> {
    slots: usize,
    /// For each word, the row of its class and its own row, which may be the same.
    rows_of: Vec<[u32; 2]>,
    rows: Vec<Row<N>>,
    /// AdaGrad's sums of squared gradients, one for each row.
    squares: Vec<f32>,
}

/// A word in a slot. Leaving its own row out now and then teaches the classes to stand alone.
#[derive(Clone, Copy, Default)]
pub(super) struct Input {
    class: u32,
    own: Option<std::num::NonZeroU32>,
}

impl<const N: usize> Learner<N> {
    /// The `most` commonest words seen `least` times or more get their own rows.
    /// Class rows start at random within `spread`.
    pub fn new(
        words: Words,
        slots: usize,
        [least, most]: [u32; 2],
        spread: f32,
        rng: &mut fastrand::Rng,
    ) -> Self {
        let classes = words.classes.iter().max().map_or(0, |&class| u32::from(class) + 1);
        let mut rows_of: Vec<[u32; 2]> = words.classes.iter().map(|&class| [class.into(); 2]).collect();
        let mut frequent: Vec<usize> =
            (0..rows_of.len()).filter(|&word| words.counts[word] >= least).collect();
        frequent.sort_by_key(|&word| std::cmp::Reverse(words.counts[word]));
        frequent.truncate(most as usize);
        frequent.iter().zip(classes..).for_each(|(&word, row)| rows_of[word][1] = row);
        let mut rows = vec![Row([0.0; N]); (classes as usize + frequent.len()) * slots];
        for row in &mut rows[..classes as usize * slots] {
            row.0.iter_mut().for_each(|weight| *weight = (rng.f32() * 2.0 - 1.0) * spread);
        }
        Learner { slots, rows_of, squares: vec![1.0; rows.len()], rows }
    }

    #[inline(always)]
    pub fn input(&self, word: impl Id, slot: usize, with_own: bool) -> Input {
        let [class, own] = self.rows_of[word.index()].map(|row| row * self.slots as u32 + slot as u32);
        Input { class, own: std::num::NonZeroU32::new(own).filter(|_| with_own && own != class) }
    }

    #[inline(always)]
    pub fn prefetch(&self, input: Input) {
        if let Some(own) = input.own {
            (0..N).step_by(16).for_each(|at| crate::simd::prefetch(&self.rows[own.get() as usize].0, at));
        }
    }

    #[inline(always)]
    pub fn add_to(&self, sum: &mut [f32; N], input: Input) {
        add_scaled(sum, &self.rows[input.class as usize].0, 1.0);
        if let Some(own) = input.own {
            add_scaled(sum, &self.rows[own.get() as usize].0, 1.0);
        }
    }

    /// Descends along `scale * gradient`, whose squared length before scaling is `square`.
    #[inline(always)]
    pub fn descend(&mut self, input: Input, gradient: &[f32; N], square: f32, scale: f32, rate: f32) {
        let mut step = |row: usize| {
            self.squares[row] += scale * scale * square;
            add_scaled(&mut self.rows[row].0, gradient, -rate * scale / self.squares[row].sqrt());
        };
        step(input.class as usize);
        if let Some(own) = input.own {
            step(own.get() as usize);
        }
    }

    pub fn finish(self) -> Embedding<N> {
        let mut stored = vec![[0; N]; self.rows.len()];
        for &[class, own] in &self.rows_of {
            for slot in 0..self.slots {
                let [class, own] = [class, own].map(|row| row as usize * self.slots + slot);
                let share = f32::from(own != class);
                stored[own] =
                    std::array::from_fn(|at| quantise(self.rows[class].0[at] + share * self.rows[own].0[at]));
            }
        }
        let rows_of: Vec<u16> = self.rows_of.iter().map(|&[_, own]| own as u16).collect();
        Embedding { slots: self.slots, rows_of: rows_of.into(), rows: stored.into() }
    }
}

pub(super) fn quantise(weight: f32) -> i8 {
    (weight * SCALE).round() as i8
}

#[derive(Clone)]
pub(super) struct Embedding<const N: usize> {
    slots: usize,
    rows_of: Table<u16>,
    rows: Table<[i8; N]>,
}

impl<const N: usize> Embedding<N> {
    /// A word's rows, by slot.
    #[inline(always)]
    pub fn get(&self, word: impl Id) -> &[[i8; N]] {
        let row = self.rows_of.get(word.index()).map_or(0, |&row| usize::from(row));
        &self.rows[row * self.slots..][..self.slots]
    }

    #[inline(always)]
    pub fn prefetch(&self, word: impl Id) {
        let bytes = self.get(word).as_flattened();
        (0..bytes.len()).step_by(64).for_each(|at| crate::simd::prefetch(bytes, at));
    }

    pub fn save(&self, writer: &mut Writer, name: &str) {
        writer.table(&format!("{name}.words"), &self.rows_of);
        writer.table(&format!("{name}.rows"), &self.rows);
    }

    pub fn load(store: &Store, name: &str, slots: usize) -> Result<Self> {
        let rows_of: Table<u16> = store.table(&format!("{name}.words"))?;
        let rows: Table<[i8; N]> = store.table(&format!("{name}.rows"))?;
        if (usize::from(rows_of.iter().copied().max().unwrap_or(0)) + 1) * slots > rows.len() {
            return Err(Error::damaged(name));
        }
        Ok(Embedding { slots, rows_of, rows })
    }
}

/// These kernels are plain loops: a `fold` may be left out of line, and so without the caller's wider instructions.
#[inline(always)]
pub(super) fn add_row<const N: usize>(sum: &mut [i16; N], row: &[i8; N]) {
    for at in 0..N {
        sum[at] += i16::from(row[at]);
    }
}

/// The output `row` applied to the rectified `hidden` layer.
#[inline(always)]
pub(super) fn output<const N: usize>(hidden: &[i16; N], row: &[i8; N]) -> f32 {
    let mut sum = 0;
    for at in 0..N {
        sum += i32::from(hidden[at].max(0)) * i32::from(row[at]);
    }
    sum as f32 / (SCALE * SCALE)
}
