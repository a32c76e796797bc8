//! Any bytes, which are mostly taken for a maze drawn in text.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| scurry_fuzz::check_file(bytes));
