//! The `morph` module.
