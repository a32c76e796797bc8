//! The first and the last page of a book: its cover, and the certificate.

use super::{
    page::{Page, Words},
    qr::Qr,
    slots::Area,
    story::{draw_props, faded},
};
use crate::{
    art::{
        Drawing::{self, *},
        actors::{CatCoat, CatPose, MousePose, Wearer},
    },
    formats::{
        ExportOptions, colours,
        lettering::{LINE_HEIGHT, Lettering, Typeface},
        write::drawing::{Frame, Layer, Medium, Paint, draw, picture},
    },
    maze::{Age, Algorithm, Point, Settings, Shape, Size},
};

// All lengths in this file are in points.
const BORDER: f32 = 22.0;
/// More cheeses than this would be too small to colour in, so a longer book's certificate has none.
const MOST_CHEESES: usize = 24;

/// The cover: the title, a round maze between the mouse and the cat, and a line for the owner's name.
pub(super) fn cover(
    title: &str,
    qr: Option<Qr>,
    age: Option<Age>,
    options: &ExportOptions,
) -> Page {
    let (mut page, mut area) = bordered(options);
    let say = |key| options.language.say(key);
    area.take_top(0.04 * area.size.y);
    headline(
        &mut page,
        &mut area,
        &if title.is_empty() { say("book-title") } else { title.into() },
        46.0,
    );
    centred(&mut page, &mut area, &say("book-subtitle"), 16.0);

    // Each age has a cover of its own, so that brothers and sisters can tell their books apart.
    let (rings, props) = match age {
        Some(Age::Four) => (3, [Apple, Flower, Teddy, Butterfly, Snail, Kite, Jam]),
        Some(Age::Six) | None => (5, [Teapot, Flower, Kite, Mushroom, Loaf, Butterfly, Jam]),
        Some(Age::Eight) => (7, [Crystal, Bat, Mushroom, Trunk, Candle, Bat, Crystal]),
        Some(Age::Eleven) => (11, [Chimney, Bat, Owl, Moon, Crystal, Bat, Chimney]),
    };
    draw_props(&mut page, area.take_bottom(0.15 * area.size.y), &props);
    let mut owner = area.take_bottom(qr.as_ref().map_or(0.0, Qr::side).max(40.0) + 30.0);
    if let Some(qr) = qr {
        let place = owner.take_right(qr.side().max(80.0));
        qr.draw(&mut page, place.at(0.5, 0.0) - Point::new(qr.side() / 2.0, 0.0));
        let words =
            Words::new(&say("book-play"), Typeface::plain(page.language), 9.0, place.size.x);
        page.write_round(place.at(0.5, 0.0) + Point::new(0.0, qr.side() + 15.0), words);
    }
    let words =
        Words::new(&say("book-owner"), Typeface::bold(page.language), 16.0, owner.size.x / 2.0);
    page.write_blank(owner.at(0.04, 0.55), words, owner.at(0.96, 0.0).x);

    let side = (0.66 * area.size.x).min(0.86 * area.size.y);
    let middle = area.at(0.5, 0.47);
    draw_emblem(&mut page, middle, side, rings);
    let (mouse, cat) =
        (Mouse(Wearer::Player, MousePose::Walk1), Cat(CatCoat::Ginger, CatPose::Sleep));
    page.layers.extend(picture(mouse, middle + Point::new(-0.55, 0.4) * side, 0.42 * side));
    page.layers.extend(faded(cat, middle + Point::new(0.55, 0.38) * side, 0.46 * side));
    page
}

/// Draws a round maze.
fn draw_emblem(page: &mut Page, middle: Point, side: f32, rings: u32) {
    let (size, algorithm) = (Some(Size::new(rings, rings)), Some(Algorithm::Backtracker));
    let settings = Settings {
        shape: Shape::Circle,
        size,
        algorithm,
        seed: "cover".into(),
        ..Settings::default()
    };
    if let Ok(maze) = settings.generate() {
        let (origin, cell) = (middle - Point::new(side, side) * 0.5, side / maze.grid().extent().x);
        page.layers.extend(draw(
            &maze,
            None,
            Frame { medium: Medium::Paper, origin, cell, wall: cell / 9.0 },
        ));
    }
}

/// The certificate. A younger child's has a cheese to colour in for each maze.
pub(super) fn certificate(
    title: &str,
    count: usize,
    age: Option<Age>,
    options: &ExportOptions,
) -> Page {
    let (mut page, mut area) = bordered(options);
    let (say, height) = (|key| options.language.say(key), area.size.y);
    area.take_top(0.03 * height);
    headline(&mut page, &mut area, &say("certificate"), 44.0);
    centred(&mut page, &mut area, title, 16.0);

    let scene = area.take_top(0.28 * height);
    let size = scene.size.y.min(scene.size.x / 2.6);
    page.layers.extend(picture(Mouse(Wearer::Player, MousePose::Cheer), scene.at(0.5, 0.5), size));
    page.layers.extend(faded(Cheese, scene.at(0.5, 0.6) - Point::new(0.9 * size, 0.0), 0.7 * size));
    page.layers.extend(faded(
        Cat(CatCoat::Ginger, CatPose::Sulk),
        scene.at(0.5, 0.6) + Point::new(0.9 * size, 0.0),
        0.7 * size,
    ));

    let name = area.take_top(0.1 * height);
    page.write_blank(
        name.at(0.12, 0.85),
        Words::new(&say("sheet-name"), Typeface::plain(page.language), 13.0, 100.0),
        name.at(0.88, 0.0).x,
    );
    area.take_top(0.02 * height);
    centred(&mut page, &mut area, &options.language.say_counting("certificate-for", count), 20.0);

    let foot = area.take_bottom(0.09 * height);
    for (key, from, to) in [("sheet-date", 0.04, 0.42), ("certificate-signed", 0.48, 0.96)] {
        page.write_blank(
            foot.at(from, 0.7),
            Words::new(&say(key), Typeface::plain(page.language), 13.0, 100.0),
            foot.at(to, 0.0).x,
        );
    }
    if count <= MOST_CHEESES && age != Some(Age::Eleven) {
        area.take_top(0.03 * height);
        centred(&mut page, &mut area, &say("certificate-colour"), 11.0);
        let rows = count.div_ceil(if options.landscape { 12 } else { 6 });
        area.size.y = area.size.y.min(80.0 * rows as f32);
        for place in area.grid((count.div_ceil(rows), rows)).into_iter().take(count) {
            page.layers.extend(outlined(
                Cheese,
                place.at(0.5, 0.5),
                place.size.x.min(place.size.y),
            ));
        }
    }
    page
}

/// A page with a double line round it, and the area inside that.
fn bordered(options: &ExportOptions) -> (Page, Area) {
    let (mut page, whole) = (Page::new(options), Area::of_page(options));
    let inset = |by: f32| Area {
        corner: whole.corner + Point::new(by, by),
        size: whole.size - Point::new(by, by) * 2.0,
    };
    for (by, width) in [(0.0, 2.5), (6.0, 0.8)] {
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
        page.draw(
            colours::LINE,
            Paint::Stroke { width },
            vec![corners.map(|(x, y)| inset(by).at(x, y)).to_vec()],
        );
    }
    (page, inset(BORDER))
}

/// Writes large words in the middle. A long text is set smaller, so that it takes about two lines.
fn headline(page: &mut Page, area: &mut Area, text: &str, largest: f32) {
    let lettering = Lettering::new(Typeface::bold(page.language));
    let size = largest.min(1.8 * area.size.x / lettering.width(text));
    for line in lettering.wrap(&[text.to_owned()], area.size.x / size) {
        let row = area.take_top(size * 1.2);
        page.write_round(
            row.at(0.5, 0.75),
            Words::new(&line, Typeface::bold(page.language), size, row.size.x),
        );
    }
}

fn centred(page: &mut Page, area: &mut Area, text: &str, size: f32) {
    for line in
        Lettering::new(Typeface::plain(page.language)).wrap(&[text.to_owned()], area.size.x / size)
    {
        let row = area.take_top(size * LINE_HEIGHT);
        page.write_round(
            row.at(0.5, 0.75),
            Words::new(&line, Typeface::plain(page.language), size, row.size.x),
        );
    }
}

/// A drawing as lines on white, to be coloured in.
fn outlined(drawing: Drawing, centre: Point, size: f32) -> impl Iterator<Item = Layer> {
    picture(drawing, centre, size).map(|layer| Layer {
        colour: colours::LINE,
        paint: Paint::Stroke { width: 0.9 },
        ..layer
    })
}
