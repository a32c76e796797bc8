//! Tiles and tables, for people who make games.

use scurry::{
    formats::Format,
    maze::{Bounded, Ends, Outline, Size, Style},
};

use super::{generated, read, shortest, written};
use crate::MAZE_STYLES;

#[test]
fn walls_are_as_thick_as_corridors() {
    let maze = read("+--+--+\n S    |\n+--+  +\n|    E \n+--+--+\n").unwrap().maze;
    let text = |format| String::from_utf8(written(&maze, format, |_| {})).unwrap();
    assert_eq!(text(Format::Tiles), "#####\n    #\n### #\n#    \n#####\n");
    assert_eq!(text(Format::Csv), "1,1,1,1,1\n0,0,0,0,1\n1,1,1,0,1\n1,0,0,0,0\n1,1,1,1,1\n");
}

#[test]
fn both_read_back_with_their_ends() {
    let all_ends = [None].into_iter().chain(Ends::ALL.iter().copied().map(Some));
    for (ends, &style) in
        all_ends.flat_map(|ends| MAZE_STYLES.iter().map(move |style| (ends, style)))
    {
        for (seed, format) in (0..4).flat_map(|seed| [(seed, Format::Tiles), (seed, Format::Csv)]) {
            let maze = generated(|settings| {
                (settings.style, settings.ends, settings.seed) = (style, ends, seed.to_string());
                settings.size = Some(Size::new(9, 7));
            });
            let case = format!("{style} {ends:?} {seed} {format}");
            let file = written(&maze, format, |_| {});
            let again = read(&file).unwrap_or_else(|error| panic!("{case}: {error}")).maze;
            let (steps, tiles) = (shortest(&maze).unwrap(), shortest(&again).unwrap());
            // A cell is two tiles, and a gap in the border is one more.
            let expected =
                if style != Style::Corridors { [steps; 2] } else { [2 * steps, 2 * steps + 2] };
            assert!(expected.contains(&tiles), "{case}: {steps} steps, {tiles} tiles");
        }
    }
}

#[test]
fn tiles_keep_crumbs_and_an_outline() {
    let maze = generated(|settings| {
        (settings.mask, settings.crumbs) = (Some(Outline::Ring.into()), Bounded::clamped(3));
    });
    let again = read(written(&maze, Format::Tiles, |_| {})).unwrap().maze;
    assert_eq!(again.crumbs().len(), 3);
    assert_eq!(shortest(&again).unwrap(), 2 * shortest(&maze).unwrap());
}

#[test]
fn a_table_saved_as_decimals_keeps_its_ends() {
    let maze = generated(|settings| settings.ends = Some(Ends::Centre));
    let table = String::from_utf8(written(&maze, Format::Csv, |_| {})).unwrap();
    let decimals = table.replace(',', ".0,").replace('\n', ".0\n");
    assert_eq!(read(decimals).unwrap().maze, read(table).unwrap().maze);
}
