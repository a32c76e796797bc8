//! A small picture of a worksheet's page, to show before it is printed.

use tiny_skia::Pixmap;

use super::{
    Batch, ExportError, ExportOptions, png,
    worksheet::{Words, Worksheet},
};
use crate::maze::Progress;

/// Paints the page with this index, counted from 0, with this many pixels along its longer side.
pub(crate) fn page_preview(
    mazes: &Batch,
    options: &ExportOptions,
    (page, pixels): (usize, u32),
    progress: &Progress,
) -> Result<Option<Pixmap>, ExportError> {
    mazes.check(options)?;
    let indices =
        (0..mazes.count()).skip(page * options.per_page.get()).take(options.per_page.get());
    let items: Vec<_> =
        indices.map(|index| mazes.item(index, options, progress)).collect::<Result<_, _>>()?;
    let page = Worksheet::new(options, mazes.count()).puzzles(&items);
    let words: Vec<_> = page.words.iter().map(Words::traced).collect();
    let scale = pixels as f32 / page.size.x.max(page.size.y);
    Ok(png::painted(page.layers.into_iter().chain(words), page.size, scale))
}
