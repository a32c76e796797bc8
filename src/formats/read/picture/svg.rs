//! Drawing an SVG, so that it can be read as any other picture.

use image::RgbImage;
use tiny_skia::{Color, Pixmap, Transform};
use usvg::{ImageHrefResolver, Options, Resolvers, ShapeRendering, Tree};

use super::svg_limits;
use crate::formats::{
    colours,
    limits::MOST_PIXELS,
    read::{ReadError, decode::text_of, parsed::checked_size},
};

/// A smaller drawing is enlarged until its longer side is about this many pixels.
const USUAL_SIDE: f32 = 1_800.0;
/// How deeply groups may be nested. Many more would overflow a small stack.
const DEEPEST: u32 = 64;

/// Draws an SVG on white, or gives `None` if the bytes are not an SVG. Text and images in it are
/// left out, so no other file is ever loaded.
pub(super) fn draw(bytes: &[u8]) -> Result<Option<RgbImage>, ReadError> {
    if !bytes.iter().take(64).any(|&byte| byte == b'<') {
        return Ok(None);
    }
    let text = text_of(bytes).unwrap_or_default();
    if !text.trim_start().starts_with('<') || !text.contains("<svg") {
        return Ok(None);
    }
    // Scurry's own SVG is drawn just as its PNG is, so the reader knows it by the same colours.
    let is_own =
        [colours::LINE, colours::ROCK].iter().any(|&colour| text.contains(&colours::hex(colour)));
    let options = Options {
        max_depth: DEEPEST,
        shape_rendering: if is_own {
            ShapeRendering::CrispEdges
        } else {
            ShapeRendering::default()
        },
        ..Options::default()
    };
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    svg_limits::check_copies(text.trim_start())?;
    let tree = Tree::from_str(text.trim_start(), &options, &Resolvers { image_href });
    let tree = tree.map_err(|error| ReadError::BadPicture { cause: error.to_string() })?;
    let sides = [tree.size().width(), tree.size().height()];
    let scale = if is_own { 1.0 } else { (USUAL_SIDE / sides[0].max(sides[1])).floor().max(1.0) };
    let [width, height] = sides.map(|side| (side * scale).ceil() as usize);
    let size = checked_size(width, height, MOST_PIXELS)?;
    svg_limits::check_painting(&tree, scale)?;
    let mut page = Pixmap::new(size.width, size.height).ok_or(ReadError::NoWalls)?;
    page.fill(Color::WHITE);
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut page.as_mut());
    Ok(super::colour::without_alpha(&page))
}
