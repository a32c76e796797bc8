//! The ghost: a challenger's run or the fastest of this maze, to race against.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{level::LevelInfo, options::Options},
    maze::{
        Cell, Maze,
        rules::{self, Move},
    },
};

/// The ghost takes this long over a step, at most, and waits out the rest.
const STRIDE_MILLIS: u32 = 120;

/// On the player, when there is a run to race.
#[derive(Component)]
pub struct Ghost {
    path: Vec<Cell>,
    millis: Vec<u32>,
}

impl Ghost {
    /// `None` if the rules refuse one of the moves.
    pub fn of(maze: &Maze, moves: &[Move], millis: &[u32]) -> Option<Self> {
        let cells = rules::play(maze, moves)?.into_iter().map(|turn| turn.state.cell());
        let path = std::iter::once(maze.start()).chain(cells).collect();
        Some(Self { path, millis: millis.to_vec() })
    }

    /// The option is about one's own run, and a challenge was asked for.
    pub fn is_shown(options: &Options, level: &LevelInfo) -> bool {
        options.show_ghost || level.challenge.is_some()
    }

    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// How long from `now` until it next sets off, if it ever does.
    pub fn rest_after(&self, now: u32) -> Option<Duration> {
        let next = self.millis.get(self.millis.partition_point(|&millis| millis < now))?;
        Some(Duration::from_millis(next.saturating_sub(now).into()))
    }

    /// How far along its path the ghost is at this time on the clock, in steps.
    pub fn steps_at(&self, now: u32) -> f32 {
        let begun = self.millis.partition_point(|&millis| millis < now);
        let Some(latest) = begun.checked_sub(1) else { return 0.0 };
        let began = self.millis[latest];
        let stride =
            self.millis.get(begun).map_or(STRIDE_MILLIS, |next| next.saturating_sub(began));
        latest as f32
            + (now.saturating_sub(began) as f32 / stride.clamp(1, STRIDE_MILLIS) as f32).min(1.0)
    }
}
