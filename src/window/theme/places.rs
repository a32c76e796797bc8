//! How each place looks and sounds. A place is the setting of a maze, such as the pantry or the
//! garden. Each is one entry in the table here, plus the drawings of its props.

use crate::{art::Drawing, game::level::Place};

/// All that tells one place from another. Colours are `0xRRGGBB`.
pub struct Scenery {
    pub floor: u32,
    pub wall: u32,
    pub backdrop: u32,
    pub wall_at_night: u32,
    /// The colour of the pattern on the backdrop, and of small details.
    pub accent: u32,
    /// The colour that tints the floor and the backdrop at night.
    pub night_tint: u32,
    /// The ornaments that stand round the maze. The first is also the place's icon on the journey's
    /// map.
    pub props: [Drawing; 3],
    pub pattern: Pattern,
    pub tiling: Tiling,
    pub floor_marks: FloorMarks,
    pub wall_trim: WallTrim,
    pub surroundings: Surroundings,
    pub footstep: Footstep,
    /// The four notes played on a win, in semitones from the C above middle C.
    pub win_tune: [f32; 4],
    pub on_map: Room,
}

/// What covers the backdrop. `board/patterns.rs` draws these.
#[derive(Clone, Copy)]
pub enum Pattern {
    Cloth,
    Wallpaper,
    Lawn,
    LongGrass,
    Rock,
    Bricks,
    Tiles,
    Boards,
    Stars,
}

/// How the cells of the floor are shaded. `board/details.rs` works out the shades.
#[derive(Clone, Copy)]
pub enum Tiling {
    Even,
    Chequered,
    Striped,
    Mottled,
}

/// What lies here and there on the floor. `board/details.rs` draws these.
#[derive(Clone, Copy)]
pub enum FloorMarks {
    Grains,
    Diamonds,
    Leaves,
    Daisies,
    Pebbles,
    Cracks,
    Snowflakes,
    WoodGrain,
}

/// What the walls seem to be made of. `board/details.rs` draws these.
#[derive(Clone, Copy, PartialEq)]
pub enum WallTrim {
    Wood,
    NailedWood,
    Velvet,
    Hedge,
    Stones,
    RidgeTiles,
    Bricks,
    Frost,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Surroundings {
    Indoors,
    /// First person has a sky here.
    Outdoors,
    /// Every sound has an echo here.
    Underground,
}

/// The quick notes of one step. Tiles click, carpet thuds, gravel rustles and boards creak.
pub struct Footstep {
    /// The pitch of each note, in hertz.
    pub pitches: &'static [f32],
    /// The seconds from the start of one note to the next.
    pub gap: f32,
    /// The seconds that each note lasts.
    pub length: f32,
    pub gain: f32,
}

/// A place's room on the journey's map.
pub struct Room {
    /// The room's top left corner, on a map that is 100 wide and 62 high.
    pub corner: [f32; 2],
    /// Whether the road runs through it from right to left.
    pub is_leftward: bool,
}

impl Scenery {
    pub fn of(place: Place) -> &'static Self {
        match place {
            Place::Pantry => &Scenery {
                floor: 0xfdf3dc,
                wall: 0x6b3a1e,
                backdrop: 0xf6e6d0,
                wall_at_night: 0xe0b080,
                accent: 0xdd6a5a,
                night_tint: 0xe0b080,
                props: [Drawing::Jam, Drawing::Loaf, Drawing::Apple],
                pattern: Pattern::Cloth,
                tiling: Tiling::Chequered,
                floor_marks: FloorMarks::Grains,
                wall_trim: WallTrim::Wood,
                surroundings: Surroundings::Indoors,
                footstep: Footstep { pitches: &[620.0], gap: 0.0, length: 0.04, gain: 0.16 },
                win_tune: [0.0, 4.0, 7.0, 12.0],
                on_map: Room { corner: [5.0, 24.5], is_leftward: false },
            },
            Place::Parlour => &Scenery {
                floor: 0xfcefec,
                wall: 0x5c2550,
                backdrop: 0xe0c4d4,
                wall_at_night: 0xdca0cc,
                accent: 0xf2cf7a,
                night_tint: 0xdca0cc,
                props: [Drawing::Yarn, Drawing::Teapot, Drawing::Bowl],
                pattern: Pattern::Wallpaper,
                tiling: Tiling::Chequered,
                floor_marks: FloorMarks::Diamonds,
                wall_trim: WallTrim::Velvet,
                surroundings: Surroundings::Indoors,
                footstep: Footstep { pitches: &[260.0], gap: 0.0, length: 0.06, gain: 0.2 },
                win_tune: [2.0, -1.0, 7.0, 11.0],
                on_map: Room { corner: [28.0, 24.5], is_leftward: false },
            },
            Place::Garden => &Scenery {
                floor: 0xf8f1d4,
                wall: 0x22592a,
                backdrop: 0xbcdb96,
                wall_at_night: 0x86c878,
                accent: 0xf7a3bd,
                night_tint: 0x86c878,
                props: [Drawing::WateringCan, Drawing::Flower, Drawing::Snail],
                pattern: Pattern::Lawn,
                tiling: Tiling::Even,
                floor_marks: FloorMarks::Leaves,
                wall_trim: WallTrim::Hedge,
                surroundings: Surroundings::Outdoors,
                footstep: Footstep {
                    pitches: &[910.0, 1270.0, 1040.0],
                    gap: 0.012,
                    length: 0.02,
                    gain: 0.1,
                },
                win_tune: [7.0, 9.0, 12.0, 16.0],
                on_map: Room { corner: [53.0, 24.5], is_leftward: false },
            },
            Place::Meadow => &Scenery {
                floor: 0xd6edae,
                wall: 0x4f545e,
                backdrop: 0xa9d189,
                wall_at_night: 0xb4bac4,
                accent: 0x5c9a48,
                night_tint: 0x5c9a48,
                props: [Drawing::Mushroom, Drawing::Butterfly, Drawing::Flower],
                pattern: Pattern::LongGrass,
                tiling: Tiling::Striped,
                floor_marks: FloorMarks::Daisies,
                wall_trim: WallTrim::Stones,
                surroundings: Surroundings::Outdoors,
                footstep: Footstep {
                    pitches: &[1480.0, 1130.0, 1710.0, 1290.0],
                    gap: 0.011,
                    length: 0.03,
                    gain: 0.09,
                },
                win_tune: [5.0, 12.0, 9.0, 14.0],
                on_map: Room { corner: [76.0, 24.5], is_leftward: false },
            },
            Place::Cave => &Scenery {
                floor: 0xeee1c8,
                wall: 0x43384f,
                backdrop: 0xb0a6b8,
                wall_at_night: 0xb0a2c8,
                accent: 0x8fd6e0,
                night_tint: 0xb0a2c8,
                props: [Drawing::Crystal, Drawing::Bat, Drawing::Mushroom],
                pattern: Pattern::Rock,
                tiling: Tiling::Even,
                floor_marks: FloorMarks::Pebbles,
                wall_trim: WallTrim::Stones,
                surroundings: Surroundings::Underground,
                footstep: Footstep { pitches: &[440.0], gap: 0.0, length: 0.07, gain: 0.16 },
                win_tune: [-7.0, 0.0, 5.0, 7.0],
                on_map: Room { corner: [64.0, 44.0], is_leftward: true },
            },
            Place::Cellar => &Scenery {
                floor: 0xedeae3,
                wall: 0x6e2c26,
                backdrop: 0xc4b8ad,
                wall_at_night: 0xe09a88,
                accent: 0xd9c4b0,
                night_tint: 0xe09a88,
                props: [Drawing::Barrel, Drawing::Candle, Drawing::Bottle],
                pattern: Pattern::Bricks,
                tiling: Tiling::Mottled,
                floor_marks: FloorMarks::Cracks,
                wall_trim: WallTrim::Bricks,
                surroundings: Surroundings::Underground,
                footstep: Footstep { pitches: &[350.0], gap: 0.0, length: 0.05, gain: 0.17 },
                win_tune: [-5.0, -1.0, 2.0, 7.0],
                on_map: Room { corner: [28.0, 44.0], is_leftward: true },
            },
            Place::Larder => &Scenery {
                floor: 0xfafcfd,
                wall: 0x1f4a78,
                backdrop: 0xd3e5ee,
                wall_at_night: 0x9cc8f0,
                accent: 0xffffff,
                night_tint: 0x9cc8f0,
                props: [Drawing::Snowflake, Drawing::Fish, Drawing::Lolly],
                pattern: Pattern::Tiles,
                tiling: Tiling::Chequered,
                floor_marks: FloorMarks::Snowflakes,
                wall_trim: WallTrim::Frost,
                surroundings: Surroundings::Indoors,
                footstep: Footstep {
                    pitches: &[1568.0, 2093.0],
                    gap: 0.015,
                    length: 0.12,
                    gain: 0.07,
                },
                win_tune: [16.0, 11.0, 14.0, 19.0],
                on_map: Room { corner: [5.0, 44.0], is_leftward: true },
            },
            Place::Attic => &Scenery {
                floor: 0xf7e7c6,
                wall: 0x45322a,
                backdrop: 0xd2b690,
                wall_at_night: 0xd0b494,
                accent: 0xb9b4ad,
                night_tint: 0xd0b494,
                props: [Drawing::Teddy, Drawing::Kite, Drawing::Trunk],
                pattern: Pattern::Boards,
                tiling: Tiling::Striped,
                floor_marks: FloorMarks::WoodGrain,
                wall_trim: WallTrim::NailedWood,
                surroundings: Surroundings::Indoors,
                footstep: Footstep {
                    pitches: &[310.0, 329.0, 352.0],
                    gap: 0.018,
                    length: 0.05,
                    gain: 0.12,
                },
                win_tune: [-3.0, 1.0, 4.0, 9.0],
                on_map: Room { corner: [16.5, 6.0], is_leftward: false },
            },
            Place::Rooftop => &Scenery {
                floor: 0xe9ecf5,
                wall: 0x2c3563,
                backdrop: 0x9ea9d6,
                wall_at_night: 0xa8b4ec,
                accent: 0xfff6d6,
                night_tint: 0xa8b4ec,
                props: [Drawing::Owl, Drawing::Moon, Drawing::Chimney],
                pattern: Pattern::Stars,
                tiling: Tiling::Mottled,
                floor_marks: FloorMarks::Cracks,
                wall_trim: WallTrim::RidgeTiles,
                surroundings: Surroundings::Outdoors,
                footstep: Footstep {
                    pitches: &[830.0, 554.0],
                    gap: 0.03,
                    length: 0.035,
                    gain: 0.13,
                },
                win_tune: [0.0, 7.0, 11.0, 16.0],
                on_map: Room { corner: [53.0, 3.5], is_leftward: false },
            },
        }
    }
}
