//! The short, wordless scenes that open and close each chapter of the journey, as lists of cues.
//! `stage.rs` plays them.

use std::ops::Range;

use crate::{
    art::{
        Drawing,
        actors::{
            CatCoat::{self, *},
            CatPose as C, MousePose as M, Wearer,
        },
    },
    game::level::Chapter,
};

/// How long every scene lasts.
pub const SECONDS: f32 = 4.0;

pub struct Scene {
    pub chapter: Chapter,
    /// Later cues are drawn over earlier ones.
    pub cues: Vec<Cue>,
}

/// One drawing, for a stretch of a scene. Places are shares of the stage's width or height.
pub struct Cue {
    pub drawing: Drawing,
    pub seconds: Range<f32>,
    /// Where it is at its start and at its end, from the left.
    pub from: f32,
    pub to: f32,
    pub height: f32,
    /// A multiple of the mouse's size.
    pub size: f32,
    pub is_leftward: bool,
    pub leaps: bool,
}

fn thing(drawing: Drawing, seconds: Range<f32>, at: f32) -> Cue {
    Cue {
        drawing,
        seconds,
        from: at,
        to: at,
        height: 0.0,
        size: 0.85,
        is_leftward: false,
        leaps: false,
    }
}

fn mouse(pose: M, seconds: Range<f32>, at: f32) -> Cue {
    thing(Drawing::Mouse(Wearer::Player, pose), seconds, at).sized(1.0)
}

fn cat(coat: CatCoat, pose: C, seconds: Range<f32>, at: f32) -> Cue {
    thing(Drawing::Cat(coat, pose), seconds, at).sized(1.45)
}

impl Cue {
    fn to(self, to: f32) -> Self {
        Self { to, is_leftward: to < self.from, ..self }
    }

    fn facing_left(self) -> Self {
        Self { is_leftward: true, ..self }
    }

    fn leaping(self) -> Self {
        Self { leaps: true, ..self }
    }

    fn high(self, height: f32) -> Self {
        Self { height, ..self }
    }

    fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }
}

impl Scene {
    pub fn opening(chapter: Chapter) -> Self {
        let cues = match chapter {
            // The mouse comes in, and smells cheese.
            Chapter::Pantry => vec![
                thing(Drawing::Cheese, 0.0..4.0, 0.8),
                mouse(M::Walk1, 0.0..1.5, -0.1).to(0.4),
                mouse(M::Sniff, 1.5..2.6, 0.4),
                mouse(M::Cheer, 2.6..4.0, 0.4).leaping(),
            ],
            // The mouse tiptoes past, and the cat is only pretending.
            Chapter::Parlour => vec![
                cat(Ginger, C::Sleep, 0.0..2.2, 0.45),
                cat(Ginger, C::Watch, 2.2..4.0, 0.45),
                mouse(M::Walk1, 0.0..2.7, -0.1).to(0.75),
                mouse(M::Start, 2.7..4.0, 0.75),
            ],
            // The mouse meets a snail, who is in no hurry.
            Chapter::Garden => vec![
                thing(Drawing::Snail, 0.0..4.0, 0.74).to(0.68),
                mouse(M::Walk1, 0.0..1.5, -0.1).to(0.46),
                mouse(M::Sniff, 1.5..2.5, 0.46),
                mouse(M::Cheer, 2.5..4.0, 0.46).leaping(),
            ],
            // The mouse goes through a flap, and cannot come back.
            Chapter::Flaps => vec![
                thing(Drawing::Flap, 0.0..4.0, 0.5).sized(1.5),
                mouse(M::Walk1, 0.0..1.6, -0.1).to(0.72),
                mouse(M::Walk1, 1.6..2.1, 0.72).to(0.62),
                mouse(M::Push, 2.1..3.1, 0.62).facing_left(),
                mouse(M::Start, 3.1..4.0, 0.66),
            ],
            // The cat has brought its cousins.
            Chapter::Meadow => vec![
                mouse(M::Walk1, 0.0..1.4, -0.1).to(0.25),
                mouse(M::Stand, 1.4..2.6, 0.25),
                mouse(M::Start, 2.6..4.0, 0.25).leaping(),
                cat(Ginger, C::Watch, 0.0..4.0, 0.52).facing_left(),
                cat(Blue, C::Stalk1, 0.8..2.0, 1.15).to(0.7),
                cat(Blue, C::Watch, 2.0..4.0, 0.7).facing_left(),
                cat(Cream, C::Stalk1, 1.2..2.6, 1.2).to(0.88),
                cat(Cream, C::Sleep, 2.6..4.0, 0.88),
            ],
            // Something flits past in the dark. It is only a bat.
            Chapter::Cave => vec![
                mouse(M::Walk1, 0.0..1.6, -0.1).to(0.42),
                mouse(M::Start, 1.6..2.6, 0.42).leaping(),
                mouse(M::Sniff, 2.6..4.0, 0.42),
                thing(Drawing::Bat, 1.0..3.4, 1.1).to(-0.1).high(0.45),
            ],
            // The mouse steps on a switch, and a shutter opens.
            Chapter::Switches => vec![
                thing(Drawing::Switch, 0.0..1.5, 0.36).sized(0.7),
                thing(Drawing::SwitchThrown, 1.5..4.0, 0.36).sized(0.7),
                thing(Drawing::ShutterShut, 0.0..1.5, 0.66).sized(1.5),
                thing(Drawing::ShutterOpen, 1.5..4.0, 0.66).sized(1.5),
                thing(Drawing::Cheese, 0.0..4.0, 0.86),
                mouse(M::Walk1, 0.0..1.5, -0.1).to(0.36),
                mouse(M::Start, 1.5..2.4, 0.36).leaping(),
                mouse(M::Walk1, 2.4..4.0, 0.36).to(0.76),
            ],
            // A lock bars the way, and its key is behind the mouse.
            Chapter::Cellar => vec![
                thing(Drawing::LockCircle, 0.0..4.0, 0.72),
                thing(Drawing::Cheese, 0.0..4.0, 0.88),
                thing(Drawing::KeyCircle, 0.0..4.0, 0.14).sized(0.8),
                mouse(M::Walk1, 0.0..1.0, 0.36).to(0.6),
                mouse(M::Push, 1.0..2.1, 0.6),
                mouse(M::Sniff, 2.1..2.9, 0.56).facing_left(),
                mouse(M::Walk1, 2.9..4.0, 0.56).to(0.26),
            ],
            // A crate will not budge, and then it does.
            Chapter::Crates => vec![
                thing(Drawing::Crate, 0.0..2.2, 0.46),
                thing(Drawing::Crate, 2.2..4.0, 0.46).to(0.72),
                mouse(M::Walk1, 0.0..1.0, -0.1).to(0.33),
                mouse(M::Push, 1.0..2.2, 0.33),
                mouse(M::Push, 2.2..4.0, 0.33).to(0.59),
            ],
            // The mouse finds out about ice.
            Chapter::Larder => vec![
                thing(Drawing::Cheese, 0.0..4.0, 0.62),
                mouse(M::Walk1, 0.0..1.0, -0.1).to(0.25),
                mouse(M::Skid, 1.0..2.2, 0.25).to(1.15),
                mouse(M::Skid, 2.6..3.6, 1.15).to(0.3),
                mouse(M::Start, 3.6..4.0, 0.3),
            ],
            // A shape in the attic turns out to be a toy.
            Chapter::Attic => vec![
                thing(Drawing::Teddy, 0.0..4.0, 0.68).sized(1.6),
                mouse(M::Walk1, 0.0..1.2, -0.1).to(0.42),
                mouse(M::Start, 1.2..2.1, 0.42).to(0.3).leaping(),
                mouse(M::Walk1, 2.1..2.7, 0.3).to(0.48),
                mouse(M::Sniff, 2.7..4.0, 0.48),
            ],
            // The mouse jumps for the moon, and the cats are waiting.
            Chapter::Rooftop => vec![
                mouse(M::Walk1, 0.0..1.2, -0.1).to(0.4),
                mouse(M::Cheer, 1.2..2.0, 0.4).to(0.5).leaping(),
                mouse(M::Cheer, 2.0..2.8, 0.5).to(0.56).leaping(),
                mouse(M::Start, 2.8..4.0, 0.56),
                cat(Ginger, C::Stalk1, 1.6..2.8, -0.15).to(0.2),
                cat(Ginger, C::Watch, 2.8..4.0, 0.2),
                cat(Blue, C::Stalk1, 1.6..2.8, 1.15).to(0.82),
                cat(Blue, C::Watch, 2.8..4.0, 0.82).facing_left(),
            ],
        };
        Self { chapter, cues }
    }

    pub fn closing(chapter: Chapter) -> Self {
        let cues = match chapter {
            // The mouse makes off with the cheese, and the cat goes after it.
            Chapter::Pantry => vec![
                mouse(M::Bite, 0.0..1.6, 0.5),
                thing(Drawing::Cheese, 0.0..1.6, 0.5).high(0.02).sized(0.5),
                mouse(M::Start, 1.6..2.3, 0.5).leaping(),
                mouse(M::Walk1, 2.3..3.4, 0.5).to(1.15),
                cat(Ginger, C::Stalk1, 0.0..1.6, -0.15).to(0.28),
                cat(Ginger, C::Watch, 1.6..2.6, 0.28),
                cat(Ginger, C::Pounce, 2.6..3.3, 0.28).to(0.52).leaping(),
                cat(Ginger, C::Sulk, 3.3..4.0, 0.52),
            ],
            // The cat leaps, and the mouse is already in its hole.
            Chapter::Parlour => vec![
                thing(Drawing::MouseHole, 0.0..4.0, 0.8).sized(1.3),
                mouse(M::Walk1, 0.0..1.2, 0.2).to(0.72),
                mouse(M::Squeeze, 1.2..1.6, 0.72).to(0.8),
                cat(Ginger, C::Stalk1, 0.0..1.2, -0.15).to(0.3),
                cat(Ginger, C::Pounce, 1.2..1.8, 0.3).to(0.62).leaping(),
                cat(Ginger, C::Paw1, 1.8..3.0, 0.62),
                cat(Ginger, C::Sulk, 3.0..4.0, 0.62),
            ],
            // A butterfly leads the cat astray.
            Chapter::Garden => vec![
                mouse(M::Stand, 0.0..2.4, 0.2),
                mouse(M::Cheer, 2.4..4.0, 0.2),
                thing(Drawing::Butterfly, 0.0..4.0, 0.4).to(1.1).high(0.40).sized(0.7),
                cat(Ginger, C::WatchUp, 0.0..1.4, 0.5),
                cat(Ginger, C::Pounce, 1.4..2.2, 0.5).to(0.72).leaping(),
                cat(Ginger, C::Pounce, 2.2..3.0, 0.72).to(0.94).leaping(),
                cat(Ginger, C::Stalk1, 3.0..4.0, 0.94).to(1.25),
            ],
            // The cat runs through one, and cannot either.
            Chapter::Flaps => vec![
                thing(Drawing::Flap, 0.0..4.0, 0.55).sized(1.5),
                mouse(M::Stand, 0.0..2.0, 0.2),
                mouse(M::Cheer, 2.0..4.0, 0.2),
                cat(Ginger, C::Pounce, 0.0..1.2, -0.15).to(0.8).leaping(),
                cat(Ginger, C::Paw1, 1.2..3.0, 0.72).facing_left(),
                cat(Ginger, C::Sulk, 3.0..4.0, 0.74),
            ],
            // Two cats pounce at once, and catch each other.
            Chapter::Meadow => vec![
                mouse(M::Stand, 0.0..1.2, 0.5),
                mouse(M::Start, 1.2..1.7, 0.5).leaping(),
                mouse(M::Walk1, 1.7..3.2, 0.5).to(1.15),
                cat(Ginger, C::Stalk1, 0.0..1.2, -0.1).to(0.2),
                cat(Blue, C::Stalk1, 0.0..1.2, 1.1).to(0.8),
                cat(Ginger, C::Pounce, 1.2..1.8, 0.2).to(0.46).leaping(),
                cat(Blue, C::Pounce, 1.2..1.8, 0.8).to(0.54).leaping(),
                thing(Drawing::Scuffle, 1.8..2.8, 0.5).sized(2.2),
                cat(Ginger, C::Sulk, 2.8..4.0, 0.4),
                cat(Blue, C::Sulk, 2.8..4.0, 0.6).facing_left(),
            ],
            // The mouse finds a crystal as big as itself.
            Chapter::Cave => vec![
                thing(Drawing::Crystal, 0.0..4.0, 0.66).sized(1.5),
                mouse(M::Walk1, 0.0..1.6, -0.1).to(0.44),
                mouse(M::Sniff, 1.6..2.5, 0.44),
                mouse(M::Cheer, 2.5..4.0, 0.44).leaping(),
            ],
            // The cat steps on one, and shuts itself out.
            Chapter::Switches => vec![
                thing(Drawing::Switch, 0.0..1.5, 0.3).sized(0.7),
                thing(Drawing::SwitchThrown, 1.5..4.0, 0.3).sized(0.7),
                thing(Drawing::ShutterOpen, 0.0..1.5, 0.58).sized(1.5),
                thing(Drawing::ShutterShut, 1.5..4.0, 0.58).sized(1.5),
                mouse(M::Start, 0.0..1.9, 0.78),
                mouse(M::Cheer, 1.9..4.0, 0.78),
                cat(Ginger, C::Stalk1, 0.0..2.0, -0.15).to(0.44),
                cat(Ginger, C::Paw1, 2.0..3.2, 0.44),
                cat(Ginger, C::Sulk, 3.2..4.0, 0.44),
            ],
            // The mouse has every key.
            Chapter::Cellar => vec![
                thing(Drawing::KeyCircle, 0.0..4.0, 0.3).high(0.25).sized(0.7).leaping(),
                thing(Drawing::KeySquare, 0.5..4.0, 0.44).high(0.36).sized(0.7).leaping(),
                thing(Drawing::KeyTriangle, 1.0..4.0, 0.58).high(0.25).sized(0.7).leaping(),
                mouse(M::Cheer, 0.0..4.0, 0.44),
                cat(Ginger, C::Stalk1, 0.6..2.4, 1.15).to(0.82),
                cat(Ginger, C::Sulk, 2.4..4.0, 0.82).facing_left(),
            ],
            // The mouse pushes a crate into the cat's way.
            Chapter::Crates => vec![
                thing(Drawing::Crate, 0.0..1.6, 0.33).to(0.56),
                thing(Drawing::Crate, 1.6..4.0, 0.56),
                mouse(M::Push, 0.0..1.6, 0.2).to(0.43),
                mouse(M::Cheer, 1.6..4.0, 0.36),
                cat(Ginger, C::Stalk1, 0.0..1.8, 1.15).to(0.73),
                cat(Ginger, C::Paw1, 1.8..3.1, 0.73).facing_left(),
                cat(Ginger, C::Sulk, 3.1..4.0, 0.75),
            ],
            // Now it skates for fun, and the cat cannot keep up.
            Chapter::Larder => vec![
                mouse(M::Skid, 0.0..1.3, -0.1).to(1.1),
                mouse(M::Skid, 1.6..2.9, 1.1).to(0.2),
                mouse(M::Cheer, 2.9..4.0, 0.2),
                cat(Ginger, C::Stalk1, 0.3..2.4, -0.15).to(0.62),
                cat(Ginger, C::Watch, 2.4..3.1, 0.62).facing_left(),
                cat(Ginger, C::Sulk, 3.1..4.0, 0.62),
            ],
            // Through the window, the mouse sees the moon.
            Chapter::Attic => vec![
                thing(Drawing::CheeseMoon, 0.8..4.0, 0.5).high(0.56).sized(0.9),
                mouse(M::Walk1, 0.0..1.4, -0.1).to(0.36),
                mouse(M::Sniff, 1.4..2.6, 0.36),
                mouse(M::Cheer, 2.6..4.0, 0.36).leaping(),
            ],
            // Neither can reach it, so they sit and look together.
            Chapter::Rooftop => vec![
                mouse(M::Cheer, 0.0..0.9, 0.56).leaping(),
                mouse(M::Stand, 0.9..2.6, 0.56),
                mouse(M::Sniff, 2.6..4.0, 0.56),
                cat(Ginger, C::Stalk1, 0.0..1.2, -0.15).to(0.25),
                cat(Ginger, C::Pounce, 1.2..2.1, 0.25).to(0.4).leaping(),
                cat(Ginger, C::WatchUp, 2.1..4.0, 0.4),
                thing(Drawing::Cheese, 2.8..4.0, 0.68).sized(0.6),
            ],
        };
        Self { chapter, cues }
    }
}
