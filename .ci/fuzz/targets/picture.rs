//! The step from pixels to a grid. The input is made into a sound PNG, to get past the checksums.
//!
//! Its first byte is the width in blocks, the next two are the pixels across even and odd blocks,
//! and each of the rest colours a block.

#![no_main]

/// White, black and grey, then the colours by which Scurry knows its own pictures, then two for marks.
const PALETTE: [[u8; 3]; 11] = [
    [255, 255, 255],
    [0, 0, 0],
    [128, 128, 128],
    [33, 30, 46],
    [58, 54, 75],
    [255, 251, 240],
    [130, 150, 222],
    [243, 166, 19],
    [211, 139, 80],
    [0, 200, 0],
    [230, 0, 0],
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let &[columns, even, odd, ref blocks @ ..] = bytes else { return };
    let columns = usize::from(columns % 32) + 1;
    let repeats = |index: usize| usize::from([even, odd][index % 2] % 8) + 1;
    let mut rows = Vec::new();
    for (y, blocks) in blocks.chunks_exact(columns).enumerate() {
        let colours = blocks.iter().map(|block| block % PALETTE.len() as u8).enumerate();
        let row: Vec<_> = colours.flat_map(|(x, colour)| vec![colour; repeats(x)]).collect();
        rows.extend(vec![row; repeats(y)]);
    }
    let Some(first) = rows.first() else { return };

    let mut picture = Vec::new();
    let mut encoder = png::Encoder::new(&mut picture, first.len() as u32, rows.len() as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(PALETTE.as_flattened());
    encoder.set_compression(png::Compression::NoCompression);
    encoder.write_header().unwrap().write_image_data(&rows.concat()).unwrap();
    scurry_fuzz::check_file(&picture);
});
