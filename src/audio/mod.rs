//! Recordings in, acoustic scores out.
//!
//! [`Audio`] decodes a file or a live stream to one channel at the rate asked for, [`Utterances`] does
//! so for a Kaldi data folder, [`Splitter`] cuts the samples into sentences, and [`Wav2Vec2`] scores each.
//!
//! ```no_run
//! use morphst::Progress;
//! use morphst::audio::{Audio, Wav2Vec2};
//!
//! let model = Wav2Vec2::open("facebook/wav2vec2-base-960h", None, Progress::default())?;
//! for piece in Audio::open("talk.mp3", model.sample_rate())?.pieces() {
//!     let scores = model.scores(&piece?.samples)?;
//! }
//! # Ok::<(), morphst::Error>(())
//! ```

mod decode;
mod hub;
mod kaldi;
mod loudness;
mod resample;
mod split;
mod stream;
mod wav2vec2;

pub use kaldi::Utterances;
pub use split::{Piece, Splitter};
pub use stream::Audio;
pub use wav2vec2::{Precision, Wav2Vec2};
