//! The `sfst/export` module.
