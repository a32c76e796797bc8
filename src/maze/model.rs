//! The one maze type, for every style, shape and source.

use std::sync::Arc;

use super::{
    Cell, Code, Edge, Grid, Layout, MOST_STATES, PieceError, PieceLists, Position, Recipe, Shape,
    Side, Solution, Solver, names::named_enum, pieces::Pieces,
};

named_enum! {
    /// What a maze is made of.
    #[derive(Default)]
    pub enum Style {
        /// Thin walls between cells.
        #[default]
        Corridors = "corridors",
        /// Open tiles with scattered obstacles, inside a border.
        Field = "field",
        /// Tunnels through solid rock.
        Cave = "cave",
        /// A small board of thin walls, with cats, ice, holes or gates.
        Puzzle = "puzzle",
    }
}

impl Style {
    /// Whether walls are whole solid tiles, and not lines between cells.
    pub(crate) fn has_tiles(self) -> bool {
        matches!(self, Self::Field | Self::Cave)
    }

    /// Whether a maze of this style can have these walls.
    pub(crate) fn suits(self, layout: &Layout) -> bool {
        let is_board = layout.is_flat() && layout.grid().shape() == Shape::Square;
        match self {
            Self::Corridors => true,
            Self::Field | Self::Cave => is_board && layout.clone().without_walls() == *layout,
            Self::Puzzle => is_board,
        }
    }
}

/// A start, goal or crumb that cannot be where it was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// Positions name cells on square grids only.
    #[error("--from and --to need a square grid")]
    NotSquare,
    /// The position is off the grid.
    #[error("{flag} {at} is outside the maze: use 0,0 to {last}")]
    #[allow(missing_docs)]
    Outside { flag: &'static str, at: Position, last: Position },
    /// The position cannot be stood on.
    #[error("{flag} {at} is inside a wall: use an open cell")]
    #[allow(missing_docs)]
    Solid { flag: &'static str, at: Position },
    /// The start is also a goal.
    #[error("the start and the goal are both at {0}: --from and --to must differ")]
    StartIsGoal(Position),
    /// There is no goal.
    #[error("the maze has no goal")]
    NoGoal,
    /// There are more than eight crumbs, or one shares its cell with something else.
    #[error("a maze has at most 8 crumbs, each on a cell of its own that is no start or goal")]
    Crumbs,
    /// The pieces do not fit the maze.
    #[error(transparent)]
    Pieces(#[from] PieceError),
}

/// A maze: a grid, its passages, a start, goals, crumbs to collect on the way, and any pieces.
///
/// Cloning is cheap, as clones share their cells.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "game", derive(bevy::ecs::resource::Resource))]
pub struct Maze {
    layout: Arc<Layout>,
    style: Style,
    start: Cell,
    /// Sorted, and never empty.
    goals: Vec<Cell>,
    crumbs: Vec<Cell>,
    /// Gaps in the outer wall. They are drawn, and never walked through.
    doors: Vec<(Cell, Side)>,
    pieces: Arc<Pieces>,
    fog: bool,
    recipe: Option<Recipe>,
}

impl Maze {
    /// The grid of cells.
    #[inline]
    pub fn grid(&self) -> Grid {
        self.layout.grid()
    }

    /// What the maze is made of.
    pub fn style(&self) -> Style {
        self.style
    }

    /// Where the mouse starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The goals, in order. There is at least one, and any one will do.
    pub fn goals(&self) -> &[Cell] {
        &self.goals
    }

    /// What must be collected before a goal counts.
    #[inline]
    pub fn crumbs(&self) -> &[Cell] {
        &self.crumbs
    }

    /// Whether the maze is played in fog.
    pub fn has_fog(&self) -> bool {
        self.fog
    }

    /// Whether it is won by finding the right turns, and not by tracing a line: it has the puzzle
    /// style, a cat or ice.
    pub fn is_puzzle(&self) -> bool {
        self.style == Style::Puzzle || !self.cats().is_empty() || self.pieces.has_ice
    }

    /// The code that this maze was made with. One from a file or from your own mask has none, and
    /// [`to_code`](Self::to_code) spells that out.
    pub fn code(&self) -> Option<Code> {
        self.recipe.as_ref().and_then(Code::of)
    }

    /// Whether the cell cannot be entered.
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.layout.is_solid(cell)
    }

    /// The cells that one step from `cell` reaches.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.layout.passages(cell).map(|(_, neighbour)| neighbour)
    }

    pub(crate) fn new(
        layout: Layout,
        style: Style,
        start: Cell,
        goals: Vec<Cell>,
    ) -> Result<Self, PlaceError> {
        Self::unchecked(Arc::new(layout), style, start, goals).checked()
    }

    fn unchecked(layout: Arc<Layout>, style: Style, start: Cell, goals: Vec<Cell>) -> Self {
        let (crumbs, doors, pieces) = Default::default();
        Self { layout, style, start, goals, crumbs, doors, pieces, fog: false, recipe: None }
    }

    /// For the puzzle search, which makes only boards that fit and cannot afford the checks.
    pub(super) fn of_board(board: &super::puzzle::Board) -> Self {
        let walls =
            Self::unchecked(board.layout.clone(), Style::Puzzle, board.start, vec![board.goal]);
        let pieces = Arc::new(Pieces::new(walls.grid(), &board.pieces));
        Self { crumbs: board.crumbs.clone(), pieces, ..walls }
    }

    /// The last step in making a maze, since a puzzle is solved to see that it can be.
    pub(crate) fn with_pieces(self, lists: &PieceLists) -> Result<Self, PieceError> {
        self.with_unsolved_pieces(lists)?.within_state_limit()
    }

    pub(super) fn with_unsolved_pieces(self, lists: &PieceLists) -> Result<Self, PieceError> {
        lists.check(&self)?;
        Ok(Self { pieces: Arc::new(Pieces::new(self.grid(), lists)), ..self })
    }

    pub(super) fn within_state_limit(self) -> Result<Self, PieceError> {
        if self.is_puzzle() && Solver::BreadthFirst.solve(&self) == Solution::GaveUp {
            return Err(PieceError::TooManyStates { most: MOST_STATES });
        }
        Ok(self)
    }

    /// Only its walls, ice and gates, for finding out where a mouse can get to.
    pub(super) fn with_nothing_to_end_a_run(&self) -> Self {
        let mut pieces = Pieces::clone(&self.pieces);
        pieces.cats.clear();
        let walls = Self::unchecked(self.layout.clone(), self.style, self.start, Vec::new());
        Self { pieces: Arc::new(pieces), ..walls }
    }

    fn checked(mut self) -> Result<Self, PlaceError> {
        self.goals.sort_unstable();
        self.goals.dedup();
        let grid = self.grid();
        let ends = self.goals.iter().map(|&goal| ("--to", goal)).chain([("--from", self.start)]);
        if let Some((flag, cell)) = ends.into_iter().find(|&(_, cell)| self.is_solid(cell)) {
            return Err(PlaceError::Solid { flag, at: grid.position(cell) });
        }
        let is_misplaced = |(index, &crumb): (usize, &Cell)| {
            self.is_solid(crumb)
                || crumb == self.start
                || self.is_goal(crumb)
                || self.crumbs[..index].contains(&crumb)
        };
        if self.goals.is_empty() {
            Err(PlaceError::NoGoal)
        } else if self.is_goal(self.start) {
            Err(PlaceError::StartIsGoal(grid.position(self.start)))
        } else if self.crumbs.len() > 8 || self.crumbs.iter().enumerate().any(is_misplaced) {
            Err(PlaceError::Crumbs)
        } else {
            Ok(self)
        }
    }

    pub(crate) fn with_crumbs(self, crumbs: Vec<Cell>) -> Result<Self, PlaceError> {
        Self { crumbs, recipe: None, ..self }.checked()
    }

    /// A puzzle is never in fog, since it cannot be thought out unseen.
    pub(crate) fn with_fog(self, fog: bool) -> Self {
        let fog = fog && !self.is_puzzle();
        let recipe = self.recipe.map(|recipe| Recipe { fog, ..recipe });
        Self { fog, recipe, ..self }
    }

    /// Keeps those of `doors` that are on the outer wall.
    pub(crate) fn with_doors(self, mut doors: Vec<(Cell, Side)>) -> Self {
        doors.retain(|&(cell, side)| self.outer_edges(cell).any(|(outer, _)| outer == side));
        Self { doors, ..self }
    }

    /// Opens the outer wall beside the start and the goal, where they touch it.
    pub(crate) fn with_doors_at_ends(self) -> Self {
        let doors = [self.start, self.goals[0]].into_iter().filter_map(|end| self.door_for(end));
        let doors = doors.collect();
        self.with_doors(doors)
    }

    /// After the ends have moved: shuts the doors that lead to neither, and opens one for an end
    /// that has none. A maze with a closed border keeps it.
    pub(crate) fn with_doors_moved_to_ends(mut self) -> Self {
        let old = std::mem::take(&mut self.doors);
        let mut doors = Vec::new();
        for ends in [&[self.start][..], &self.goals].into_iter().filter(|_| !old.is_empty()) {
            let kept = old.iter().filter(|(cell, _)| ends.binary_search(cell).is_ok());
            let added = self.door_for(ends[0]).filter(|_| kept.clone().next().is_none());
            doors.extend(kept.copied().chain(added));
        }
        Self { doors, ..self }
    }

    /// The outer wall of a cell that best serves as a way in or out.
    fn door_for(&self, cell: Cell) -> Option<(Cell, Side)> {
        let middle = self.grid().middle_round(cell);
        let centre = self.grid().centre(cell);
        // Mostly sideways, so that a maze reads from left to right.
        let outward = (centre - middle).unit();
        let facing = |edge: Edge| {
            let normal = (edge.at(0.5) - centre).unit();
            normal.dot(outward) + normal.x * outward.x.signum()
        };
        // Among tiles, a door into the rock beside a gap would lead nowhere.
        let edges = self.outer_edges(cell).filter(|&(side, _)| {
            !self.style.has_tiles() || self.grid().neighbour(cell, side).is_none()
        });
        edges.max_by(|a, b| facing(a.1).total_cmp(&facing(b.1))).map(|(side, _)| (cell, side))
    }

    pub(crate) fn with_recipe(self, recipe: Recipe) -> Self {
        Self { fog: recipe.fog, recipe: Some(recipe), ..self }
    }

    /// The same maze with another start or goal. It then has no code, and drops any crumb there.
    /// Gaps in its outer wall move with the ends. `from` is on the lowest floor, and `to` on the highest.
    pub fn with_ends(
        self,
        from: Option<Position>,
        to: Option<Position>,
    ) -> Result<Self, PlaceError> {
        let grid = self.grid();
        let start = from.map(|at| locate(grid, "--from", at)).transpose()?.unwrap_or(self.start);
        let goal = to.map(|at| locate(grid, "--to", at)).transpose()?;
        let goal = goal.map(|goal| grid.lift(goal, grid.floors() - 1));
        let goals = goal.map_or_else(|| self.goals.clone(), |goal| vec![goal]);
        if (start, &goals) == (self.start, &self.goals) {
            return Ok(self);
        }
        let crumbs = self
            .crumbs
            .iter()
            .copied()
            .filter(|&crumb| crumb != start && Some(crumb) != goal)
            .collect();
        let pieces = self.piece_lists();
        let moved = Self { start, goals, crumbs, recipe: None, ..self }.checked()?;
        Ok(moved.with_doors_moved_to_ends().with_pieces(&pieces)?)
    }

    #[inline]
    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }

    #[inline]
    pub(crate) fn pieces(&self) -> &Pieces {
        &self.pieces
    }

    pub(crate) fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref()
    }

    pub(crate) fn doors(&self) -> &[(Cell, Side)] {
        &self.doors
    }

    #[inline]
    pub(crate) fn is_goal(&self, cell: Cell) -> bool {
        match self.goals[..] {
            [only] => only == cell,
            _ => self.goals.binary_search(&cell).is_ok(),
        }
    }

    /// The sides of an open cell with nothing walkable beyond them.
    fn outer_edges(&self, cell: Cell) -> impl Iterator<Item = (Side, Edge)> {
        let is_outer =
            move |side| !self.is_solid(cell) && self.layout.open_neighbour(cell, side).is_none();
        self.grid().edges(cell).filter(move |&(side, _)| is_outer(side))
    }

    /// The thin walls round an open cell, without its doors and a bridge's rails.
    ///
    /// Each wall comes with the open cell behind it. Keep those where that is `None` or a later cell
    /// to get every wall of the maze once. `layout` is this maze's own, or one being carved.
    pub(crate) fn walls_round<'a>(
        &'a self,
        layout: &'a Layout,
        cell: Cell,
    ) -> impl Iterator<Item = (Edge, Option<Cell>)> + 'a {
        let closed = (!(layout.open_sides(cell) | layout.arches(cell)))
            .filter(move |_| !layout.is_solid(cell));
        closed.filter(move |&side| !self.doors.contains(&(cell, side))).filter_map(move |side| {
            Some((layout.grid().edge(cell, side)?, layout.open_neighbour(cell, side)))
        })
    }
}

/// The cell that `flag`, which is `--from` or `--to`, names.
pub(crate) fn locate(grid: Grid, flag: &'static str, at: Position) -> Result<Cell, PlaceError> {
    if grid.shape() != Shape::Square {
        return Err(PlaceError::NotSquare);
    }
    let last = Position::new(grid.width() - 1, grid.height() - 1);
    grid.cell_in(at).ok_or(PlaceError::Outside { flag, at, last })
}
