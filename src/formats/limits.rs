//! The sizes that readers and writers of pictures agree on.

/// The largest picture that is read or written. Reading takes a byte for each pixel.
pub(super) const MOST_PIXELS: usize = 256_000_000;

/// The margin round the maze in an exported picture whose cells are `cell` pixels wide, in pixels.
pub(super) fn picture_margin(cell: u32) -> u32 {
    cell / 2 + 2
}
