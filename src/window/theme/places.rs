//! How each place looks and sounds. A place is the setting of a maze, such as the pantry or the
//! garden. Each is one entry in the table here, plus the drawing of its room.

use super::materials::Material;
use crate::{art::Drawing, game::level::Place};

/// All that tells one place from another. Colours are `0xRRGGBB`.
pub struct Scenery {
    pub floor: u32,
    pub wall: u32,
    pub backdrop: u32,
    pub wall_at_night: u32,
    /// The colour of small details.
    pub accent: u32,
    /// The colour that tints the floor and the backdrop at night.
    pub night_tint: u32,
    /// The things that tower over the walls in first person. The first also stands for the place in
    /// lists.
    pub props: [Drawing; 3],
    /// The scene round the maze, as an SVG. `paint/room.rs` says what groups it must have.
    pub room: &'static str,
    pub mat: Mat,
    pub tiling: Tiling,
    pub floor_marks: FloorMarks,
    pub material: Material,
    /// The colours that the tops of walls take by chance.
    pub wall_tops: [u32; 3],
    pub surroundings: Surroundings,
    pub footstep: Footstep,
    /// The four notes played on a win, in semitones from the C above middle C.
    pub win_tune: [f32; 4],
    pub on_map: Room,
}

/// What the maze stands on, which shows as a border round it. `board/mat.rs` draws it.
pub struct Mat {
    pub colour: u32,
    pub trim: u32,
    pub edge: MatEdge,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MatEdge {
    /// Checks.
    Cloth,
    /// Diamonds and a fringe.
    Rug,
    /// Kerbstones.
    Stone,
    /// Lumps of earth or rock.
    Ledge,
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
#[derive(Clone, Copy)]
pub struct Room {
    /// The room's top left corner, on a map that is 100 wide and 62 high.
    pub corner: [f32; 2],
    /// Whether the road runs through it from right to left.
    pub is_leftward: bool,
    /// Whether it is shown as a picture of its own. The rest are part of the map's drawing.
    pub is_framed: bool,
}

impl Scenery {
    pub fn of(place: Place) -> &'static Self {
        match place {
            Place::Pantry => &Scenery {
                floor: 0xfdf3dc,
                wall: 0x7a2e26,
                backdrop: 0xf6e6d0,
                wall_at_night: 0xffb48c,
                accent: 0xdd6a5a,
                night_tint: 0xe0b080,
                props: [Drawing::Jam, Drawing::Loaf, Drawing::Apple],
                room: include_str!("../../../assets/art/rooms/pantry.svg"),
                mat: Mat { colour: 0x4a86c5, trim: 0xffffff, edge: MatEdge::Cloth },
                tiling: Tiling::Chequered,
                floor_marks: FloorMarks::Grains,
                material: Material::Tins,
                wall_tops: [0xc2453a, 0x2f8088, 0xc2453a],
                surroundings: Surroundings::Indoors,
                footstep: Footstep { pitches: &[620.0], gap: 0.0, length: 0.04, gain: 0.16 },
                win_tune: [0.0, 4.0, 7.0, 12.0],
                on_map: Room { corner: [5.0, 30.9], is_leftward: false, is_framed: true },
            },
            Place::Parlour => &Scenery {
                floor: 0xfaf0da,
                wall: 0x2c3a78,
                backdrop: 0xead9bb,
                wall_at_night: 0xa4b8f0,
                accent: 0xf2cf7a,
                night_tint: 0xdca0cc,
                props: [Drawing::Yarn, Drawing::Teapot, Drawing::Bowl],
                room: include_str!("../../../assets/art/rooms/parlour.svg"),
                mat: Mat { colour: 0xa82f44, trim: 0xe8bb55, edge: MatEdge::Rug },
                tiling: Tiling::Chequered,
                floor_marks: FloorMarks::Diamonds,
                material: Material::Books,
                wall_tops: [0x3f62a8, 0x2f7490, 0x5554a4],
                surroundings: Surroundings::Indoors,
                footstep: Footstep { pitches: &[260.0], gap: 0.0, length: 0.06, gain: 0.2 },
                win_tune: [2.0, -1.0, 7.0, 11.0],
                on_map: Room { corner: [28.0, 30.9], is_leftward: false, is_framed: true },
            },
            Place::Garden => &Scenery {
                floor: 0xf8f1d4,
                wall: 0x22592a,
                backdrop: 0xbcdb96,
                wall_at_night: 0x86c878,
                accent: 0xf7a3bd,
                night_tint: 0x86c878,
                props: [Drawing::WateringCan, Drawing::Flower, Drawing::Snail],
                room: include_str!("../../../assets/art/rooms/garden.svg"),
                mat: Mat { colour: 0xc4744a, trim: 0x93502e, edge: MatEdge::Stone },
                tiling: Tiling::Even,
                floor_marks: FloorMarks::Leaves,
                material: Material::Hedge,
                wall_tops: [0x2f7d3a, 0x3a8c42, 0x287036],
                surroundings: Surroundings::Outdoors,
                footstep: Footstep {
                    pitches: &[910.0, 1270.0, 1040.0],
                    gap: 0.012,
                    length: 0.02,
                    gain: 0.1,
                },
                win_tune: [7.0, 9.0, 12.0, 16.0],
                on_map: Room { corner: [53.0, 30.9], is_leftward: false, is_framed: false },
            },
            Place::Meadow => &Scenery {
                floor: 0xd6edae,
                wall: 0x4f545e,
                backdrop: 0xa9d189,
                wall_at_night: 0xb4bac4,
                accent: 0x5c9a48,
                night_tint: 0x5c9a48,
                props: [Drawing::Mushroom, Drawing::Butterfly, Drawing::Flower],
                room: include_str!("../../../assets/art/rooms/meadow.svg"),
                mat: Mat { colour: 0x96703f, trim: 0xb99260, edge: MatEdge::Ledge },
                tiling: Tiling::Striped,
                floor_marks: FloorMarks::Daisies,
                material: Material::Stones,
                wall_tops: [0x76808e, 0x68717f, 0x787d86],
                surroundings: Surroundings::Outdoors,
                footstep: Footstep {
                    pitches: &[1480.0, 1130.0, 1710.0, 1290.0],
                    gap: 0.011,
                    length: 0.03,
                    gain: 0.09,
                },
                win_tune: [5.0, 12.0, 9.0, 14.0],
                on_map: Room { corner: [76.0, 30.9], is_leftward: false, is_framed: false },
            },
            Place::Cave => &Scenery {
                floor: 0xeee1c8,
                wall: 0x43384f,
                backdrop: 0xb0a6b8,
                wall_at_night: 0xb0a2c8,
                accent: 0x8fd6e0,
                night_tint: 0xb0a2c8,
                props: [Drawing::Crystal, Drawing::Bat, Drawing::Mushroom],
                room: include_str!("../../../assets/art/rooms/cave.svg"),
                mat: Mat { colour: 0x3f3656, trim: 0x574b70, edge: MatEdge::Ledge },
                tiling: Tiling::Even,
                floor_marks: FloorMarks::Pebbles,
                material: Material::Stones,
                wall_tops: [0x7a7098, 0x6c648c, 0x80789a],
                surroundings: Surroundings::Underground,
                footstep: Footstep { pitches: &[440.0], gap: 0.0, length: 0.07, gain: 0.16 },
                win_tune: [-7.0, 0.0, 5.0, 7.0],
                on_map: Room { corner: [63.5, 46.6], is_leftward: true, is_framed: false },
            },
            Place::Cellar => &Scenery {
                floor: 0xedeae3,
                wall: 0x6e2c26,
                backdrop: 0xc4b8ad,
                wall_at_night: 0xe09a88,
                accent: 0xd9c4b0,
                night_tint: 0xe09a88,
                props: [Drawing::Barrel, Drawing::Candle, Drawing::Bottle],
                room: include_str!("../../../assets/art/rooms/cellar.svg"),
                mat: Mat { colour: 0xb89a6a, trim: 0x8a6c40, edge: MatEdge::Rug },
                tiling: Tiling::Mottled,
                floor_marks: FloorMarks::Cracks,
                material: Material::Bricks,
                wall_tops: [0xac4632, 0x9a3c2e, 0xb8563a],
                surroundings: Surroundings::Underground,
                footstep: Footstep { pitches: &[350.0], gap: 0.0, length: 0.05, gain: 0.17 },
                win_tune: [-5.0, -1.0, 2.0, 7.0],
                on_map: Room { corner: [28.0, 46.9], is_leftward: true, is_framed: true },
            },
            Place::Larder => &Scenery {
                floor: 0xfafcfd,
                wall: 0x1f4a78,
                backdrop: 0xd3e5ee,
                wall_at_night: 0x9cc8f0,
                accent: 0xffffff,
                night_tint: 0x9cc8f0,
                props: [Drawing::Snowflake, Drawing::Fish, Drawing::Lolly],
                room: include_str!("../../../assets/art/rooms/larder.svg"),
                mat: Mat { colour: 0xeaf6fc, trim: 0xb0d6ea, edge: MatEdge::Stone },
                tiling: Tiling::Chequered,
                floor_marks: FloorMarks::Snowflakes,
                material: Material::Ice,
                wall_tops: [0x3a7fc6, 0x3271b8, 0x4a8fd2],
                surroundings: Surroundings::Indoors,
                footstep: Footstep {
                    pitches: &[1568.0, 2093.0],
                    gap: 0.015,
                    length: 0.12,
                    gain: 0.07,
                },
                win_tune: [16.0, 11.0, 14.0, 19.0],
                on_map: Room { corner: [5.0, 46.9], is_leftward: true, is_framed: true },
            },
            Place::Attic => &Scenery {
                floor: 0xf7e7c6,
                wall: 0x352e40,
                backdrop: 0xd2b690,
                wall_at_night: 0xfff2dc,
                accent: 0xb9b4ad,
                night_tint: 0xd0b494,
                props: [Drawing::Teddy, Drawing::Kite, Drawing::Trunk],
                room: include_str!("../../../assets/art/rooms/attic.svg"),
                mat: Mat { colour: 0x3f7a8a, trim: 0xf0b53c, edge: MatEdge::Rug },
                tiling: Tiling::Striped,
                floor_marks: FloorMarks::WoodGrain,
                material: Material::Dominoes,
                wall_tops: [0x463e52, 0x3c3548, 0x50465c],
                surroundings: Surroundings::Indoors,
                footstep: Footstep {
                    pitches: &[310.0, 329.0, 352.0],
                    gap: 0.018,
                    length: 0.05,
                    gain: 0.12,
                },
                win_tune: [-3.0, 1.0, 4.0, 9.0],
                on_map: Room { corner: [16.5, 15.4], is_leftward: false, is_framed: true },
            },
            Place::Rooftop => &Scenery {
                floor: 0xe9ecf5,
                wall: 0x6e3028,
                backdrop: 0x9ea9d6,
                wall_at_night: 0xf0a890,
                accent: 0xfff6d6,
                night_tint: 0xa8b4ec,
                props: [Drawing::Owl, Drawing::Moon, Drawing::Chimney],
                room: include_str!("../../../assets/art/rooms/rooftop.svg"),
                mat: Mat { colour: 0x39416f, trim: 0x8793c4, edge: MatEdge::Stone },
                tiling: Tiling::Mottled,
                floor_marks: FloorMarks::Cracks,
                material: Material::RidgeTiles,
                wall_tops: [0xb8563e, 0xa84a38, 0xc26446],
                surroundings: Surroundings::Outdoors,
                footstep: Footstep {
                    pitches: &[830.0, 554.0],
                    gap: 0.03,
                    length: 0.035,
                    gain: 0.13,
                },
                win_tune: [0.0, 7.0, 11.0, 16.0],
                on_map: Room { corner: [16.5, 0.2], is_leftward: true, is_framed: false },
            },
        }
    }
}
