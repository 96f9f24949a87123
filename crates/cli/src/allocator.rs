//! Turns a refused allocation, on which Rust aborts, into a message and the exit status 1.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    io::{self, Write},
    process,
};

thread_local! {
    static REFUSAL_IS_HANDLED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `allocate`, which deals with refused memory itself, through `try_reserve`.
pub fn handling_refusal<T>(allocate: impl FnOnce() -> T) -> T {
    let before = REFUSAL_IS_HANDLED.replace(true);
    let result = allocate();
    REFUSAL_IS_HANDLED.set(before);
    result
}

/// The system's allocator, but for what a refusal does.
struct ExitOnRefusal;

#[global_allocator]
static ALLOCATOR: ExitOnRefusal = ExitOnRefusal;

// SAFETY: each method hands its arguments to `System`, returns its answer, and never unwinds.
unsafe impl GlobalAlloc for ExitOnRefusal {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

fn granted(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null() && !REFUSAL_IS_HANDLED.get() {
        // Standard error has no buffer, so writing to it allocates nothing.
        let _ = writeln!(
            io::stderr(),
            "quatre: not enough memory: the system refused {size} more bytes"
        );
        process::exit(1);
    }
    block
}
