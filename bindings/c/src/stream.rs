//! Translating words, or acoustic scores, as they arrive.

use std::ffi::{CString, c_char};
use std::ptr::null;

use morphst::speech::{Labels, Scores};
use morphst::{Acoustics, Architecture, Listener, TextStream, Update};

use crate::handles;
use crate::model::{MorphstModel, create};
use crate::pointers::{array, keep, output, string};
use crate::status::{MorphstStatus, Result, guard};

struct Streaming<S> {
    source: S,
    text: CString,
}

/// Translates an endless stream of words in bounded memory, on one thread at a time.
pub struct MorphstStream(Streaming<TextStream>);

/// Recognises and translates a stream of CTC scores in one search, on one thread at a time.
pub struct MorphstListener(Streaming<Listener>);

/// The body of every function that gives more of a translation.
///
/// # Safety
/// `text` is null or writable.
unsafe fn update<T: Send + 'static, S>(
    handle: *mut T,
    inner: fn(&mut T) -> &mut Streaming<S>,
    text: *mut *const c_char,
    step: impl FnOnce(&mut S) -> Result<Update>,
) -> MorphstStatus {
    guard(|| {
        // SAFETY: this function's contract.
        let text = unsafe { output(text, null(), "text") }?;
        handles::with(handle, |this| {
            let this = inner(this);
            *text = keep(&mut this.text, step(&mut this.source)?.text);
            Ok(())
        })
    })
}

/// Makes a stream.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_stream_new(
    model: *const MorphstModel,
    out: *mut *mut MorphstStream,
) -> MorphstStatus {
    let make =
        || Ok(MorphstStream(Streaming { source: handles::get(model)?.0.stream(), text: CString::default() }));
    // SAFETY: the crate's contract.
    unsafe { create(out, make) }
}

/// Takes one or more whole words, and gives the text that has become certain, which may be "".
/// The texts of a stream, end to end, are its translation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_stream_push(
    stream: *mut MorphstStream,
    words: *const c_char,
    text: *mut *const c_char,
) -> MorphstStatus {
    // SAFETY: the crate's contract.
    unsafe { update(stream, |this| &mut this.0, text, |stream| Ok(stream.push(string(words, "words")?))) }
}

/// Gives the rest of the translation. The stream is then ready for another utterance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_stream_finish(
    stream: *mut MorphstStream,
    text: *mut *const c_char,
) -> MorphstStatus {
    // SAFETY: the crate's contract.
    unsafe { update(stream, |this| &mut this.0, text, |stream| Ok(stream.finish())) }
}

/// Makes a listener for an acoustic model whose labels spell words. `labels` names each column of
/// its scores, and `frame_seconds` is 0.02 for wav2vec2.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_listener_new(
    model: *const MorphstModel,
    labels: *const *const c_char,
    count: usize,
    frame_seconds: f64,
    out: *mut *mut MorphstListener,
) -> MorphstStatus {
    // SAFETY: the crate's contract.
    unsafe {
        create(out, || {
            let names = array(labels, count, "labels")?.iter().map(|&name| Ok(string(name, "label")?.into()));
            let labels = Labels::new(names.collect::<Result<_>>()?)?;
            let acoustics = Acoustics { labels: &labels, lexicon: None, frame_seconds };
            let source = handles::get(model)?.0.speech(acoustics, Architecture::Integrated)?.listener();
            Ok(MorphstListener(Streaming { source, text: CString::default() }))
        })
    }
}

/// Takes `frames` rows of `columns` logits, probabilities or log-probabilities, and gives the text
/// that has become certain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_listener_push(
    listener: *mut MorphstListener,
    scores: *const f32,
    frames: usize,
    columns: usize,
    text: *mut *const c_char,
) -> MorphstStatus {
    let push = |listener: &mut Listener| {
        // SAFETY: the crate's contract.
        let values = unsafe { array(scores, frames.saturating_mul(columns), "scores") }?;
        Ok(listener.push(&Scores::new(values.to_vec(), columns)?)?)
    };
    // SAFETY: the crate's contract.
    unsafe { update(listener, |this| &mut this.0, text, push) }
}

/// Gives the rest of the translation. The listener is then ready for another utterance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_listener_finish(
    listener: *mut MorphstListener,
    text: *mut *const c_char,
) -> MorphstStatus {
    // SAFETY: the crate's contract.
    unsafe { update(listener, |this| &mut this.0, text, |listener| Ok(listener.finish()?)) }
}
