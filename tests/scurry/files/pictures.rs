//! Reading pictures that other programs made.

use png::{BitDepth, ColorType};
use scurry::maze::Maze;
use tiny_skia::{LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::{fixture, read, refusal, samples::sample};

const TILES: [&str; 6] = ["# ######", "#    # #", "# ## # #", "#  #   #", "## # # #", "###### #"];

fn tile_maze() -> Maze {
    read(TILES.join("\n")).unwrap().maze
}

pub(super) fn encode<'a>(
    (width, height): (u32, u32),
    (colour, depth): (ColorType, BitDepth),
    pixel: impl Fn(u32, u32) -> &'a [u8],
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        // Both entries are black, and the first is transparent.
        encoder.set_palette(vec![0; 6]);
        encoder.set_trns(vec![0, 255]);
    }
    let pixels = (0..width * height).flat_map(|index| pixel(index % width, index / width));
    let pixels: Vec<_> = pixels.copied().collect();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    bytes
}

pub(super) const GREY: (ColorType, BitDepth) = (ColorType::Grayscale, BitDepth::Eight);

fn is_wall(x: u32, y: u32) -> bool {
    TILES.get(y as usize).and_then(|row| row.as_bytes().get(x as usize)) == Some(&b'#')
}

#[test]
fn every_colour_type_is_read() {
    let inks: [(_, _, &[u8], &[u8]); 8] = [
        (ColorType::Grayscale, BitDepth::Eight, &[140], &[250]),
        (ColorType::Grayscale, BitDepth::Sixteen, &[0, 255], &[255, 0]),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[0, 255], &[0, 0]),
        (ColorType::Indexed, BitDepth::Eight, &[1], &[0]),
        (ColorType::Rgb, BitDepth::Eight, &[0, 0, 128], &[255, 255, 200]),
        (ColorType::Rgb, BitDepth::Eight, &[255, 0, 0], &[255, 255, 255]),
        (ColorType::Rgb, BitDepth::Sixteen, &[0; 6], &[255; 6]),
        (ColorType::Rgba, BitDepth::Eight, &[0, 0, 0, 255], &[0; 4]),
    ];
    for (colour, depth, wall, floor) in inks {
        let picture =
            encode((8, 6), (colour, depth), |x, y| if is_wall(x, y) { wall } else { floor });
        assert_eq!(read(picture).unwrap().maze, tile_maze(), "{colour:?} {depth:?}");
    }
}

#[test]
fn an_interlaced_picture_of_one_bit_a_pixel_is_read() {
    let picture = std::fs::read(fixture("interlaced.png")).unwrap();
    assert_eq!(read(picture).unwrap().maze, read(sample("enlarged.png")).unwrap().maze);
}

#[test]
fn tiles_may_be_enlarged_by_any_amount_and_have_a_margin() {
    for (scale, margin) in [(1.0, 3), (2.0, 0), (3.0, 5), (7.5, 0), (4.3, 2), (2.5, 0), (20.0, 11)]
    {
        let side = |tiles: f32| (tiles * scale).round() as u32 + 2 * margin;
        let tile = |pixel: u32| ((pixel.wrapping_sub(margin) as f32 + 0.5) / scale) as u32;
        let shade = |x, y| if is_wall(tile(x), tile(y)) { &[0][..] } else { &[255] };
        let picture = encode((side(8.0), side(6.0)), GREY, shade);
        assert_eq!(read(picture).unwrap().maze, tile_maze(), "{scale} times, {margin}");
    }
}

#[test]
fn thin_walls_may_be_smoothed_and_off_the_pixel_grid() {
    let text = String::from_utf8(sample("lines.txt")).unwrap();
    let mut walls = PathBuilder::new();
    for (row, line) in text.lines().enumerate() {
        for (column, character) in line.chars().enumerate() {
            let (x, y) = ((column / 3) as f32, (row / 2) as f32);
            if character == '|' || character == '-' {
                walls.move_to(x, y);
                walls.line_to(x + f32::from(character == '-'), y + f32::from(character == '|'));
            }
        }
    }
    let walls = walls.finish().unwrap();
    for (pitch, width) in [(10.0, 1.2), (16.0, 2.0), (17.3, 2.5), (23.6, 3.0), (40.0, 9.0)] {
        for line_cap in [LineCap::Butt, LineCap::Round, LineCap::Square] {
            let mut page = Pixmap::new(360, 240).unwrap();
            let stroke = Stroke { width: width / pitch, line_cap, ..Stroke::default() };
            let place = Transform::from_scale(pitch, pitch).post_translate(12.4, 9.7);
            page.stroke_path(&walls, &Paint::default(), &stroke, place, None);
            let pixel = |x, y| &page.data()[(y * 360 + x) as usize * 4..][..4];
            let maze = read(encode((360, 240), (ColorType::Rgba, BitDepth::Eight), pixel));
            let maze = maze.map(|import| import.maze).ok();
            assert!(maze == Some(read(&text).unwrap().maze), "{pitch} {width} {line_cap:?}");
        }
    }
}

#[test]
fn other_pictures_are_refused_with_the_reason() {
    let disc = |x: u32, y: u32| x.abs_diff(50).pow(2) + y.abs_diff(50).pow(2) < 1600;
    let picture = encode((100, 100), GREY, |x, y| if disc(x, y) { &[0] } else { &[255] });
    assert!(refusal(picture).contains("unbroken walls"));
    let shades: Vec<u8> = (0..=255).collect();
    let is_frame = |x, y| x % 39 == 0 || y % 39 == 0;
    let shade = |x, y| if is_frame(x, y) { 0 } else { (x * 37 + y * y) as usize % 256 };
    let photograph = encode((40, 40), GREY, |x, y| &shades[shade(x, y)..][..1]);
    assert!(refusal(photograph).contains("unbroken walls"));
    assert!(refusal(encode((9, 9), GREY, |_, _| &[200])).contains("has no walls"));
    assert!(refusal(&sample("drawn.png")[..200]).contains("cut short"));
}

#[test]
fn a_huge_picture_is_refused_from_its_header() {
    let mut header = Vec::new();
    drop(png::Encoder::new(&mut header, 60_000, 60_000).write_header());
    assert!(refusal(header).starts_with("too large: 60000x60000"));
}
