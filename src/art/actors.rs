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

/// The first player's mouse is grey, and the second's in a race is violet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MouseCoat {
    Grey,
    Violet,
}

/// The four kinds of cat, in the order of their variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CatCoat {
    Ginger,
    Blue,
    Cream,
    Brown,
}

impl MouseCoat {
    pub const ALL: [Self; 2] = [Self::Grey, Self::Violet];

    pub(super) fn parts(self, pose: MousePose) -> Vec<Part> {
        static SHEETS: [OnceLock<Option<Tree>>; 2] = [const { OnceLock::new() }; 2];
        let style = match self {
            Self::Grey => "",
            Self::Violet => ".fur{fill:#b798ea} .fur-line{stroke:#b798ea} .scarf{fill:#ffd23f}",
        };
        let sheet = SHEETS[self as usize]
            .get_or_init(|| parse(include_str!("../../assets/art/mouse.svg"), style.into()));
        group(sheet.as_ref(), pose.name(), [1.0, 1.0])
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
