//! The translator as another decoder's language model.

use std::ffi::{CString, c_char};
use std::ptr::null;

use morphst::{Error, StampedScorer};

use crate::handles;
use crate::model::{MorphstModel, create};
use crate::pointers::{keep, output, string};
use crate::status::{Failure, MorphstStatus, guard};

/// Scores source words one by one in place of a language model, on one thread at a time.
/// Costs are negative natural logarithms, on the scale of an acoustic model's.
pub struct MorphstScorer {
    scorer: StampedScorer,
    text: CString,
}

/// The source words read so far. It lasts until its scorer is started again.
pub type MorphstPrefix = u64;

/// A scorer refuses nothing but a prefix, which is a handle of a kind.
fn stale(error: Error) -> Failure {
    handles::refuse(&error.to_string())
}

/// Makes a scorer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_scorer_new(
    model: *const MorphstModel,
    out: *mut *mut MorphstScorer,
) -> MorphstStatus {
    let make = || {
        let scorer = StampedScorer::new(handles::get(model)?.0.scorer());
        Ok(MorphstScorer { scorer, text: CString::default() })
    };
    // SAFETY: the crate's contract.
    unsafe { create(out, make) }
}

/// Frees all earlier prefixes, and gives the empty one. Call it for each utterance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_scorer_start(
    scorer: *mut MorphstScorer,
    prefix: *mut MorphstPrefix,
) -> MorphstStatus {
    guard(|| {
        // SAFETY: the crate's contract.
        let prefix = unsafe { output(prefix, 0, "prefix") }?;
        handles::with(scorer, |this| {
            *prefix = this.scorer.start();
            Ok(())
        })
    })
}

/// Reads a word. The cost is the change in the best translation's cost, and may be negative.
/// Repeated calls are looked up, and give the same prefix.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_scorer_score(
    scorer: *mut MorphstScorer,
    prefix: MorphstPrefix,
    word: *const c_char,
    next: *mut MorphstPrefix,
    cost: *mut f32,
) -> MorphstStatus {
    guard(|| {
        // SAFETY: the crate's contract.
        let (next, cost, word) = unsafe {
            (output(next, 0, "next")?, output(cost, f32::INFINITY, "cost")?, string(word, "word")?)
        };
        handles::with(scorer, |this| {
            let scored = this.scorer.score(prefix, word).map_err(stale)?;
            (*next, *cost) = (scored.0, scored.1.0);
            Ok(())
        })
    })
}

/// Gives the cost of ending the sentence here, and its translation. The prefix stays usable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_scorer_finish(
    scorer: *mut MorphstScorer,
    prefix: MorphstPrefix,
    cost: *mut f32,
    text: *mut *const c_char,
) -> MorphstStatus {
    guard(|| {
        // SAFETY: the crate's contract.
        let (cost, text) = unsafe { (output(cost, f32::INFINITY, "cost")?, output(text, null(), "text")?) };
        handles::with(scorer, |this| {
            let (last, translation) = this.scorer.finish(prefix).map_err(stale)?;
            (*cost, *text) = (last.0, keep(&mut this.text, translation.text));
            Ok(())
        })
    })
}

/// Prefixes with equal keys have nearly the same future, so a search may keep only the best.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_scorer_key(
    scorer: *mut MorphstScorer,
    prefix: MorphstPrefix,
    key: *mut u64,
) -> MorphstStatus {
    guard(|| {
        // SAFETY: the crate's contract.
        let key = unsafe { output(key, 0, "key") }?;
        handles::with(scorer, |this| {
            *key = this.scorer.key(prefix).map_err(stale)?;
            Ok(())
        })
    })
}
