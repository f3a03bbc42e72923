//! The features of the log-linear model. A derivation's cost is their weighted sum.

use std::ops::{Index, IndexMut};

macro_rules! features {
    ($($(#[$doc:meta])* $feature:ident $name:literal $weight:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Feature { $($(#[$doc])* $feature,)* }
        pub(crate) const NAMES: &[&str] = &[$($name,)*];
        /// Where tuning starts.
        pub(crate) const INITIAL_WEIGHTS: Vector = Vector([$($weight,)*]);
    };
}

features! {
    /// The n-gram over tuples: the transducer itself.
    Tuples "tuples" 0.15,
    Target "target" 0.35,
    /// The n-gram over classes of target words.
    Classes "classes" 0.2,
    /// The joint network's correction to `Affiliation`.
    Joint "joint" 0.3,
    /// Each target word given the source unit that it belongs to.
    Affiliation "affiliation" 0.2,
    Forward "forward" 0.25,
    Backward "backward" 0.25,
    LexicalForward "lexical-forward" 0.1,
    LexicalBackward "lexical-backward" 0.2,
    /// The reciprocal of the phrase pair's count.
    Rarity "rarity" 0.1,
    Words "words" -1.3,
    Phrases "phrases" 0.0,
    /// Target words with no link.
    Inserted "inserted" 0.0,
    /// Source units with no link.
    Deleted "deleted" 0.3,
    /// The joint network's odds against each deletion.
    Deletion "deletion" 0.1,
    Distortion "distortion" 0.1,
    /// The order network's odds against each pair of units kept in order.
    Straight "straight" 0.3,
    /// The order network's odds against each pair of units swapped.
    Inverted "inverted" 0.3,
    /// Orientation toward the previous phrase and the next: monotone, swapped or apart.
    MonotoneBefore "monotone-before" 0.15,
    SwapBefore "swap-before" 0.15,
    ApartBefore "apart-before" 0.15,
    MonotoneAfter "monotone-after" 0.15,
    SwapAfter "swap-after" 0.15,
    ApartAfter "apart-after" 0.15,
    /// From here on, features depend on the source path alone.
    Acoustic "acoustic" 2.0,
    /// The language model of the recogniser that made the lattice.
    Language "language" 2.0,
    /// Half the excess of wrong words over right ones, as the lattice's posteriors expect it.
    Doubt "doubt" 0.0,
    /// The n-gram over source units.
    Source "source" 0.3,
    SourceWords "source-words" -2.0,
    /// Source words that training never saw.
    Unseen "unseen" 1.0,
    /// Source units that are copied for want of a translation.
    Unknown "unknown" 1.0,
}

pub(crate) const COUNT: usize = NAMES.len();
/// The features that scale with probabilities of the translation. Their weights keep a fixed sum,
/// so that beams and acoustic weights mean the same in every model.
pub(crate) const SCALE: std::ops::Range<usize> = 0..Feature::Rarity as usize;
/// The features that tell one path of the input from another.
pub(crate) const INPUT: std::ops::Range<usize> = Feature::Acoustic as usize..COUNT;

/// One number for each feature: values or weights.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Vector(pub [f32; COUNT]);

impl Vector {
    pub const ZERO: Vector = Vector([0.0; COUNT]);
}

impl Index<Feature> for Vector {
    type Output = f32;
    #[inline]
    fn index(&self, feature: Feature) -> &f32 {
        &self.0[feature as usize]
    }
}

impl IndexMut<Feature> for Vector {
    #[inline]
    fn index_mut(&mut self, feature: Feature) -> &mut f32 {
        &mut self.0[feature as usize]
    }
}

impl std::ops::AddAssign<&Vector> for Vector {
    fn add_assign(&mut self, other: &Vector) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, value)| *sum += value);
    }
}

/// Receives feature values. The search sums them with weights; tuning wants them one by one.
/// Both run the same scoring code.
pub(crate) trait Tally {
    fn add(&mut self, feature: Feature, value: f32);
}

impl Tally for Vector {
    #[inline]
    fn add(&mut self, feature: Feature, value: f32) {
        self[feature] += value;
    }
}

pub(crate) struct Weighted<'a> {
    weights: &'a Vector,
    cost: f32,
}

impl Tally for Weighted<'_> {
    #[inline]
    fn add(&mut self, feature: Feature, value: f32) {
        self.cost += self.weights[feature] * value;
    }
}

/// The weighted sum of what `score` tallies.
#[inline(always)]
pub(crate) fn weigh(weights: &Vector, score: impl FnOnce(&mut Weighted)) -> f32 {
    let mut tally = Weighted { weights, cost: 0.0 };
    score(&mut tally);
    tally.cost
}
