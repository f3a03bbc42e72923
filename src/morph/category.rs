//! The categories of morphs, and the orders in which they may follow each other.

/// The role of a morph in its word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// Comes before a stem.
    Prefix,
    /// Carries the meaning. A word has at least one.
    Stem,
    /// Comes after a stem or another suffix.
    Suffix,
}

/// A state of the hidden Markov model. Suffixes have two, since those that close a word (cases, persons)
/// are mostly not those inside it (plurals, tenses).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Prefix,
    Stem,
    InnerSuffix,
    FinalSuffix,
}

pub(super) const STATES: usize = 4;
pub(super) const STEM: usize = State::Stem as usize;
/// The row and column of [`Transitions`] that stand for the word's start and end.
pub(super) const EDGE: usize = STATES;

/// One number for each [`State`].
pub(super) type ByState<T> = [T; STATES];
/// Indexed by the state left, then the state entered.
pub(super) type Transitions<T> = [[T; STATES + 1]; STATES + 1];

/// How often a word takes each transition, as guessed before training. One that is 0 here never exists.
pub(super) const FIRST_GUESS: Transitions<f64> = [
    // To a prefix, a stem, an inner suffix, a final suffix, the end.
    [0.001, 0.02, 0.0, 0.0, 0.0],
    [0.001, 0.02, 0.3, 0.5, 0.2],
    [0.0, 0.01, 0.1, 0.3, 0.0],
    [0.0, 0.0, 0.0, 0.0, 0.8],
    [0.02, 1.0, 0.0, 0.0, 0.0],
];

impl State {
    pub const ALL: ByState<State> = [State::Prefix, State::Stem, State::InnerSuffix, State::FinalSuffix];

    pub fn category(self) -> Category {
        match self {
            State::Prefix => Category::Prefix,
            State::Stem => Category::Stem,
            State::InnerSuffix | State::FinalSuffix => Category::Suffix,
        }
    }
}
