//! A small board that shows one rule.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, vec2};

use super::{model::Model, style::bold_font};
use crate::{art::Drawing, maze::Rule, window::palette::GATE_COLOURS};

const COLUMNS: u8 = 4;
const ROWS: u8 = 2;

/// Places are in cells, from the middle of the top left one.
struct Board<'a, 'm> {
    painter: &'a Painter,
    model: &'a Model<'m>,
    corner: Pos2,
    cell: f32,
}

/// `cell` is in points. Returns its place.
pub fn show(ui: &mut Ui, rule: Rule, cell: f32, model: &Model) -> Rect {
    let (rect, _) =
        ui.allocate_exact_size(vec2(COLUMNS.into(), ROWS.into()) * cell, Sense::hover());
    let board = Board { painter: ui.painter(), model, corner: rect.min, cell };
    board.floor(|x, y| rule == Rule::Ice && y == 0 && (1..=2).contains(&x));
    let (mouse, steps): (_, &[_]) = match rule {
        Rule::Cat => {
            board.wall((1.5, -0.5), (1.5, 0.5), model.palette.wall);
            ((3.0, 1.0), &[(1.0, 0.0), (1.0, 1.0)])
        }
        Rule::VerticalCat => ((3.0, 1.0), &[(0.0, 1.0), (1.0, 1.0)]),
        Rule::SlowCat => ((3.0, 1.0), &[(1.0, 0.0)]),
        Rule::SlowVerticalCat => ((3.0, 1.0), &[(0.0, 1.0)]),
        Rule::Hole => {
            for (from, to) in [(-0.5, -0.22), (0.22, 0.78), (1.22, 1.5)] {
                board.wall((1.5, from), (1.5, to), model.palette.wall);
            }
            [-0.22, 0.22, 0.78, 1.22]
                .into_iter()
                .for_each(|y| board.wall((1.38, y), (1.62, y), model.palette.wall));
            board.arrow((0.5, 0.0), (3.0, 0.0));
            board.picture(Drawing::CATS[0], (0.85, 1.0), 0.95);
            board.badge("×", (2.1, 1.0));
            ((0.0, 0.0), &[])
        }
        Rule::Ice => {
            board.arrow((0.5, 0.0), (3.0, 0.0));
            ((0.0, 0.0), &[])
        }
        Rule::Bridge => {
            board.arrow((0.5, 0.5), (3.2, 0.5));
            board.painter.rect_filled(
                Rect::from_min_max(board.at((1.6, -0.5)), board.at((2.4, 1.5))),
                0,
                model.palette.wood,
            );
            [1.6, 2.4]
                .into_iter()
                .for_each(|x| board.wall((x, -0.5), (x, 1.5), model.palette.wall));
            ((0.0, 0.5), &[])
        }
        Rule::Stairs => {
            for step in [1.0, 2.0, 3.0] {
                let top = 1.5 - 0.45 * step;
                board.painter.rect_filled(
                    Rect::from_min_max(board.at((step - 0.5, top)), board.at((3.5, 1.5))),
                    3,
                    model.palette.guide,
                );
            }
            board.picture(Drawing::Cheese, (3.0, -0.17), 0.65);
            ((0.0, 1.0), &[])
        }
        Rule::Gate => {
            board.wall((2.5, -0.5), (2.5, 0.5), GATE_COLOURS[0]);
            board.wall((2.5, 0.5), (2.5, 1.5), model.palette.wall);
            board.picture(Drawing::LOCKS[0], (2.5, 0.0), 0.6);
            board.picture(Drawing::KEYS[0], (1.0, 1.0), 0.85);
            board.picture(Drawing::Cheese, (3.1, 1.0), 0.7);
            ((0.0, 0.0), &[])
        }
    };
    if let Some(&cat) = Drawing::CATS.get(rule as usize) {
        board.picture(cat, (0.0, 0.0), 0.95);
    }
    (1..).zip(steps).for_each(|(number, &at)| board.badge(number, at));
    board.picture(Drawing::Mouse, mouse, 0.85);
    rect
}

impl Board<'_, '_> {
    fn at(&self, (x, y): (f32, f32)) -> Pos2 {
        self.corner + vec2(x + 0.5, y + 0.5) * self.cell
    }

    fn square(&self, at: (f32, f32), size: f32) -> Rect {
        Rect::from_center_size(self.at(at), Vec2::splat(size * self.cell))
    }

    fn floor(&self, is_ice: impl Fn(u8, u8) -> bool) {
        let palette = self.model.palette;
        for (x, y) in (0..ROWS).flat_map(|y| (0..COLUMNS).map(move |x| (x, y))) {
            let colour = if is_ice(x, y) {
                palette.ice
            } else {
                palette.floor.lerp_to_gamma(palette.wall, 0.08)
            };
            self.painter.rect_filled(self.square((x.into(), y.into()), 0.95), 4, colour);
        }
    }

    fn picture(&self, picture: Drawing, at: (f32, f32), size: f32) {
        self.model.pictures.paint(picture, self.painter, self.square(at, size));
    }

    fn wall(&self, from: (f32, f32), to: (f32, f32), colour: Color32) {
        self.painter
            .line_segment([self.at(from), self.at(to)], Stroke::new(0.13 * self.cell, colour));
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
