//! Refusing an SVG that would take too long or too much memory to draw. A file of a few lines can ask
//! for a vast pattern, or for copies of copies of a shape.

use std::collections::HashMap;

use usvg::{
    Group, Node, Tree,
    roxmltree::{self, Document, ParsingOptions},
};

use crate::formats::read::ReadError;

/// The most elements that `<use>` may add by copying.
const MOST_COPIES: usize = 50_000;
/// How many times over the shapes' boxes may cover the page.
const MOST_COATS: f32 = 200.0;
/// The most dashes in one line.
const MOST_DASHES: f32 = 100_000.0;

fn too_complex(limit: impl Into<String>) -> ReadError {
    ReadError::ComplexSvg { limit: limit.into() }
}

/// Counts the elements that `<use>` would copy, before any is copied.
pub(super) fn check_copies(svg: &str) -> Result<(), ReadError> {
    if !svg.contains("use") {
        return Ok(());
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    // A broken file is left for the SVG parser to report.
    let Ok(document) = Document::parse_with_options(svg, options) else { return Ok(()) };
    let named: HashMap<_, _> =
        document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let target = |node: roxmltree::Node| {
        let link = node.attributes().find(|attribute| attribute.name() == "href")?;
        named
            .get(link.value().strip_prefix('#')?)
            .copied()
            .filter(|_| node.tag_name().name() == "use")
    };
    let mut waiting: Vec<_> = document.descendants().filter_map(target).collect();
    let mut copies = 0;
    while let Some(original) = waiting.pop() {
        for node in original.descendants().filter(roxmltree::Node::is_element) {
            waiting.extend(target(node));
            copies += 1;
        }
        if copies > MOST_COPIES {
            return Err(too_complex(format!(
                "it may make at most {MOST_COPIES} copies with <use>"
            )));
        }
    }
    Ok(())
}

/// Checks the work of drawing a parsed SVG at this scale.
pub(super) fn check_painting(tree: &Tree, scale: f32) -> Result<(), ReadError> {
    // These are drawn apart, at a size that the file chooses, and no maze needs them.
    if !tree.patterns().is_empty() || !tree.filters().is_empty() {
        return Err(too_complex("it may have no patterns or filters, so save it as PNG"));
    }
    let page = tree.size();
    let mut budget = MOST_COATS * page.width() * page.height();
    // Even the smallest shape costs as much as a few pixels.
    let least = 16.0 / (scale * scale);
    if paint(tree.root(), (page.width(), page.height()), least, &mut budget) {
        Ok(())
    } else {
        Err(too_complex(format!(
            "its shapes may cover the page at most {MOST_COATS} times, with at most {MOST_DASHES} dashes each"
        )))
    }
}

/// Takes the area of everything in a group from `budget`. Returns whether that was enough.
fn paint(group: &Group, page: (f32, f32), least: f32, budget: &mut f32) -> bool {
    group.children().iter().all(|node| {
        let area = node
            .abs_stroke_bounding_box()
            .map_or(0.0, |bounds| bounds.width().min(page.0) * bounds.height().min(page.1));
        let mut fits = true;
        match node {
            Node::Group(inner) => {
                // A layer of its own may be drawn several times as large as the page.
                if inner.should_isolate() {
                    let whole = inner
                        .abs_layer_bounding_box()
                        .map_or(0.0, |bounds| bounds.width() * bounds.height());
                    *budget -= 2.0 * whole.min(25.0 * page.0 * page.1);
                }
                fits = paint(inner, page, least, budget);
            }
            Node::Path(path) => {
                let dashes = path.stroke().and_then(|stroke| stroke.dasharray());
                let length: f32 =
                    path.data().points().windows(2).map(|pair| pair[0].distance(pair[1])).sum();
                fits =
                    dashes.is_none_or(|dashes| length < MOST_DASHES * dashes.iter().sum::<f32>());
                // A bare line paints little of its box.
                let line = path.stroke().map_or(0.0, |stroke| {
                    length * stroke.width().get() * path.abs_transform().get_scale().0.powi(2)
                });
                *budget -= least + if path.fill().is_some() { area } else { area.min(line) };
            }
            _ => {}
        }
        node.subroots(|root| fits = fits && paint(root, page, least, budget));
        fits && *budget >= 0.0
    })
}
