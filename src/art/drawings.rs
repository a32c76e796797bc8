//! The list of drawings in `assets/art`, which are embedded in the program.

use super::actors::{CatCoat, CatPose, MouseCoat, MousePose, Wearer};

/// Declares [`Drawing`], with one variant for each SVG file that holds a single drawing.
macro_rules! drawings {
    ($($variant:ident = $file:literal,)+) => {
        /// One of the embedded drawings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Drawing {
            Mouse(Wearer, MousePose),
            /// The mouse in one coat, as it is shown where a player is chosen.
            Portrait(MouseCoat),
            Cat(CatCoat, CatPose),
            /// The tag that shows a cat's speed and its first axis.
            Tag(CatCoat),
            /// A sitting cat with its tag, for wherever it does not act.
            TaggedCat(CatCoat),
            $($variant,)+
        }

        impl Drawing {
            const FILES: &[Self] = &[$(Self::$variant),+];

            /// The name and the text of the drawing's own file. An actor's poses share one.
            pub(super) fn file(self) -> Option<(&'static str, &'static str)> {
                match self {
                    $(Self::$variant => {
                        Some(($file, include_str!(concat!("../../assets/art/", $file, ".svg"))))
                    })+
                    Self::Mouse(..) | Self::Portrait(_) | Self::Cat(..) | Self::Tag(_) | Self::TaggedCat(_) => None,
                }
            }
        }
    };
}

drawings! {
    Cheese = "cheese",
    CheeseMoon = "cheese-moon",
    Crate = "crate",
    Crumb = "crumb",
    Flap = "flap",
    FlapArrow = "flap-arrow",
    FlapLeaf = "flap-leaf",
    Icon = "icon",
    KeyCircle = "key-circle",
    KeyDiamond = "key-diamond",
    KeySquare = "key-square",
    KeyTriangle = "key-triangle",
    LockCircle = "lock-circle",
    LockDiamond = "lock-diamond",
    LockSquare = "lock-square",
    LockTriangle = "lock-triangle",
    MouseHole = "mouse-hole",
    Scuffle = "scuffle",
    ShutterOpen = "shutter-open",
    ShutterShut = "shutter-shut",
    Switch = "switch",
    SwitchThrown = "switch-thrown",

    Apple = "props/apple",
    Barrel = "props/barrel",
    Bat = "props/bat",
    Bottle = "props/bottle",
    Bowl = "props/bowl",
    Butterfly = "props/butterfly",
    Candle = "props/candle",
    Chimney = "props/chimney",
    Crystal = "props/crystal",
    Fish = "props/fish",
    Flower = "props/flower",
    Jam = "props/jam",
    Kite = "props/kite",
    Loaf = "props/loaf",
    Lolly = "props/lolly",
    Moon = "props/moon",
    Mushroom = "props/mushroom",
    Owl = "props/owl",
    Snail = "props/snail",
    Snowflake = "props/snowflake",
    Teapot = "props/teapot",
    Teddy = "props/teddy",
    Trunk = "props/trunk",
    WateringCan = "props/watering-can",
    Yarn = "props/yarn",

    // The icons are white, and take the colour of the words beside them.
    BackIcon = "icons/back",
    BinIcon = "icons/bin",
    BookmarkIcon = "icons/bookmark",
    CalendarIcon = "icons/calendar",
    CloseIcon = "icons/close",
    CopyIcon = "icons/copy",
    CupIcon = "icons/cup",
    DiceIcon = "icons/dice",
    DownstairsIcon = "icons/downstairs",
    EraserIcon = "icons/eraser",
    EyeIcon = "icons/eye",
    FlagIcon = "icons/flag",
    FolderIcon = "icons/folder",
    GearIcon = "icons/gear",
    HintIcon = "icons/hint",
    LadderIcon = "icons/ladder",
    LookIcon = "icons/look",
    MapIcon = "icons/map",
    MenuIcon = "icons/menu",
    MazeIcon = "icons/maze",
    NextIcon = "icons/next",
    PauseIcon = "icons/pause",
    PackIcon = "icons/pack",
    PencilIcon = "icons/pencil",
    PlayIcon = "icons/play",
    PlusIcon = "icons/plus",
    PrinterIcon = "icons/printer",
    QuestionIcon = "icons/question",
    RedoIcon = "icons/redo",
    RetryIcon = "icons/retry",
    RouteIcon = "icons/route",
    ScreenIcon = "icons/screen",
    ShapesIcon = "icons/shapes",
    SkipIcon = "icons/skip",
    SolidIcon = "icons/solid",
    StepIcon = "icons/step",
    TickIcon = "icons/tick",
    ToBookmarkIcon = "icons/to-bookmark",
    UndoIcon = "icons/undo",
    UpstairsIcon = "icons/upstairs",
    WaitIcon = "icons/wait",
    WallIcon = "icons/wall",
    WandIcon = "icons/wand",
}

impl Drawing {
    /// The mouse and the cat of buttons and pictures.
    pub const MOUSE: Self = Self::Mouse(Wearer::Player, MousePose::Stand);
    pub const CAT: Self = Self::Cat(CatCoat::Ginger, CatPose::Sit);

    /// Each gate has its own shape of key and of lock, so that nobody has to tell them by colour.
    pub const KEYS: [Self; 4] =
        [Self::KeyCircle, Self::KeySquare, Self::KeyTriangle, Self::KeyDiamond];
    pub const LOCKS: [Self; 4] =
        [Self::LockCircle, Self::LockSquare, Self::LockTriangle, Self::LockDiamond];

    pub fn all() -> impl Iterator<Item = Self> {
        let mice = Wearer::ALL
            .into_iter()
            .flat_map(|wearer| MousePose::ALL.iter().map(move |&pose| Self::Mouse(wearer, pose)));
        let mice = mice.chain(MouseCoat::ALL.iter().copied().map(Self::Portrait));
        let cats = CatCoat::ALL.into_iter().flat_map(|coat| {
            let poses = CatPose::ALL.iter().map(move |&pose| Self::Cat(coat, pose));
            poses.chain([Self::Tag(coat), Self::TaggedCat(coat)])
        });
        Self::FILES.iter().copied().chain(mice).chain(cats)
    }

    /// Whether it is an icon, which is white so that it can be tinted.
    pub fn is_icon(self) -> bool {
        self.file().is_some_and(|(name, _)| name.starts_with("icons/"))
    }
}
