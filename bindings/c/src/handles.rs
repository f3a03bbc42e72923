//! Handles. To C they are pointers, but each is a serial number that is looked up and never
//! dereferenced or used again, so a stale or stray one is refused instead of corrupting memory.

use std::any::Any;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};

use crate::status::{Failure, MorphstStatus, Result, guard};

type Objects = BTreeMap<usize, Arc<dyn Any + Send + Sync>>;

/// On cache lines of its own, so that threads with different handles do not slow each other.
#[repr(align(128))]
struct Shard(Mutex<Objects>);

static SHARDS: [Shard; 61] = [const { Shard(Mutex::new(BTreeMap::new())) }; 61];
static SERIAL: AtomicUsize = AtomicUsize::new(1);

fn shard(serial: usize) -> MutexGuard<'static, Objects> {
    SHARDS[serial % SHARDS.len()].0.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn refuse(cause: &str) -> Failure {
    Failure(MorphstStatus::Handle, cause.into())
}

fn find<T: Send + 'static>(handle: *const T) -> Result<Arc<Mutex<T>>> {
    if handle.is_null() {
        return Err(refuse("the handle is null; check the status of the call that made it"));
    }
    let object = shard(handle.addr()).get(&handle.addr()).cloned();
    let object = object.ok_or_else(|| refuse("the handle was freed, or is not morphst's; make a new one"))?;
    object.downcast().map_err(|_| refuse("the handle is of another kind; check the arguments"))
}

pub(crate) fn insert<T: Send + 'static>(object: T) -> *mut T {
    let serial = SERIAL.fetch_add(1, Ordering::Relaxed);
    shard(serial).insert(serial, Arc::new(Mutex::new(object)));
    std::ptr::without_provenance_mut(serial)
}

/// A copy of an object that threads share.
pub(crate) fn get<T: Clone + Send + 'static>(handle: *const T) -> Result<T> {
    Ok(find(handle)?.lock().unwrap_or_else(PoisonError::into_inner).clone())
}

/// Lends an object that is for one thread at a time.
pub(crate) fn with<T: Send + 'static>(handle: *mut T, body: impl FnOnce(&mut T) -> Result<()>) -> Result<()> {
    match find(handle)?.try_lock() {
        Ok(mut object) => body(&mut object),
        Err(TryLockError::WouldBlock) => Err(refuse("the handle is in use; make one for each thread")),
        Err(TryLockError::Poisoned(_)) => Err(refuse("the handle met an internal error; make a new one")),
    }
}

/// Frees a handle of any kind, with the results that it gave. Handles may be freed in any order:
/// a decoder keeps its model alive. Like free(), it does nothing with NULL.
#[unsafe(no_mangle)]
pub extern "C" fn morphst_free(handle: *const c_void) -> MorphstStatus {
    guard(|| {
        let mut objects = shard(handle.addr());
        let object = objects.remove(&handle.addr());
        if objects.is_empty() {
            // An emptied map keeps a node, which leak checkers would list.
            *objects = BTreeMap::new();
        }
        drop(objects);
        match object {
            None if !handle.is_null() => {
                Err(refuse("the handle was freed, or is not morphst's; free it once"))
            }
            _ => Ok(()),
        }
    })
}
