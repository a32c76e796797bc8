//! The editor: each tool by pointer and by keys, the verdict, undo, and finishing a maze.

use bevy::{
    camera::visibility::RenderLayers,
    input::ButtonState::{Pressed, Released},
    prelude::{KeyCode::*, *},
};
use scurry::{
    formats::ExportOptions,
    harness::{
        Draft, DraftCheck, DraftRequest, Editor, EditorRequest, Export, ExportRequest, FarView,
        Finding, MazeRequest, MazeView, Pen, PenRequest, PieceKind, Point, Screen, Tool, centre,
    },
    maze::{Axis, Bounded, Cell, Code, Maze, Settings, Shape, Size, Style},
};

use super::{FORKS, Game, harness::square};

/// A place on the draft, in cells from its top left corner.
type Spot = (f32, f32);

impl Game {
    /// On a blank grid. With squares, the start is at the top left and the cheese at the bottom right.
    pub fn editing(shape: Shape, width: u32, height: u32) -> Self {
        let mut game = Self::drawn(FORKS);
        game.ask(EditorRequest::OpenOn(Draft::blank(shape, Size::new(width, height)))).wait(1.0);
        game
    }

    pub fn draft(&self) -> &Maze {
        self.get::<Editor>().draft().maze()
    }

    pub fn with_tool(&mut self, tool: Tool) -> &mut Self {
        self.ask(PenRequest::Choose(tool))
    }

    /// With one spot it is a click.
    pub fn stroke(&mut self, spots: &[Spot]) -> &mut Self {
        self.stroke_with(MouseButton::Left, spots)
    }

    fn stroke_with(&mut self, button: MouseButton, spots: &[Spot]) -> &mut Self {
        for (index, &(x, y)) in spots.iter().enumerate() {
            self.move_pointer(self.get::<MazeView>().to_window(Point::new(x, y)));
            if index == 0 {
                self.other_button(button, Pressed);
            }
            self.frame();
        }
        self.other_button(button, Released).frame()
    }

    fn dab(&mut self, x: u32, y: u32) -> &mut Self {
        self.stroke(&[(x as f32 + 0.5, y as f32 + 0.5)])
    }

    fn finding(&mut self) -> Finding {
        let finding =
            |game: &Self| game.get::<DraftCheck>().finding_on(game.get::<Editor>().draft());
        finding(self.until(|game| finding(game).is_some())).unwrap()
    }

    fn par(&mut self) -> Option<usize> {
        match self.finding() {
            Finding::Winnable { par, .. } => Some(par),
            _ => None,
        }
    }

    fn shaded(&mut self) -> usize {
        self.finding();
        self.get::<DraftCheck>().latest_for(self.get::<Editor>().draft()).unwrap().unreachable.len()
    }

    fn finish_it(&mut self) -> &mut Self {
        let before = self.draft().clone();
        self.tap([KeyF]).until(|game| *game.draft() != before)
    }
}

fn passages(maze: &Maze) -> usize {
    maze.grid().cells().map(|cell| maze.neighbours(cell).count()).sum::<usize>() / 2
}

fn numbers(cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
    cells.into_iter().map(Cell::index).collect()
}

#[test]
fn an_unsteady_drag_draws_one_unbroken_wall_and_a_click_takes_a_piece_out() {
    let mut game = Game::editing(Shape::Square, 5, 4);
    assert_eq!((game.screen(), game.par(), passages(game.draft())), (Screen::Editing, Some(7), 31));

    game.stroke(&[(2.1, 0.1), (1.8, 1.3), (2.25, 2.4), (1.9, 3.9)]);
    assert_eq!(
        (game.finding(), game.shaded(), passages(game.draft())),
        (Finding::CheeseCutOff, 12, 27)
    );
    game.stroke(&[(2.05, 1.5)]);
    assert_eq!((game.par(), game.shaded(), passages(game.draft())), (Some(7), 0, 28));
}

#[test]
fn the_eraser_and_the_right_button_rub_out_walls_and_pieces() {
    let mut game = Game::editing(Shape::Square, 5, 4);
    let blank = game.draft().clone();
    game.stroke(&[(2.0, 0.0), (2.0, 4.0)]).with_tool(Tool::Crumb).dab(3, 1);
    game.stroke_with(MouseButton::Right, &[(2.0, 0.1), (2.0, 3.9)]);
    assert_eq!((passages(game.draft()), game.draft().crumbs().len()), (31, 1));
    assert_eq!(game.with_tool(Tool::Eraser).dab(3, 1).draft(), &blank);
}

#[test]
fn blocks_fill_every_cell_of_a_drag_but_spare_the_mouse() {
    let mut game = Game::editing(Shape::Square, 5, 4);
    let solid = |maze: &Maze| numbers(maze.grid().cells().filter(|&cell| maze.is_solid(cell)));
    game.with_tool(Tool::Solid).stroke(&[(0.5, 0.5), (3.5, 0.5)]);
    assert_eq!(solid(game.draft()), [1, 2, 3]);
    assert_eq!(solid(game.dab(2, 0).draft()), [1, 3]);
    assert_eq!(game.dab(4, 3).told(), ["edit-occupied"]);
}

#[test]
fn the_start_the_cheese_and_crumbs_are_placed_and_set_par() {
    let mut game = Game::editing(Shape::Square, 5, 4);
    game.with_tool(Tool::Start).dab(1, 1).with_tool(Tool::Cheese).dab(3, 1);
    assert_eq!(game.par(), Some(2));
    assert_eq!(game.with_tool(Tool::Crumb).dab(2, 3).par(), Some(6));
    game.with_tool(Tool::Wall).stroke(&[(2.0, 4.0), (2.0, 3.0), (3.0, 3.0), (3.0, 4.0)]);
    assert_eq!((game.finding(), game.shaded()), (Finding::CrumbCutOff, 1));
    assert_eq!(game.with_tool(Tool::Crumb).dab(2, 3).par(), Some(2));

    (0..9).for_each(|index| _ = game.dab(index % 5, index / 5 * 2));
    assert_eq!((game.draft().crumbs().len(), game.told().len()), (8, 1));
}

#[test]
fn a_cat_goes_through_its_kinds_and_makes_the_maze_a_puzzle() {
    let mut game = Game::editing(Shape::Square, 5, 4);
    game.with_tool(Tool::Piece(PieceKind::Cat));
    let kinds = [(); 4].map(|()| game.dab(2, 2).draft().cats()[0]);
    assert_eq!(
        kinds.map(|cat| (cat.steps.get(), cat.first)),
        [(2, Axis::Horizontal), (2, Axis::Vertical), (1, Axis::Horizontal), (1, Axis::Vertical)]
    );
    assert_eq!(game.dab(2, 2).draft().style(), Style::Corridors);
    assert_eq!((game.dab(2, 2).draft().style(), game.finding()), (Style::Puzzle, Finding::Caught));
    assert_eq!(game.tap([KeyT]).finish_work().screen(), Screen::Editing);
    assert_eq!(
        game.told(),
        [
            "rule-cat",
            "rule-vertical-cat",
            "rule-slow-cat",
            "rule-slow-vertical-cat",
            "rule-cat",
            "draft-caught"
        ]
    );
}

#[test]
fn a_hole_lets_only_the_mouse_through() {
    let mut game = Game::editing(Shape::Square, 4, 2);
    game.with_tool(Tool::Piece(PieceKind::Cat))
        .dab(0, 1)
        .with_tool(Tool::Wall)
        .stroke(&[(0.0, 1.0), (1.0, 1.0)]);
    game.stroke(&[(2.0, 0.0), (2.0, 2.0)])
        .with_tool(Tool::Piece(PieceKind::Cat))
        .dab(0, 1)
        .dab(0, 1);
    assert_eq!(game.finding(), Finding::CheeseCutOff);
    assert_eq!(game.with_tool(Tool::Piece(PieceKind::Hole)).stroke(&[(2.0, 0.5)]).par(), Some(4));
    assert_eq!(numbers(game.draft().holes().flatten()), [1, 2]);
}

#[test]
fn ice_is_laid_by_a_drag_and_shortens_par() {
    let mut game = Game::editing(Shape::Square, 5, 4);
    game.with_tool(Tool::Piece(PieceKind::Ice)).stroke(&[(1.5, 0.5), (3.5, 0.5)]);
    assert_eq!((numbers(game.draft().ice()), game.par()), (vec![1, 2, 3], Some(4)));
    assert_eq!(numbers(game.dab(2, 0).draft().ice()), [1, 3]);
}

#[test]
fn a_gate_comes_with_its_key_in_hand() {
    let mut game = Game::editing(Shape::Square, 5, 4);
    assert_eq!(game.with_tool(Tool::Key).told(), ["edit-no-gate"]);
    game.stroke(&[(2.0, 0.0), (2.0, 4.0)])
        .with_tool(Tool::Piece(PieceKind::Gate))
        .stroke(&[(2.0, 0.5)]);
    assert_eq!(game.get::<Pen>().tool, Tool::Key);
    assert_eq!(game.dab(0, 3).par(), Some(13));
    assert_eq!(game.dab(3, 3).finding(), Finding::CheeseCutOff);
}

#[test]
fn keys_alone_draw_a_maze_and_play_it() {
    let mut game = Game::editing(Shape::Square, 3, 2);
    game.tap_with(ShiftLeft, ArrowRight).tap([Digit7, ArrowRight, Space]);
    assert_eq!((numbers(game.draft().crumbs().to_vec()), game.par()), (vec![1], Some(5)));

    assert_eq!(game.tap([KeyT]).finish_work().screen(), Screen::Playing);
    assert!(game.go("DRURD").frame().run().is_won());
    assert_eq!(game.tap([KeyT]).frame().screen(), Screen::Editing);
    assert_eq!(game.tap([KeyU]).par(), Some(3));
}

#[test]
fn a_whole_stroke_is_undone_at_once_and_every_one_can_be_redone() {
    let mut game = Game::editing(Shape::Square, 12, 12);
    let mut drafts = vec![game.draft().clone()];
    for line in 1..12_u8 {
        game.stroke(&[(line.into(), 0.0), (line.into(), 5.0), (line.into(), 11.0)]);
        drafts.push(game.draft().clone());
    }
    for draft in drafts.iter().rev().skip(1) {
        assert_eq!(game.tap_with(ControlLeft, KeyZ).draft(), draft);
    }
    for draft in &drafts[1..] {
        assert_eq!(game.tap_with(ControlLeft, KeyY).draft(), draft);
    }
    assert!(!game.tap([KeyU]).stroke(&[(0.5, 6.0)]).get::<Editor>().can_redo());
}

#[test]
fn a_size_that_goes_down_and_up_again_cuts_nothing() {
    let mut game = Game::editing(Shape::Square, 8, 8);
    let drawn = game.stroke(&[(6.0, 1.0), (6.0, 7.0)]).draft().clone();
    assert_eq!(passages(game.ask(DraftRequest::Resize(Size::new(3, 3))).draft()), 12);
    assert_eq!(game.ask(DraftRequest::Resize(Size::new(8, 8))).draft(), &drawn);
}

#[test]
fn finishing_grows_a_perfect_maze_round_the_drawn_route_in_every_shape() {
    for &shape in Shape::ALL {
        let made = with!(square(6), shape = shape).generate().unwrap();
        let (grid, route) = (made.grid(), made.shortest_route().unwrap());
        let spots =
            Vec::from_iter(route.iter().map(|&cell| centre(grid, cell)).map(|at| (at.x, at.y)));
        let mut game = Game::editing(shape, grid.width(), grid.height());
        game.with_tool(Tool::Start)
            .stroke(&spots[..1])
            .with_tool(Tool::Cheese)
            .stroke(&spots[spots.len() - 1..]);
        let first = game.with_tool(Tool::Route).stroke(&spots).finish_it().draft().clone();
        assert_eq!(first.shortest_route(), Some(route), "{shape}");
        assert_eq!((passages(&first), game.shaded()), (grid.cell_count() - 1, 0), "{shape}");
    }
}

#[test]
fn finishing_keeps_drawn_walls_and_again_gives_another_maze() {
    let mut game = Game::editing(Shape::Square, 9, 9);
    let drawn = game.stroke(&[(4.0, 0.0), (4.0, 7.0)]).draft().clone();
    for _ in 0..2 {
        let grown = game.finish_it().draft();
        let is_kept = |cell| {
            grown.neighbours(cell).all(|next| drawn.neighbours(cell).any(|open| open == next))
        };
        assert!(grown.grid().cells().all(is_kept) && passages(grown) == 80);
    }
    assert_eq!(game.tap([KeyU]).draft(), &drawn);
}

#[test]
fn the_largest_grid_is_drawn_on_judged_and_finished() {
    let mut game = Game::editing(Shape::Square, 100, 100);
    assert_eq!(game.stroke(&[(50.0, 0.0), (50.0, 100.0)]).shaded(), 5_000);
    assert!(game.tap([KeyU]).finish_it().par().unwrap() > 198);
    assert_eq!(game.draft().code(), None);
}

#[test]
fn the_maze_in_play_is_edited_as_a_copy_and_its_run_waits() {
    let mut game = Game::drawn(FORKS);
    game.go("RR").wait(1.0).tap([KeyT]).wait(5.0);
    assert_eq!((game.screen(), game.par()), (Screen::Editing, Some(6)));
    game.stroke(&[(2.5, 1.0)]).go("DD");
    assert_eq!(game.finding(), Finding::CheeseCutOff);

    assert_eq!(game.tap([Escape]).frame().screen(), Screen::Playing);
    assert!(game.clock().millis() < 1_200);
    assert!(game.go("DDRR").frame().run().is_won());
}

#[test]
fn what_cannot_be_drawn_says_why() {
    let reasons = |settings: Settings, tool| {
        Game::with(settings).tap([KeyT]).frame().with_tool(tool).told().first().copied()
    };
    assert_eq!(reasons(square(101), Tool::Wall), Some("edit-too-large"));
    assert_eq!(
        reasons(with!(square(5), floors = Bounded::clamped(2)), Tool::Wall),
        Some("edit-not-flat")
    );
    assert_eq!(
        reasons(with!(square(5), shape = Shape::Hex), Tool::Piece(PieceKind::Cat)),
        Some("edit-not-square")
    );
    assert_eq!(reasons(with!(square(9), style = Style::Cave), Tool::Wall), Some("edit-has-tiles"));
}

#[test]
fn a_drawn_cat_puzzle_is_won_from_its_code_in_another_home() {
    let mut game = Game::editing(Shape::Square, 5, 4);
    game.with_tool(Tool::Piece(PieceKind::Cat))
        .dab(4, 0)
        .with_tool(Tool::Wall)
        .stroke(&[(2.0, 1.0), (5.0, 1.0)]);
    game.stroke(&[(2.0, 0.0), (2.0, 1.0)]).finding();
    let code: Code = game.tap([KeyT]).finish_work().maze().code().unwrap();

    let mut friend = Game::drawn(FORKS);
    friend.ask(MazeRequest::OpenCode(code.to_string()));
    assert_eq!((friend.maze(), friend.maze().cats().len()), (game.maze(), 1));
    assert!(friend.tap([Enter]).win().run().is_won());
}

#[test]
fn every_way_of_seeing_through_the_editor_assists_the_run() {
    let mut game = Game::with(with!(square(6), fog = true));
    assert!(game.tap([KeyT]).frame().tap([Escape]).frame().run().help.assisted);
    assert!(game.tap([KeyR]).finish_work().run().help.assisted);

    let mut game = Game::drawn(FORKS);
    assert!(!game.tap([KeyT]).frame().with_tool(Tool::Crumb).dab(1, 0).run().help.assisted);
    let options = with!(ExportOptions::default(), solution = true);
    game.ask(ExportRequest::Start(Export { path: game.file("maze.txt"), options, count: 1 }));
    assert!(game.run().help.assisted);
}

#[test]
fn a_grid_with_few_walls_is_not_called_hard() {
    let mut game = Game::editing(Shape::Square, 10, 8);
    game.stroke(&[(5.0, 1.0), (5.0, 8.0)]).with_tool(Tool::Start).dab(4, 6);
    let finding = game.with_tool(Tool::Cheese).dab(5, 6).finding();
    assert_eq!(finding, Finding::Winnable { par: 13, difficulty: Some(Bounded::clamped(2)) });
}

#[test]
fn a_flap_turns_round_at_the_second_click_and_goes_at_the_third() {
    let mut game = Game::editing(Shape::Square, 4, 2);
    game.stroke(&[(2.0, 0.0), (2.0, 2.0)]).tap([KeyL]);
    assert_eq!(game.stroke(&[(2.0, 0.5)]).par(), Some(4));
    assert_eq!(game.stroke(&[(2.0, 0.5)]).finding(), Finding::CheeseCutOff);
    assert!(game.draft().is_puzzle());
    assert_eq!(game.stroke(&[(2.0, 0.5)]).par(), Some(4));
    assert!(!game.draft().is_puzzle());
}

#[test]
fn a_crumb_behind_a_flap_leaves_no_way_back() {
    let mut game = Game::editing(Shape::Square, 4, 2);
    game.stroke(&[(3.0, 1.0), (4.0, 1.0)]).with_tool(Tool::Crumb).dab(3, 0);
    game.with_tool(Tool::Piece(PieceKind::Flap)).stroke(&[(3.0, 0.5)]);
    assert_eq!(game.finding(), Finding::NoWayBack);
}

#[test]
fn each_tool_has_a_key_of_its_own() {
    let mut caps: Vec<_> = Tool::all().into_iter().map(Tool::shortcut).collect();
    assert_eq!(caps[..10].concat(), "1234567890");
    caps.sort_unstable();
    caps.dedup();
    assert_eq!(caps.len(), Tool::all().len());
}

#[test]
fn the_whole_of_a_large_drawing_is_one_picture_that_can_be_drawn_on() {
    let mut game = Game::editing(Shape::Square, 100, 100);
    let world = game.app.world_mut();
    let camera =
        world.query_filtered::<&RenderLayers, With<Camera>>().single(world).unwrap().clone();
    let mut pictures = world.query_filtered::<(&RenderLayers, &Visibility), With<FarView>>();
    let (layers, visibility) = pictures.single(world).unwrap();
    assert!(layers.intersects(&camera) && visibility != Visibility::Hidden);
    game.stroke(&[(50.0, 40.5)]);
    assert_eq!(game.draft().neighbours(game.draft().grid().cell(4050).unwrap()).count(), 3);
    assert!(!Game::editing(Shape::Square, 60, 60).get::<MazeView>().is_far);
}
