//! What outlasts a run (one play of one maze): its score, the records, the history of mazes that
//! were left, and moving between free play, the journey, the dailies, the ladder and packs.

mod daily_result;
mod days;
mod fairness;
mod first_run;
mod history;
mod ladder;
mod links;
mod modes;
mod next_puzzle;
mod open_levels;
mod overtaken;
mod packs;
mod records;
mod results;
mod resume;
mod saved_run;
mod score;
mod status;
mod story;
mod victory;

use bevy::prelude::*;

pub use self::{
    daily_result::DailyResult,
    first_run::{LastRun, choose_first_maze},
    history::{History, HistoryChange, HistoryKeeper},
    links::start_on_link,
    modes::{ModeRequest, handle_mode_requests},
    overtaken::RunsArrived,
    packs::{ClassRow, KeptPack, PackMaker, PackNews, PackOrder, PackRequest},
    records::{Best, RecordChange, Records, RecordsKeeper},
    results::{Results, challenge_of, run_summary, with_time},
    resume::{Recalled, WayForward},
    saved_run::{CurrentRun, SavedRun},
    score::{Medal, Score},
    status::{PlayerStatus, PlayerStatusItem},
    story::Story,
    victory::{Victory, announce_wins},
};

#[cfg(target_family = "wasm")]
pub use self::packs::ResultsCheck;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<HistoryChange>().add_message::<RecordChange>();
    app.add_plugins((
        fairness::plugin,
        first_run::plugin,
        links::plugin,
        modes::plugin,
        next_puzzle::plugin,
        overtaken::plugin,
        packs::plugin,
        resume::plugin,
        story::plugin,
        victory::plugin,
    ));
}
