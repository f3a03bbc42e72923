//! The `audio` module.
