//! What SVG and PDF exports hold, warn of and refuse.

use scurry::{
    formats::{self, CellSize, ExportError, ExportOptions, Format, PerPage, Warning},
    maze::{Algorithm, Maze, Shape, Size},
};

use super::{generated, read, samples::sample, written};

fn outcome(
    maze: &Maze,
    format: Format,
    change: impl FnOnce(&mut ExportOptions),
) -> Result<Vec<Warning>, ExportError> {
    let mut options = ExportOptions::default();
    options.format = format;
    change(&mut options);
    formats::write(maze, &options, std::io::sink())
}

fn plain(width: u32, height: u32) -> Maze {
    generated(|settings| {
        settings.size = Some(Size::new(width, height));
        settings.algorithm = Some(Algorithm::BinaryTree);
    })
}

#[test]
fn a_title_is_only_ever_text() {
    let title = "</title><script>&\u{1}";
    let svg = written(&plain(3, 3), Format::Svg, |options| options.title = title.into());
    let expected = "<title>&lt;/title&gt;&lt;script&gt;&amp; </title>";
    assert!(String::from_utf8(svg).unwrap().contains(expected));
}

#[test]
fn the_route_is_one_more_path_on_every_shape() {
    for &shape in Shape::ALL {
        let maze = generated(|settings| settings.shape = shape);
        let paths = |solution| {
            let svg = written(&maze, Format::Svg, |options| options.solution = solution);
            String::from_utf8(svg).unwrap().matches("<path").count()
        };
        assert_eq!(paths(true), paths(false) + 1, "{shape}");
    }
}

#[test]
fn characters_that_the_fonts_lack_are_reported() {
    let warnings = outcome(&plain(3, 3), Format::Pdf, |options| {
        options.title = "Été 迷宫 (☃)\n\\ 🐭☃".into();
    });
    assert_eq!(warnings.unwrap(), [Warning::MissingCharacters { characters: "☃🐭".into() }]);
}

#[test]
fn cells_too_small_for_a_pencil_are_reported() {
    let maze = plain(40, 40);
    let warnings = |per_page| outcome(&maze, Format::Pdf, |options| options.per_page = per_page);
    assert_eq!(warnings(PerPage::One).unwrap(), []);
    assert!(matches!(warnings(PerPage::Six).unwrap()[..], [Warning::SmallCells { .. }]));
}

#[test]
fn a_solution_that_cannot_be_shown_is_reported() {
    let with_route = |maze, format| outcome(maze, format, |options| options.solution = true);
    let (blocked, corridors) = (read(sample("no-route.txt")).unwrap().maze, plain(3, 3));
    assert_eq!(with_route(&blocked, Format::Svg).unwrap(), [Warning::NoRoute]);
    assert_eq!(with_route(&corridors, Format::Classic).unwrap(), [Warning::MarksLeftOut]);
}

#[test]
fn an_oversized_picture_is_told_a_cell_size_that_fits() {
    let maze = plain(1000, 1);
    let draw =
        |cell| outcome(&maze, Format::Png, |options| options.cell_size = CellSize::clamped(cell));
    assert!(matches!(draw(66), Err(ExportError::CellSize { most: 65 })));
    assert_eq!(draw(65).unwrap(), []);
}
