//! Worksheets: pages of puzzles, then their answers in the same layout.

mod page;
mod typesetting;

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
    page::Page,
    typesetting::{Typesetter, Weight},
};
use super::{
    ExportError, ExportOptions, Warning,
    batch::Item,
    drawing::{Layer, Paint, draw},
    lettering::Lettering,
    notes,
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
    let (typesetter, lettering) = (Typesetter::new().ok_or_else(unusable)?, Lettering::new());
    let (title, missing) = typesetter.printable(options.title.trim());
    let page = Page::new(options, !title.is_empty() || options.solution);
    let mut document = Document::new();
    let metadata = Metadata::new().creator("Scurry".into());
    document.set_metadata(if title.is_empty() { metadata } else { metadata.title(title.clone()) });

    let mut narrowest_cell = f32::INFINITY;
    for part in [Part::Puzzles].into_iter().chain(options.solution.then_some(Part::Answers)) {
        let heading = match part {
            Part::Puzzles => title.clone(),
            Part::Answers => match (
                title.is_empty(),
                options.wording.as_ref().map(|wording| wording.answers.as_str()),
            ) {
                (true, word) => word.unwrap_or("Answers").to_owned(),
                (false, word) => format!("{title}: {}", word.unwrap_or("answers")),
            },
        };
        for on_page in items.chunks(options.per_page.get()) {
            let settings = PageSettings::from_wh(page.size.x, page.size.y).ok_or_else(unusable)?;
            let mut sheet = document.start_page_with(settings);
            let surface = &mut sheet.surface();
            typesetter.write(surface, &heading, Weight::Bold, page.heading());
            for (slot, item) in on_page.iter().enumerate() {
                let route = item.route.as_deref().filter(|_| part == Part::Answers);
                let (name, notes) = caption(item, items.len(), part, options);
                // A code is easier to copy from one line, even if that is set a little smaller.
                let fits = lettering.width(&name) < 1.4 * page.caption_room();
                let mut lines =
                    lettering.wrap(&[name], if fits { f32::INFINITY } else { page.caption_room() });
                lines.extend(lettering.wrap(&notes, page.caption_room()));
                let (frame, places) = page.slot(slot, item.maze.grid(), lines.len());
                narrowest_cell = narrowest_cell.min(frame.cell);
                draw(&item.maze, route, frame).iter().for_each(|layer| paint(layer, surface));
                for (line, place) in lines.iter().zip(places) {
                    typesetter.write(surface, line, Weight::Plain, place);
                }
                let passes = 1 + usize::from(options.solution);
                progress.advance((item.maze.grid().cell_count() / passes) as u64)?;
            }
        }
    }
    out.write_all(&document.finish().map_err(io::Error::other)?)?;

    let millimetres = narrowest_cell * MILLIMETRES_IN_A_POINT;
    let small = (millimetres < PENCIL_ROOM).then_some(Warning::SmallCells { millimetres });
    let lacking =
        (!missing.is_empty()).then_some(Warning::MissingCharacters { characters: missing });
    Ok(small.into_iter().chain(lacking).collect())
}

/// The maze's number, which matches it to its answer, and its code. Then its rules or its moves.
fn caption(
    item: &Item,
    count: usize,
    part: Part,
    options: &ExportOptions,
) -> (String, Vec<String>) {
    let number = (count > 1).then(|| format!("{}.", item.number));
    let code = item.maze.code().map(|code| code.to_string());
    let name = number.into_iter().chain(code).collect::<Vec<_>>().join("  ");
    match part {
        Part::Puzzles => (name, vec![notes::rules(&item.maze, options)]),
        Part::Answers => (name, notes::answer(&item.maze, item.route.as_deref(), options)),
    }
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
