//! The table of keys. A key is named by its W3C code, such as `KeyW`, here and in the options file.

use crate::game::{
    options::Options,
    player::{Direction, Seat},
};

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Move(Direction),
    /// Walks back to the last junction with an untried branch, or takes back a puzzle's turn.
    Back,
    Wait,
    TakeBack,
    /// Does again the turn of a puzzle that was last taken back.
    Redo,
    /// Remembers where a puzzle has got to.
    Bookmark,
    ToBookmark,
    /// Starts or ends pointing at cells, to see where the cats would be if the mouse walked there.
    LookAhead,
    /// Takes the stairs, whichever way they lead.
    Stairs,
    Upstairs,
    Downstairs,
    /// Switches between the view from above and first person.
    View,
    /// Opens the editor, or goes from the editor into play.
    Edit,
    Hint,
    Pause,
    Retry,
    NewMaze,
    /// Goes back to the previous maze in the history.
    LastMaze,
    /// Goes forward again, after `LastMaze`.
    ForwardMaze,
    /// Goes on: dismisses a rule's card, takes the stairs, or opens the next maze after a win.
    Next,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    Mute,
    /// Has a screen reader say again how things stand.
    SayAgain,
    /// Has a screen reader say where everything is.
    SayMore,
    Panel,
    FullScreen,
    /// Shows or hides the list of keys.
    Keys,
}

/// An action, its name in the options file and the messages, and its usual keys.
pub struct Binding {
    pub action: Action,
    pub name: &'static str,
    usual: &'static [&'static str],
}

const fn bind(action: Action, name: &'static str, usual: &'static [&'static str]) -> Binding {
    Binding { action, name, usual }
}

pub const BINDINGS: [Binding; 36] = {
    use {Action::*, Direction::*};
    [
        bind(Move(Up), "up", &["ArrowUp", "KeyW", "Digit1", "Numpad8"]),
        bind(Move(Down), "down", &["ArrowDown", "KeyS", "Digit2", "Numpad2"]),
        bind(Move(Left), "left", &["ArrowLeft", "KeyA", "Digit3", "Numpad4"]),
        bind(Move(Right), "right", &["ArrowRight", "KeyD", "Digit4", "Numpad6"]),
        bind(Move(UpLeft), "up-left", &["KeyQ", "Numpad7"]),
        bind(Move(UpRight), "up-right", &["KeyE", "Numpad9"]),
        bind(Move(DownLeft), "down-left", &["KeyZ", "Numpad1"]),
        bind(Move(DownRight), "down-right", &["KeyC", "Numpad3"]),
        bind(Back, "back", &["KeyB", "Backspace"]),
        bind(Wait, "wait", &["Period", "Numpad5"]),
        bind(TakeBack, "take-back", &["KeyU"]),
        bind(Redo, "redo", &["KeyY"]),
        bind(Bookmark, "bookmark", &["KeyK"]),
        bind(ToBookmark, "to-bookmark", &["KeyJ"]),
        bind(LookAhead, "look-ahead", &["KeyL"]),
        bind(Stairs, "stairs", &["KeyF"]),
        bind(Upstairs, "upstairs", &["PageUp"]),
        bind(Downstairs, "downstairs", &["PageDown"]),
        bind(View, "view", &["KeyV"]),
        bind(Edit, "edit", &["KeyT"]),
        bind(Hint, "hint", &["KeyH"]),
        bind(Pause, "pause", &["KeyP", "Space"]),
        bind(Retry, "retry", &["KeyR"]),
        bind(NewMaze, "new-maze", &["KeyN"]),
        bind(LastMaze, "last-maze", &["BracketLeft"]),
        bind(ForwardMaze, "forward-maze", &["BracketRight"]),
        bind(Next, "next", &["Enter", "NumpadEnter"]),
        bind(ZoomIn, "zoom-in", &["Equal", "NumpadAdd"]),
        bind(ZoomOut, "zoom-out", &["Minus", "NumpadSubtract"]),
        bind(ZoomReset, "zoom-reset", &["Digit0", "Numpad0"]),
        bind(Mute, "mute", &["KeyM"]),
        bind(SayAgain, "say-again", &["KeyO"]),
        bind(SayMore, "say-more", &["KeyI"]),
        bind(Panel, "panel", &["F2"]),
        bind(FullScreen, "full-screen", &["F11"]),
        bind(Keys, "keys", &["F1"]),
    ]
};

impl Binding {
    /// The key that the player chose for this action, or else those usual keys that are not
    /// rebound.
    fn key_names(&self, options: &Options) -> Vec<String> {
        let is_free = |name: &String| !options.keys.values().any(|taken| taken == name);
        let usual = || self.usual.iter().copied().map(String::from).filter(is_free).collect();
        options.keys.get(self.name).map_or_else(usual, |chosen| vec![chosen.clone()])
    }

    /// The action's keys, as they are printed on the keyboard.
    pub fn key_caps(&self, options: &Options) -> Vec<String> {
        self.key_names(options).iter().map(|key| super::layout::key_cap(key, options)).collect()
    }
}

impl Action {
    /// Whether keys pressed after this action must wait for the next frame. The action changes the
    /// maze, the screen or what is shown, and they belong to the new one.
    pub fn ends_frame(self) -> bool {
        matches!(
            self,
            Self::NewMaze
                | Self::LastMaze
                | Self::ForwardMaze
                | Self::Retry
                | Self::Next
                | Self::Hint
                | Self::Pause
                | Self::View
                | Self::Edit
        )
    }

    /// The action that `key` is bound to, if any.
    pub fn of(key: &str, options: &Options) -> Option<Self> {
        BINDINGS
            .iter()
            .find(|binding| binding.key_names(options).iter().any(|name| name == key))
            .map(|binding| binding.action)
    }

    /// In a race, whose key this is and what it does. Moves keep their usual keys there, since a
    /// rebound one has a single key, and one player would be left with none.
    pub fn in_race(key: &str) -> (Seat, Option<Self>) {
        let is_on_right =
            key.starts_with("Arrow") || key.starts_with("Numpad") || key == "Backspace";
        let action = BINDINGS
            .iter()
            .find(|binding| binding.usual.contains(&key))
            .map(|binding| binding.action);
        let action = action.filter(|action| matches!(action, Self::Move(_) | Self::Back));
        (if is_on_right { Seat::Two } else { Seat::One }, action)
    }

    /// The first of the action's keys, as it is printed on the keyboard.
    pub fn key_cap(self, options: &Options) -> String {
        self.binding()
            .and_then(|binding| binding.key_caps(options).into_iter().next())
            .unwrap_or_default()
    }

    /// Makes `key` this action's only key, and takes it from any other.
    pub fn rebind(self, key: &str, options: &mut Options) {
        options.keys.retain(|_, taken| taken != key);
        options
            .keys
            .extend(self.binding().map(|binding| (binding.name.to_owned(), key.to_owned())));
    }

    fn binding(self) -> Option<&'static Binding> {
        BINDINGS.iter().find(|binding| binding.action == self)
    }
}
