//! The player's preferences, such as language, theme, volume and keys. What shapes a maze is in
//! `maze::Settings` instead.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Display,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{
    schedule::GameSystems,
    text::{Language, Region, Text, best_language},
};
use crate::{
    formats::{Paper, Site},
    maze::{Bounded, Maze, Percent, named_enum},
    platform::{own_site, preferred_locales},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        follow_language.in_set(GameSystems::Follow).run_if(resource_changed::<Options>),
    );
}

named_enum! {
    pub enum Theme {
        Light = "light",
        Dark = "dark",
        HighContrast = "high-contrast",
    }
}

named_enum! {
    /// Where the maze is seen from.
    pub enum View {
        Above = "above",
        FirstPerson = "first-person",
    }
}

/// The player's preferences. They are saved field by field, so a field may be added, with a
/// default, but never renamed.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The chosen language, or `None` to follow the system's.
    pub language: Option<Language>,
    pub theme: Theme,
    pub view: View,
    /// The interface's size, in percent.
    pub scale: Bounded<75, 200>,
    pub reduced_motion: bool,
    pub show_clock: bool,
    pub show_ghost: bool,
    /// Whether to show the mouse's coordinates. A classic maze shows them whatever this says.
    pub show_position: bool,
    pub show_panel: bool,
    /// The names of the rules that have been explained to the player, so that each is explained
    /// once.
    pub rules_seen: BTreeSet<String>,
    pub volume: Percent,
    pub muted: bool,
    /// Whether tones tell the open ways and the cheese's direction after each turn.
    pub tones: bool,
    /// Steps a second while a key is held.
    pub pace: Bounded<2, 20>,
    /// Whether every move runs on to the next junction, as it otherwise does with Shift.
    pub always_run: bool,
    /// The address of a copy of the browser game, as it was typed. With one, Copy gives links.
    pub site: String,
    /// The folder in which a file was last opened or saved. It is empty until then.
    pub folder: String,
    /// Whether the player has been told how this browser keeps their progress.
    pub knows_keeping: bool,
    /// The paper size for worksheets and booklets, or `None` to follow the locale.
    pub paper: Option<Paper>,
    /// For each rebound action, the name of the key that replaces its usual ones.
    pub keys: BTreeMap<String, String>,
    /// What is printed on each key that differs from a US keyboard's, as far as that is known.
    pub key_caps: BTreeMap<String, String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::Light,
            view: View::Above,
            scale: Bounded::clamped(100),
            reduced_motion: false,
            show_clock: true,
            show_ghost: true,
            show_position: false,
            show_panel: true,
            rules_seen: BTreeSet::new(),
            volume: Percent::clamped(60),
            muted: false,
            tones: false,
            pace: Bounded::clamped(10),
            always_run: false,
            site: String::new(),
            folder: String::new(),
            knows_keeping: false,
            paper: None,
            keys: BTreeMap::new(),
            key_caps: BTreeMap::new(),
        }
    }
}

impl Options {
    /// The site that shared links lead to: the page that the game runs in, or else the typed
    /// address.
    pub fn site(&self) -> Option<Site> {
        own_site().or_else(|| self.site.parse().ok())
    }

    /// The text that shares a maze code or a challenge: a link if there is a site, or else the
    /// code.
    pub fn shared(&self, code: impl Display) -> String {
        self.site().map_or_else(|| code.to_string(), |site| site.link(&code))
    }

    /// The chosen paper size, or else the usual one in the player's region.
    pub fn paper(&self) -> Paper {
        let of_region = || Region::of_player(self.language.unwrap_or_default()).paper();
        self.paper.unwrap_or_else(of_region)
    }

    /// These options, with whatever was changed between `before` and `after`. Another copy of the
    /// game may have changed others meanwhile, and those stay.
    pub fn with_changes(&self, before: &Self, after: &Self) -> Self {
        // Comparing the options as JSON avoids listing every field here.
        let [mut fields, old, new] = [self, before, after].map(|options| json!(options));
        for (name, value) in new.as_object().into_iter().flatten() {
            if old[name] != *value {
                fields[name] = value.clone();
            }
        }
        let merged = serde_json::from_value(fields).unwrap_or_else(|_| after.clone());
        Self { rules_seen: &self.rules_seen | &after.rules_seen, ..merged }
    }

    /// The options of a new player on the same device. They keep what belongs to the household, such as
    /// its language and its keyboard.
    pub fn for_newcomer(&self) -> Self {
        let Self { language, site, paper, key_caps, volume, muted, .. } = self.clone();
        Self { language, site, paper, key_caps, volume, muted, ..Self::default() }
    }

    /// How loud sounds are, from 0 to 1, unless they are silent.
    pub fn loudness(&self) -> Option<f32> {
        // The volume is squared, since the ear hears ratios and a linear slider would feel uneven.
        let loudness = (self.volume.get() as f32 / 100.0).powi(2);
        (!self.muted && loudness > 0.0).then_some(loudness)
    }

    pub fn shows_position_in(&self, maze: &Maze) -> bool {
        self.show_position || maze.recipe().is_some_and(|recipe| recipe.design.is_classic())
    }
}

/// The window's size when it is neither maximised nor full screen, in logical pixels. It has a
/// file of its own, which is read before the window opens.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

/// Switches the `Text` resource to the chosen language, or else to the system's.
pub fn follow_language(options: Res<Options>, mut text: ResMut<Text>) {
    let language = options.language.unwrap_or_else(|| best_language(preferred_locales()));
    if language != text.language() {
        let device = text.device;
        *text = Text::new(language);
        text.device = device;
    }
}
