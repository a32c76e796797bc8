//! A small picture of a worksheet's page, to show before it is printed.

use tiny_skia::Pixmap;

use super::{
    Batch, ExportError, ExportOptions, png,
    worksheet::{Words, Worksheet},
};
use crate::maze::Progress;

/// How many pages this many mazes take, with a book's cover and certificate, and without the answers.
pub(crate) fn page_count(mazes: usize, options: &ExportOptions) -> usize {
    mazes.div_ceil(options.per_page.get()) + if options.is_book { 2 } else { 0 }
}

/// Paints the page with this index, counted from 0, with this many pixels along its longer side.
pub(crate) fn page_preview(
    mazes: &Batch,
    options: &ExportOptions,
    (page, pixels): (usize, u32),
    progress: &Progress,
) -> Result<Option<Pixmap>, ExportError> {
    mazes.check(options)?;
    let mut worksheet = Worksheet::new(options, mazes.count(), mazes.age());
    let page = match page.checked_sub(usize::from(options.is_book)) {
        None => worksheet.cover(mazes.link(options)),
        Some(_) if options.is_book && page + 1 >= page_count(mazes.count(), options) => {
            worksheet.certificate()
        }
        Some(page) => {
            let indices =
                (0..mazes.count()).skip(page * options.per_page.get()).take(options.per_page.get());
            let items: Vec<_> = indices
                .map(|index| mazes.item(index, options, progress))
                .collect::<Result<_, _>>()?;
            worksheet.puzzles(&items)
        }
    };
    let words: Vec<_> = page.words.iter().map(Words::traced).collect();
    let scale = pixels as f32 / page.size.x.max(page.size.y);
    Ok(png::painted(page.layers.into_iter().chain(words), page.size, scale))
}
