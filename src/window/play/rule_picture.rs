//! A small board, painted with egui, that illustrates one rule of the game for the player.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, vec2};

use crate::{
    art::{
        Drawing,
        example::{COLUMNS, Example, ROWS},
        look::{self, Form, Role},
    },
    maze::{Cell, Grid, Point, Rule, rules::State},
    window::{
        kit::{model::Model, style::bold_font},
        theme::palette::GATE_COLOURS,
    },
};

/// The thickness of a wall, in cells.
const WALL_WIDTH: f32 = 0.13;

/// Paints the picture. Its methods take places in cells, counted from the middle of the top left
/// one.
struct Board<'a, 'm> {
    painter: &'a Painter,
    model: &'a Model<'m>,
    /// The top left corner of the picture on screen.
    corner: Pos2,
    /// The side of a cell, in points.
    cell: f32,
}

/// Shows the picture of `rule` with cells that are `cell` points wide, and returns its rectangle.
pub fn show(ui: &mut Ui, rule: Rule, cell: f32, model: &Model) -> Rect {
    let (rect, _) =
        ui.allocate_exact_size(vec2(COLUMNS.into(), ROWS.into()) * cell, Sense::hover());
    let board = Board { painter: ui.painter(), model, corner: rect.min, cell };
    board.floor();
    match rule {
        Rule::Piece(kind, variant) => board.example(&Example::of(kind, variant)),
        Rule::Bridge => board.bridge(),
        Rule::Stairs => board.stairs(),
    }
    rect
}

impl Board<'_, '_> {
    /// Paints the tiny maze that shows a piece at work, with any arrow, numbered steps or cross.
    fn example(&self, example: &Example) {
        let Some(maze) = example.maze() else { return };
        let (grid, wall) = (maze.grid(), self.model.palette.wall);
        let centre = |cell| spot(grid.centre(cell));
        let figures = look::board(&maze, State::start(&maze));
        for figure in &figures {
            if let Form::Ice(cell) = figure.form {
                self.tile(centre(cell), self.model.palette.ice);
            }
        }
        for edge in example.walls.iter().flat_map(|&pair| look::edges_across(grid, pair.map(Cell)))
        {
            self.wall(spot(edge.at(0.0)), spot(edge.at(1.0)), wall);
        }
        if let Some(cell) = example.arrow_to {
            self.arrow((0.5, 0.0), (f32::from(cell) + 0.1, 0.0));
        }
        for figure in figures {
            // Most examples are not about the cheese, which every maze must have somewhere.
            if example.cheese.is_some()
                || !matches!(figure.form, Form::Standing { role: Role::Cheese, .. })
            {
                self.figure(figure.form, grid);
            }
        }
        for (number, &cell) in (1..).zip(example.steps) {
            self.badge(number, centre(Cell(cell)));
        }
        if let Some(cell) = example.barred {
            self.badge("×", centre(Cell(cell)));
        }
    }

    /// Paints one thing that stands on the board or lies across a passage.
    fn figure(&self, form: Form, grid: Grid) {
        match form {
            // Ice was painted first, so that it lies under the walls and the arrow.
            Form::Ice(_) => {}
            Form::Standing { cell, drawing, role } => {
                let size = match role {
                    Role::Mover => 0.95,
                    Role::Mouse | Role::Pickup => 0.85,
                    Role::Cheese | Role::Crumb | Role::Fixture => 0.7,
                };
                self.picture(drawing, spot(grid.centre(cell)), size);
            }
            Form::Gap(passage) => {
                for edge in look::edges_across(grid, passage) {
                    for stroke in look::gap_strokes(edge, WALL_WIDTH) {
                        self.wall(spot(stroke.from), spot(stroke.to), self.model.palette.wall);
                    }
                }
            }
            Form::Bars(passage, colour) => {
                for edge in look::edges_across(grid, passage) {
                    self.wall(spot(edge.at(0.0)), spot(edge.at(1.0)), GATE_COLOURS[colour]);
                }
            }
            Form::Badge(passage, drawing) => {
                for edge in look::edges_across(grid, passage) {
                    self.picture(drawing, spot(edge.at(0.5)), 0.6);
                }
            }
            Form::Pointer(passage, drawing) => {
                let (centre, up) = look::pointer_pose(grid, passage);
                self.model.pictures.paint_turned(
                    drawing,
                    self.painter,
                    self.square(spot(centre), 1.0),
                    up.x.atan2(-up.y),
                );
            }
        }
    }

    fn bridge(&self) {
        let palette = self.model.palette;
        self.arrow((0.5, 0.5), (3.2, 0.5));
        self.painter.rect_filled(
            Rect::from_min_max(self.at((1.6, -0.5)), self.at((2.4, 1.5))),
            0,
            palette.wood,
        );
        for x in [1.6, 2.4] {
            self.wall((x, -0.5), (x, 1.5), palette.wall);
        }
        self.picture(Drawing::Mouse, (0.0, 0.5), 0.85);
    }

    fn stairs(&self) {
        for step in [1.0, 2.0, 3.0] {
            let top = 1.5 - 0.45 * step;
            self.painter.rect_filled(
                Rect::from_min_max(self.at((step - 0.5, top)), self.at((3.5, 1.5))),
                3,
                self.model.palette.guide,
            );
        }
        self.picture(Drawing::Cheese, (3.0, -0.17), 0.65);
        self.picture(Drawing::Mouse, (0.0, 1.0), 0.85);
    }

    /// Converts a place on the board to a position on screen.
    fn at(&self, (x, y): (f32, f32)) -> Pos2 {
        self.corner + vec2(x + 0.5, y + 0.5) * self.cell
    }

    fn square(&self, at: (f32, f32), size: f32) -> Rect {
        Rect::from_center_size(self.at(at), Vec2::splat(size * self.cell))
    }

    fn floor(&self) {
        let colour = self.model.palette.floor.lerp_to_gamma(self.model.palette.wall, 0.08);
        for y in 0..ROWS {
            for x in 0..COLUMNS {
                self.tile((x.into(), y.into()), colour);
            }
        }
    }

    fn tile(&self, at: (f32, f32), colour: Color32) {
        self.painter.rect_filled(self.square(at, 0.95), 4, colour);
    }

    fn picture(&self, picture: Drawing, at: (f32, f32), size: f32) {
        self.model.pictures.paint(picture, self.painter, self.square(at, size));
    }

    fn wall(&self, from: (f32, f32), to: (f32, f32), colour: Color32) {
        self.painter.line_segment(
            [self.at(from), self.at(to)],
            Stroke::new(WALL_WIDTH * self.cell, colour),
        );
    }

    fn arrow(&self, from: (f32, f32), to: (f32, f32)) {
        let (tip, stroke) = (self.at(to), Stroke::new(0.08 * self.cell, self.model.palette.trail));
        let barb = |y: f32| tip + vec2(-0.2, y) * self.cell;
        self.painter.line_segment([self.at(from), tip], stroke);
        self.painter.line(vec![barb(-0.2), tip, barb(0.2)], stroke);
    }

    fn badge(&self, sign: impl ToString, at: (f32, f32)) {
        let palette = self.model.palette;
        self.painter.circle_filled(self.at(at), 0.3 * self.cell, palette.action);
        self.painter.text(
            self.at(at),
            Align2::CENTER_CENTER,
            sign,
            bold_font(0.42 * self.cell),
            palette.inverse_text,
        );
    }
}

/// Converts a point of a maze to a place on the board. A maze counts from the corner of its first
/// cell, and the board from that cell's middle.
fn spot(point: Point) -> (f32, f32) {
    (point.x - 0.5, point.y - 0.5)
}
