//! What each level is like, and the idea that it is chosen for.

use scurry::maze::{
    Axis, Bounded,
    Outline::{self, Heart, Tree},
    Settings,
    Shape::{self, *},
    Size, Style,
};

use super::{ideas::Idea, mixes};

pub struct Stage {
    /// In saves and in the message files.
    pub name: &'static str,
    pub settings: Settings,
    pub idea: Idea,
}

pub fn chapters() -> Vec<(&'static str, Vec<Stage>)> {
    vec![
        (
            "pantry",
            vec![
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
            vec![
                puzzle(5, 1).shows("behind-the-wall", |s| s.trickery()),
                puzzle(5, 2).shows("sit-still", |s| s.waits().min(2)),
                puzzle(6, 2).shows("walk-away", |s| s.starts_away()),
                puzzle(6, 3).shows("home-again", |s| s.returns()),
                mix("C", 3).shows("just-a-whisker", |s| s.so_near()),
                puzzle(5, 2).holes(1).shows("mouse-hole", |s| s.trickery()),
                puzzle(6, 3).holes(2).shows("in-and-out", |s| s.hole_trips()),
                puzzle(7, 4).holes(1).shows("round-the-room", |s| s.tour()),
            ],
        ),
        (
            "garden",
            vec![
                maze(Hex, 7, 6, 5).shows("honeycomb", |s| s.forks()),
                maze(Hex, 9, 7, 6).loops(60).crumbs(3).shows("busy-bees", |s| s.order()),
                maze(Circle, 5, 5, 8).shows("rose-bed", |s| s.forks()),
                mix("C", 3).shows("round-the-rose", |s| s.laps()),
                maze(Circle, 7, 7, 9).shows("out-to-get-in", |s| s.feints()),
                maze(Triangle, 13, 6, 7).shows("trellis", |s| s.false_leads()),
                maze(Square, 15, 14, 7).mask(Heart).shows("sweetheart", |s| s.decoys()),
                mix("CH", 3).shows("gap-in-the-hedge", |s| s.hole_trips().min(2) * s.so_near()),
                maze(Hex, 17, 18, 8).mask(Tree).loops(40).shows("topiary", |s| s.close_choices()),
                puzzle(6, 4).crumbs(1).shows("cat-in-the-hedge", |s| s.feints()),
            ],
        ),
        (
            "flaps",
            vec![
                mix("CF", 1).shows("one-way", |s| s.flap_trips()),
                mix("CFF", 2).shows("after-you", |s| s.cat_flap_trips()),
                mix("CFF", 3).shows("no-way-back", |s| s.flap_trips().min(2) * s.traps()),
                mix("CFFF", 4)
                    .shows("in-one-out-the-other", |s| s.flap_trips() * s.cat_flap_trips()),
            ],
        ),
        (
            "meadow",
            vec![
                tiles(Style::Field, 12, 8, 5).shows("round-the-rocks", |s| s.detour()),
                tiles(Style::Field, 14, 10, 7).shows("back-to-go-on", |s| s.starts_away()),
                mix("C", 3).shows("cat-and-mouse", |s| s.chase()),
                tiles(Style::Field, 16, 11, 5).shows("left-or-right", |s| s.close_choices()),
                tiles(Style::Field, 14, 10, 4).crumbs(4).shows("picnic", |s| s.order()),
                tiles(Style::Field, 20, 13, 8).shows("dead-end-dell", |s| s.decoys()),
                puzzle(6, 2)
                    .cats(2)
                    .shows("sleepy-cousin", |s| s.has_cat(1, Axis::Horizontal) * s.trickery()),
                puzzle(6, 3)
                    .cats(2)
                    .shows("tall-cousin", |s| s.has_cat(2, Axis::Vertical) * s.feints()),
                mix("CC", 4).shows("both-at-once", |s| s.has_cat(1, Axis::Vertical) * s.so_near()),
            ],
        ),
        (
            "cave",
            vec![
                tiles(Style::Cave, 17, 11, 6).shows("tunnels", |s| s.detour()),
                tiles(Style::Cave, 21, 13, 8).shows("false-trail", |s| s.decoys()),
                mix("C", 4).shows("the-lodger", |s| s.cat_on_cheese().min(3)),
                maze(Square, 7, 5, 4).fog().shows("lantern", |s| s.forks()),
                tiles(Style::Cave, 17, 11, 3).fog().shows("follow-your-nose", |s| s.forks()),
                maze(Square, 9, 6, 8).fog().shows("nose-can-lie", |s| s.false_leads()),
                mix("C", 4).shows("three-corners", |s| s.corners()),
                maze(Hex, 9, 7, 6).loops(70).fog().shows("been-here-before", |s| s.close_choices()),
                tiles(Style::Cave, 17, 11, 4)
                    .crumbs(2)
                    .fog()
                    .shows("crumbs-in-the-dark", |s| s.order()),
                maze(Circle, 6, 6, 8).fog().shows("the-deep", |s| s.feints()),
            ],
        ),
        (
            "switches",
            vec![
                mix("S", 1).shows("click", |s| s.mouse_presses().min(1)),
                mix("S", 2).shows("on-and-off", |s| s.mouse_presses().min(3)),
                mix("CS", 3).shows("shut-the-cat-out", |s| s.mouse_presses().min(1) * s.pockets()),
                mix("CS", 4).shows("helping-paw", |s| s.cat_presses().min(2)),
            ],
        ),
        (
            "cellar",
            vec![
                maze(Square, 6, 5, 4).keys(1).shows("locked-out", |s| s.trickery()),
                maze(Square, 8, 6, 5).keys(2).shows("key-to-a-key", |s| s.forks()),
                maze(Hex, 8, 6, 5).keys(2).crumbs(2).shows("on-the-way", |s| s.trickery()),
                maze(Circle, 6, 6, 6).keys(3).shows("the-vault", |s| s.so_near()),
                puzzle(6, 3).cats(0).keys(2).shows("errands", |s| s.so_near()),
                mix("CK", 3).shows("safe-behind-bars", |s| s.late_pickup()),
                puzzle(6, 4).keys(1).shows("open-for-both", |s| s.feints()),
                puzzle(7, 3).keys(2).holes(1).shows("the-jailer", |s| s.hole_trips()),
            ],
        ),
        (
            "crates",
            vec![
                mix("CB", 1).shows("heave-ho", |s| s.pushes().min(2)),
                mix("CB", 3).shows("in-the-way", |s| s.needs_crates() * s.barricade()),
                mix("CB", 4).shows("round-the-bend", |s| s.push_directions()),
                mix("CBB", 5).shows("two-to-move", |s| s.pushes()),
            ],
        ),
        (
            "larder",
            vec![
                ice(5, 1).shows("whee", |s| s.long_steps()),
                ice(6, 3).shows("slide-past", |s| s.so_near()),
                mix("I", 3).shows("long-way-round", |s| s.starts_away()),
                mix("Icc", 4).shows("frozen-crumbs", |s| s.long_steps()),
                mix("IK", 4).shows("frozen-key", |s| s.feints()),
                mix("I", 5).shows("figure-skating", |s| s.trickery()),
                ice(6, 2).cats(1).shows("cold-paws", |s| s.long_steps()),
                ice(7, 4).cats(1).shows("thin-ice", |s| s.waits()),
            ],
        ),
        (
            "attic",
            vec![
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
            vec![
                maze(Triangle, 17, 8, 8)
                    .loops(50)
                    .crumbs(2)
                    .shows("over-the-tiles", |s| s.close_choices()),
                puzzle(7, 5).shows("night-watch", |s| s.returns()),
                puzzle(7, 4).cats(2).holes(2).shows("two-chimneys", |s| s.hole_trips()),
                mix("Ccc", 6).shows("midnight-feast", |s| s.pockets()),
                ice(8, 5).cats(1).keys(1).shows("frosty-slates", |s| s.long_steps()),
                puzzle(7, 6).shows("patience", |s| s.waits()),
                puzzle(7, 5).cats(2).keys(1).shows("skylight", |s| s.so_near()),
                mix("C", 8).shows("the-long-lure", |s| s.trickery()),
                mix("CSBF", 8).shows("cheese-moon", |s| {
                    s.mouse_presses().min(2) * s.pushes().min(2) * s.traps()
                }),
            ],
        ),
    ]
}

/// The hard puzzles behind each place's mouse hole.
pub fn mouse_holes() -> Vec<(&'static str, Vec<Stage>)> {
    vec![
        (
            "pantry-hole",
            vec![
                mix("C", 5).shows("four-corners", |s| s.corners()),
                mix("C", 5).shows("hide-and-seek", |s| s.pockets()),
                mix("C", 6).shows("cat-on-the-cheese", |s| s.cat_on_cheese()),
                mix("Cc", 6).shows("leftovers", |s| s.early_cheese()),
            ],
        ),
        (
            "parlour-hole",
            vec![
                mix("C", 6).shows("statues", |s| s.waits().min(2) * s.traps()),
                mix("C", 6).shows("changing-places", |s| s.changed_places()),
                mix("C", 7).shows("nose-to-nose", |s| s.close_shaves()),
                mix("CHH", 7).shows("through-the-skirting", |s| s.hole_trips()),
            ],
        ),
        (
            "garden-hole",
            vec![
                mix("C", 6).shows("merry-go-round", |s| s.laps()),
                mix("CFFF", 7).shows("one-way-street", |s| s.flap_trips()),
                mix("CFFF", 7).shows("cat-flap", |s| s.cat_flap_trips()),
                mix("CFF", 7).shows("crossroads", |s| s.crossings()),
            ],
        ),
        (
            "meadow-hole",
            vec![
                mix("CC", 7).shows("single-file", |s| s.cats_together()),
                mix("CC", 7).shows("far-apart", |s| s.cats_apart()),
                mix("C", 7).shows("tag", |s| s.chase()),
                mix("CC", 8).shows("grand-tour", |s| s.tour() * s.both_cats_move()),
            ],
        ),
        (
            "cave-hole",
            vec![
                mix("CSS", 7).shows("click-clack", |s| s.mouse_presses()),
                mix("CS", 7).shows("hired-paw", |s| s.cat_presses()),
                mix("CS", 8).shows("your-turn", |s| s.mouse_presses().min(s.cat_presses())),
                mix("CS", 8).shows("echo", |s| s.returns()),
            ],
        ),
        (
            "cellar-hole",
            vec![
                mix("CK", 7).shows("not-yet", |s| s.late_pickup()),
                mix("CB", 8)
                    .shows("put-it-back", |s| s.needs_crates() * s.crate_returns() * s.traps()),
                mix("CB", 8).shows("barricade", |s| s.needs_crates() * s.barricade() * s.traps()),
                mix("CBB", 8).shows("heavy-lifting", |s| s.needs_crates() * s.pushes() * s.traps()),
            ],
        ),
        (
            "larder-hole",
            vec![
                mix("I", 6).shows("ricochet", |s| s.long_steps()),
                mix("IBB", 7).shows("curling", |s| s.push_directions()),
                mix("CI", 8).shows("cold-shoulder", |s| s.starts_away()),
                mix("CIS", 8).shows("snowed-in", |s| s.so_near()),
            ],
        ),
        (
            "attic-hole",
            vec![
                mix("CKH", 8).shows("hands-off", |s| s.passes_key()),
                mix("CSB", 9).shows("toy-box", |s| s.pushes().min(4) * s.mouse_presses().min(4)),
                mix("CSFF", 9).shows("puppet-show", |s| s.feints()),
                mix("CBF", 9)
                    .shows("one-last-push", |s| s.needs_crates() * s.late_push() * s.traps()),
            ],
        ),
        (
            "rooftop-hole",
            vec![
                mix("C", 9).shows("the-long-way-home", |s| s.detour()),
                mix("CFF", 9).shows("along-the-gutter", |s| s.hugs_the_wall()),
                mix("C", 9).shows("the-prowler", |s| s.cat_tour()),
                mix("C", 10).shows("nine-lives", |s| s.traps()),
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

/// A puzzle of the size that suits its level. See [`mixes::settings`] for the letters.
fn mix(letters: &str, level: u32) -> Kind {
    Kind(mixes::settings(letters, level))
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
