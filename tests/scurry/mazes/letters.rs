//! Mazes in the shape of a name.

use scurry::{
    formats::text_mask,
    maze::{Maze, Shape, Size},
};

use super::{Ask, open_cells, reachable};

fn spelled(text: &str) -> Ask {
    Ask::default().with(|settings| settings.mask = Some(text_mask(text).unwrap()))
}

/// How many runs of columns hold more than the one corridor that joins two letters.
fn letter_count(maze: &Maze) -> usize {
    let mut heights = vec![0; maze.grid().width() as usize];
    open_cells(maze).for_each(|cell| heights[maze.grid().position(cell).x as usize] += 1);
    heights.split(|&height| height <= 1).filter(|run| !run.is_empty()).count()
}

#[test]
fn the_route_runs_from_the_first_letter_to_the_last() {
    for (text, letters) in [("EMMA", 4), ("Jo L", 3), ("Zoë", 3)] {
        let maze = spelled(text).maze();
        let (grid, width) = (maze.grid(), maze.grid().width());
        assert_eq!(letter_count(&maze), letters, "{text}");
        assert_eq!(reachable(&maze).count(), open_cells(&maze).count(), "{text}");
        let [start, goal] = [maze.start(), maze.goals()[0]].map(|end| grid.position(end).x);
        assert!(start <= 1 && goal + 2 >= width, "{text}: from {start} to {goal} of {width}");
    }
}

#[test]
fn no_stroke_is_lost_on_any_shape() {
    for &shape in Shape::ALL {
        let maze = spelled("i小!").with(|settings| settings.shape = shape).maze();
        assert_eq!(reachable(&maze).count(), open_cells(&maze).count(), "{shape}");
    }
}

#[test]
fn letters_are_centred_in_a_larger_grid() {
    let maze = spelled("HI").with(|settings| settings.size = Some(Size::new(40, 60))).maze();
    let rows = || open_cells(&maze).map(|cell| maze.grid().position(cell).y);
    let (above, below) = (rows().min().unwrap(), 59 - rows().max().unwrap());
    assert!(above > 10 && above.abs_diff(below) <= 1, "{above} {below}");
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let refusal = |text: &str| text_mask(text).unwrap_err().to_string();
    assert!(refusal("Emma 🐭").contains('🐭'));
    assert!([refusal("  "), refusal(&"A".repeat(25))].iter().all(|why| why.contains("1 to 24")));
    let small = spelled("EMMA").with(|settings| settings.size = Some(Size::new(16, 10)));
    assert!(small.refusal().contains("too small for the letters"));
}

#[test]
fn every_character_of_gb_2312_can_be_spelled() {
    let pairs = (0xb0..0xf8_u8).flat_map(|row| (0xa1..0xff_u8).map(move |place| [row, place]));
    // GB 2312 leaves these five places empty.
    let bytes: Vec<_> =
        pairs.filter(|&[row, place]| row != 0xd7 || place < 0xfa).flatten().collect();
    let (characters, ..) = encoding_rs::GBK.decode(&bytes);
    let font =
        ttf_parser::Face::parse(include_bytes!("../../../assets/fonts/names.otf"), 0).unwrap();
    assert_eq!(
        characters.chars().filter(|&character| font.glyph_index(character).is_some()).count(),
        6_763
    );
}

#[test]
fn the_route_of_a_wrapped_name_runs_down_to_its_last_line() {
    let maze = spelled("Mary Elizabeth").maze();
    let [start, goal] = [maze.start(), maze.goals()[0]].map(|end| maze.grid().position(end).y);
    assert!(
        3 * start < maze.grid().height() && 3 * goal > 2 * maze.grid().height(),
        "{start} {goal}"
    );
    assert_eq!(reachable(&maze).count(), open_cells(&maze).count());
}
