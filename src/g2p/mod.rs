//! The `g2p` module.
