//! Long jobs, which run on threads of their own while the caller's watches for Ctrl-C.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use morphst::Progress;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::errors::{OrRaise, usage};

const WATCH_EVERY: Duration = Duration::from_millis(50);
const MOST_THREADS: usize = 1024;

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Searches that are not in use, kept for their memory.
pub struct Idle<T>(Mutex<Vec<T>>);

impl<T> Idle<T> {
    pub fn new() -> Idle<T> {
        Idle(Mutex::new(Vec::new()))
    }

    pub fn lend<R>(&self, make: impl FnOnce() -> T, work: impl FnOnce(&mut T) -> R) -> R {
        let idle = lock(&self.0).pop();
        let mut search = idle.unwrap_or_else(make);
        let result = work(&mut search);
        lock(&self.0).push(search);
        result
    }
}

/// The threads that were asked for, or else one for each core.
pub fn threads(asked: Option<usize>) -> PyResult<usize> {
    static CORES: OnceLock<usize> = OnceLock::new();
    match asked {
        None => Ok(*CORES.get_or_init(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get))),
        Some(threads @ 1..=MOST_THREADS) => Ok(threads),
        Some(threads) => Err(usage(format!("threads is {threads}"), "give 1 to 1024, or None for all cores")),
    }
}

/// A running job's link to its caller: the exception that ends it, once there is one.
pub struct Job(OnceLock<PyErr>);

impl Job {
    /// Fails once the job should stop. `run` then raises the real cause instead.
    pub fn check(&self) -> PyResult<()> {
        self.0.get().map_or(Ok(()), |_| Err(PyRuntimeError::new_err("stopped")))
    }

    /// Runs `work` with a `Progress` that stops with the job, and tells the caller's `callback`.
    pub fn reporting<T>(
        &self,
        callback: Option<&Py<PyAny>>,
        work: impl FnOnce(Progress) -> morphst::Result<T>,
    ) -> PyResult<T> {
        let listener = |stage, done, total| {
            let call =
                |callback: &Py<PyAny>| Python::attach(|py| callback.call1(py, (stage, done, total)).err());
            if let Some(error) = callback.filter(|_| self.0.get().is_none()).and_then(call) {
                let _ = self.0.set(error);
            }
            if self.0.get().is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        work(Progress::new(&listener)).or_raise()
    }
}

/// Runs `work` without the GIL, in a pool made for it: a lasting one would hang in a forked child.
pub fn run<T: Send>(
    py: Python,
    threads: usize,
    work: impl FnOnce(&Job) -> PyResult<T> + Send,
) -> PyResult<T> {
    let job = Job(OnceLock::new());
    let result = py.detach(|| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
        let (job, (sender, receiver)) = (&job, mpsc::channel());
        pool.in_place_scope(|scope| {
            scope.spawn(move |_| drop(sender.send(work(job))));
            loop {
                match receiver.recv_timeout(WATCH_EVERY) {
                    Ok(result) => return result,
                    // The job has panicked, and the scope passes that on.
                    Err(RecvTimeoutError::Disconnected) => {
                        return Err(PyRuntimeError::new_err("the job failed"));
                    }
                    Err(RecvTimeoutError::Timeout) => {
                        if let Err(error) = Python::attach(|py| py.check_signals()) {
                            let _ = job.0.set(error);
                        }
                    }
                }
            }
        })
    });
    job.0.into_inner().map_or(result, Err)
}
