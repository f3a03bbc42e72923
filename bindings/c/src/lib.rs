//! The C interface. `include/morphst.h` is generated from this crate, comments and all.
//!
//! Every function checks its handles and refuses null pointers. What it cannot check is its safety
//! contract, the same for all: a string ends in NUL, an array is as long as its count says, and an
//! output pointer is writable.

mod decoder;
mod handles;
mod model;
mod pointers;
mod scorer;
mod status;
mod stream;
