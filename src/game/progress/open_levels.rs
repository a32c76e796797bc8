//! Which levels of the journey, the game's fixed series of mazes, are unlocked, and which is next.
//! Wins in the older "first journey" carry over.

use super::{Medal, Records};
use crate::game::level::{JourneyLevel, Place};

/// How many levels past the farthest win are open, so that no single maze bars the way.
const OPEN_AHEAD: usize = 3;

impl Records {
    /// Whether the level is unlocked.
    pub fn is_open(&self, level: JourneyLevel) -> bool {
        let reached = match level.chapter() {
            Some(_) => self.farthest_win(JourneyLevel::all()).max(self.levels_carried_over()),
            None => self.farthest_win(JourneyLevel::of_first_journey()),
        };
        level.number() <= reached + OPEN_AHEAD
    }

    /// The level to offer next: the first unwon one after the latest win, or else any unwon one, or
    /// else the last.
    pub fn level_due(&self) -> Option<JourneyLevel> {
        let won = JourneyLevel::all().filter(|&level| self.was_won_in_journey(level));
        // Whoever finished the first journey still has a whole chapter ahead.
        let before_last_chapter = JourneyLevel::all()
            .filter(|level| level.chapter().as_ref() != Place::ALL.last())
            .count();
        let reached = (won.max_by_key(|level| self.latest_win(level.name())))
            .map_or(self.levels_carried_over().min(before_last_chapter), JourneyLevel::number);
        let mut left = JourneyLevel::all().filter(|&level| !self.was_won_in_journey(level));
        let ahead = left.clone().find(|level| level.number() > reached);
        ahead.or(left.next()).or(JourneyLevel::all().next_back())
    }

    /// The best medal of a level that was won in the journey.
    pub fn journey_medal(&self, level: JourneyLevel) -> Option<Medal> {
        self.medal(level.name()).filter(|_| self.was_won_in_journey(level))
    }

    pub fn has_tried(&self, mut levels: impl Iterator<Item = JourneyLevel>) -> bool {
        levels.any(|level| self.was_tried(level.name()))
    }

    /// How many levels count as reached, in proportion to the farthest win in the first journey.
    fn levels_carried_over(&self) -> usize {
        let first = JourneyLevel::of_first_journey;
        self.farthest_win(first()) * JourneyLevel::all().count() / first().count()
    }

    /// The number of the last of `levels` that was won, or 0 if none was.
    fn farthest_win(&self, mut levels: impl DoubleEndedIterator<Item = JourneyLevel>) -> usize {
        levels.rfind(|&level| self.was_won_in_journey(level)).map_or(0, JourneyLevel::number)
    }
}
