//! The features by which the generator weighs its models against each other.

macro_rules! features {
    ($($(#[$doc:meta])* $feature:ident $name:literal $weight:literal,)*) => {
        #[derive(Clone, Copy)]
        pub(super) enum Feature { $($(#[$doc])* $feature,)* }
        pub(crate) const NAMES: &[&str] = &[$($name,)*];
        /// Where tuning starts.
        pub(super) const INITIAL_WEIGHTS: &[f32] = &[$($weight,)*];
    };
}

features! {
    /// The n-grams: over the words of the whole translation, over their classes, and over the
    /// symbols of each node, where a concept is one symbol.
    Target "target" 0.3,
    Classes "classes" 0.15,
    Frame "frame" 0.2,
    /// The maximum-entropy model, at the first symbol of each phrase.
    Order "order" 0.4,
    Forward "forward" 0.3,
    Backward "backward" 0.25,
    LexicalForward "lexical-forward" 0.15,
    LexicalBackward "lexical-backward" 0.2,
    /// How much less likely a form is in its sense than in general.
    Sense "sense" 0.3,
    /// The reciprocal of the form's count.
    Rarity "rarity" 0.1,
    Words "words" -1.2,
    /// The words of slots, which count under `Words` too.
    ValueWords "value-words" 0.0,
    Phrases "phrases" 0.0,
    Inserted "inserted" 0.0,
    Deleted "deleted" 0.3,
    Distortion "distortion" 0.0,
    /// Values that are one entry of the lexicon.
    WholeValues "whole-values" 0.0,
    /// Words and values that the transducer translated, and their symbols.
    Handed "handed" 0.5,
    HandedSymbols "handed-symbols" 1.0,
    /// How much more than its best they cost the transducer.
    HandedCost "handed-cost" 0.7,
    /// The cost of an utterance that the transducer translated whole. Its weight is not tuned.
    Transducer "transducer" 1.0,
}

/// The n-grams, and all the features that are probabilities.
pub(super) const NGRAMS: usize = Feature::Order as usize;
pub(super) const PROBABILITIES: usize = Feature::Rarity as usize;

/// One number for each feature, and zeros after them: values or weights.
#[derive(Clone, Copy, Default)]
pub(super) struct Vector(pub [f32; 32]);

impl Vector {
    pub fn of(values: &[f32]) -> Vector {
        Vector(std::array::from_fn(|at| values.get(at).copied().unwrap_or(0.0)))
    }

    pub fn values(&self) -> &[f32] {
        &self.0[..NAMES.len()]
    }

    #[inline]
    pub fn dot(&self, other: &Vector) -> f32 {
        crate::simd::dot(&self.0, &other.0)
    }

    #[inline]
    pub fn add(&mut self, other: &Vector) {
        crate::simd::add_scaled(&mut self.0, &other.0, 1.0);
    }
}

impl std::ops::Index<Feature> for Vector {
    type Output = f32;
    #[inline]
    fn index(&self, feature: Feature) -> &f32 {
        &self.0[feature as usize]
    }
}

impl std::ops::IndexMut<Feature> for Vector {
    #[inline]
    fn index_mut(&mut self, feature: Feature) -> &mut f32 {
        &mut self.0[feature as usize]
    }
}
