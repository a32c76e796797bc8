//! The mouse and the cats, which have many poses and several coats.
//!
//! Each is one SVG sheet, with a group for every pose. A coat is a style sheet that recolours it,
//! so a new coat or a new pose is drawn only once. Poses face right, down or up, and are mirrored
//! to face left.

use std::sync::OnceLock;

use tiny_skia::Transform;
use usvg::{Node, Tree};

use super::parts::{Part, parts_of};
use crate::maze::named_enum;

/// The side of one pose's square in a sheet.
const SQUARE: f32 = 128.0;

named_enum! {
    /// A pose of the mouse, by its id in `mouse.svg`.
    pub enum MousePose {
        Stand = "stand",
        Sniff = "sniff",
        Walk1 = "walk-1",
        Walk2 = "walk-2",
        WalkDown = "walk-down",
        WalkUp = "walk-up",
        Skid = "skid",
        Push = "push",
        PushDown = "push-down",
        PushUp = "push-up",
        Squeeze = "squeeze",
        Start = "start",
        Bite = "bite",
        Chew = "chew",
        Cheer = "cheer",
        Dangle = "dangle",
    }
}

named_enum! {
    /// A pose of a cat, by its id in `cat.svg`.
    pub enum CatPose {
        Sit = "sit",
        Watch = "watch",
        WatchUp = "watch-up",
        WatchDown = "watch-down",
        Stalk1 = "stalk-1",
        Stalk2 = "stalk-2",
        StalkDown = "stalk-down",
        StalkUp = "stalk-up",
        Paw1 = "paw-1",
        Paw2 = "paw-2",
        PawUp = "paw-up",
        PawDown = "paw-down",
        Pounce = "pounce",
        Gloat = "gloat",
        Sulk = "sulk",
        Sleep = "sleep",
    }
}

named_enum! {
    /// The colours that a player's mouse can have. Each has a scarf of its own, to tell them further apart.
    /// New players get them in this order, so the first few are the least alike.
    #[derive(Default)]
    pub enum MouseCoat {
        #[default]
        Grey = "grey",
        Green = "green",
 Pink = "pink",
 Blue = "blue",
 Yellow = "yellow",
 Brown = "brown",
 Violet = "violet",
        White = "white",
        Red = "red",
        Black = "black",
        Orange = "orange",
        Teal = "teal",
    }
}

/// Whose mouse a drawing shows. Its coat is chosen when it is painted, so that every picture of the
/// mouse has the colour of whoever is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wearer {
    Player,
    /// The second mouse of a race.
    Rival,
}

/// The four kinds of cat, in the order of their variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CatCoat {
    Ginger,
    Blue,
    Cream,
    Brown,
}

impl Wearer {
    pub const ALL: [Self; 2] = [Self::Player, Self::Rival];

    /// Its coat, when the player's own is `player`.
    pub fn coat(self, player: MouseCoat) -> MouseCoat {
        match (self, player) {
            (Self::Player, _) => player,
            (Self::Rival, MouseCoat::Violet) => MouseCoat::Grey,
            (Self::Rival, _) => MouseCoat::Violet,
        }
    }
}

impl MouseCoat {
    pub(super) fn parts(self, pose: MousePose) -> Vec<Part> {
        static SHEETS: [OnceLock<Option<Tree>>; MouseCoat::ALL.len()] =
            [const { OnceLock::new() }; MouseCoat::ALL.len()];
        let sheet = SHEETS[self as usize].get_or_init(|| {
            let style = self.fur_and_scarf().map_or_else(String::new, |(fur, scarf)| {
                format!(".fur{{fill:{fur}}} .fur-line{{stroke:{fur}}} .scarf{{fill:{scarf}}}")
            });
            parse(include_str!("../../assets/art/mouse.svg"), style)
        });
        group(sheet.as_ref(), pose.name(), [1.0, 1.0])
    }

    /// `None` for the colours that the sheet is drawn in.
    fn fur_and_scarf(self) -> Option<(&'static str, &'static str)> {
        Some(match self {
            Self::Grey => return None,
            Self::Violet => ("#b798ea", "#ffd23f"),
            Self::Brown => ("#b5835a", "#4fc3e8"),
            Self::Pink => ("#f7a1c8", "#3f62c8"),
            Self::Blue => ("#72aef2", "#ff9a2e"),
            Self::Green => ("#8bd06a", "#8a3fb8"),
            Self::Yellow => ("#f7dc5a", "#2f8f4a"),
            Self::White => ("#fbfaf6", "#e0508f"),
            Self::Red => ("#ec6a5e", "#fbfaf6"),
            Self::Black => ("#6c6878", "#9be05a"),
            Self::Orange => ("#fba94c", "#27406e"),
            Self::Teal => ("#52cdbf", "#b5322c"),
        })
    }
}

impl CatCoat {
    pub const ALL: [Self; 4] = [Self::Ginger, Self::Blue, Self::Cream, Self::Brown];

    /// Cats differ in build as well as in colour, so that nobody has to tell them by colour alone.
    pub(super) fn parts(self, pose: CatPose) -> Vec<Part> {
        let build = match self {
            Self::Ginger => [1.0, 0.95],
            Self::Blue => [0.82, 1.0],
            Self::Cream => [1.0, 0.78],
            Self::Brown => [0.92, 1.0],
        };
        group(self.sheet(), pose.name(), build)
    }

    pub(super) fn tag(self) -> Vec<Part> {
        let id = match self {
            Self::Ginger => "tag-across-2",
            Self::Blue => "tag-upright-2",
            Self::Cream => "tag-across-1",
            Self::Brown => "tag-upright-1",
        };
        group(self.sheet(), id, [1.0, 1.0])
    }

    fn sheet(self) -> Option<&'static Tree> {
        static SHEETS: [OnceLock<Option<Tree>>; 4] = [const { OnceLock::new() }; 4];
        let (fur, stripes) = match self {
            Self::Ginger => ("#f5a04a", "#c96d1c"),
            Self::Blue => ("#8f9fc4", "#5b6a93"),
            Self::Cream => ("#efdcb8", "#c7a877"),
            Self::Brown => ("#b98a66", "#7f5738"),
        };
        // The slow cats have heavy eyelids.
        let lids = if matches!(self, Self::Cream | Self::Brown) { "inline" } else { "none" };
        let style = format!(
            ".fur{{fill:{fur}}} .fur-line{{stroke:{fur}}} .stripe{{stroke:{stripes}}} .lid{{display:{lids}}}"
        );
        SHEETS[self as usize]
            .get_or_init(|| parse(include_str!("../../assets/art/cat.svg"), style))
            .as_ref()
    }
}

fn parse(svg: &str, style: String) -> Option<Tree> {
    let options = usvg::Options { style_sheet: Some(style), ..Default::default() };
    Tree::from_str(svg, &options, &Default::default()).ok()
}

/// The parts of one group of a sheet, moved into a square of their own and stretched about the
/// middle of its lower edge, where the feet are.
fn group(sheet: Option<&Tree>, id: &str, [across, up]: [f32; 2]) -> Vec<Part> {
    let Some(Node::Group(group)) = sheet.and_then(|sheet| sheet.node_by_id(id)) else {
        return Vec::new();
    };
    let corner = group.abs_transform();
    let placed = Transform::from_translate(-corner.tx - SQUARE / 2.0, -corner.ty - SQUARE)
        .post_scale(across / SQUARE, up / SQUARE)
        .post_translate(0.5, 1.0);
    parts_of(group, placed)
}
