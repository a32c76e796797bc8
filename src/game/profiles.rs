//! The people who share this copy of the game. Each has a profile: a name, a mouse of their own colour, and
//! their own saves. `Player` is something else, the entity that runs through the maze.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::schedule::{AddRequest, GameSystems};
use crate::{art::actors::MouseCoat, maze::random_number, platform::NextFrame};

/// The longest name, in characters.
pub const LONGEST_NAME: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FirstPlayer>()
        .add_request::<ProfileRequest>()
        .add_message::<RosterChange>();
    app.add_systems(Update, handle_requests.in_set(GameSystems::Requests));
}

/// Who is to play when the game starts.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum FirstPlayer {
    /// Whoever played last.
    #[default]
    Last,
    /// The same, but if there are several players the game asks which it is.
    Ask,
    /// The player of this name, who is added if new.
    #[cfg_attr(target_family = "wasm", allow(dead_code, reason = "only a command names a player"))]
    Named(String),
}

/// What tells profiles apart, whatever they are called. The default is the first player's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ProfileId(pub u32);

/// It is saved field by field, so a field may be added, with a default, but never renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub id: ProfileId,
    /// It is empty until the player gives one.
    pub name: String,
    pub coat: MouseCoat,
    /// A removed player's saves stay, so that they can be brought back.
    pub is_removed: bool,
}

/// Every profile, in the order that they were added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    profiles: Vec<Profile>,
    /// Who played last.
    pub last: ProfileId,
}

impl Default for Roster {
    fn default() -> Self {
        Self { profiles: vec![Profile::default()], last: ProfileId::default() }
    }
}

/// A change to the roster. Saves apply changes to the file rather than overwrite it, so two running copies
/// of the game keep each other's players.
#[derive(Message, Clone, Debug)]
pub enum RosterChange {
    /// Adds a profile, or replaces the one with its id.
    Put(Profile),
    Played(ProfileId),
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum ProfileRequest {
    /// Lets this player play.
    Choose(ProfileId),
    /// Adds, changes, removes or brings back a profile.
    Put(Profile),
}

/// The roster, and whose game is on screen.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Profiles {
    pub roster: Roster,
    pub current_id: ProfileId,
    /// Whether the game has just started, and waits to hear who is playing.
    pub is_asking: bool,
    /// The player who has been chosen, until their saves have been loaded.
    pub chosen: Option<ProfileId>,
}

/// Why some text cannot be a player's name.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("a name has from 1 to {LONGEST_NAME} characters")]
pub struct BadName;

/// A typed name as one line with single spaces.
pub fn checked_name(typed: &str) -> Result<String, BadName> {
    let words = typed.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    (1..=LONGEST_NAME).contains(&name.chars().count()).then_some(name).ok_or(BadName)
}

impl Profile {
    /// Whether the player has this name, in capitals or not.
    pub fn is_called(&self, name: &str) -> bool {
        !name.is_empty() && self.name.to_lowercase() == name.to_lowercase()
    }
}

impl Roster {
    pub fn apply(&mut self, change: &RosterChange) {
        match change {
            RosterChange::Put(profile) => {
                match self.profiles.iter_mut().find(|old| old.id == profile.id) {
                    Some(old) => *old = profile.clone(),
                    None => self.profiles.push(profile.clone()),
                }
            }
            RosterChange::Played(id) => self.last = *id,
        }
    }

    /// Every profile, including those that were removed.
    pub fn all(&self) -> &[Profile] {
        &self.profiles
    }

    pub fn present(&self) -> impl Iterator<Item = &Profile> + Clone {
        self.profiles.iter().filter(|profile| !profile.is_removed)
    }

    pub fn named(&self, name: &str) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.is_called(name))
    }

    /// How many players other than `id` have a mouse of this colour.
    pub fn others_wearing(&self, coat: MouseCoat, id: ProfileId) -> usize {
        self.present().filter(|profile| profile.coat == coat && profile.id != id).count()
    }

    /// A profile that is not yet in the roster. It has the wanted coat if that is free, and otherwise
    /// the one that the fewest have.
    pub fn newcomer(&self, name: String, wanted: MouseCoat) -> Profile {
        // The id is drawn at random, since another copy of the game may be adding a player too.
        let id = ProfileId(random_number().max(1));
        let coats = [wanted].into_iter().chain(MouseCoat::ALL.iter().copied());
        let coat = coats.min_by_key(|&coat| self.others_wearing(coat, id)).unwrap_or(wanted);
        Profile { id, name, coat, is_removed: false }
    }
}

impl Profiles {
    pub fn current(&self) -> Profile {
        let found = self.roster.profiles.iter().find(|profile| profile.id == self.current_id);
        found.cloned().unwrap_or(Profile { id: self.current_id, ..default() })
    }

    pub fn is_shared(&self) -> bool {
        self.roster.present().count() > 1
    }
}

fn handle_requests(
    mut requests: MessageReader<ProfileRequest>,
    mut profiles: ResMut<Profiles>,
    mut changes: MessageWriter<RosterChange>,
    next_frame: Res<NextFrame>,
) {
    for request in requests.read() {
        match request {
            ProfileRequest::Choose(id) => profiles.chosen = Some(*id),
            ProfileRequest::Put(profile) => {
                let other =
                    profiles.roster.present().map(|other| other.id).find(|&id| id != profile.id);
                if profile.is_removed && other.is_none() {
                    continue;
                } else if profile.is_removed && profile.id == profiles.current_id {
                    profiles.chosen = other;
                }
                let change = RosterChange::Put(profile.clone());
                profiles.roster.apply(&change);
                changes.write(change);
            }
        }
        next_frame.at_once();
    }
}
