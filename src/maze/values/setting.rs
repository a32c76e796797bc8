//! The names of the settings, for errors to say which one is at fault.

use super::named_enum;

named_enum! {
    /// One field of [`Settings`](crate::maze::Settings).
    ///
    /// An error's message puts a setting's name in backticks, so that a program can replace it with
    /// whatever its own users call that setting.
    #[allow(missing_docs, reason = "each is documented as a field of `Settings`")]
    pub enum Setting {
        Size = "size",
        Style = "style",
        Difficulty = "difficulty",
        Seed = "seed",
        From = "from",
        To = "to",
        Ends = "ends",
        Classic = "classic",
        Obstacles = "obstacles",
        Open = "open",
        Algorithm = "algorithm",
        Shape = "shape",
        Loops = "loops",
        Mask = "mask",
        Fog = "fog",
        Crumbs = "crumbs",
        Cats = "cats",
        Ice = "ice",
        Holes = "holes",
        Keys = "keys",
        Bridges = "bridges",
        Floors = "floors",
        Flaps = "flaps",
        Switches = "switches",
        Crates = "crates",
    }
}
