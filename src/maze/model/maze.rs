//! The one maze type, for every style, shape and source.
//!
//! Crumbs are what the mouse must collect before a goal counts. Pieces are the things that add
//! rules: cats, ice, gates, crates and so on.

use std::sync::Arc;

use super::{Design, Parts, PlaceError, Recipe, Style};
use crate::maze::{Cat, Cell, Gate, Grid, Layout, Mask, PieceIndex, PieceKind, Pieces, Side};

/// A maze: a grid, its passages, a start, goals, crumbs to collect on the way, and any pieces.
///
/// Cloning is cheap, as clones share their cells.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "game", derive(bevy::ecs::resource::Resource))]
pub struct Maze {
    /// Everything that is in the maze. These parts have passed [`Parts::checked`], or are known to
    /// fit.
    pub(super) parts: Parts,
    /// The pieces again, arranged for the rules to look up quickly.
    index: Arc<PieceIndex>,
    fog: bool,
    /// How to make it again, if it was generated or came from a code.
    recipe: Option<Recipe>,
    /// The text whose shape it has, if any. Only its look depends on this.
    letters: Option<Mask>,
}

impl PartialEq for Maze {
    fn eq(&self, other: &Self) -> bool {
        // A recipe that only lists the maze's parts adds nothing to them, so it counts as no
        // recipe.
        let tells_more = |recipe: &&Recipe| !matches!(recipe.design, Design::Spelled(_));
        (&self.parts, self.fog) == (&other.parts, other.fog)
            && self.recipe().filter(tells_more) == other.recipe().filter(tells_more)
    }
}

impl Maze {
    /// The grid of cells.
    #[inline(always)]
    pub fn grid(&self) -> Grid {
        self.parts.layout.grid()
    }

    /// What the maze is made of.
    pub fn style(&self) -> Style {
        self.parts.style
    }

    /// Where the mouse starts.
    pub fn start(&self) -> Cell {
        self.parts.start
    }

    /// The goals, in order. There is at least one, and any one will do.
    pub fn goals(&self) -> &[Cell] {
        &self.parts.goals
    }

    /// The cells of the crumbs, which must all be collected before a goal counts.
    #[inline(always)]
    pub fn crumbs(&self) -> &[Cell] {
        &self.parts.crumbs
    }

    /// Whether the maze is played in fog.
    pub fn has_fog(&self) -> bool {
        self.fog
    }

    /// Whether it is won by finding the right turns, and not by tracing a line: it has the puzzle
    /// style, or a piece that only puzzles have, such as a cat or ice.
    pub fn is_puzzle(&self) -> bool {
        self.style() == Style::Puzzle || self.index.makes_a_puzzle
    }

    /// Whether the cell cannot be entered.
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.parts.layout.is_solid(cell)
    }

    /// The cells that one step from `cell` reaches.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.parts.layout.passages(cell).map(|(_, neighbour)| neighbour)
    }

    /// The cats, of which there are at most two.
    pub fn cats(&self) -> &[Cat] {
        &self.index.cats
    }

    /// The gates, of which there are at most four.
    pub fn gates(&self) -> &[Gate] {
        &self.index.gates
    }

    /// The cells that the mouse slides over, in order.
    pub fn ice(&self) -> impl Iterator<Item = Cell> {
        self.pieces().of_kind(PieceKind::Ice).iter().filter_map(|ice| ice.site().cell)
    }

    /// The passages that are too narrow for a cat, in order.
    pub fn holes(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.pieces().of_kind(PieceKind::Hole).iter().filter_map(|hole| hole.site().passage)
    }

    /// A maze with walls, a start and goals, but no crumbs, doors or pieces.
    pub(crate) fn new(
        layout: Layout,
        style: Style,
        start: Cell,
        goals: Vec<Cell>,
    ) -> Result<Self, PlaceError> {
        Self::assemble(Parts::new(layout, style, start, goals))
    }

    /// Checks the parts and puts them together. That is quick, and does not find out whether a
    /// puzzle has too many states, as [`Maze::from_parts`] does.
    pub(crate) fn assemble(parts: Parts) -> Result<Self, PlaceError> {
        parts.checked().map(Self::unchecked)
    }

    /// Puts the parts together without checking them. This is for a search, which makes only parts
    /// that fit and cannot afford the checks.
    pub(in crate::maze) fn unchecked(parts: Parts) -> Self {
        let index = Arc::new(PieceIndex::new(parts.layout.grid(), &parts.pieces));
        Self { parts, index, fog: false, recipe: None, letters: None }
    }

    /// The same maze with these crumbs in place of its own. It loses its recipe, which would not
    /// rebuild them.
    pub(crate) fn with_crumbs(self, crumbs: Vec<Cell>) -> Result<Self, PlaceError> {
        let parts = Parts { crumbs, ..self.parts }.checked()?;
        Ok(Self { parts, recipe: None, ..self })
    }

    /// Turns fog on or off. A puzzle is never in fog, since it cannot be thought out unseen.
    pub(crate) fn with_fog(self, fog: bool) -> Self {
        let fog = fog && self.can_be_hidden();
        let recipe = self.recipe.map(|recipe| Recipe { fog, ..recipe });
        Self { fog, recipe, ..self }
    }

    /// Records the recipe that rebuilds this maze, and takes its choice of fog.
    pub(crate) fn with_recipe(self, recipe: Recipe) -> Self {
        let letters =
            recipe.design.mask().filter(|mask| mask.text().is_some()).cloned().or(self.letters);
        Self { fog: recipe.fog, recipe: Some(recipe), letters, ..self }
    }

    /// Notes that the maze has the shape of this mask's text, if it truly has. A maze that is stored
    /// by its cells learns that again this way.
    pub(crate) fn with_letters(self, mask: Option<&Mask>) -> Self {
        let floor = self.grid().one_floor();
        let fits = |mask: &&Mask| {
            let cut = mask.cut(floor);
            floor.cells().all(|cell| cut.is_solid(cell) == self.is_solid(cell))
        };
        let letters = mask.filter(|mask| mask.text().is_some()).filter(fits).cloned();
        Self { letters: letters.or(self.letters), ..self }
    }

    /// The same maze with its outer wall unbroken.
    pub(crate) fn without_doors(mut self) -> Self {
        self.parts.doors.clear();
        self
    }

    /// What it spells, if it has the shape of some text.
    pub(crate) fn spelled_text(&self) -> Option<&str> {
        self.letters.as_ref()?.text()
    }

    /// Whether the cell is part of a letter, and not of a corridor that joins two.
    pub(crate) fn is_in_letter(&self, cell: Cell) -> bool {
        self.letters.as_ref().is_some_and(|mask| mask.letter_in(self.grid(), cell).is_some())
    }

    pub(crate) fn parts(&self) -> &Parts {
        &self.parts
    }

    #[inline(always)]
    pub(crate) fn layout(&self) -> &Layout {
        &self.parts.layout
    }

    pub(crate) fn pieces(&self) -> &Pieces {
        &self.parts.pieces
    }

    #[inline(always)]
    pub(crate) fn piece_index(&self) -> &PieceIndex {
        &self.index
    }

    pub(crate) fn recipe(&self) -> Option<&Recipe> {
        self.recipe.as_ref()
    }

    /// The gaps that are drawn in the outer wall.
    pub(crate) fn doors(&self) -> &[(Cell, Side)] {
        &self.parts.doors
    }

    #[inline(always)]
    pub(crate) fn is_goal(&self, cell: Cell) -> bool {
        match self.parts.goals[..] {
            [only] => only == cell,
            _ => self.parts.goals.binary_search(&cell).is_ok(),
        }
    }
}
