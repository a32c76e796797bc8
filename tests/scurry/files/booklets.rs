//! Sets of mazes that rise, and the pages that they are printed on.

use std::collections::HashSet;

use scurry::maze::{Code, Maze, Position, Shape};

use super::shell::Shell;

fn mazes(flags: &str) -> Vec<Maze> {
    let codes = Shell::new().run(&format!("generate --seed brie --format code {flags}")).out;
    codes.lines().map(|code| code.parse::<Code>().unwrap().build().unwrap()).collect()
}

/// Each page's width and height, in whole points.
fn pages(flags: &str) -> Vec<[u32; 2]> {
    let pdf = Shell::new().run(&format!("generate --format pdf {flags}")).out;
    let size = |rest: &str| {
        let numbers = rest.split(']').next().unwrap().split(' ').rev();
        let sides: Vec<f32> = numbers.take(2).map(|side| side.parse().unwrap()).collect();
        [sides[1] as u32, sides[0] as u32]
    };
    pdf.split("/MediaBox").skip(1).map(size).collect()
}

#[test]
fn a_range_of_levels_rises_in_size_and_in_length_of_route() {
    let set = mazes("--difficulty 1-10");
    let cells: Vec<_> = set.iter().map(|maze| maze.grid().cell_count()).collect();
    assert!(cells.len() == 10 && cells.is_sorted() && cells[9] > 20 * cells[0], "{cells:?}");
    let steps = [0, 4, 9].map(|index| set[index].shortest_route().unwrap().len());
    assert!(steps.is_sorted(), "{steps:?}");
}

#[test]
fn a_given_size_stays_while_the_level_rises() {
    let set = mazes("--difficulty 2-9 --count 3 --size 20");
    assert!(set.iter().all(|maze| maze.grid().cell_count() == 400));
    let levels: Vec<_> = set.iter().map(|maze| maze.figures().difficulty.unwrap().get()).collect();
    assert!(levels[0] <= 3 && levels[2] >= 8 && levels.is_sorted(), "{levels:?}");
}

#[test]
fn every_style_and_shape_can_rise() {
    for flags in [
        "--style field",
        "--style cave",
        "--shape hex",
        "--shape triangle",
        "--shape circle",
        "--mask ring",
        "--keys 4 --crumbs 8",
        "--floors 3 --bridges 50",
    ] {
        let set = mazes(&format!("--difficulty 1-6 --count 3 {flags}"));
        assert_eq!(set.len(), 3, "{flags}");
        assert!(set[0].grid().cell_count() < set[2].grid().cell_count(), "{flags}");
    }
}

#[test]
fn an_age_gives_a_dozen_that_are_smaller_for_the_young() {
    let [young, old] = ["--age 4", "--age 9"].map(mazes);
    assert_eq!((young.len(), old.len()), (12, 12));
    assert!(young[11].grid().cell_count() < old[0].grid().cell_count());
}

#[test]
fn a_range_that_falls_or_is_for_one_maze_is_refused() {
    for line in
        ["generate --difficulty 8-2", "generate --difficulty 0-4", "generate --difficulty 3-"]
    {
        let outcome = Shell::new().run(line);
        assert!(outcome.status == 2 && outcome.messages.contains("the easier first"), "{line}");
    }
}

#[test]
fn answers_are_packed_after_the_mazes() {
    let sheets = "--size 5 --count 13 --per-page 2 --paper letter";
    assert_eq!(pages(sheets), [[612, 792]; 7]);
    assert_eq!(pages(&format!("{sheets} --solution --landscape")), [[792, 612]; 9]);
}

#[test]
fn several_codes_make_one_set() {
    let shell = Shell::new();
    let codes = shell.run("generate --count 3 --size 5 --format code").out;
    let words = codes.trim().replace('\n', " ");
    assert_eq!(shell.run(&format!("generate {words} --format code")).out, codes);
    assert_eq!(pages(&words).len(), 3);
}

#[test]
fn with_a_site_each_maze_links_to_it() {
    let shell = Shell::new();
    let set = "generate --seed brie --count 2 --size 5";
    let pdf = shell.run(&format!("{set} --format pdf --site https://example.org/m/"));
    for code in shell.run(&format!("{set} --format code")).out.lines() {
        assert!(pdf.out.contains(&format!("https://example.org/m/#{code}")), "{code}");
    }
    let uncoded =
        shell.run("generate --mask-text EMMANUEL --format pdf --site https://example.org");
    assert!(uncoded.messages.contains("QR code"), "{}", uncoded.messages);
    assert_eq!(shell.run("generate --format pdf --site javascript:alert(1)").status, 2);
}

#[test]
fn a_book_has_a_cover_a_certificate_and_a_mix_unless_a_kind_is_named() {
    assert_eq!(pages("--age 4 --count 3").len(), 5);
    let set = mazes("--age 7");
    let shapes: HashSet<_> = set.iter().map(|maze| maze.grid().shape()).collect();
    let has = |feature: fn(&Maze) -> bool| set.iter().any(feature);
    assert!(shapes.len() == 4 && has(Maze::is_puzzle) && has(|maze| !maze.gates().is_empty()));
    assert!(
        has(|maze| !maze.crumbs().is_empty())
            && has(|maze| maze.grid().cells().any(|cell| maze.is_solid(cell)))
    );
    for maze in mazes("--age 7 --shape hex") {
        assert!(
            maze.grid().shape() == Shape::Hex
                && maze.crumbs().is_empty()
                && maze.gates().is_empty()
        );
    }
    assert_eq!(Shell::new().run("generate --age 7").status, 0, "text takes only plain squares");
}

#[test]
fn age_4_starts_with_a_few_corridors_and_no_square_maze_is_won_along_its_border() {
    assert!(mazes("--age 4")[0].grid().cell_count() <= 20);
    for flags in
        ["--age 4", "--age 7", "--age 4 --shape square --count 60", "--age 9 --ends corners"]
    {
        for maze in mazes(flags)
            .iter()
            .filter(|maze| maze.grid().shape() == Shape::Square && !maze.is_puzzle())
        {
            let (grid, route) = (maze.grid(), maze.shortest_route().unwrap());
            let is_inside = |&cell| {
                let Position { x, y } = grid.position(cell);
                x > 0 && y > 0 && x + 1 < grid.width() && y + 1 < grid.height()
            };
            assert!(route[1..route.len() - 1].iter().any(is_inside), "{flags}: {:?}", maze.code());
        }
    }
}

#[test]
fn a_cat_page_has_room_for_coins_or_says_that_it_has_not() {
    let warnings = |flags: &str| {
        Shell::new()
            .run(&format!("generate --style puzzle --seed brie --format pdf {flags}"))
            .messages
    };
    assert_eq!(
        warnings(
            "--difficulty 2 --size 8 --flaps 2 --paper letter --title Cats --site https://example.org"
        ),
        ""
    );
    assert_eq!(warnings("--age 4 --count 1 --size 8 --paper letter"), "");
    assert!(warnings("--difficulty 1 --count 2 --per-page 6").contains("too small for coins"));
}

#[test]
fn a_picture_of_a_cat_puzzle_has_the_whole_rule_and_arrows_for_its_answer() {
    let svg = Shell::new().run("generate --style puzzle --difficulty 1 --seed brie --solution --format svg --cell-size 200").out;
    let words: Vec<_> =
        svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next()).collect();
    assert!(
        ["it stays still", "caught and lose"].iter().all(|rule| words.join(" ").contains(rule)),
        "{words:?}"
    );
    assert!(words.last().unwrap().chars().all(|sign| "↑→↓←•| \u{a0}".contains(sign)), "{words:?}");
}
