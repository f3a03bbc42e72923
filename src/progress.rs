//! How long jobs report to their caller, and how the caller stops them.

use std::ops::ControlFlow;

use crate::{Error, ErrorKind, Result};

type Listener<'a> = &'a (dyn Fn(&'static str, usize, usize) -> ControlFlow<()> + Sync);

/// A listener to a long job. The default hears nothing and never interrupts.
#[derive(Clone, Copy, Default)]
pub struct Progress<'a>(Option<Listener<'a>>);

impl<'a> Progress<'a> {
    /// Calls `listener(stage, done, total)` from any thread; stages may overlap.
    /// `Break` ends the job with [`ErrorKind::Interrupted`].
    pub fn new(listener: Listener<'a>) -> Self {
        Progress(Some(listener))
    }

    pub(crate) fn report(self, stage: &'static str, done: usize, total: usize) -> Result<()> {
        match self.0.map(|listener| listener(stage, done, total)) {
            Some(ControlFlow::Break(())) => Err(Error::new(ErrorKind::Interrupted, "interrupted", "")),
            _ => Ok(()),
        }
    }
}
