//! The caller's pointers, checked as far as they can be.

use std::ffi::{CStr, CString, c_char};

use morphst::Error;

use crate::status::Result;

fn null(name: &str) -> Error {
    Error::usage(format!("`{name}` is null"), "pass a valid pointer")
}

/// # Safety
/// `pointer` is null, or a string that ends in NUL and lasts for `'a`.
pub(crate) unsafe fn string<'a>(pointer: *const c_char, name: &str) -> Result<&'a str> {
    if pointer.is_null() {
        return Err(null(name).into());
    }
    // SAFETY: it is not null, and the caller vouches for the rest.
    let text = unsafe { CStr::from_ptr(pointer) }.to_str();
    Ok(text.map_err(|_| Error::input(format!("`{name}` is not UTF-8"), "convert it first"))?)
}

/// # Safety
/// `pointer` is null, or `count` values that last for `'a`.
pub(crate) unsafe fn array<'a, T>(pointer: *const T, count: usize, name: &str) -> Result<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    if pointer.is_null() {
        return Err(null(name).into());
    }
    if std::alloc::Layout::array::<T>(count).is_err() {
        return Err(Error::usage(format!("`{name}` is larger than memory"), "check its count").into());
    }
    // SAFETY: it is not null, its size is possible, and the caller vouches for the rest.
    Ok(unsafe { std::slice::from_raw_parts(pointer, count) })
}

/// An output, set to `empty` so that a failed call leaves nothing stale in it.
///
/// # Safety
/// `pointer` is null, or writable for `'a`. It need not be initialised.
pub(crate) unsafe fn output<'a, T>(pointer: *mut T, empty: T, name: &str) -> Result<&'a mut T> {
    if pointer.is_null() {
        return Err(null(name).into());
    }
    // SAFETY: it is not null, the caller vouches that it is writable, and the write initialises it.
    unsafe {
        pointer.write(empty);
        Ok(&mut *pointer)
    }
}

/// A NUL, which would cut the text short, becomes U+FFFD.
pub(crate) fn c_string(text: String) -> CString {
    let text = if text.contains('\0') { text.replace('\0', "\u{fffd}") } else { text };
    CString::new(text).unwrap_or_default()
}

/// Stores a result in its handle, and returns a pointer that lasts until the next is stored.
pub(crate) fn keep(place: &mut CString, text: String) -> *const c_char {
    *place = c_string(text);
    place.as_ptr()
}
