//! Opening a pack, going from one of its mazes to the next, and what else may be asked of the shelf.

use std::path::PathBuf;

use bevy::prelude::*;

use super::ShelfChange;
use crate::{
    game::{
        level::{Delivery, LevelInfo, MazeSpec, Mode, PackId, PackLevel, Source},
        player::PlayerOne,
        profiles::Profiles,
        progress::{
            RecordChange, Records, RecordsKeeper, Victory, announce_wins, handle_mode_requests,
            modes::enter_pack,
        },
        schedule::{AddRequest, GameSystems, has_maze},
        text::{Cause, CauseEnded, Notice, OutputLine, Phrase, phrase},
    },
    maze::Settings,
    platform::save_file,
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<PackRequest>().add_observer(open_pack);
    app.add_systems(
        Update,
        (
            announce_result.in_set(GameSystems::Move).after(announce_wins).run_if(has_maze),
            handle_requests.in_set(PackSystems::Requests),
        ),
    );
    let in_order = (PackSystems::Requests, PackSystems::Making, PackSystems::Checking).chain();
    app.configure_sets(Update, in_order.in_set(GameSystems::Requests).after(handle_mode_requests));
}

/// The systems that change the shelf, in the order that they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum PackSystems {
    Requests,
    Making,
    Checking,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum PackRequest {
    Remove(PackId),
    Restore(PackId),
    /// Writes the pack's text to a file.
    Save(PackId, PathBuf),
}

/// Triggered when there is something to see about a pack. A front end may show it.
#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum PackNews {
    Made(PackId),
    /// The player has gone on from its last maze.
    Ended(PackId),
    /// Results have been checked, and are in its table.
    Results(PackId),
}

impl Records {
    /// The maze that `mode` calls for. `settings` are those of free play.
    pub fn spec_for(&self, mode: Mode, settings: Settings) -> MazeSpec {
        let entry = |level: PackLevel| self.packs.get(level.pack)?.pack.entries().get(level.index);
        match mode {
            Mode::Pack(level) if let Some(entry) = entry(level) => MazeSpec {
                mode,
                ..MazeSpec::free(Source::Recipe(entry.code.recipe().clone()), settings)
            },
            _ => MazeSpec::for_mode(mode, settings),
        }
    }

    /// The maze to go to when a pack is opened: its first that has not been won, or else its first.
    pub fn due_in(&self, pack: PackId) -> Mode {
        Mode::Pack(PackLevel {
            pack,
            index: self.packs.get(pack).and_then(|kept| kept.due()).unwrap_or(0),
        })
    }

    /// The maze that follows this one in its pack, or `None` at the end.
    pub fn after_in_pack(&self, level: PackLevel) -> Option<Mode> {
        Some(Mode::Pack(PackLevel {
            index: self.packs.get(level.pack)?.after(level.index)?,
            ..level
        }))
    }
}

fn open_pack(delivery: On<Delivery>, mut commands: Commands, mut records: RecordsKeeper) {
    if let Delivery::Pack(pack) = delivery.event() {
        records.change(RecordChange::Shelf(ShelfChange::add(pack.clone())));
        commands.run_system_cached_with(enter_pack, PackId::of(pack));
    }
}

fn handle_requests(
    mut commands: Commands,
    mut requests: MessageReader<PackRequest>,
    mut records: RecordsKeeper,
    mut notices: MessageWriter<Notice>,
) {
    for request in requests.read() {
        let (PackRequest::Remove(id) | PackRequest::Restore(id) | PackRequest::Save(id, _)) =
            *request;
        let Some(pack) = records.get().packs.get(id).map(|kept| kept.pack.clone()) else {
            continue;
        };
        match request {
            PackRequest::Remove(_) => records.change(RecordChange::Shelf(ShelfChange::Remove(id))),
            PackRequest::Restore(_) => records.change(RecordChange::Shelf(ShelfChange::add(pack))),
            PackRequest::Save(_, path) => {
                commands.trigger(CauseEnded(Cause::Export));
                notices.write(match save_file(path, pack.to_string().as_bytes()) {
                    Ok(()) => Notice::Passing(Phrase::saved(1, path)),
                    Err(cause) => Notice::Problem(
                        Cause::Export,
                        phrase!("export-file-failed", path = path.display(), cause = cause),
                    ),
                });
            }
        }
    }
}

/// Writes the `result` line once every maze of a pack is won. In a terminal, that is what a pupil hands in.
fn announce_result(
    winners: Query<(), (With<PlayerOne>, Added<Victory>)>,
    (level, records, profiles): (Res<LevelInfo>, Res<Records>, Res<Profiles>),
    mut lines: MessageWriter<OutputLine>,
) {
    if !winners.is_empty()
        && let Mode::Pack(level) = level.mode
        && let Some(kept) = records.packs.get(level.pack).filter(|kept| kept.due().is_none())
        && let Ok(token) = kept.result(profiles.current().name).token()
    {
        lines.write(OutputLine(format!("result text={token}")));
    }
}
