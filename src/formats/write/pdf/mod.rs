//! Worksheets: pages of puzzles, then their answers in the same layout.

mod lettering;
mod page;

use std::io::{self, Write};

use krilla::{
    Document,
    color::rgb,
    geom::PathBuilder,
    metadata::Metadata,
    page::PageSettings,
    paint::{Fill, LineCap, LineJoin, Stroke},
    surface::Surface,
};

use self::{
    lettering::{Lettering, Weight},
    page::Page,
};
use super::{
    ExportError, ExportOptions, Warning,
    batch::Item,
    drawing::{Layer, Paint, draw},
};
use crate::maze::Progress;

const MILLIMETRES_IN_A_POINT: f32 = 25.4 / 72.0;
/// A pencil line needs corridors this many millimetres wide.
const PENCIL_ROOM: f32 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Puzzles,
    Answers,
}

pub(super) fn write(
    items: &[Item],
    options: &ExportOptions,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<Vec<Warning>, ExportError> {
    let unusable = || io::Error::from(io::ErrorKind::InvalidData);
    let lettering = Lettering::new().ok_or_else(unusable)?;
    let (title, missing) = lettering.printable(options.title.trim());
    let page = Page::new(options, !title.is_empty() || options.solution);
    let mut document = Document::new();
    let metadata = Metadata::new().creator("Scurry".into());
    document.set_metadata(if title.is_empty() { metadata } else { metadata.title(title.clone()) });

    for part in [Part::Puzzles].into_iter().chain(options.solution.then_some(Part::Answers)) {
        let heading = match part {
            Part::Puzzles => title.clone(),
            Part::Answers => match (title.is_empty(), &options.answers_heading) {
                (true, word) => word.clone().unwrap_or_else(|| "Answers".to_owned()),
                (false, word) => format!("{title}: {}", word.as_deref().unwrap_or("answers")),
            },
        };
        for on_page in items.chunks(options.per_page.get()) {
            let settings = PageSettings::from_wh(page.size.x, page.size.y).ok_or_else(unusable)?;
            let mut sheet = document.start_page_with(settings);
            let surface = &mut sheet.surface();
            lettering.write(surface, &heading, Weight::Bold, page.heading());
            for (slot, item) in on_page.iter().enumerate() {
                let (frame, caption_line) = page.slot(slot, item.maze.grid());
                let route = item.route.as_deref().filter(|_| part == Part::Answers);
                draw(&item.maze, route, frame).iter().for_each(|layer| paint(layer, surface));
                lettering.write(surface, &caption(item, items.len()), Weight::Plain, caption_line);
                let passes = 1 + usize::from(options.solution);
                progress.advance((item.maze.grid().cell_count() / passes) as u64)?;
            }
        }
    }
    out.write_all(&document.finish().map_err(io::Error::other)?)?;

    let cell_widths = items.iter().map(|item| page.slot(0, item.maze.grid()).0.cell);
    let millimetres = cell_widths.fold(f32::INFINITY, f32::min) * MILLIMETRES_IN_A_POINT;
    let small = (millimetres < PENCIL_ROOM).then_some(Warning::SmallCells { millimetres });
    let lacking =
        (!missing.is_empty()).then_some(Warning::MissingCharacters { characters: missing });
    Ok(small.into_iter().chain(lacking).collect())
}

/// The maze's number, which matches it to its answer, and its code.
fn caption(item: &Item, count: usize) -> String {
    let number = (count > 1).then(|| format!("{}.", item.number));
    let code = item.maze.code().map(|code| code.to_string());
    number.into_iter().chain(code).collect::<Vec<_>>().join("  ")
}

fn paint(layer: &Layer, surface: &mut Surface) {
    let mut path = PathBuilder::new();
    for line in &layer.lines {
        path.move_to(line[0].x, line[0].y);
        line[1..].iter().for_each(|point| path.line_to(point.x, point.y));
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
    path.finish().iter().for_each(|path| surface.draw_path(path));
}
