//! Translating whole utterances: text and lattices.

use std::ffi::{CString, c_char};
use std::ptr::null;

use morphst::lattice::Lattice;
use morphst::{Cost, Decoder, Error, Request};

use crate::handles;
use crate::model::{MorphstModel, create};
use crate::pointers::{array, c_string, keep, output, string};
use crate::status::{MorphstStatus, Result, guard};

const MOST_RESULTS: usize = 10_000;

/// Translates whole utterances, on one thread at a time. Keep it: it reuses its memory.
pub struct MorphstDecoder {
    decoder: Box<dyn Decoder>,
    text: CString,
    /// The texts and transcripts of the last n-best list.
    list: Vec<[CString; 2]>,
}

/// An arc of a lattice. Costs are negative natural logarithms.
#[repr(C)]
pub struct MorphstArc {
    /// Nodes may have any numbers, in any order.
    pub from: u32,
    pub to: u32,
    /// NULL for silence.
    pub word: *const c_char,
    pub acoustic: f32,
    pub language: f32,
}

/// One translation of an utterance.
#[repr(C)]
pub struct MorphstTranslation {
    pub text: *const c_char,
    /// The source words that were translated.
    pub transcript: *const c_char,
    /// Lower is better.
    pub cost: f32,
}

/// Makes a decoder.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_decoder_new(
    model: *const MorphstModel,
    out: *mut *mut MorphstDecoder,
) -> MorphstStatus {
    let make = || {
        let decoder = handles::get(model)?.0.decoder();
        Ok(MorphstDecoder { decoder, text: CString::default(), list: Vec::new() })
    };
    // SAFETY: the crate's contract.
    unsafe { create(out, make) }
}

/// Translates a line of text.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_translate(
    decoder: *mut MorphstDecoder,
    line: *const c_char,
    text: *mut *const c_char,
) -> MorphstStatus {
    guard(|| {
        // SAFETY: the crate's contract.
        let (text, line) = unsafe { (output(text, null(), "text")?, string(line, "line")?) };
        handles::with(decoder, |this| {
            *text = keep(&mut this.text, this.decoder.translate(line)?);
            Ok(())
        })
    })
}

/// # Safety
/// Each word is null or ends in NUL.
unsafe fn lattice(arcs: &[MorphstArc], start: u32, end: u32) -> Result<Lattice> {
    let numbered = |arc: &MorphstArc| {
        // SAFETY: this function's contract.
        let word = (!arc.word.is_null()).then(|| unsafe { string(arc.word, "word") }).transpose()?;
        Ok(([arc.from as usize, arc.to as usize], word, [arc.acoustic, arc.language].map(Cost)))
    };
    let arcs = arcs.iter().map(numbered).collect::<Result<Vec<_>>>()?;
    Ok(Lattice::from_arcs(&arcs, [start as usize, end as usize], |_| None)?)
}

/// Translates the lattice of paths from node `start` to node `end`. Writes up to `capacity`
/// (1 to 10,000) distinct translations to `results`, best first, and their number to `found`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_decode(
    decoder: *mut MorphstDecoder,
    arcs: *const MorphstArc,
    count: usize,
    start: u32,
    end: u32,
    results: *mut MorphstTranslation,
    capacity: usize,
    found: *mut usize,
) -> MorphstStatus {
    guard(|| {
        // SAFETY: the crate's contract.
        let (found, lattice) =
            unsafe { (output(found, 0, "found")?, lattice(array(arcs, count, "arcs")?, start, end)?) };
        if !(1..=MOST_RESULTS).contains(&capacity) {
            return Err(Error::usage(format!("`capacity` is {capacity}"), "give 1 to 10,000").into());
        }
        handles::with(decoder, |this| {
            let translations = this.decoder.decode(&lattice, Request { nbest: capacity, details: false })?;
            this.list.clear();
            for (rank, translation) in translations.into_iter().take(capacity).enumerate() {
                this.list.push([translation.text, translation.transcript].map(c_string));
                let [text, transcript] = this.list[rank].each_ref().map(|text| text.as_ptr());
                let result = MorphstTranslation { text, transcript, cost: translation.cost.0 };
                // SAFETY: the crate's contract, since `rank` is below `capacity`. Null fails at rank 0.
                unsafe { output(results.wrapping_add(rank), result, "results") }?;
            }
            *found = this.list.len();
            Ok(())
        })
    })
}
