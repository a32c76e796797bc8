//! What outlasts a run: its score, the records, the history, and the way through the modes.

mod days;
mod fairness;
mod history;
mod links;
mod modes;
mod open_levels;
mod records;
mod results;
mod resume;
mod saved_run;
mod score;
mod status;
mod victory;

use bevy::prelude::*;

pub use self::{
    history::{History, HistoryChange},
    modes::{ModeRequest, handle_mode_requests},
    records::{Best, RecordChange, Records},
    results::{Results, challenge_of, daily_result, run_summary, with_time},
    resume::{HistoryEditor, LastRun, Recalled, choose_first_maze},
    saved_run::SavedRun,
    score::{Medal, Score},
    status::{PlayerStatus, PlayerStatusItem},
    victory::{Victory, keep_records},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        fairness::plugin,
        links::plugin,
        modes::plugin,
        resume::plugin,
        victory::plugin,
    ));
}
