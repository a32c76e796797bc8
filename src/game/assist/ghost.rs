//! The ghost: a recorded win that moves through the maze for the player to race against. It is a
//! challenger's, or the player's own record in this maze.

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

/// Added to the player when there is a recorded win to race.
#[derive(Component)]
pub struct Ghost {
    path: Vec<Cell>,
    /// The time on the clock at which each step of the path begins.
    millis: Vec<u32>,
}

impl Ghost {
    /// The ghost that makes these moves at these times, or `None` if the rules refuse one of them.
    pub fn of(maze: &Maze, moves: &[Move], millis: &[u32]) -> Option<Self> {
        let cells = rules::play(maze, moves)?.into_iter().map(|turn| turn.state.cell());
        let path = std::iter::once(maze.start()).chain(cells).collect();
        Some(Self { path, millis: millis.to_vec() })
    }

    /// Whether to draw the ghost. The option hides only the player's own, since opening a challenge
    /// is asking to race it.
    pub fn is_shown(options: &Options, level: &LevelInfo) -> bool {
        options.show_ghost || level.challenge.is_some()
    }

    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    /// How long from `now` until the ghost takes its next step, if it has any left.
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
