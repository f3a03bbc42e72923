//! The `grammar` module.
