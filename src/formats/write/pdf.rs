//! Painting a worksheet's pages as a PDF, with real text and links.

use std::{
    collections::HashMap,
    io::{self, Write},
};

use krilla::{
    Document,
    action::{Action, LinkAction},
    annotation::{Annotation, LinkAnnotation, Target},
    color::rgb,
    geom::{self, PathBuilder},
    metadata::Metadata,
    page::PageSettings,
    paint::{Fill, LineCap, LineJoin, Stroke},
    surface::Surface,
    text::{Font, TextDirection},
};

use super::{
    ExportError, ExportOptions, Warning,
    drawing::{Layer, Paint},
    item::Item,
    worksheet::{Page, Words, Worksheet},
};
use crate::{
    formats::lettering::Lettering,
    maze::{Age, Progress},
};

/// Writes the mazes. `link` opens all of them at once, and goes on the cover of a book,
/// which suits its `age`.
pub(super) fn write(
    items: &[Item],
    (link, age): (Option<String>, Option<Age>),
    options: &ExportOptions,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<Vec<Warning>, ExportError> {
    let unusable = || io::Error::from(io::ErrorKind::InvalidData);
    let mut fonts = HashMap::new();
    let mut worksheet = Worksheet::new(options, items.len(), age);
    let mut document = Document::new();
    let metadata =
        Metadata::new().creator("Scurry".into()).language(options.language.name().into());
    let title = worksheet.title().to_owned();
    document.set_metadata(if title.is_empty() { metadata } else { metadata.title(title) });

    let mut add = |page: Page| {
        let settings = PageSettings::from_wh(page.size.x, page.size.y).ok_or_else(unusable)?;
        let mut sheet = document.start_page_with(settings);
        let mut surface = sheet.surface();
        for layer in page.layers.iter() {
            paint(layer, &mut surface);
        }
        for words in &page.words {
            set(words, &mut fonts, &mut surface).ok_or_else(unusable)?;
        }
        surface.finish();
        for ([first, last], address) in page.links {
            let place =
                geom::Rect::from_ltrb(first.x, first.y, last.x, last.y).ok_or_else(unusable)?;
            let target = Target::Action(Action::Link(LinkAction::new(address)));
            sheet.add_annotation(Annotation::new_link(LinkAnnotation::new(place, target), None));
        }
        Ok::<_, ExportError>(())
    };
    if options.is_book {
        add(worksheet.cover(link))?;
    }
    for on_page in items.chunks(options.per_page.get()) {
        add(worksheet.puzzles(on_page))?;
        progress.advance(on_page.iter().map(|item| item.maze.grid().cell_count() as u64).sum())?;
    }
    for page in worksheet.answers(if options.solution { items } else { &[] }) {
        add(page)?;
        progress.advance(0)?;
    }
    if options.is_book {
        add(worksheet.certificate())?;
    }
    out.write_all(&document.finish().map_err(io::Error::other)?)?;
    Ok(worksheet.warnings())
}

/// Draws a line of text, changing font where it must. `loaded` keeps each font by its name, so that the
/// PDF holds it once. `None` if a font cannot be used.
fn set(
    words: &Words,
    loaded: &mut HashMap<&'static str, Font>,
    surface: &mut Surface,
) -> Option<()> {
    let (lettering, fonts) = (Lettering::new(words.typeface), words.typeface.fonts());
    let characters = Vec::from_iter(words.text.chars());
    surface.set_stroke(None);
    surface.set_fill(Some(Fill::default()));
    let mut x = words.start.x;
    for run in characters.chunk_by(|&a, &b| lettering.font_of(a) == lettering.font_of(b)) {
        let (name, bytes) = fonts[lettering.font_of(run[0]).unwrap_or(0)];
        if !loaded.contains_key(name) {
            loaded.insert(name, Font::new(bytes.into(), 0)?);
        }
        let (start, text) = (geom::Point::from_xy(x, words.start.y), String::from_iter(run));
        surface.draw_text(
            start,
            loaded[name].clone(),
            words.size,
            &text,
            false,
            TextDirection::LeftToRight,
        );
        x += lettering.width(&text) * words.size;
    }
    Some(())
}

fn paint(layer: &Layer, surface: &mut Surface) {
    let mut path = PathBuilder::new();
    for line in &layer.lines {
        path.move_to(line[0].x, line[0].y);
        for point in line[1..].iter() {
            path.line_to(point.x, point.y);
        }
    }
    let [red, green, blue] = layer.colour;
    let paint = rgb::Color::new(red, green, blue).into();
    let (fill, stroke) = match layer.paint {
        Paint::Fill => (Some(Fill { paint, ..Fill::default() }), None),
        Paint::Stroke { width } => {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            (None, Some(Stroke { paint, width, line_cap, line_join, ..Stroke::default() }))
        }
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);
    for path in path.finish().iter() {
        surface.draw_path(path);
    }
}
