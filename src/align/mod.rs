//! The `align` module.
