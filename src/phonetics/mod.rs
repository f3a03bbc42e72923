//! The `phonetics` module.
