//! Any text as a pack or as results.

#![no_main]

use scurry::harness::{Pack, PackResult};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Some(Ok(pack)) = Pack::if_meant(text) {
        assert_eq!(pack.to_string().parse().as_ref(), Ok(&pack));
    }
    PackResult::find_all(text).for_each(drop);
});
