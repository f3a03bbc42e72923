//! Every reader, on files as people save them and on damaged ones. `docs/limits.md` says how to fuzz for longer.
#![cfg(all(feature = "cli", feature = "audio", unix))]

mod common;

#[path = "readers/caps.rs"]
mod caps;
#[path = "readers/commands.rs"]
mod commands;
#[path = "readers/fuzz.rs"]
mod fuzz;
#[path = "common/lattices.rs"]
mod lattices;
#[path = "readers/mutate.rs"]
mod mutate;
#[path = "readers/parsers.rs"]
mod parsers;
#[path = "readers/saved.rs"]
mod saved;
