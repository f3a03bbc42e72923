//! The translator as another decoder's language model.

use std::ffi::{CString, c_char};
use std::ptr::null;
use std::sync::atomic::{AtomicU32, Ordering};

use morphst::{Prefix, Scorer};

use crate::handles;
use crate::model::{MorphstModel, create};
use crate::pointers::{keep, output, string};
use crate::status::{MorphstStatus, Result, guard};

/// Counts the starts of all scorers, so that a prefix tells which one it comes from.
static STARTS: AtomicU32 = AtomicU32::new(1);

/// Scores source words one by one in place of a language model, on one thread at a time.
/// Costs are negative natural logarithms, on the scale of an acoustic model's.
pub struct MorphstScorer {
    scorer: Box<dyn Scorer>,
    /// The high half of every prefix that is alive.
    start: Option<u32>,
    text: CString,
}

/// The source words read so far. It lasts until its scorer is started again.
pub type MorphstPrefix = u64;

impl MorphstScorer {
    fn stamp(&self, prefix: Prefix) -> MorphstPrefix {
        u64::from(self.start.unwrap_or(0)) << 32 | u64::from(prefix.0)
    }

    fn check(&self, prefix: MorphstPrefix) -> Result<Prefix> {
        if self.start != Some((prefix >> 32) as u32) {
            return Err(handles::refuse("the prefix is not from this scorer's last start; start again"));
        }
        Ok(Prefix(prefix as u32))
    }
}

/// Makes a scorer.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_scorer_new(
    model: *const MorphstModel,
    out: *mut *mut MorphstScorer,
) -> MorphstStatus {
    let make = || {
        Ok(MorphstScorer { scorer: handles::get(model)?.0.scorer(), start: None, text: CString::default() })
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
            let empty = this.scorer.start();
            this.start = Some(STARTS.fetch_add(1, Ordering::Relaxed));
            *prefix = this.stamp(empty);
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
            let prefix = this.check(prefix)?;
            let scored = this.scorer.score(prefix, word);
            (*next, *cost) = (this.stamp(scored.0), scored.1.0);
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
            let prefix = this.check(prefix)?;
            let (last, translation) = this.scorer.finish(prefix);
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
            *key = this.scorer.key(this.check(prefix)?);
            Ok(())
        })
    })
}
