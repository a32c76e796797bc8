//! Painting a maze's drawing as SVG, with one path for each layer.

use std::io::{self, Write};

use super::{
    ExportError, ExportOptions,
    drawing::{Footer, Frame, Layer, Paint, draw},
};
use crate::{
    formats::colours::{self, hex},
    maze::{Cell, Maze, Progress},
};

pub(super) fn write(
    maze: &Maze,
    route: Option<&[Cell]>,
    options: &ExportOptions,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<(), ExportError> {
    let footer = Footer::of(maze, route, options);
    let (width, height) = footer.picture_size;
    let size = format!(r#"width="{width}" height="{height}""#);
    let namespace = "http://www.w3.org/2000/svg";
    writeln!(out, r#"<svg xmlns="{namespace}" {size} viewBox="0 0 {width} {height}">"#)?;
    if !options.title.is_empty() {
        writeln!(out, "<title>{}</title>", escaped(&options.title))?;
    }
    if let Some(code) = maze.code() {
        writeln!(out, "<desc>Scurry maze {code}</desc>")?;
    }
    writeln!(out, r#"<rect {size} fill="{}"/>"#, hex(colours::PAPER))?;
    for layer in draw(maze, route, Frame::of_picture(maze, options)).into_iter().chain(footer.rule)
    {
        progress.advance(0)?;
        write_layer(&layer, out)?;
    }
    for (text, middle) in &footer.lines {
        let [x, y, size] = [middle.x, middle.y, footer.text_size].map(rounded);
        let font = format!(r#"font-family="Nunito, Arial, sans-serif" font-size="{size}""#);
        writeln!(
            out,
            r#"<text x="{x}" y="{y}" text-anchor="middle" {font}>{}</text>"#,
            escaped(text)
        )?;
    }
    writeln!(out, "</svg>")?;
    Ok(progress.advance(maze.grid().cell_count() as u64)?)
}

fn write_layer(layer: &Layer, out: &mut dyn Write) -> io::Result<()> {
    // XML parsers refuse an attribute of ten megabytes, so a large layer takes several paths.
    const LINES_IN_A_PATH: usize = 20_000;
    let colour = hex(layer.colour);
    let (cap, join) = if layer.is_crisp { ("square", "miter") } else { ("round", "round") };
    let paint = match layer.paint {
        Paint::Fill if layer.is_crisp => format!(r#"fill="{colour}" shape-rendering="crispEdges""#),
        Paint::Fill => format!(r#"fill="{colour}""#),
        Paint::Stroke { width } => format!(
            r#"fill="none" stroke="{colour}" stroke-width="{}" stroke-linecap="{cap}" stroke-linejoin="{join}""#,
            rounded(width)
        ),
    };
    for lines in layer.lines.chunks(LINES_IN_A_PATH) {
        write!(out, r#"<path {paint} d=""#)?;
        for line in lines {
            for (index, point) in line.iter().enumerate() {
                let command = if index == 0 { 'M' } else { 'L' };
                write!(out, "{command}{} {}", rounded(point.x), rounded(point.y))?;
            }
        }
        writeln!(out, r#""/>"#)?;
    }
    Ok(())
}

/// Rounds to two decimal places, which keeps the file short.
fn rounded(pixels: f32) -> f64 {
    (f64::from(pixels) * 100.0).round() / 100.0
}

fn escaped(text: &str) -> String {
    // XML cannot hold most of these characters, even as escapes, so they become spaces.
    let is_forbidden = |found: char| found.is_control() || matches!(found, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_forbidden, " ")
}
