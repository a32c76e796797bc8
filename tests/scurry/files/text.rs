//! The text forms, their ends, and their mistakes.

use scurry::{
    formats::{self, Note},
    maze::Position,
};

use super::{read, refusal, shortest, steps};

fn ends(text: &str, from: Option<(u32, u32)>, to: Option<(u32, u32)>) -> [(u32, u32); 2] {
    let [from, to] = [from, to].map(|end| end.map(|(x, y)| Position::new(x, y)));
    let maze = formats::read(text.as_bytes(), from, to).unwrap().maze;
    [maze.start(), maze.goals()[0]].map(|cell| maze.grid().position(cell)).map(|at| (at.x, at.y))
}

#[test]
fn tiles_may_be_spelled_and_separated_in_many_ways() {
    const ROWS: [&str; 4] = ["#.###", "#...#", "###.#", "###.#"];
    let expected = read(ROWS.join("\n")).unwrap().maze;
    assert_eq!(shortest(&expected), Some(5));
    let spellings = [
        ("@", " ", ""),
        ("%", ".", " "),
        ("■", " ", " "),
        ("██", "  ", ""),
        ("##", "..", ""),
        ("1", "0", ""),
        ("1", "0", " "),
        ("1", "0", "  "),
        ("1", "0", ", "),
        ("1", "0", "\t"),
        ("#", "", ";"),
        ("\"1\"", "\"0\"", ","),
        ("1.0", "0.0", ","),
        ("1E+00", "0E+00", ";"),
        ("1.000e+00", "0.000e+00", " "),
    ];
    for (wall, floor, between) in spellings {
        let spell = |tile| if tile == '#' { wall } else { floor };
        let rows = ROWS.map(|row| row.chars().map(spell).collect::<Vec<_>>().join(between));
        assert_eq!(read(rows.join("\n")).unwrap().maze, expected, "{rows:?}");
    }
    let list = "[[1, 0, 1, 1, 1],\n [1, 0, 0, 0, 1],\n [1, 1, 1, 0, 1],\n [1, 1, 1, 0, 1]]";
    assert_eq!(read(list).unwrap().maze, expected);
}

#[test]
fn a_wide_tile_at_the_end_of_a_row_may_be_a_mark_and_a_space() {
    assert_eq!(steps("####..\n..S E \n####C "), Some(3));
}

#[test]
fn thin_walls_may_be_drawn_in_many_ways() {
    let expected = read("+--+--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+--+").unwrap().maze;
    let drawings = [
        "+-+-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+-+",
        "o---o---o---o\n|       |   |\no---o   o   o\n|           |\no---o---o---o",
        "+-----+--+\n|     |  |\n+---  |  |\n|        |\n+--------+",
        "+--+--+--+\n|     |  |\n|     |  |\n+--+  +  +\n|        |\n|        |\n+--+--+--+",
        "┌───────┬───┐\n│       │   │\n├───╴   ╵   │\n│           │\n└───────────┘",
        "╔═══╦═╗\n╠═╴ ╵ ║\n╚═════╝",
        "┌─┬┐\n├╴╵│\n└──┘",
        " _____\n|_  | |\n|_____|",
        " _ _ _\n|_  | |\n|_ _ _|",
        ".__.__.__.\n|__   |  |\n|__.__.__|",
    ];
    for drawing in drawings {
        let maze = read(drawing).map(|import| import.maze).map_err(|error| error.to_string());
        assert_eq!(maze.as_ref(), Ok(&expected), "\n{drawing}");
    }
}

#[test]
fn a_map_has_terrain_and_no_marks() {
    let map = "type octile\nheight 3\nwidth 4\nmap\n@OT@\n@SW.\n@G..\n";
    let (from, to) = (Position::new(1, 1), Position::new(3, 1));
    let maze = formats::read(map.as_bytes(), Some(from), Some(to)).unwrap().maze;
    assert_eq!(shortest(&maze), Some(4));
    assert!(refusal(map).contains("--from"));
    assert!(refusal(map.replace("height 3", "height 4")).starts_with("line 8:"));
    assert!(refusal(map.replace("@SW.", "@SW")).starts_with("line 6: this row has 3"));
    assert!(refusal(map.replace(" 3", " 90000").replace(" 4", " 90000")).starts_with("too large"));
}

#[test]
fn dots_round_open_ground_are_no_walls() {
    for middle in [".  #   .", ".      ."] {
        assert_eq!(steps(format!("S.......\n{middle}\n.      .\n.......E")), Some(10), "{middle}");
    }
    let walled = "#########\n#S  #  E#\n### # ###\n#       #\n#########";
    assert_eq!(steps(walled.replace('#', ".")), Some(10));
}

#[test]
fn many_goals_are_no_walls() {
    assert_eq!(steps("S...EEEE\n....EEEE"), Some(4));
}

#[test]
fn two_gaps_are_the_ends_top_or_left_first() {
    assert_eq!(ends("### #\n#   #\n# ###", None, None), [(3, 0), (1, 2)]);
    assert_eq!(ends("#S##\n#\n####", None, None), [(1, 0), (3, 1)]);
    assert_eq!(ends("#####\n.....\n#####", None, None), [(0, 1), (4, 1)]);
    assert_eq!(ends("#   ###\n#     #\n##### #", None, None), [(2, 0), (5, 2)]);
}

#[test]
fn one_mark_or_flag_leaves_the_other_end_to_a_gap() {
    let two_gaps = "# ###\n#   #\n### #";
    assert_eq!(ends("# ###\n#   #\n###S#", None, None), [(3, 2), (1, 0)]);
    assert_eq!(ends("# ###\n#  S#\n### #", None, None), [(3, 1), (1, 0)]);
    assert_eq!(ends("# ###\n#  E#\n#####", None, None), [(1, 0), (3, 1)]);
    assert_eq!(ends(two_gaps, Some((3, 2)), None), [(3, 2), (1, 0)]);
    assert_eq!(ends(two_gaps, Some((2, 1)), None), [(2, 1), (3, 2)]);
    assert_eq!(ends(two_gaps, None, Some((2, 1))), [(1, 0), (2, 1)]);
}

#[test]
fn flags_override_marks_even_contradictory_ones() {
    assert_eq!(ends("######\n#S SE#\n######", Some((2, 1)), None), [(2, 1), (4, 1)]);
    assert_eq!(ends("######\n#S  E#\n######", Some((4, 1)), Some((1, 1))), [(4, 1), (1, 1)]);
}

#[test]
fn a_closed_border_is_crossed_from_corner_to_corner_and_says_so() {
    let notes = read("#####\n#   #\n#   #\n#####").unwrap().notes;
    let (start, goal) = (Position::new(1, 1), Position::new(3, 2));
    assert_eq!(notes, [Note::StartAssumed { at: start }, Note::GoalAssumed { at: goal }]);
}

#[test]
fn the_nearest_of_several_goals_counts() {
    assert_eq!(steps("#########\n#G   S G#\n#########"), Some(2));
}

#[test]
fn a_mistake_is_located_and_never_guessed_at() {
    let mistakes = [
        ("#####\n#S?E#\n#####", "line 2, column 3: '?'"),
        ("##X##\n#S E#\n#####", "line 1, column 3: 'X'"),
        ("#####\n#S  #\noops\n#  E#\n#####", "line 3, column 1: 'o'"),
        ("#####\n#S#E##\n#####", "line 2: this row has 6 tiles, where the others have 5"),
        ("##\n#####\n#S E#\n#####", "line 1: this row has 2 tiles"),
        ("#####\n#S.#\n#..E#\n#####", "line 2: this row has 4 tiles"),
        ("1,0,1,1,1\n1,0,,0,1\n1,1,1,0,1", "line 2: this row has 4 tiles"),
        ("1,0,1,NaN,1,1\n1,0,0,0,0,1\n1,1,1,1,0,1", "line 1, column 7: 'N'"),
        ("1,0,1\n1,10,1\n1,0,1", "line 2, column 4: '0'"),
        ("+--+--+\n|S  |E|\n+--+--+", "line 2, column 5: this is out of line"),
        ("+--+--+\n|S  E |\n+- +--+", "line 3, column 3: this is out of line"),
        ("+--+--+\n|S  E |\n+--+  +\n|     |", "line 4, column 1: this is out of line"),
        ("# ###\n#   #\n#####", "gaps (1): give --from"),
        ("# # #\n#   #\n## ##", "gaps (3): give --from"),
        ("", "no maze found"),
        ("Dear diary,\ntoday I got lost.", "no maze found"),
        ("GIF89a\x01\0\x01\0", "damaged or cut short"),
        ("%PDF-1.7", "this is a PDF"),
    ];
    for (text, expected) in mistakes {
        let message = refusal(text);
        assert!(message.contains(expected), "\n{text}\n{message}");
    }
}
