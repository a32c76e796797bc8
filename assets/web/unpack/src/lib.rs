//! Unpacks the game's download as it arrives.
//!
//! The game is packed with Brotli, which is a third smaller than gzip. A browser unpacks Brotli by
//! itself only if the host labels the file, and a folder of static files cannot count on that.

use std::{io::Write, mem};

use brotli_decompressor::DecompressorWriter;
use wasm_bindgen::prelude::*;

const BUFFER_BYTES: usize = 1 << 16;

/// Takes a packed file piece by piece.
#[wasm_bindgen]
pub struct Unpacker(DecompressorWriter<Vec<u8>>);

#[wasm_bindgen]
impl Unpacker {
    /// Starts on a new file.
    pub fn start() -> Self {
        Self(DecompressorWriter::new(Vec::new(), BUFFER_BYTES))
    }

    /// Takes the next piece, and returns the bytes that it completes.
    pub fn take(&mut self, piece: &[u8]) -> Result<Vec<u8>, JsError> {
        self.0.write_all(piece).map_err(|_| JsError::new("the download is damaged"))?;
        Ok(mem::take(self.0.get_mut()))
    }

    /// Returns the last bytes, once there are no more pieces.
    pub fn finish(self) -> Result<Vec<u8>, JsError> {
        self.0.into_inner().map_err(|_| JsError::new("the download was cut short"))
    }
}
