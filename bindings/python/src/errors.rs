//! morphst's errors as Python exceptions.

use morphst::{Error, ErrorKind};
use pyo3::exceptions::{PyKeyboardInterrupt, PyValueError};
use pyo3::{PyErr, PyResult, create_exception};

create_exception!(morphst, InputError, PyValueError, "The data is malformed, or past a limit.");
create_exception!(morphst, ModelError, PyValueError, "A model is cut, damaged, or of another version.");
create_exception!(morphst, UsageError, PyValueError, "The arguments contradict each other or the input.");

pub fn exception(error: Error) -> PyErr {
    let message = error.to_string();
    match error.kind() {
        ErrorKind::Model => ModelError::new_err(message),
        ErrorKind::Usage => UsageError::new_err(message),
        ErrorKind::Io(kind) => std::io::Error::new(kind, message).into(),
        ErrorKind::Interrupted => PyKeyboardInterrupt::new_err(()),
        _ => InputError::new_err(message),
    }
}

pub fn usage(cause: impl Into<String>, remedy: &str) -> PyErr {
    exception(Error::usage(cause, remedy))
}

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for morphst::Result<T> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(exception)
    }
}
