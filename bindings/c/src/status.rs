//! How errors and panics become status codes and messages.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};

use morphst::{Error, ErrorKind};

/// The outcome of a call. After a failure, morphst_error() gives the cause and the remedy.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MorphstStatus {
    /// Success.
    Ok = 0,
    /// The data is malformed, or past a limit.
    Input = 1,
    /// The model is cut, damaged, or of another version.
    Model = 2,
    /// An argument is null or out of range.
    Usage = 3,
    /// A file could not be read.
    Io = 4,
    /// A handle or prefix is null, stale, of another kind, or in use on another thread.
    Handle = 5,
    /// A fault in morphst. The handle that was in use can now only be freed.
    Internal = 6,
}

#[derive(Debug)]
pub(crate) struct Failure(pub MorphstStatus, pub String);

pub(crate) type Result<T> = std::result::Result<T, Failure>;

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        let status = match error.kind() {
            ErrorKind::Model => MorphstStatus::Model,
            ErrorKind::Usage => MorphstStatus::Usage,
            ErrorKind::Io(_) => MorphstStatus::Io,
            _ => MorphstStatus::Input,
        };
        Failure(status, error.to_string())
    }
}

thread_local!(static MESSAGE: RefCell<CString> = RefCell::default());

/// Runs the body of an exported function, and lets nothing unwind into its caller.
pub(crate) fn guard(body: impl FnOnce() -> Result<()>) -> MorphstStatus {
    let Failure(status, message) = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return MorphstStatus::Ok,
        Ok(Err(failure)) => failure,
        Err(panic) => {
            let cause = panic.downcast_ref::<String>().map(String::as_str);
            let cause = cause.or(panic.downcast_ref().copied()).unwrap_or("no cause given");
            Failure(MorphstStatus::Internal, format!("internal error: {cause}; please report it"))
        }
    };
    // A thread that is exiting may have lost its storage already, and then gets only the status.
    let _ = MESSAGE.try_with(|kept| kept.replace(crate::pointers::c_string(message)));
    status
}

/// The message of this thread's last failure, or "". It lasts until the thread's next failure.
#[unsafe(no_mangle)]
pub extern "C" fn morphst_error() -> *const c_char {
    MESSAGE.try_with(|kept| kept.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// The library's version, such as "0.1.0".
#[unsafe(no_mangle)]
pub extern "C" fn morphst_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::handles;

    #[test]
    fn a_panic_becomes_a_status_and_retires_its_handle() {
        let handle = handles::insert(0u8);
        let status = guard(|| handles::with(handle, |_| panic!("out of cheese")));
        assert_eq!(status, MorphstStatus::Internal);
        assert!(MESSAGE.with_borrow(|message| message.to_string_lossy().contains("out of cheese")));
        assert_eq!(guard(|| handles::with(handle, |_| Ok(()))), MorphstStatus::Handle);
        assert_eq!(handles::morphst_free(handle.cast()), MorphstStatus::Ok);
    }

    #[test]
    fn a_handle_in_use_is_refused_and_outlives_being_freed() {
        let handle = handles::insert(7u8);
        let status = guard(|| {
            handles::with(handle, |value| {
                assert_eq!(guard(|| handles::with(handle, |_| Ok(()))), MorphstStatus::Handle);
                assert_eq!(handles::morphst_free(handle.cast()), MorphstStatus::Ok);
                assert_eq!(*value, 7);
                Ok(())
            })
        });
        assert_eq!(status, MorphstStatus::Ok);
    }
}
