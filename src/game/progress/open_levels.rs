//! Which levels of the journey, the game's fixed series of mazes, are unlocked, and which is next.
//! Wins in the older "first journey" carry over.

use super::{Medal, Records};
use crate::game::level::{JourneyLevel, Place, Series};

/// How many levels past the farthest win are open, so that no single maze bars the way.
const OPEN_AHEAD: usize = 3;
/// The medals in a place that open the first puzzle behind its mouse hole. Each other takes one more.
const MEDALS_FOR_HOLE: usize = 4;

fn road() -> impl DoubleEndedIterator<Item = JourneyLevel> + Clone {
    JourneyLevel::of(Series::Road)
}

impl Records {
    /// Whether the level is unlocked. One that was ever won stays so, whatever is put before it.
    pub fn is_open(&self, level: JourneyLevel) -> bool {
        self.was_won_in_journey(level)
            || match level.series() {
                Series::Road => level.number() <= self.last_open_on_road(),
                Series::MouseHole(_) => self.medals_lacking(level) == 0,
                Series::FirstJourney => {
                    level.number() <= self.farthest_win(Series::FirstJourney) + OPEN_AHEAD
                }
            }
    }

    /// The road is open as far as the next maze at least, so that puzzles never bar a child's way.
    fn last_open_on_road(&self) -> usize {
        let reached = self.farthest_win(Series::Road).max(self.levels_carried_over());
        let next_maze = road().skip(reached).find(|level| !level.is_puzzle());
        next_maze.map_or(0, JourneyLevel::number).max(reached + OPEN_AHEAD)
    }

    /// How many more medals must be won in its place to open a puzzle behind a mouse hole.
    pub fn medals_lacking(&self, level: JourneyLevel) -> usize {
        let Series::MouseHole(place) = level.series() else { return 0 };
        let won =
            JourneyLevel::in_place(place).filter_map(|level| self.journey_medal(level)).count();
        (MEDALS_FOR_HOLE + level.number() - 1).saturating_sub(won)
    }

    /// The level to offer next: the first unwon one after the latest win, or else any unwon one, or
    /// else the last.
    pub fn level_due(&self) -> Option<JourneyLevel> {
        let won = road().filter(|&level| self.was_won_in_journey(level));
        let latest_win =
            |level: &JourneyLevel| level.mazes().iter().map(|maze| self.latest_win(maze)).max();
        // Whoever finished the first journey still has a whole chapter ahead.
        let before_last_chapter =
            road().filter(|level| level.place().as_ref() != Place::ALL.last()).count();
        let reached = won
            .max_by_key(latest_win)
            .map_or(self.levels_carried_over().min(before_last_chapter), JourneyLevel::number);
        let mut left = road().filter(|&level| !self.was_won_in_journey(level));
        let ahead = left.clone().find(|level| level.number() > reached);
        ahead.or(left.next()).or(road().next_back())
    }

    /// Where a win leads: on through the level's series, and from any but the road back to the road.
    pub fn level_after(&self, level: JourneyLevel) -> Option<JourneyLevel> {
        let back = || self.level_due().filter(|_| level.series() != Series::Road);
        level.next().filter(|&next| self.is_open(next)).or_else(back)
    }

    /// The maze to go to in place of a puzzle on the road: the next that is open, or else one that
    /// was passed over.
    pub fn maze_instead_of(&self, puzzle: JourneyLevel) -> Option<JourneyLevel> {
        if puzzle.series() != Series::Road || !puzzle.is_puzzle() {
            return None;
        }
        let last_open = self.last_open_on_road();
        let mut mazes = road().filter(|level| level.number() <= last_open && !level.is_puzzle());
        mazes
            .clone()
            .find(|&level| level > puzzle)
            .or_else(|| mazes.rfind(|&level| !self.was_won_in_journey(level)))
    }

    /// The best medal of a level that was won in the journey.
    pub fn journey_medal(&self, level: JourneyLevel) -> Option<Medal> {
        level
            .mazes()
            .iter()
            .filter(|maze| self.is_journey_win(maze))
            .filter_map(|maze| self.medal(maze))
            .max()
    }

    pub fn was_won_in_journey(&self, level: JourneyLevel) -> bool {
        level.mazes().iter().any(|maze| self.is_journey_win(maze))
    }

    pub fn has_tried(&self, levels: impl Iterator<Item = JourneyLevel>) -> bool {
        levels.flat_map(JourneyLevel::mazes).any(|maze| self.was_tried(maze))
    }

    /// How many levels count as reached, in proportion to the farthest win in the first journey.
    fn levels_carried_over(&self) -> usize {
        let count = JourneyLevel::of(Series::FirstJourney).count();
        self.farthest_win(Series::FirstJourney) * road().count() / count
    }

    /// The number of the last level of a series that was won, or 0 if none was.
    fn farthest_win(&self, series: Series) -> usize {
        JourneyLevel::of(series)
            .rfind(|&level| self.was_won_in_journey(level))
            .map_or(0, JourneyLevel::number)
    }
}
