//! Only what is taken for JSON, so that the search does not drift into the text forms.

#![no_main]

use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    if !bytes.starts_with(b"{") {
        return Corpus::Reject;
    }
    scurry_fuzz::check_file(bytes);
    Corpus::Keep
});
