//! The sizes that readers and writers of pictures agree on.

/// The largest picture that is read or written. Reading takes a byte for each pixel.
pub(super) const MOST_PIXELS: usize = 256_000_000;

/// The pixels of bare paper round the maze in an exported picture, whose cells are this wide.
pub(super) fn picture_margin(cell: u32) -> u32 {
    cell / 2 + 2
}
