//! Loading a player's saves into the game's resources: at startup, and whenever another player is chosen.

use bevy::prelude::*;

use super::{
    DRAFT_FILE, HISTORY_FILE, LIBRARY_FILE, OpenStore, RECORDS_FILE, RUN_FILE, SaveWriter, Store,
    catch_up_if_due, document::ROSTER_FILE, files::SaveFiles,
};
use crate::{
    game::{
        editor::Editor,
        level::{FirstMaze, LevelInfo, LoadEnded, MazeLoader, generate_first_maze},
        options::Options,
        player::{MovesToWatch, Player},
        profiles::{FirstPlayer, Profile, ProfileId, Profiles, Roster, RosterChange},
        progress::{Recalled, WayForward, choose_first_maze, start_on_link},
        race::Race,
        schedule::Screen,
        text::{Cause, Notice, Text, phrase, say},
    },
    maze::Maze,
    platform::{NextFrame, Storage},
};

/// The name under which a browser's tab keeps its own player, so that a reload does not ask again.
const TAB_PLAYER: &str = "player.json";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_aside_unusable_run);
    app.add_systems(Startup, (find_first_player, load).chain().before(choose_first_maze));
    app.add_systems(PreUpdate, change_player.after(catch_up_if_due));
}

fn find_first_player(
    mut commands: Commands,
    (storage, first): (Res<Storage>, Res<FirstPlayer>),
    mut changes: MessageWriter<RosterChange>,
    mut notices: MessageWriter<Notice>,
) {
    let shared = Store::new(&storage, ProfileId::default());
    let mut tell = |words| _ = notices.write(Notice::Problem(Cause::Unreadable, words));
    let mut store = shared.open_to_read(&mut tell);
    let mut roster: Roster = store.load(ROSTER_FILE).unwrap_or_default();
    let is_present = |id: &ProfileId| roster.present().any(|profile| profile.id == *id);
    let own = store.read_own(TAB_PLAYER).filter(is_present);
    let last =
        Some(roster.last).filter(is_present).or(roster.present().next().map(|first| first.id));
    let mut current_id = own.or(last).unwrap_or_default();

    if let FirstPlayer::Named(name) = &*first {
        let profile = profile_named(name, &roster, &store);
        current_id = profile.id;
        for change in [RosterChange::Put(profile), RosterChange::Played(current_id)] {
            roster.apply(&change);
            changes.write(change);
        }
    }
    let is_asking = *first == FirstPlayer::Ask && own.is_none() && roster.present().count() > 1;
    if !is_asking {
        store.write_own(TAB_PLAYER, &current_id);
    }
    commands.insert_resource(Profiles { roster, current_id, is_asking, chosen: None });
}

/// The player of this name, brought back or added if need be. Where nobody has played yet, they are the
/// first player, so that someone who is alone is never asked who they are.
fn profile_named(name: &str, roster: &Roster, first_players: &OpenStore) -> Profile {
    let has_played = [RUN_FILE, HISTORY_FILE, RECORDS_FILE, LIBRARY_FILE, DRAFT_FILE]
        .iter()
        .any(|file| first_players.has(file));
    match roster.named(name) {
        Some(known) => Profile { is_removed: false, ..known.clone() },
        None if *roster == Roster::default() && !has_played => {
            Profile { name: name.into(), ..default() }
        }
        None => roster.newcomer(name.into(), default()),
    }
}

/// Reads the current player's saves, and inserts a resource for each part of them.
fn load(
    mut commands: Commands,
    (storage, profiles, text): (Res<Storage>, Res<Profiles>, Res<Text>),
    earlier_options: Option<Res<Options>>,
    mut notices: MessageWriter<Notice>,
) {
    let mut files =
        SaveFiles::new(Store::new(&storage, profiles.current_id), say!(text, "my-maze"));
    let mut tell = |words| _ = notices.write(Notice::Problem(Cause::Unreadable, words));
    let (saved, last_run) = files.load(&mut tell);
    let mut writer = SaveWriter::start(files, saved.options.clone().unwrap_or_default());
    let options =
        saved.options.or(earlier_options.map(|earlier| earlier.for_newcomer())).unwrap_or_default();
    writer.note_options(&options);
    commands.insert_resource(writer);
    commands.insert_resource(options);
    commands.insert_resource(saved.records.unwrap_or_default());
    commands.insert_resource(saved.library.unwrap_or_default());
    commands.insert_resource(saved.originals.unwrap_or_default());
    commands.insert_resource(saved.history.unwrap_or_default());
    commands.insert_resource(Editor::on(saved.draft.unwrap_or_default()));
    commands.insert_resource(last_run);
}

/// Hands the game to the player who has been chosen. It saves the last one's game, and then goes through
/// the same systems as startup does.
pub(super) fn change_player(world: &mut World) -> Result {
    let Profiles { chosen: Some(chosen), current_id, .. } = *world.resource() else {
        return Ok(());
    };
    let mut profiles = world.resource_mut::<Profiles>();
    (profiles.chosen, profiles.is_asking) = (None, false);
    world.resource::<NextFrame>().at_once();

    if chosen != current_id {
        let options = world.resource::<Options>().clone();
        let mut writer = world.resource_mut::<SaveWriter>();
        writer.note_options(&options);
        // Whatever could not be saved is only in memory, and would be lost.
        if let Err(failure) = writer.flush() {
            let words = [failure, phrase!("player-unsaved")];
            world.write_message_batch(words.map(|words| Notice::Problem(Cause::Saving, words)));
            return Ok(());
        }
        clear_game(world);
        world.resource_mut::<Profiles>().current_id = chosen;
        world.run_system_cached(load)?;
        world.run_system_cached(choose_first_maze)?;
        world.run_system_cached(start_on_link)?;
        world.run_system_cached(generate_first_maze)?;
    }
    world.resource_mut::<Profiles>().roster.last = chosen;
    world.write_message(RosterChange::Played(chosen));
    Store::new(world.resource(), ProfileId::default())
        .open_to_read(&mut drop)
        .write_own(TAB_PLAYER, &chosen);
    Ok(())
}

/// Puts the game back as it is before its first maze, so that nothing of one player's reaches another's
/// saves.
fn clear_game(world: &mut World) {
    world.resource_mut::<NextState<Screen>>().set(Screen::Loading);
    world.run_schedule(StateTransition);
    let players: Vec<_> = world.query_filtered::<Entity, With<Player>>().iter(world).collect();
    for player in players {
        world.despawn(player);
    }
    world.remove_resource::<Maze>();
    world.remove_resource::<LevelInfo>();
    world.insert_resource(FirstMaze::default());
    world.insert_resource(MazeLoader::default());
    world.insert_resource(MovesToWatch::default());
    world.insert_resource(Recalled::default());
    world.insert_resource(WayForward::default());
    world.insert_resource(Race::default());
}

/// Sets the run's file aside if the run cannot be resumed at startup. The file could be parsed, but
/// is damaged all the same.
fn set_aside_unusable_run(
    load: On<LoadEnded>,
    maze: Option<Res<Maze>>,
    (storage, profiles): (Res<Storage>, Res<Profiles>),
    mut notices: MessageWriter<Notice>,
) {
    if load.was_stored && load.replaces.is_none() && maze.is_none() {
        let store = Store::new(&storage, profiles.current_id);
        let mut tell = |words| _ = notices.write(Notice::Problem(Cause::Unreadable, words));
        let mut files = store.open_to_read(&mut tell);
        files.set_aside(RUN_FILE).unwrap_or_else(|failure| files.tell(failure));
    }
}
