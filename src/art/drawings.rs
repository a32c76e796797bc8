//! The list of drawings in `assets/art`, which are embedded in the program.

/// Declares [`Drawing`], with one variant for each SVG file.
macro_rules! drawings {
    ($($variant:ident = $file:literal,)+) => {
        /// One of the embedded drawings.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Drawing {
            $($variant,)+
        }

        impl Drawing {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub(super) fn svg(self) -> &'static str {
                match self {
                    $(Self::$variant => include_str!(concat!("../../assets/art/", $file, ".svg")),)+
                }
            }
        }
    };
}

drawings! {
    Cat = "cat",
    CatSlow = "cat-slow",
    CatSlowVertical = "cat-slow-vertical",
    CatVertical = "cat-vertical",
    Cheese = "cheese",
    Crate = "crate",
    Crumb = "crumb",
    Ending = "ending",
    Flap = "flap",
    Glare = "glare",
    Icon = "icon",
    KeyCircle = "key-circle",
    KeyDiamond = "key-diamond",
    KeySquare = "key-square",
    KeyTriangle = "key-triangle",
    LockCircle = "lock-circle",
    LockDiamond = "lock-diamond",
    LockSquare = "lock-square",
    LockTriangle = "lock-triangle",
    Mouse = "mouse",
    MouseTwo = "mouse-two",
    Paw = "paw",
    ShutterOpen = "shutter-open",
    ShutterShut = "shutter-shut",
    Switch = "switch",
    SwitchThrown = "switch-thrown",
    Tail = "tail",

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

    // The icons are white, and take the colour of the words beside them. They must stay last, from
    // `BackIcon` on, since `is_icon` goes by their place in this list.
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
    HoleIcon = "icons/hole",
    LadderIcon = "icons/ladder",
    LookIcon = "icons/look",
    MapIcon = "icons/map",
    MenuIcon = "icons/menu",
    MazeIcon = "icons/maze",
    NextIcon = "icons/next",
    PauseIcon = "icons/pause",
    PencilIcon = "icons/pencil",
    PlayIcon = "icons/play",
    PrinterIcon = "icons/printer",
    QuestionIcon = "icons/question",
    RedoIcon = "icons/redo",
    RetryIcon = "icons/retry",
    RouteIcon = "icons/route",
    ScreenIcon = "icons/screen",
    ShapesIcon = "icons/shapes",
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
    /// The first player's mouse, and the second's in a race.
    pub const MICE: [Self; 2] = [Self::Mouse, Self::MouseTwo];
    /// Each gate has its own shape of key and of lock, so that nobody has to tell them by colour.
    pub const KEYS: [Self; 4] =
        [Self::KeyCircle, Self::KeySquare, Self::KeyTriangle, Self::KeyDiamond];
    pub const LOCKS: [Self; 4] =
        [Self::LockCircle, Self::LockSquare, Self::LockTriangle, Self::LockDiamond];

    /// Whether it is an icon, which is white so that it can be tinted.
    pub fn is_icon(self) -> bool {
        self as usize >= Self::BackIcon as usize
    }
}
