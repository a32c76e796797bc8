//! A tiny board, painted with egui, on which one rule of the game plays itself over and over. It is
//! played by the real rules, so it cannot disagree with them.

use std::{f32::consts::PI, time::Duration};

use bevy_egui::egui::{Color32, Id, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, vec2};

use crate::{
    art::{
        Drawing,
        actors::{CatPose, MousePose, Wearer},
        example::{COLUMNS, Example, ROWS},
        look::{self, Figure, Form, Life, Role},
    },
    maze::{
        Cell, Edge, Maze, Point, Rule,
        rules::{self, Move, State},
    },
    window::{
        board::masonry::face_of,
        kit::model::Model,
        motion::{
            acts::{Acts, Gait},
            poses::{self, Posed, beat},
        },
        theme::palette::GATE_COLOURS,
    },
};

/// The thickness of a wall, in cells.
const WALL_WIDTH: f32 = 0.14;
/// How long a turn takes with a cat and without, in seconds.
const TURN: (f32, f32) = (1.6, 0.75);
/// How long the board is still before the first move and after the last, in seconds.
const PAUSE: f32 = 0.9;
/// After this many seconds it rests until it is pointed at, so that a waiting game can sleep.
const LONGEST: f32 = 30.0;
const FRAME: Duration = Duration::from_millis(33);

struct Board<'a, 'm> {
    painter: Painter,
    model: &'a Model<'m>,
    /// The top left corner of the picture on screen.
    corner: Pos2,
    /// The side of a cell, in points.
    cell: f32,
    /// With reduced motion, each step is shown at once.
    is_still: bool,
}

/// One turn of an example, part of the way through.
struct Moment<'a> {
    maze: &'a Maze,
    before: State,
    after: State,
    made: Option<Move>,
    acts: Acts,
    /// How much of the mouse's move is over, from 0 to 1, and of the cat's two steps, from 0 to 2.
    mouse: f32,
    cat: f32,
    seconds: f32,
}

/// Shows the demonstration of `rule`, with cells that are `cell` points wide.
pub fn show(ui: &mut Ui, rule: Rule, cell: f32, is_still: bool, model: &Model) {
    let (rect, response) =
        ui.allocate_exact_size(vec2(COLUMNS.into(), ROWS.into()) * cell, Sense::hover());
    let seconds = seconds_shown(ui, rule, response.contains_pointer());
    let board = Board { painter: ui.painter().clone(), model, corner: rect.min, cell, is_still };
    board.floor();
    match rule {
        Rule::Piece(kind, variant) => board.example(&Example::of(kind, variant), seconds),
        Rule::Bridge => board.bridge(seconds),
        Rule::Stairs => board.stairs(seconds),
    }
}

/// How long this rule has been playing, or 0 once it has come to rest.
fn seconds_shown(ui: &Ui, rule: Rule, is_pointed_at: bool) -> f32 {
    let (id, pass, step) = (
        Id::new(("demonstration", rule.name())),
        ui.ctx().cumulative_pass_nr(),
        ui.input(|input| input.unstable_dt.min(0.1)),
    );
    let (last_pass, seconds) = ui.data(|data| data.get_temp::<(u64, f32)>(id)).unwrap_or_default();
    let is_restarted = last_pass + 1 < pass || (is_pointed_at && seconds >= LONGEST);
    let seconds = if is_restarted { 0.0 } else { seconds + step };
    ui.data_mut(|data| data.insert_temp(id, (pass, seconds)));
    if seconds >= LONGEST {
        return 0.0;
    }
    ui.ctx().request_repaint_after(FRAME);
    seconds
}

impl Board<'_, '_> {
    fn example(&self, example: &Example, seconds: f32) {
        let Some(maze) = example.maze() else { return };
        let (moment, grid) = (self.moment(&maze, &example.moves(), seconds), maze.grid());
        // What the mouse changes is shown changed once it has arrived.
        let figures =
            look::board(&maze, if moment.mouse > 0.8 { moment.after } else { moment.before });
        for figure in &figures {
            if let Form::Ice(cell) = figure.form {
                self.painter.rect_filled(
                    self.square(grid.centre(cell), 1.0),
                    0,
                    self.model.palette.ice,
                );
            }
        }
        for edge in example.walls.iter().flat_map(|&pair| look::edges_across(grid, pair.map(Cell)))
        {
            self.wall(edge);
        }
        for figure in figures {
            // Most examples are not about the cheese, which every maze must have somewhere.
            if example.cheese.is_some()
                || !matches!(figure.form, Form::Standing { role: Role::Cheese, .. })
            {
                self.figure(figure, &moment);
            }
        }
    }

    fn moment<'a>(&self, maze: &'a Maze, moves: &[Move], seconds: f32) -> Moment<'a> {
        let length = if maze.cats().is_empty() { TURN.1 } else { TURN.0 };
        let turns = self.looped(seconds, length * moves.len() as f32) * moves.len() as f32;
        let turn = (turns as usize).min(moves.len() - 1);
        let play = |state, &made: &Move| {
            rules::advance(maze, state, made).map_or(state, |turn| turn.state)
        };
        let before = moves[..turn].iter().fold(State::start(maze), play);
        let (made, into_turn) = (Some(moves[turn]), (turns - turn as f32) * length);
        let part = |begins: f32, lasts: f32| {
            let over = ((into_turn - begins) / lasts).clamp(0.0, 1.0);
            if self.is_still { over.round() } else { over }
        };
        let (mouse, cat) = (part(0.0, 0.5), part(0.55, 0.35) + part(0.95, 0.35));
        Moment {
            maze,
            before,
            after: play(before, &moves[turn]),
            made,
            acts: Acts::of(maze, before, made),
            mouse,
            cat,
            seconds,
        }
    }

    /// How much is over, from 0 to 1, of something that takes `length` seconds and repeats after a
    /// pause.
    fn looped(&self, seconds: f32, length: f32) -> f32 {
        ((seconds % (length + 2.0 * PAUSE) - PAUSE) / length).clamp(0.0, 1.0)
    }

    /// Paints one thing that stands on the board or lies across a passage.
    fn figure(&self, Figure { form, life, .. }: Figure, moment: &Moment) {
        let grid = moment.maze.grid();
        let edges = || look::edges_across(grid, form.cells());
        match (form, life) {
            // Ice was painted first, so that it lies under the walls.
            (Form::Ice(_), _) => {}
            (Form::Standing { role: Role::Mouse, .. }, _) => self.mouse(moment),
            (Form::Standing { drawing: Drawing::TaggedCat(coat), .. }, Life::Follows(slot)) => {
                let (at, (pose, is_mirrored)) = self.cat(moment, slot);
                self.picture(Drawing::Cat(coat, pose), at, 1.0, is_mirrored);
            }
            (Form::Standing { drawing, .. }, Life::Follows(slot)) => {
                let [from, to] =
                    [moment.before, moment.after].map(|state| grid.centre(state.place(slot)));
                self.picture(drawing, from.lerp(to, moment.mouse), 0.9, false);
            }
            (Form::Standing { cell, drawing, .. }, _) => {
                self.picture(drawing, grid.centre(cell), 0.72, false)
            }
            (Form::Gap(_), _) => {
                for edge in edges() {
                    self.wall(edge);
                    self.picture(Drawing::MouseHole, edge.at(0.5), 0.6, false);
                }
            }
            (Form::Bars(_, colour), _) => {
                for edge in edges() {
                    self.line(edge.at(0.0), edge.at(1.0), GATE_COLOURS[colour]);
                }
            }
            (Form::Badge(_, drawing), _) => {
                for edge in edges() {
                    self.picture(drawing, edge.at(0.5), 0.6, false);
                }
            }
            (Form::Pointer(passage, drawing), _) => {
                let (centre, up) = look::pointer_pose(grid, passage);
                self.model.pictures.paint_turned(
                    drawing,
                    &self.painter,
                    self.square(centre, 1.0),
                    up.x.atan2(-up.y),
                );
            }
        }
    }

    fn mouse(&self, moment: &Moment) {
        let [from, to] =
            [moment.before, moment.after].map(|state| moment.maze.grid().centre(state.cell()));
        let (x, y) = moment.made.map_or((0.0, 0.0), |made| {
            made.sign([(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, 0.0)])
        });
        let (heading, mut at) = (Point::new(x, y), from.lerp(to, moment.mouse));
        let is_bump = from == to && moment.acts.gait != Gait::Wait;
        let posed = if moment.after.is_caught() && moment.cat > 1.5 {
            at = at + Point::new(0.12, 0.0);
            (MousePose::Start, false)
        } else if moment.mouse == 0.0 || moment.mouse == 1.0 {
            (
                if moment.after.is_won(moment.maze) && moment.mouse == 1.0 {
                    MousePose::Cheer
                } else {
                    MousePose::Stand
                },
                x < 0.0,
            )
        } else if is_bump {
            at = at + heading * (0.15 * (moment.mouse * PI).sin());
            poses::mouse_going(Gait::Push, heading, false)
        } else {
            poses::mouse_going(moment.acts.gait, heading, beat(4.0 * moment.mouse))
        };
        self.posed_mouse(at, posed);
    }

    fn cat(&self, moment: &Moment, cat: usize) -> (Point, Posed<CatPose>) {
        let (acts, grid, step) =
            (moment.acts.cats[cat], moment.maze.grid(), usize::from(moment.cat > 1.0));
        let ([from, to], over) = (
            [step, step + 1].map(|index| grid.centre(acts.cells[index])),
            moment.cat - step as f32,
        );
        // A cat that has caught the mouse stops short, so that both can be seen.
        let is_last_step = moment.after.is_caught() && to == grid.centre(moment.after.cell());
        let at = from.lerp(to, over)
            - Point::new(
                if is_last_step { 0.55 * if from == to { 1.0 } else { over } } else { 0.0 },
                0.0,
            );
        match acts.blocked {
            _ if from != to && over > 0.0 && over < 1.0 => {
                (at, poses::cat_stalking(to - from, beat(2.0 * over)))
            }
            Some(wall) if from == to && moment.cat > 0.0 => {
                (at, poses::cat_pawing(wall, !self.is_still && beat(7.0 * moment.seconds)))
            }
            _ => (at, poses::cat_watching(grid.centre(moment.after.cell()) - at)),
        }
    }

    /// The mouse walks under a bridge.
    fn bridge(&self, seconds: f32) {
        let walked = self.walked(seconds);
        self.posed_mouse(
            Point::new(0.5 + walked, 1.0),
            poses::mouse_going(Gait::Walk, Point::new(1.0, 0.0), beat(3.0 * walked)),
        );
        let deck = Rect::from_min_max(self.at(Point::new(1.6, 0.0)), self.at(Point::new(2.4, 2.0)));
        self.painter.rect_filled(deck, 0, self.model.palette.wood);
        for x in [1.6, 2.4] {
            self.line(Point::new(x, 0.0), Point::new(x, 2.0), self.model.palette.wall);
        }
    }

    /// The mouse climbs three steps to the cheese.
    fn stairs(&self, seconds: f32) {
        const RISE: f32 = 0.36;
        for step in [1.0, 2.0, 3.0] {
            let step = Rect::from_min_max(
                self.at(Point::new(step, 2.0 - RISE * step)),
                self.at(Point::new(4.0, 2.0)),
            );
            self.painter.rect_filled(step, 3, self.model.palette.guide);
        }
        self.picture(Drawing::Cheese, Point::new(3.5, 0.62), 0.65, false);
        let walked = self.walked(seconds);
        let at = Point::new(0.5 + walked, 1.55 - RISE * walked - 0.25 * (walked * PI).sin().abs());
        let pose = if walked == 3.0 {
            (MousePose::Cheer, false)
        } else {
            poses::mouse_going(Gait::Walk, Point::new(1.0, 0.0), beat(3.0 * walked))
        };
        self.posed_mouse(at, pose);
    }

    /// How many cells the mouse has come, in a walk across the board.
    fn walked(&self, seconds: f32) -> f32 {
        let cells = 3.0 * self.looped(seconds, 3.0 * TURN.1);
        if self.is_still { cells.round() } else { cells }
    }

    fn at(&self, point: Point) -> Pos2 {
        self.corner + vec2(point.x, point.y) * self.cell
    }

    fn square(&self, centre: Point, size: f32) -> Rect {
        Rect::from_center_size(self.at(centre), Vec2::splat(size * self.cell))
    }

    fn floor(&self) {
        let palette = self.model.palette;
        for (x, y) in (0..COLUMNS).flat_map(|x| (0..ROWS).map(move |y| (x, y))) {
            let colour = palette
                .floor
                .lerp_to_gamma(palette.wall, if (x + y) % 2 == 0 { 0.07 } else { 0.15 });
            self.painter.rect_filled(
                self.square(Point::new(f32::from(x) + 0.5, f32::from(y) + 0.5), 1.0),
                0,
                colour,
            );
        }
    }

    fn posed_mouse(&self, at: Point, (pose, is_mirrored): Posed<MousePose>) {
        self.picture(Drawing::Mouse(Wearer::Player, pose), at, 0.92, is_mirrored);
    }

    fn picture(&self, drawing: Drawing, at: Point, size: f32, is_mirrored: bool) {
        self.model.pictures.paint_facing(
            drawing,
            &self.painter,
            self.square(at, size),
            is_mirrored,
        );
    }

    fn wall(&self, edge: Edge) {
        let (top, foot) = (self.model.palette.wall_tops[0], Point::new(0.0, 0.08));
        self.line(edge.at(0.0) + foot, edge.at(1.0) + foot, face_of(top));
        self.line(edge.at(0.0), edge.at(1.0), top);
    }

    fn line(&self, from: Point, to: Point, colour: Color32) {
        self.painter.line_segment(
            [self.at(from), self.at(to)],
            Stroke::new(WALL_WIDTH * self.cell, colour),
        );
    }
}
