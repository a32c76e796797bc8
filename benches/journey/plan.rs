//! What each level is like, and the idea that it is chosen for.

use scurry::maze::{
    Axis, Bounded,
    Outline::{self, Heart, Tree},
    Settings,
    Shape::{self, *},
    Size, Style,
};

use super::ideas::Idea;

pub struct Stage {
    /// In saves and in the message files.
    pub name: &'static str,
    pub settings: Settings,
    pub idea: Idea,
}

pub fn chapters() -> [(&'static str, [Stage; 8]); 9] {
    [
        (
            "pantry",
            [
                maze(Square, 4, 3, 2).shows("first-steps", |s| s.gentle()),
                maze(Square, 5, 4, 6).shows("dead-ends", |s| s.decoys()),
                maze(Square, 6, 4, 8).shows("so-near", |s| s.so_near()),
                maze(Square, 7, 5, 7).shows("the-wrong-way", |s| s.false_leads()),
                maze(Square, 8, 5, 7).loops(80).shows("two-ways", |s| s.close_choices()),
                maze(Square, 6, 4, 3).loops(100).crumbs(2).shows("crumbs", |s| s.tour()),
                maze(Square, 7, 5, 5)
                    .loops(80)
                    .crumbs(3)
                    .shows("first-things-first", |s| s.order()),
                puzzle(4, 1).shows("the-cat-wakes", |s| s.starts_away()),
            ],
        ),
        (
            "parlour",
            [
                puzzle(5, 1).shows("behind-the-wall", |s| s.trickery()),
                puzzle(5, 2).shows("sit-still", |s| s.waits().min(2)),
                puzzle(6, 2).shows("walk-away", |s| s.starts_away()),
                puzzle(6, 3).shows("home-again", |s| s.returns()),
                puzzle(6, 3).shows("just-a-whisker", |s| s.so_near()),
                puzzle(5, 2).holes(1).shows("mouse-hole", |s| s.trickery()),
                puzzle(6, 3).holes(2).shows("in-and-out", |s| s.hole_trips()),
                puzzle(7, 4).holes(1).shows("round-the-room", |s| s.tour()),
            ],
        ),
        (
            "garden",
            [
                maze(Hex, 7, 6, 5).shows("honeycomb", |s| s.forks()),
                maze(Hex, 9, 7, 6).loops(60).crumbs(3).shows("busy-bees", |s| s.order()),
                maze(Circle, 5, 5, 8).shows("rose-bed", |s| s.forks()),
                maze(Circle, 7, 7, 9).shows("out-to-get-in", |s| s.feints()),
                maze(Triangle, 13, 6, 7).shows("trellis", |s| s.false_leads()),
                maze(Square, 15, 14, 7).mask(Heart).shows("sweetheart", |s| s.decoys()),
                maze(Hex, 17, 18, 8).mask(Tree).loops(40).shows("topiary", |s| s.close_choices()),
                puzzle(6, 4).crumbs(1).shows("cat-in-the-hedge", |s| s.feints()),
            ],
        ),
        (
            "meadow",
            [
                tiles(Style::Field, 12, 8, 5).shows("round-the-rocks", |s| s.detour()),
                tiles(Style::Field, 14, 10, 7).shows("back-to-go-on", |s| s.starts_away()),
                tiles(Style::Field, 16, 11, 5).shows("left-or-right", |s| s.close_choices()),
                tiles(Style::Field, 14, 10, 4).crumbs(4).shows("picnic", |s| s.order()),
                tiles(Style::Field, 20, 13, 8).shows("dead-end-dell", |s| s.decoys()),
                puzzle(6, 2)
                    .cats(2)
                    .shows("sleepy-cousin", |s| s.has_cat(1, Axis::Horizontal) * s.trickery()),
                puzzle(6, 3)
                    .cats(2)
                    .shows("tall-cousin", |s| s.has_cat(2, Axis::Vertical) * s.feints()),
                puzzle(7, 3)
                    .cats(2)
                    .shows("both-at-once", |s| s.has_cat(1, Axis::Vertical) * s.so_near()),
            ],
        ),
        (
            "cave",
            [
                tiles(Style::Cave, 17, 11, 6).shows("tunnels", |s| s.detour()),
                tiles(Style::Cave, 21, 13, 8).shows("false-trail", |s| s.decoys()),
                maze(Square, 7, 5, 4).fog().shows("lantern", |s| s.forks()),
                tiles(Style::Cave, 17, 11, 3).fog().shows("follow-your-nose", |s| s.forks()),
                maze(Square, 9, 6, 8).fog().shows("nose-can-lie", |s| s.false_leads()),
                maze(Hex, 9, 7, 6).loops(70).fog().shows("been-here-before", |s| s.close_choices()),
                tiles(Style::Cave, 17, 11, 4)
                    .crumbs(2)
                    .fog()
                    .shows("crumbs-in-the-dark", |s| s.order()),
                maze(Circle, 6, 6, 8).fog().shows("the-deep", |s| s.feints()),
            ],
        ),
        (
            "cellar",
            [
                maze(Square, 6, 5, 4).keys(1).shows("locked-out", |s| s.trickery()),
                maze(Square, 8, 6, 5).keys(2).shows("key-to-a-key", |s| s.forks()),
                maze(Hex, 8, 6, 5).keys(2).crumbs(2).shows("on-the-way", |s| s.trickery()),
                maze(Circle, 6, 6, 6).keys(3).shows("the-vault", |s| s.so_near()),
                puzzle(6, 3).cats(0).keys(2).shows("errands", |s| s.so_near()),
                puzzle(6, 2).keys(1).shows("safe-behind-bars", |s| s.trickery()),
                puzzle(6, 4).keys(1).shows("open-for-both", |s| s.feints()),
                puzzle(7, 3).keys(2).holes(1).shows("the-jailer", |s| s.hole_trips()),
            ],
        ),
        (
            "larder",
            [
                ice(5, 1).shows("whee", |s| s.long_steps()),
                ice(6, 3).shows("slide-past", |s| s.so_near()),
                ice(7, 4).shows("long-way-round", |s| s.starts_away()),
                ice(7, 3).crumbs(2).shows("frozen-crumbs", |s| s.long_steps()),
                ice(8, 4).keys(1).shows("frozen-key", |s| s.feints()),
                ice(9, 7).shows("figure-skating", |s| s.trickery()),
                ice(6, 2).cats(1).shows("cold-paws", |s| s.long_steps()),
                ice(7, 4).cats(1).shows("thin-ice", |s| s.waits()),
            ],
        ),
        (
            "attic",
            [
                maze(Square, 6, 5, 4).bridges(100).shows("under-the-beam", |s| s.long_steps()),
                maze(Square, 8, 6, 7).bridges(100).shows("over-and-under", |s| s.knots()),
                maze(Square, 11, 8, 7)
                    .bridges(100)
                    .loops(50)
                    .shows("tangle", |s| s.close_choices() * s.long_steps()),
                maze(Square, 5, 4, 1).floors(2).shows("upstairs", |s| s.forks()),
                maze(Square, 5, 4, 6).floors(2).shows("down-to-go-up", |s| s.descents().min(2)),
                maze(Circle, 4, 4, 6).floors(3).shows("the-tower", |s| s.descents()),
                maze(Square, 6, 4, 5)
                    .floors(2)
                    .keys(1)
                    .shows("key-downstairs", |s| s.descents().min(3)),
                maze(Square, 7, 5, 6)
                    .floors(3)
                    .bridges(100)
                    .shows("the-whole-loft", |s| s.descents().min(3) * s.forks()),
            ],
        ),
        (
            "rooftop",
            [
                puzzle(7, 5).shows("night-watch", |s| s.returns()),
                puzzle(7, 4).cats(2).holes(2).shows("two-chimneys", |s| s.hole_trips()),
                puzzle(7, 4).crumbs(2).shows("midnight-feast", |s| s.tour()),
                ice(8, 5).cats(1).keys(1).shows("frosty-slates", |s| s.long_steps()),
                puzzle(7, 6).shows("patience", |s| s.waits()),
                puzzle(7, 5).cats(2).keys(1).shows("skylight", |s| s.so_near()),
                puzzle(8, 7).shows("the-long-lure", |s| s.trickery()),
                ice(8, 6).cats(2).holes(1).keys(1).shows("cheese-moon", |s| s.feints()),
            ],
        ),
    ]
}

struct Kind(Settings);

fn maze(shape: Shape, width: u32, height: u32, level: u32) -> Kind {
    Kind(Settings::default()).with(|settings| {
        (settings.shape, settings.size) = (shape, Some(Size::new(width, height)));
        settings.difficulty = Some(Bounded::clamped(level));
    })
}

fn tiles(style: Style, width: u32, height: u32, level: u32) -> Kind {
    maze(Square, width, height, level).with(|settings| settings.style = style)
}

fn puzzle(side: u32, level: u32) -> Kind {
    tiles(Style::Puzzle, side, side, level)
}

fn ice(side: u32, level: u32) -> Kind {
    puzzle(side, level).with(|settings| settings.ice = true)
}

/// A method for each of these counts in the settings.
macro_rules! counts {
    ($($field:ident),+) => {
        $(fn $field(self, count: u32) -> Self {
            self.with(|settings| settings.$field = Bounded::clamped(count))
        })+
    };
}

impl Kind {
    counts!(loops, crumbs, keys, holes, bridges, floors);

    fn with(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(&mut self.0);
        self
    }

    fn cats(self, count: u32) -> Self {
        self.with(|settings| settings.cats = Some(Bounded::clamped(count)))
    }

    fn mask(self, outline: Outline) -> Self {
        self.with(|settings| settings.mask = Some(outline.into()))
    }

    fn fog(self) -> Self {
        self.with(|settings| settings.fog = true)
    }

    fn shows(self, name: &'static str, idea: Idea) -> Stage {
        Stage { name, settings: self.0, idea }
    }
}
