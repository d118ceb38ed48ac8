//! The functions through which `page/script/worker.js` and the WebAssembly call each other.

use std::cell::RefCell;

use search_core::OutOfMemory;

/// Half of what `cargo xtask playground` lets the memory grow to, as it never shrinks and a table
/// that doubles needs room for both sizes.
const MEMORY_LIMIT: usize = 1 << 30;

/// What a text for the page is.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Channel {
    Reply,
    /// The counts so far, which the worker may drop.
    Progress,
    /// The counts of a search that has given up.
    LastProgress,
    Panic,
}

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    #[link_name = "send"]
    safe fn send_bytes(channel: Channel, start: *const u8, length: usize);
}

thread_local!(static REQUEST: RefCell<Vec<u8>> = RefCell::default());

pub fn send(channel: Channel, text: &str) {
    send_bytes(channel, text.as_ptr(), text.len());
}

/// Where the page is to write a request of so many bytes.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        *request = vec![0; length];
        request.as_mut_ptr()
    })
}

/// Answers that request.
#[unsafe(no_mangle)]
extern "C" fn serve() {
    std::panic::set_hook(Box::new(|panic| send(Channel::Panic, &panic.to_string())));
    OutOfMemory::set_limit(MEMORY_LIMIT);
    send(Channel::Reply, &crate::answer(&REQUEST.take()));
}
