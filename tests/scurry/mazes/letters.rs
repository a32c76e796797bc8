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
    for (text, letters) in [("EMMA", 4), ("Jo Li", 4), ("Zoë", 3), ("王国", 2)] {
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
