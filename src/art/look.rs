//! How a maze's contents look at one moment of play, as a list of figures: simple shapes with their
//! places.
//!
//! The window, first person, the editor, the maps, print and the terminal all paint these figures.
//! They know no piece (a cat, ice, a gate and so on) by name, so a piece that is described here is
//! seen everywhere.

use super::{Drawing, actors::CatCoat};
use crate::maze::{
    Behaviour, Cell, Edge, Grid, Maze, Piece, PieceKind, Point,
    pieces::{Hole, Ice, Memory, Placed, Slot, Switch},
    rules::State,
};

/// A file may mark a whole region as its goal. Only this many of its cells get a cheese.
pub const MOST_CHEESES: usize = 256;

/// One thing to paint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub form: Form,
    pub life: Life,
    /// What a terminal shows in its place. Something that only decorates another figure has none.
    pub sign: Option<Sign>,
}

/// The few kinds of shape that every painter can draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// A cell whose floor is frozen.
    Ice(Cell),
    /// A drawing that stands in a cell.
    Standing { cell: Cell, drawing: Drawing, role: Role },
    /// A wall across a passage, with a narrow gap in it. [`gap_strokes`] has its shape.
    Gap([Cell; 2]),
    /// Bars across a passage, in the colour with this number.
    Bars([Cell; 2], usize),
    /// A small, upright drawing in the middle of a passage.
    Badge([Cell; 2], Drawing),
    /// A drawing as wide as a passage, turned so that its top points from the first cell to the
    /// second.
    Pointer([Cell; 2], Drawing),
}

/// What a standing drawing stands for. Each painter sizes it by this, and a role later in this list
/// is painted over an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// Something that is set in the floor, such as a switch.
    Fixture,
    Crumb,
    Cheese,
    /// Something that a piece leaves for the mouse to pick up, such as a gate's key.
    Pickup,
    /// A piece that moves, such as a cat or a crate.
    Mover,
    Mouse,
}

/// How a figure changes during a run, for a painter that animates it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Life {
    /// It is not animated.
    Fixed,
    /// It goes once the mouse has picked up what lies in this cell.
    UntilPickedUp(Cell),
    /// It follows a piece that moves. The slot is that piece's number among those that move.
    Follows(Slot),
    /// It is there only while the shutters have been switched, or with `false` while they have not.
    WhileSwitched(bool),
}

/// What a terminal shows for a figure: two characters in one colour. No two signs differ by their
/// colour alone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sign {
    pub text: &'static str,
    pub tint: Tint,
}

/// The colour of a [`Sign`], by its meaning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tint {
    Wall,
    Ice,
    Danger,
    Switch,
    /// The colour with this number, which a key shares with its gate.
    Key(usize),
}

/// Everything on the board, in the order to paint it.
pub fn board(maze: &Maze, state: State) -> Vec<Figure> {
    let standing = |cell, drawing, role| Form::Standing { cell, drawing, role };
    let mut figures = pieces(maze, state);
    for cell in state.crumbs_left(maze) {
        figures.push(
            Figure::new(standing(cell, Drawing::Crumb, Role::Crumb))
                .living(Life::UntilPickedUp(cell)),
        );
    }
    for &cell in maze.goals().iter().take(MOST_CHEESES) {
        figures.push(Figure::new(standing(cell, Drawing::Cheese, Role::Cheese)));
    }
    figures.push(Figure::new(standing(state.cell(), Drawing::MOUSE, Role::Mouse)));
    figures.sort_by_key(|figure| figure.form.depth());
    figures
}

/// The figures of all the maze's pieces.
pub fn pieces(maze: &Maze, state: State) -> Vec<Figure> {
    maze.pieces().placed().flat_map(|placed| of_piece(placed, maze.grid(), state)).collect()
}

/// The figures of those pieces that a run can change, of which there are only a few.
pub fn changing_pieces(maze: &Maze, state: State) -> impl Iterator<Item = Figure> {
    let changing =
        maze.pieces().placed().filter(|placed| placed.piece.facts().memory != Memory::Nothing);
    changing.flat_map(move |placed| of_piece(placed, maze.grid(), state))
}

/// The figures of the pieces that stay in one cell or at its sides. A painter that works through a
/// large maze cell by cell uses this.
pub fn at_cell(maze: &Maze, state: State, cell: Cell) -> impl Iterator<Item = Figure> {
    let figures = maze
        .piece_index()
        .at(cell)
        .flat_map(move |entry| of_piece(entry.placed, maze.grid(), state));
    figures.filter(move |figure| figure.form.cells().contains(&cell))
}

/// The figures of one piece. The match has no catch-all arm, so a new kind of piece does not
/// compile until it can be seen.
pub fn of_piece(Placed { piece, slot }: Placed, grid: Grid, state: State) -> Vec<Figure> {
    match piece {
        Piece::Cat(cat) => {
            // A fast cat's sign is a capital. The stroke after it shows the direction that the cat
            // tries first.
            let variant = usize::from(cat.variant());
            let (drawing, sign) =
                (Drawing::TaggedCat(CatCoat::ALL[variant]), ["M-", "M|", "m-", "m|"][variant]);
            let form = Form::Standing { cell: state.place(slot), drawing, role: Role::Mover };
            vec![Figure::new(form).living(Life::Follows(slot)).signed(sign, Tint::Danger)]
        }
        Piece::Ice(Ice(cell)) => vec![Figure::new(Form::Ice(cell)).signed("~~", Tint::Ice)],
        // Once the mouse has the key, neither the key nor the gate is drawn.
        Piece::Gate(_) if state.flag(slot) => Vec::new(),
        Piece::Gate(gate) => {
            let shut = |form| Figure::new(form).living(Life::UntilPickedUp(gate.key));
            let key =
                Form::Standing { cell: gate.key, drawing: Drawing::KEYS[slot], role: Role::Pickup };
            vec![
                shut(key).signed(["k1", "k2", "k3", "k4"][slot], Tint::Key(slot)),
                shut(Form::Bars(gate.between, slot))
                    .signed(["#1", "#2", "#3", "#4"][slot], Tint::Key(slot)),
                shut(Form::Badge(gate.between, Drawing::LOCKS[slot])),
            ]
        }
        Piece::Hole(Hole(passage)) => {
            vec![Figure::new(Form::Gap(passage)).signed("::", Tint::Wall)]
        }
        Piece::Flap(flap) => {
            let [from, to] = flap.0;
            let signs = ["/\\", ">>", "\\/", "<<"];
            let sign =
                grid.side_toward(from, to).map_or("", |side| signs[usize::from(side.number())]);
            vec![Figure::new(Form::Pointer(flap.0, Drawing::Flap)).signed(sign, Tint::Wall)]
        }
        Piece::Switch(Switch(cell)) => {
            let (drawing, sign) = if state.is_switched() {
                (Drawing::SwitchThrown, "_/")
            } else {
                (Drawing::Switch, "\\_")
            };
            let form = Form::Standing { cell, drawing, role: Role::Fixture };
            vec![switched(form, sign, state)]
        }
        Piece::Shutter(shutter) => {
            let (drawing, sign) = if shutter.is_open_in(state) {
                (Drawing::ShutterOpen, "..")
            } else {
                (Drawing::ShutterShut, "XX")
            };
            vec![switched(Form::Pointer(shutter.between, drawing), sign, state)]
        }
        Piece::Crate(_) => {
            let cell = state.place(slot);
            let form = Form::Standing { cell, drawing: Drawing::Crate, role: Role::Mover };
            vec![Figure::new(form).living(Life::Follows(slot)).signed("[]", Tint::Wall)]
        }
    }
}

/// A figure that gives way to another whenever a switch is trodden on.
fn switched(form: Form, sign: &'static str, state: State) -> Figure {
    Figure::new(form).living(Life::WhileSwitched(state.is_switched())).signed(sign, Tint::Switch)
}

/// The picture on the editor's button for a kind of piece.
pub fn icon(kind: PieceKind) -> Drawing {
    match kind {
        PieceKind::Cat => Drawing::CAT,
        PieceKind::Ice => Drawing::Snowflake,
        PieceKind::Gate => Drawing::LockCircle,
        PieceKind::Hole => Drawing::MouseHole,
        PieceKind::Flap => Drawing::Flap,
        PieceKind::Switch => Drawing::Switch,
        PieceKind::Shutter => Drawing::ShutterShut,
        PieceKind::Crate => Drawing::Crate,
    }
}

impl Figure {
    fn new(form: Form) -> Self {
        Self { form, life: Life::Fixed, sign: None }
    }

    fn living(self, life: Life) -> Self {
        Self { life, ..self }
    }

    fn signed(self, text: &'static str, tint: Tint) -> Self {
        Self { sign: Some(Sign { text, tint }), ..self }
    }
}

impl Form {
    /// The two cells of its passage, or its own cell twice.
    pub fn cells(self) -> [Cell; 2] {
        match self {
            Self::Ice(cell) | Self::Standing { cell, .. } => [cell; 2],
            Self::Gap(passage)
            | Self::Bars(passage, _)
            | Self::Badge(passage, _)
            | Self::Pointer(passage, _) => passage,
        }
    }

    /// The order of painting: a form with a greater depth goes on top.
    fn depth(self) -> (u8, Option<Role>) {
        match self {
            Self::Ice(_) => (0, None),
            Self::Gap(_) | Self::Bars(..) | Self::Pointer(..) => (1, None),
            Self::Standing { role, .. } => (2, Some(role)),
            Self::Badge(..) => (3, None),
        }
    }
}

/// The edges on which to draw something that blocks a passage. Neighbours share one edge. A longer
/// passage, by stairs or under a bridge, gets one at each end.
pub fn edges_across(grid: Grid, [a, b]: [Cell; 2]) -> impl Iterator<Item = Edge> {
    let count = if grid.side_toward(a, b).is_some() { 1 } else { 2 };
    [(a, b), (b, a)].into_iter().take(count).filter_map(move |(from, to)| {
        let (centre, half) = (grid.centre(from), Point::new(0.36, 0.0));
        let over_stairs = Edge::Line(centre - half, centre + half);
        Some(grid.edge(from, grid.side_of_move(from, to)?).unwrap_or(over_stairs))
    })
}

/// The middle of a [`Form::Pointer`], and the direction of its top as a vector of length 1.
pub fn pointer_pose(grid: Grid, [from, to]: [Cell; 2]) -> (Point, Point) {
    let (from, to) = (grid.centre(from), grid.centre(to));
    (from.lerp(to, 0.5), (to - from).unit())
}

/// A straight line of some width. Its points and its width are in cells.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    pub width: f32,
}

/// The share of an edge that is wall on each side of a [`Form::Gap`].
pub const GAP_WALL: f32 = 0.27;

/// The shape of a [`Form::Gap`]: from each end of the edge a stretch of wall, which ends in a post.
pub fn gap_strokes(edge: Edge, wall_width: f32) -> impl Iterator<Item = Stroke> {
    let ahead = (edge.at(1.0) - edge.at(0.0)).unit() * 0.14;
    let aside = Point::new(-ahead.y, ahead.x);
    let halves = [(edge.at(0.0), edge.at(GAP_WALL)), (edge.at(1.0), edge.at(1.0 - GAP_WALL))];
    halves.into_iter().flat_map(move |(end, post)| {
        [
            Stroke { from: end, to: post - (post - end).unit() * 0.05, width: wall_width },
            Stroke { from: post - aside, to: post + aside, width: 0.09 },
        ]
    })
}
