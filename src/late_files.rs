//! The large fonts and the translations. The desktop has them built in. The browser game starts
//! without them, since a player needs only a few, and they arrive from its page.

/// The bytes of a file in a folder of `assets`. They are empty until the file has arrived.
macro_rules! late_file {
    ($folder:literal, $name:expr) => {
        cfg_select! {
            all(feature = "game", target_family = "wasm") => $crate::late_files::arrived($name),
            _ => include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $folder, "/", $name)).as_slice(),
        }
    };
}
pub(crate) use late_file;

#[cfg(all(feature = "game", target_family = "wasm"))]
pub use self::from_page::{arrived, receive};

#[cfg(all(feature = "game", target_family = "wasm"))]
mod from_page {
    use std::{cell::RefCell, collections::BTreeMap};

    thread_local! {
        static FILES: RefCell<BTreeMap<String, &'static [u8]>> = RefCell::default();
    }

    /// Takes in a file that the page has fetched, and keeps it for as long as the game runs.
    pub fn receive(name: String, bytes: Vec<u8>) {
        FILES.with_borrow_mut(|files| _ = files.entry(name).or_insert_with(|| bytes.leak()));
    }

    pub fn arrived(name: &str) -> &'static [u8] {
        FILES.with_borrow(|files| files.get(name).copied().unwrap_or_default())
    }
}
