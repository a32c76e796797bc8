//! Any bytes as each kind of save file.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    scurry::fuzz_saves(bytes);
});
