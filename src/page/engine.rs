//! The engine's doors. A script writes an event into the buffer, and reads the reply from it.

// Naming an export counts as unsafe. Nothing else here is.
#![allow(unsafe_code)]

use std::cell::RefCell;

use super::Session;

thread_local! {
    static SESSION: Session = Session::default();
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the buffer this length, and returns where it is.
#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the event in the buffer with the reply, and returns its length.
#[unsafe(no_mangle)]
extern "C" fn reply() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer =
            SESSION.with(|session| session.reply(&String::from_utf8_lossy(buffer))).into_bytes();
        buffer.len()
    })
}
