//! Building a maze from its recipe, the instructions that always give the same one. The codes that
//! players share are recipes written out, so what each one builds must never change.

use super::{SettingsError, corridors, crumbs::scatter_crumbs};
use crate::maze::{Design, Dice, Maze, Observer, Recipe, model::farthest};

impl Recipe {
    pub fn build(&self) -> Result<Maze, SettingsError> {
        self.build_watched(&mut ())
    }

    /// Builds the maze, and tells `observer` each step.
    pub(crate) fn build_watched(
        &self,
        observer: &mut impl Observer,
    ) -> Result<Maze, SettingsError> {
        self.check()?;
        let dice = &mut Dice::new(self.seed.into());
        let maze = match &self.design {
            Design::Corridors(corridors) => corridors.build(self, dice, observer),
            Design::ClassicCorridors => corridors::build_classic(self, dice, observer),
            Design::Field(field) => field.build(self, dice, observer),
            Design::Cave(cave) => cave.build(self, dice, observer),

            Design::Spelled(parts) => {
                return Ok(Maze::from_parts((**parts).clone())?.with_recipe(self.clone()));
            }
        }?;
        // Corridors have placed their own ends. In any other design, `ends` can only ask for the
        // two cells that are farthest apart.
        let maze = match (&self.design, self.ends) {
            (Design::Corridors(_), _) | (_, None) => maze,
            _ => {
                let (start, goal) = farthest(maze.layout(), (maze.start(), maze.goals()[0]))?;
                Maze::new(maze.layout().clone(), maze.style(), start, vec![goal])?
            }
        };
        let crumbs = scatter_crumbs(&maze, self.crumbs.get() as usize, dice)?;
        Ok(maze.with_crumbs(crumbs)?.with_recipe(self.clone()))
    }
}
