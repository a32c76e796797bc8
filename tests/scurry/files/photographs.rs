//! Our own mazes, printed and photographed, and traced where they are not square.

use std::io::Cursor;

use image::{
    ImageEncoder, ImageFormat, Rgb, RgbImage,
    codecs::{jpeg::JpegEncoder, png::PngEncoder},
    imageops::{self, interpolate_bilinear},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;
use scurry::{
    formats::{self, CellSize, Format, Import, Note, ReadOptions, WallWidth},
    maze::{Bounded, Code, Level, Maze, Position, Shape, Size},
};

use super::{fixture, generated, kinds::kind, read, shell::Shell, shortest, written};

const PHOTOGRAPHS: u64 = 60;

fn printed(maze: &Maze) -> RgbImage {
    let png = written(maze, Format::Png, |options| {
        (options.cell_size, options.wall_width) =
            (CellSize::clamped(36), Some(WallWidth::clamped(4)));
    });
    image::load_from_memory(&png).unwrap().into_rgb8()
}

pub(super) fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn jpeg(picture: &RgbImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality)).unwrap();
    bytes
}

/// The print on a sheet on a desk: turned, in perspective, half in shadow, blurred and grainy.
fn photographed(print: &RgbImage, dice: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let mut between = |least: f32, most: f32| dice.random_range(least..most);
    let (sine, cosine) = between(-0.45, 0.45).sin_cos();
    let (tilt_x, tilt_y, zoom) = (between(-0.22, 0.22), between(-0.22, 0.22), between(0.52, 0.6));
    let (shadow_x, shadow_y) = between(0.0, std::f32::consts::TAU).sin_cos();
    let (shadow, light, desk) = (between(0.0, 0.45), between(0.75, 1.0), between(40.0, 190.0));
    let (blur, quality) = (between(0.4, 1.2), between(45.0, 90.0));
    let [width, height] = [print.width(), print.height()].map(|side| side as f32);

    let photograph = RgbImage::from_fn(1000, 900, |x, y| {
        let (x, y) = (x as f32 / 900.0 - 0.55, y as f32 / 900.0 - 0.5);
        let depth = zoom * (1.0 + tilt_x * x + tilt_y * y) / width.max(height);
        let (across, down) = ((x * cosine - y * sine) / depth, (x * sine + y * cosine) / depth);
        let is_on_sheet = across.abs() < 0.62 * width && down.abs() < 0.7 * height;
        let bare = if is_on_sheet { [255.0; 3] } else { [desk, 0.8 * desk, 0.6 * desk] };
        let ink = interpolate_bilinear(print, across + width / 2.0, down + height / 2.0);
        let shade = light * (1.0 - shadow * (12.0 * (x * shadow_x + y * shadow_y)).clamp(0.0, 1.0));
        let grain = between(-7.0, 7.0);
        let colour = ink.map_or(bare, |ink| ink.0.map(f32::from));
        Rgb(colour.map(|channel| ((25.0 + 0.87 * channel) * shade + grain) as u8))
    });
    jpeg(&imageops::blur(&photograph, blur), quality as u8)
}

fn is_same(read: &Maze, maze: &Maze) -> bool {
    (read.grid(), read.start(), read.goals()) == (maze.grid(), maze.start(), maze.goals())
        && maze.grid().cells().all(|cell| read.neighbours(cell).eq(maze.neighbours(cell)))
}

fn is_traced(import: &Import) -> bool {
    import.notes.iter().any(|note| matches!(note, Note::Traced { .. }))
}

#[test]
fn nearly_every_photograph_comes_back_exactly_and_none_as_another_maze() {
    let is_exact = |&seed: &u64| {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let maze = generated(|settings| {
            settings.size = Some(Size::new(dice.random_range(6..=20), dice.random_range(6..=20)));
            settings.difficulty = Some(Level::clamped(dice.random_range(1..=10)));
            settings.seed = seed.to_string();
        });
        let import = read(photographed(&printed(&maze), &mut dice)).ok();
        let on_grid = import.filter(|import| !is_traced(import));
        on_grid.inspect(|import| assert!(is_same(&import.maze, &maze), "seed {seed}")).is_some()
    };
    let missed: Vec<_> = (0..PHOTOGRAPHS).into_par_iter().filter(|seed| !is_exact(seed)).collect();
    assert!(20 * missed.len() as u64 <= PHOTOGRAPHS, "{missed:?}");
}

/// The photograph on a dark desk still shows its maze with these pixels changed, and no other loss.
fn check_spotted(spots: impl IntoIterator<Item = ((u32, u32), [u8; 3])>) {
    let clean = kind("photo-steep-angle.jpg");
    let mut photograph = image::load_from_memory(&clean).unwrap().into_rgb8();
    spots.into_iter().for_each(|(place, colour)| photograph[place] = Rgb(colour));
    assert!(is_same(
        &read(encoded(&photograph, ImageFormat::Png)).unwrap().maze,
        &read(clean).unwrap().maze
    ));
}

#[test]
fn grain_is_not_taken_for_tiles() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    let patch = (0..100).flat_map(|x| (0..100).map(move |y| (10 + x, 10 + y)));
    check_spotted(patch.map(|place| (place, [dice.random_range(70..190); 3])));
}

#[test]
fn a_stray_pixel_in_our_colours_does_not_make_a_photograph_an_export() {
    let (rock, line, rule) = ([58, 54, 75], [33, 30, 46], [151, 143, 167]);
    check_spotted([((700, 550), rock)]);
    check_spotted([((700, 550), line), ((701, 550), rule)]);
}

#[test]
fn a_worksheet_reads_back_though_its_cheese_lies_along_its_door() {
    let maze = "1ECD-GZ58-4HC2-RC00-00BX".parse::<Code>().unwrap().build().unwrap();
    let import = formats::read_file(&fixture("worksheet.jpg"), None, None).unwrap();
    assert!(is_same(&import.maze, &maze));
}

#[test]
fn the_route_is_drawn_on_the_picture_and_off_its_walls() {
    for shape in [Shape::Square, Shape::Circle] {
        let (shell, maze) = (Shell::new(), generated(|settings| settings.shape = shape));
        let photograph = jpeg(&printed(&maze), 95);
        shell.put("in.jpg", &photograph);
        assert_eq!(shell.run("solve in.jpg -o out.png").status, 0);
        let [before, after] = [photograph, shell.get("out.png")]
            .map(|file| image::load_from_memory(&file).unwrap().into_rgb8());
        assert_eq!(before.dimensions(), after.dimensions());
        let covered: Vec<_> =
            before.pixels().zip(after.pixels()).filter(|(old, new)| old != new).collect();
        let on_walls = covered.iter().filter(|(old, _)| old[0] < 80).count();
        assert!(covered.len() > 500 && 100 * on_walls < covered.len(), "{shape}: {on_walls}");
    }
}

#[test]
fn crumbs_that_cannot_be_read_are_never_left_out() {
    for shape in [Shape::Square, Shape::Hex, Shape::Circle, Shape::Triangle] {
        let maze = generated(|settings| {
            (settings.shape, settings.crumbs, settings.seed) =
                (shape, Bounded::clamped(2), "crumbs".into());
        });
        let refusal = read(jpeg(&printed(&maze), 90)).unwrap_err();
        assert!(matches!(refusal, formats::ReadError::PicturedExtras), "{shape}: {refusal}");
    }
}

#[test]
fn pale_walls_beside_black_ones_are_walls() {
    for shape in [Shape::Square, Shape::Circle] {
        let maze = generated(|settings| (settings.shape, settings.seed) = (shape, "pale".into()));
        let drawn = |has_pale_middle: bool| {
            let print = printed(&maze);
            let is_central = |at: u32, side: u32| (side / 4..side * 3 / 4).contains(&at);
            let shade = |x, y| match print[(x, y)].0 {
                [..100, ..100, ..100]
                    if has_pale_middle
                        && is_central(x, print.width())
                        && is_central(y, print.height()) =>
                {
                    [192; 3]
                }
                [..100, ..100, ..100] => [0; 3],
                _ => [255; 3],
            };
            let page = RgbImage::from_fn(print.width(), print.height(), |x, y| Rgb(shade(x, y)));
            encoded(&page, ImageFormat::Png)
        };
        let [black, pale] = [false, true].map(drawn);
        let black = read(black).unwrap();
        let route = black.route_pixels(&black.maze.shortest_route().unwrap()).unwrap();
        let is_right = |import: Import| {
            (shortest(&import.maze).unwrap() + 1).abs_diff(route.len()) <= route.len() / 10
        };
        assert!(read(&pale).ok().is_none_or(is_right), "{shape}");

        let [from, to] = [route[0], route[route.len() - 1]].map(|[x, y]| Some(Position::new(x, y)));
        let options = with!(ReadOptions::default(), from_pixel = from, to_pixel = to);
        assert!(is_right(formats::read_with(&pale[..], &options).unwrap()), "{shape}");
    }
}

#[test]
fn a_speckled_scan_with_a_black_border_is_not_read_a_pixel_a_tile() {
    let maze = generated(|settings| settings.seed = "speckled".into());
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut scan = framed(&printed(&maze), 30);
    for pixel in scan.pixels_mut() {
        pixel.0 = [if pixel[0] < 80 || dice.random_bool(0.01) { 0 } else { 255 }; 3];
    }
    let scan = imageops::crop_imm(&scan, 20, 20, scan.width() - 40, scan.height() - 40).to_image();
    assert!(is_same(&read(encoded(&scan, ImageFormat::Png)).unwrap().maze, &maze));
}

#[test]
fn every_format_reads_as_a_maze_and_as_a_mask() {
    let maze = generated(|settings| settings.seed = "formats".into());
    let disc = RgbImage::from_fn(60, 60, |x, y| {
        Rgb([if x.abs_diff(30).pow(2) + y.abs_diff(30).pow(2) < 700 { 0 } else { 255 }; 3])
    });
    let folder = tempfile::tempdir().unwrap();
    for format in [ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP] {
        assert!(
            is_same(&read(encoded(&printed(&maze), format)).unwrap().maze, &maze),
            "{format:?}"
        );

        let path = folder.path().join("mask");
        disc.save_with_format(&path, format).unwrap();
        let round = generated(|settings| settings.mask = Some(formats::read_mask(&path).unwrap()));
        assert!(round.is_solid(round.grid().cells().next().unwrap()), "{format:?}");
    }
    assert!(is_same(&read(written(&maze, Format::Svg, |_| {})).unwrap().maze, &maze));
}

#[test]
fn a_phones_rotation_tag_is_honoured() {
    // A directory of one entry: turn a quarter clockwise.
    const EXIF: &[u8] = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let maze = generated(|settings| settings.seed = "turned".into());
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 90);
    encoder.set_exif_metadata(EXIF.into()).unwrap();
    imageops::rotate270(&printed(&maze)).write_with_encoder(encoder).unwrap();
    assert!(is_same(&read(bytes).unwrap().maze, &maze));

    let mut bytes = Vec::new();
    let mut encoder = PngEncoder::new(&mut bytes);
    encoder.set_exif_metadata(EXIF.into()).unwrap();
    imageops::rotate270(&printed(&maze)).write_with_encoder(encoder).unwrap();
    assert!(is_same(&read(bytes).unwrap().maze, &maze));
}

#[test]
fn an_svg_loads_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.svg");
    std::fs::write(&path, kind("svg-lines.svg")).unwrap();
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400"><image href="{}" width="400" height="400"/></svg>"#,
        path.display()
    );
    assert!(matches!(read(svg), Err(formats::ReadError::NoWalls)));
}

#[test]
fn a_drawing_in_a_corridor_does_not_block_it() {
    let maze = "1H7X-RA5Y-1RE2-RC00-009Q".parse::<Code>().unwrap().build().unwrap();
    let import = formats::read_file(&fixture("round-worksheet.jpg"), None, None).unwrap();
    assert!(is_traced(&import) && shortest(&import.maze) > shortest(&maze));
}

/// With a black frame, this many pixels further out than the print's own margin.
fn framed(print: &RgbImage, margin: u32) -> RgbImage {
    let bordered = |inner: RgbImage, (width, shade): (u32, u8)| {
        let mut outer = RgbImage::from_pixel(
            inner.width() + 2 * width,
            inner.height() + 2 * width,
            Rgb([shade; 3]),
        );
        imageops::replace(&mut outer, &inner, width.into(), width.into());
        outer
    };
    [(margin, 255), (4, 0), (20, 255)].into_iter().fold(print.clone(), bordered)
}

/// The same maze with a wall across its only route, this share of the way along.
fn walled_off(maze: &Maze, share: f32) -> Maze {
    let route = maze.shortest_route().unwrap();
    let at = ((share * route.len() as f32) as usize).min(route.len() - 2);
    let mut pair = [route[at].index(), route[at + 1].index()];
    pair.sort_unstable();
    let mut json: serde_json::Value =
        serde_json::from_slice(&written(maze, Format::Json, |_| {})).unwrap();
    json["passages"].as_array_mut().unwrap().retain(|passage| *passage != serde_json::json!(pair));
    read(json.to_string()).unwrap().maze
}

#[test]
fn a_traced_maze_has_a_route_and_never_one_through_a_wall_or_round_the_outside() {
    let cases = [(Shape::Hex, 9), (Shape::Circle, 6), (Shape::Triangle, 11)];
    cases.into_par_iter().for_each(|(shape, side)| {
        for (seed, share) in [("a", 0.1), ("b", 0.5), ("c", 0.85), ("e", 0.05), ("h", 0.95)] {
            let maze = generated(|settings| {
                (settings.shape, settings.size) = (shape, Some(Size::new(side, side)));
                settings.seed = seed.into();
            });
            let import = read(jpeg(&printed(&maze), 90)).unwrap();
            assert!(is_traced(&import) && shortest(&import.maze).is_some(), "{shape} {seed}");

            let shut = read(jpeg(&printed(&walled_off(&maze, share)), 90));
            assert_eq!(shut.ok().and_then(|import| shortest(&import.maze)), None, "{shape} {seed}");
        }
    });
}

#[test]
fn a_frame_opens_no_way_round_a_maze() {
    [(Shape::Hex, 15), (Shape::Hex, 120), (Shape::Square, 15), (Shape::Square, 120)]
        .into_par_iter()
        .for_each(|(shape, margin)| {
            let maze = generated(|settings| {
                (settings.shape, settings.size) = (shape, Some(Size::new(9, 9)));
                settings.seed = "a".into();
            });
            let steps = |maze: &Maze| {
                read(jpeg(&framed(&printed(maze), margin), 90))
                    .ok()
                    .and_then(|import| shortest(&import.maze))
            };
            assert!(steps(&maze).is_some(), "{shape} {margin}");
            assert_eq!(steps(&walled_off(&maze, 0.5)), None, "{shape} {margin}");
        });
}

#[test]
fn a_screenshots_dark_margin_or_title_bar_is_no_wall() {
    let maze = generated(|settings| settings.seed = "screenshot".into());
    let tiles = String::from_utf8(written(&maze, Format::Tiles, |_| {})).unwrap();
    let rows: Vec<_> = tiles.lines().map(str::as_bytes).collect();
    // Walls of 3 pixels and corridors of 27, with 30 of white paper round them.
    let tile = |pixel: u32| {
        Some(pixel.checked_sub(30)? as usize).map(|at| at / 30 * 2 + usize::from(at % 30 >= 3))
    };
    let [width, height] = [rows[0].len(), rows.len()].map(|tiles| tiles as u32 / 2 * 30 + 63);
    let page = RgbImage::from_fn(width, height, |x, y| {
        let symbol = tile(y).and_then(|y| rows.get(y)?.get(tile(x)?));
        Rgb([if symbol == Some(&b'#') { 0 } else { 255 }; 3])
    });
    for (side, top, foot) in [(0, 0, 0), (81, 81, 81), (0, 60, 0)] {
        let mut screen = RgbImage::from_pixel(width + 2 * side, top + height + foot, Rgb([32; 3]));
        imageops::replace(&mut screen, &page, side.into(), top.into());
        assert!(
            is_same(&read(encoded(&screen, ImageFormat::Png)).unwrap().maze, &maze),
            "{side} {top}"
        );
    }
}
