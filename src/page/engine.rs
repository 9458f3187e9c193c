//! The functions that the WebAssembly engine exports. A script writes an event into the buffer, and
//! reads the reply from it.

// Naming an export counts as unsafe. Nothing else here is.
#![allow(unsafe_code)]

use std::cell::RefCell;

use super::Session;
use crate::draw::format::animation::GifEncoder;
use crate::draw::scene::Theme;

thread_local! {
    static SESSION: Session = Session::default();
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static ANIMATION: RefCell<Option<GifEncoder>> = const { RefCell::new(None) };
}

/// Resizes the buffer to `length` bytes, and returns its address.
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

/// Begins a GIF of this width, with `delay` hundredths of a second per frame.
#[unsafe(no_mangle)]
extern "C" fn begin_gif(width: u16, delay: u16) {
    ANIMATION.set(Some(GifEncoder::new(Theme::Light.palette(), width, delay)));
}

/// Adds the pixels in the buffer as the GIF's next frame.
#[unsafe(no_mangle)]
extern "C" fn add_frame() {
    ANIMATION.with_borrow_mut(|animation| animation.as_mut().map(|it| it.add(BUFFER.take())));
}

/// Puts the finished file into the buffer, and returns its length.
#[unsafe(no_mangle)]
extern "C" fn finish_gif() -> usize {
    BUFFER.set(ANIMATION.take().and_then(|animation| animation.finish().ok()).unwrap_or_default());
    BUFFER.with_borrow(Vec::len)
}
