//! An allocator that measures what one thread holds, and refuses it a gigabyte.
#![allow(unsafe_code, reason = "an allocator is an unsafe trait")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::io::Write;

const REFUSED_BYTES: isize = 1 << 30;

#[derive(Clone, Copy)]
struct Meter {
    case: (&'static str, u64),
    held: isize,
    peak: isize,
}

thread_local! {
    static METER: Cell<Option<Meter>> = const { Cell::new(None) };
}

/// Runs `work`, and returns the most bytes that it held. `case` is printed if it aborts for want of memory.
pub fn peak_bytes<T>(case: (&'static str, u64), work: impl FnOnce() -> T) -> (T, usize) {
    METER.set(Some(Meter { case, held: 0, peak: 0 }));
    let result = work();
    (result, METER.take().map_or(0, |meter| meter.peak as usize))
}

fn allows(change: isize) -> bool {
    let Some(Meter { case, held, peak }) = METER.take() else { return true };
    let held = held.saturating_add(change);
    if held > REFUSED_BYTES {
        // The test harness would capture `eprintln!`, and lose it in the abort.
        _ = writeln!(std::io::stderr(), "{} with seed {} asks for {held} bytes", case.0, case.1);
        return false;
    }
    METER.set(Some(Meter { case, held, peak: peak.max(held) }));
    true
}

struct Metered;

#[global_allocator]
static ALLOCATOR: Metered = Metered;

// SAFETY: every block comes from `System` and goes back to it with the caller's layout, and null is how an
// allocator refuses. The meter has no destructor and does not allocate.
unsafe impl GlobalAlloc for Metered {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if allows(layout.size() as isize) { unsafe { System.alloc(layout) } } else { std::ptr::null_mut() }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) };
        allows(-(layout.size() as isize));
    }
}

#[test]
fn the_peak_counts_what_is_held_at_once() {
    let hold = |bytes| std::hint::black_box(vec![1u8; bytes]);
    let work = || drop([hold(1000), hold(hold(500).len() / 5)]);
    assert_eq!(peak_bytes(("sums", 0), work).1, 1600);
}
