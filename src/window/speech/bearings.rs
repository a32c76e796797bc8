//! Putting a place in a maze into words: its ways out, what is there, and where the other things are.
//!
//! It tells no more than the screen shows. The cheese, crumbs and keys show through fog, since a mouse can
//! smell them, and nothing else in the fog is told.

use crate::{
    game::{
        player::{Direction, Fog, Run},
        text::{Text, say},
    },
    maze::{Cell, Maze, Piece, PieceKind, Rule, Shape, Side, rules::State},
};

/// A run, as one who cannot see it needs to know it.
pub struct Bearings<'a> {
    pub maze: &'a Maze,
    pub run: &'a Run,
    pub fog: &'a Fog,
    pub text: &'a Text,
}

/// Something that stands or lies in a cell.
struct Thing {
    name: String,
    cell: Cell,
}

/// Joins sentences, each with a capital, and leaves out those that are empty.
pub fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    let capitalised = sentences.into_iter().filter_map(|sentence| {
        let mut letters = sentence.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    });
    capitalised.collect::<Vec<_>>().join(" ")
}

impl Bearings<'_> {
    /// What matters for the next turn.
    pub fn briefly(&self) -> String {
        let (cell, state) = (self.run.cell(), self.run.state());
        let targets = self.nearest_crumb().into_iter().chain(self.cheese());
        let others =
            targets.chain(self.movers(state, PieceKind::Cat)).filter(|thing| thing.cell != cell);
        paragraph(
            [self.ways(cell), self.here(cell)]
                .into_iter()
                .chain(others.map(|thing| self.locate(&thing))),
        )
    }

    /// The whole board, apart from its walls and its ice.
    pub fn fully(&self) -> String {
        let (cell, grid) = (self.run.cell(), self.maze.grid());
        let mut sentences =
            vec![self.position(cell), say!(self.text, "ear-steps", steps = self.run.steps())];
        if grid.shape() != Shape::Circle {
            sentences.push(say!(
                self.text,
                "ear-size",
                width = grid.width(),
                height = grid.height()
            ));
        }
        sentences.extend(self.maze.has_fog().then(|| say!(self.text, "ear-fog")));
        sentences.push(self.ways(cell));
        let things = self.things().into_iter().chain(self.between_cells());
        paragraph(sentences.into_iter().chain(things.map(|thing| self.locate(&thing))))
    }

    /// A cell that the cursor has been moved to.
    pub fn of_cursor(&self, cell: Cell) -> String {
        let mouse = (cell == self.run.cell()).then(|| self.locate(&self.thing("mouse", cell)));
        let contents = match self.maze.is_solid(cell) {
            _ if self.fog.hides(cell) => vec![say!(self.text, "ear-fog")],
            true => vec![say!(self.text, "ear-wall-cell")],
            false => vec![self.here(cell), self.ways(cell)],
        };
        paragraph([self.position(cell)].into_iter().chain(mouse).chain(contents))
    }

    /// Where the cats are in this state, counted from where its mouse is.
    pub fn cats_in(&self, state: State) -> String {
        let cats = self.movers(state, PieceKind::Cat);
        paragraph(cats.iter().map(|cat| self.locate_from(state.cell(), cat)))
    }

    pub fn way_name(&self, direction: Direction) -> String {
        const NAMES: [&str; 8] =
            ["up", "up-right", "right", "down-right", "down", "down-left", "left", "up-left"];
        self.text.name("way", NAMES[direction as usize])
    }

    fn list(&self, items: Vec<String>) -> String {
        items.join(&say!(self.text, "ear-comma"))
    }

    fn position(&self, cell: Cell) -> String {
        let grid = self.maze.grid();
        let at = grid.position(grid.on_floor(cell, 0));
        let place = match grid.shape() {
            Shape::Circle => say!(self.text, "position-in-circle", ring = at.y, place = at.x) + ".",
            _ => say!(self.text, "ear-position", column = at.x + 1, row = at.y + 1),
        };
        let floor =
            say!(self.text, "floor-of", floor = grid.floor(cell) + 1, floors = grid.floors()) + ".";
        paragraph([place].into_iter().chain((grid.floors() > 1).then_some(floor)))
    }

    /// The ways out of a cell: first those that are open, and then those that a piece shuts.
    fn ways(&self, cell: Cell) -> String {
        let (mut open, mut shut) = (Vec::new(), Vec::new());
        for (side, next) in self.maze.layout().passages(cell) {
            let way = match Direction::of_passage(self.maze, cell, side) {
                Some(direction) => self.way_name(direction),
                None => {
                    self.text.name("way", if side == Side::UP { "upstairs" } else { "downstairs" })
                }
            };
            let way = match self.remark(cell, side, next) {
                Some(remark) => say!(self.text, "ear-way-with", way = way, remark = remark),
                None => way,
            };
            let is_open = self.run.state().passage(self.maze, cell, side).is_some();
            if is_open { open.push(way) } else { shut.push(way) }
        }
        let open = match open.is_empty() {
            true => say!(self.text, "ear-no-way"),
            false => say!(self.text, "ear-open", ways = self.list(open)),
        };
        let shut = (!shut.is_empty()).then(|| say!(self.text, "ear-shut", ways = self.list(shut)));
        paragraph([open].into_iter().chain(shut))
    }

    /// What there is to know of a passage: its piece, a crate or ice beyond it, or that the trail goes there.
    fn remark(&self, cell: Cell, side: Side, next: Cell) -> Option<String> {
        let index = self.maze.piece_index();
        let at_side = index.at(cell).filter(|entry| entry.side == Some(side));
        let mut remarks: Vec<_> = at_side.map(|entry| self.name_of(entry.placed.piece)).collect();
        let crates = self.movers(self.run.state(), PieceKind::Crate);
        remarks
            .extend(crates.into_iter().filter(|thing| thing.cell == next).map(|thing| thing.name));
        remarks.extend(self.ice_in(next));
        // In a puzzle, going back is as good a move as any.
        if !self.maze.moves_turn_by_turn() && self.run.trail().has_visited(next) {
            remarks.push(say!(self.text, "ear-visited"));
        }
        (!remarks.is_empty()).then(|| self.list(remarks))
    }

    /// What is in a cell, or nothing if it is bare floor.
    fn here(&self, cell: Cell) -> String {
        let things =
            self.things().into_iter().filter(|thing| thing.cell == cell).map(|thing| thing.name);
        let names: Vec<_> = things.chain(self.ice_in(cell)).collect();
        if names.is_empty() {
            String::new()
        } else {
            say!(self.text, "ear-here", things = self.list(names))
        }
    }

    fn ice_in(&self, cell: Cell) -> Option<String> {
        let mut pieces = self.maze.piece_index().at(cell).map(|entry| entry.placed.piece);
        pieces.find(|piece| piece.kind() == PieceKind::Ice).map(|ice| self.name_of(ice))
    }

    fn name_of(&self, piece: Piece) -> String {
        match piece {
            Piece::Gate(gate) => {
                let index = self.maze.gates().iter().position(|&other| other == gate).unwrap_or(0);
                say!(self.text, "thing-gate", number = index + 1)
            }
            _ => self.text.name("thing", Rule::of(piece).name()),
        }
    }

    fn thing(&self, name: &str, cell: Cell) -> Thing {
        Thing { name: self.text.name("thing", name), cell }
    }

    fn nearest(&self, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
        let grid = self.maze.grid();
        let gap = |cell| grid.centre(cell).distance(grid.centre(self.run.cell()));
        cells.min_by(|&a, &b| gap(a).total_cmp(&gap(b)))
    }

    pub fn nearest_goal(&self) -> Option<Cell> {
        self.nearest(self.maze.goals().iter().copied())
    }

    fn cheese(&self) -> Option<Thing> {
        self.nearest_goal().map(|cell| self.thing("cheese", cell))
    }

    fn nearest_crumb(&self) -> Option<Thing> {
        self.nearest(self.run.state().crumbs_left(self.maze)).map(|cell| self.thing("crumb", cell))
    }

    /// The cats or the crates, where this state has them.
    fn movers(&self, state: State, kind: PieceKind) -> Vec<Thing> {
        let placed = self.maze.pieces().placed().filter(|placed| placed.piece.kind() == kind);
        let things = placed.map(|placed| Thing {
            name: self.name_of(placed.piece),
            cell: state.place(placed.slot),
        });
        things.filter(|thing| !self.fog.hides(thing.cell)).collect()
    }

    /// Everything that stands in a cell, apart from the mouse.
    fn things(&self) -> Vec<Thing> {
        let state = self.run.state();
        let mut things = Vec::from_iter(self.cheese());
        things.extend(state.crumbs_left(self.maze).map(|cell| self.thing("crumb", cell)));
        for (number, gate) in (1..).zip(self.maze.gates()) {
            if state.pickups_left(self.maze).any(|cell| cell == gate.key) {
                things.push(Thing {
                    name: say!(self.text, "thing-key", number = number),
                    cell: gate.key,
                });
            }
        }
        things.extend(
            [PieceKind::Cat, PieceKind::Crate]
                .into_iter()
                .flat_map(|kind| self.movers(state, kind)),
        );
        let switches = self
            .maze
            .pieces()
            .of_kind(PieceKind::Switch)
            .iter()
            .filter_map(|switch| switch.site().cell);
        things.extend(
            switches.filter(|&cell| !self.fog.hides(cell)).map(|cell| self.thing("switch", cell)),
        );
        things
    }

    /// The gates, holes, flaps and shutters that have been seen, each at the nearer of its two cells.
    fn between_cells(&self) -> Vec<Thing> {
        let seen = |piece: Piece| {
            let cells = piece.site().passage?.into_iter().filter(|&cell| !self.fog.hides(cell));
            Some(Thing { name: self.name_of(piece), cell: self.nearest(cells)? })
        };
        self.maze.pieces().iter().filter_map(seen).collect()
    }

    fn locate(&self, thing: &Thing) -> String {
        self.locate_from(self.run.cell(), thing)
    }

    /// Says how many cells away a thing is, as the crow flies.
    fn locate_from(&self, from: Cell, thing: &Thing) -> String {
        let grid = self.maze.grid();
        let offset = grid.centre(grid.on_floor(thing.cell, grid.floor(from))) - grid.centre(from);
        let along = |direction: Direction| offset.dot(direction.vector()).round() as i32;
        let counts = [
            (along(Direction::Right), "ear-right", "ear-left"),
            (along(Direction::Down), "ear-down", "ear-up"),
            (
                grid.floor(thing.cell) as i32 - grid.floor(from) as i32,
                "ear-floors-up",
                "ear-floors-down",
            ),
        ];
        let mut parts = Vec::new();
        for (count, more, less) in counts.into_iter().filter(|(count, ..)| *count != 0) {
            parts.push(say!(self.text, if count > 0 { more } else { less }, count = count.abs()));
        }
        let place =
            if parts.is_empty() { say!(self.text, "ear-same-cell") } else { self.list(parts) };
        say!(self.text, "ear-thing-at", thing = thing.name, place = place)
    }
}
