//! Opening models, and deriving one from another.

use std::ffi::c_char;
use std::ptr::null_mut;

use morphst::corpus::Pair;
use morphst::{Speed, Translator};

use crate::handles;
use crate::pointers::{array, output, string};
use crate::status::{MorphstStatus, Result, guard};

/// A translation model. Any number of threads may share it.
#[derive(Clone)]
pub struct MorphstModel(pub(crate) Translator);

/// The body of every function that makes a handle.
///
/// # Safety
/// `out` is null or writable.
pub(crate) unsafe fn create<T: Send + 'static>(
    out: *mut *mut T,
    make: impl FnOnce() -> Result<T>,
) -> MorphstStatus {
    guard(|| {
        // SAFETY: this function's contract.
        let out = unsafe { output(out, null_mut(), "out") }?;
        *out = handles::insert(make()?);
        Ok(())
    })
}

/// Opens a model file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_model_open(
    path: *const c_char,
    out: *mut *mut MorphstModel,
) -> MorphstStatus {
    // SAFETY: the crate's contract.
    unsafe { create(out, || Ok(MorphstModel(Translator::open(string(path, "path")?)?))) }
}

/// Copies a model from the bytes of its file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_model_from_bytes(
    bytes: *const u8,
    length: usize,
    out: *mut *mut MorphstModel,
) -> MorphstStatus {
    // SAFETY: the crate's contract.
    unsafe { create(out, || Ok(MorphstModel(Translator::from_bytes(array(bytes, length, "bytes")?)?))) }
}

/// A new handle on the same model, which searches about twice as fast for a small loss.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_model_fast(
    model: *const MorphstModel,
    out: *mut *mut MorphstModel,
) -> MorphstStatus {
    // SAFETY: the crate's contract.
    unsafe { create(out, || Ok(MorphstModel(handles::get(model)?.0.with_speed(Speed::Fast)?))) }
}

/// A new handle on the same model, whose streams give their words sooner for a small loss.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_model_prompt(
    model: *const MorphstModel,
    out: *mut *mut MorphstModel,
) -> MorphstStatus {
    // SAFETY: the crate's contract.
    unsafe { create(out, || Ok(MorphstModel(handles::get(model)?.0.with_speed(Speed::Prompt)?))) }
}

/// A new handle on the same model, which searches with a beam from 0 to 100.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_model_with_beam(
    model: *const MorphstModel,
    beam: f32,
    out: *mut *mut MorphstModel,
) -> MorphstStatus {
    // SAFETY: the crate's contract.
    unsafe { create(out, || Ok(MorphstModel(handles::get(model)?.0.with_speed(Speed::Beam(beam))?))) }
}

/// A new handle on the same model, which always translates sources[i] as targets[i].
#[unsafe(no_mangle)]
pub unsafe extern "C" fn morphst_model_with_glossary(
    model: *const MorphstModel,
    sources: *const *const c_char,
    targets: *const *const c_char,
    count: usize,
    out: *mut *mut MorphstModel,
) -> MorphstStatus {
    // SAFETY: the crate's contract.
    unsafe {
        create(out, || {
            let terms = array(sources, count, "sources")?.iter().zip(array(targets, count, "targets")?);
            let terms = terms.map(|(&source, &target)| {
                Ok(Pair {
                    source: string(source, "source")?.into(),
                    target: string(target, "target")?.into(),
                })
            });
            let terms = terms.collect::<Result<Vec<Pair>>>()?;
            Ok(MorphstModel(handles::get(model)?.0.with_glossary(&terms)?))
        })
    }
}
