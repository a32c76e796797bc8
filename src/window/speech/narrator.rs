//! Deciding when to speak: at a new maze, after each turn, and when the player asks.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    bearings::{Bearings, paragraph},
    lines::Speech,
};
use crate::{
    game::{
        assist::Lessons,
        controls::Action,
        level::LevelInfo,
        options::Options,
        player::{Direction, Effect, Facing, Fog, Outcome, PlayerOne, Run, Viewpoint},
        progress::{Records, Results, Victory},
        schedule::{GameSystems, Screen, has_maze},
        text::{Notice, Text, say},
    },
    maze::{Cell, Maze, PieceKind, Rule, rules},
    platform::{Listening, NextFrame, PlaySound},
    window::{
        input::{KeyboardFocus, LookAhead, SpeechRequest, UiFocus},
        play::hud::title,
        sound::tones,
    },
};

/// A turn is told once the mouse has stood still for this many steps' time. A held key or a run to the next
/// fork then gives one sentence, and not one for each cell.
const STILLNESS: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            tell_turn,
            (tell_start, tell_lesson, tell_cursor, tell_victory, tell_notices, answer)
                .chain()
                .run_if(resource_equals(Listening(true))),
        )
            .chain()
            .in_set(GameSystems::Draw)
            .run_if(has_maze),
    );
}

/// Everything that there is to tell of the first player's run.
#[derive(SystemParam)]
struct Scene<'w, 's> {
    maze: Res<'w, Maze>,
    level: Res<'w, LevelInfo>,
    fog: Res<'w, Fog>,
    text: Res<'w, Text>,
    options: Res<'w, Options>,
    records: Res<'w, Records>,
    screen: Res<'w, State<Screen>>,
    ui_focus: Res<'w, UiFocus>,
    viewpoint: Viewpoint<'w>,
    player: Single<'w, 's, (Entity, Ref<'static, Run>, Ref<'static, Facing>), With<PlayerOne>>,
}

impl Scene<'_, '_> {
    fn run(&self) -> &Run {
        &self.player.1
    }

    fn bearings(&self) -> Bearings<'_> {
        Bearings { maze: &self.maze, run: self.run(), fog: &self.fog, text: &self.text }
    }

    fn key(&self, action: Action) -> String {
        action.key_cap(&self.options)
    }

    fn title(&self) -> String {
        let title = title(self.level.mode, &self.records, &self.text);
        title.unwrap_or_else(|| say!(self.text, "free-play")) + "."
    }

    /// A reminder while a control has the arrow keys, since a listener cannot see the ring round it.
    fn where_keys_are(&self) -> String {
        match self.ui_focus.keyboard {
            KeyboardFocus::Control => say!(self.text, "reminder-escape"),
            _ => String::new(),
        }
    }

    /// How things stand, in brief or in full. A pause hides the maze from the ear as it does from the eye.
    fn state(&self, request: SpeechRequest) -> String {
        let bearings = self.bearings();
        let facing = self.viewpoint.is_first_person().then(|| {
            let way = Direction::nearest(self.player.2.heading(&self.maze, self.run()));
            say!(self.text, "ear-facing", way = bearings.way_name(way))
        });
        let words = match *self.screen.get() {
            Screen::Paused => return say!(self.text, "ear-paused", key = self.key(Action::Pause)),
            _ if self.run().is_won() => return say!(self.text, "congratulations"),
            _ if self.run().is_caught() => {
                return say!(self.text, "ear-caught", key = self.key(Action::TakeBack));
            }
            _ if request == SpeechRequest::More => paragraph([self.title(), bearings.fully()]),
            _ => bearings.briefly(),
        };
        paragraph(facing.into_iter().chain([words]))
    }

    /// The message for what an intent came to, unless the state or a notice says it already.
    fn news(&self, effect: Effect) -> Option<&'static str> {
        Some(match effect {
            Effect::Moved(rules::Event::FoundCrumb) => "ear-got-crumb",
            Effect::Moved(rules::Event::FoundKey) => "ear-got-key",
            Effect::Moved(_) => {
                let before = self.run().state_after(self.run().steps().saturating_sub(1));
                (before.is_switched() != self.run().state().is_switched())
                    .then_some("ear-switched")?
            }
            Effect::Bumped(_) => "ear-wall",
            Effect::Locked(_) => "ear-blocked",
            Effect::TookBack => "ear-taken-back",
            Effect::Retried => "ear-restarted",
            Effect::Bookmarked => "ear-bookmarked",
            Effect::HeldBack
            | Effect::Restored
            | Effect::WentToBookmark
            | Effect::OutOfReach(_) => return None,
        })
    }

    /// The tones for where the mouse stands, if the player has asked for them and play goes on.
    fn tones(&self) -> Option<PlaySound> {
        let (maze, run, grid) = (&*self.maze, self.run(), self.maze.grid());
        let is_playing = *self.screen == Screen::Playing && !run.is_caught();
        let loudness = self.options.loudness().filter(|_| self.options.tones && is_playing)?;
        let open = maze.layout().passages(run.cell()).map(|(side, _)| side);
        let open = open.filter(|&side| run.state().passage(maze, run.cell(), side).is_some());
        let ways: Vec<_> =
            open.filter_map(|side| Direction::of_passage(maze, run.cell(), side)).collect();
        let cheese = grid.on_floor(self.bearings().nearest_goal()?, grid.floor(run.cell()));
        let toward = (cheese != run.cell())
            .then(|| Direction::nearest(grid.centre(cheese) - grid.centre(run.cell())));
        Some(PlaySound { samples: tones::samples(&ways, toward).into(), loudness })
    }
}

/// A turn that has not been told yet.
#[derive(Default)]
struct Untold {
    /// The real time at which to tell it.
    due: Option<Duration>,
    /// The keys of the messages for what has happened on the way.
    news: Vec<&'static str>,
}

fn tell_turn(
    mut commands: Commands,
    mut outcomes: MessageReader<Outcome>,
    mut untold: Local<Untold>,
    mut speech: ResMut<Speech>,
    scene: Scene,
    (listening, time, next_frame): (Res<Listening>, Res<Time<Real>>, Res<NextFrame>),
) {
    let effects: Vec<_> = outcomes
        .read()
        .filter(|outcome| outcome.player == scene.player.0)
        .map(|outcome| outcome.effect)
        .collect();
    if !(listening.0 || scene.options.tones) || scene.player.1.is_added() {
        *untold = Untold::default();
        return;
    }
    let has_turned = scene.viewpoint.is_first_person() && scene.player.2.is_changed();
    let has_paused_or_resumed =
        scene.screen.is_changed() && matches!(scene.screen.get(), Screen::Playing | Screen::Paused);
    if !effects.is_empty() || has_turned || has_paused_or_resumed {
        if untold.due.is_none() {
            speech.clear();
        }
        untold.news.extend(effects.into_iter().filter_map(|effect| scene.news(effect)));
        untold.news.dedup();
        untold.due = Some(
            time.elapsed()
                + Duration::from_secs_f32(STILLNESS * scene.viewpoint.seconds_per_step()),
        );
    }
    let Some(due) = untold.due else { return };
    if time.elapsed() < due {
        return next_frame.within(due - time.elapsed());
    }
    let news = std::mem::take(&mut *untold).news.into_iter().map(|key| say!(scene.text, key));
    if listening.0 && !scene.run().is_won() {
        speech.say(paragraph(news.chain([scene.state(SpeechRequest::Again)])));
    }
    if let Some(tones) = scene.tones() {
        commands.trigger(tones);
    }
}

/// Introduces a run when it begins. This system first runs when a screen reader starts to listen, and the
/// run is then new to it too.
fn tell_start(mut speech: ResMut<Speech>, scene: Scene) {
    if scene.player.1.is_added() {
        speech.start_afresh();
        speech.say(paragraph([
            scene.title(),
            scene.state(SpeechRequest::Again),
            scene.where_keys_are(),
        ]));
    }
}

fn tell_lesson(
    mut speech: ResMut<Speech>,
    mut told: Local<Option<Rule>>,
    lessons: Res<Lessons>,
    (text, options): (Res<Text>, Res<Options>),
) {
    if std::mem::replace(&mut *told, lessons.current()) != lessons.current()
        && let Some(rule) = lessons.current()
    {
        let mut sentences =
            vec![text.name("rule", rule.name()), text.name("rule-tip", rule.name())];
        // The rule speaks of waiting, whose key is otherwise only on a button.
        if matches!(rule, Rule::Piece(PieceKind::Cat, _)) {
            sentences.push(format!("{}: {}", say!(text, "wait"), Action::Wait.key_cap(&options)));
        }
        speech.say(paragraph(sentences));
    }
}

/// Describes the cell that the cursor has come to, and what walking there would do to the cats.
fn tell_cursor(
    mut speech: ResMut<Speech>,
    mut told: Local<Option<Cell>>,
    look: Res<LookAhead>,
    scene: Scene,
) {
    let cursor = look.target.filter(|_| look.has_cursor);
    if std::mem::replace(&mut *told, cursor) == cursor {
        return;
    }
    let Some(cell) = cursor else {
        // A move puts the cursor away too, and is told by itself.
        if !scene.player.1.is_changed() {
            speech.clear();
            speech.say(scene.state(SpeechRequest::Again));
        }
        return;
    };
    let mut sentences = vec![scene.bearings().of_cursor(cell)];
    let end = look.walk.as_ref().map(|walk| walk.end());
    match end.filter(|_| cell != scene.run().cell() && LookAhead::applies_to(&scene.maze)) {
        Some(end) if end.is_caught() => sentences.push(say!(scene.text, "ear-walk-caught")),
        Some(end) if end.cell() == cell => {
            sentences.extend([say!(scene.text, "ear-walk-safe"), scene.bearings().cats_in(end)]);
        }
        _ => {}
    }
    sentences.push(scene.where_keys_are());
    speech.clear();
    speech.say(paragraph(sentences));
}

fn tell_victory(
    mut speech: ResMut<Speech>,
    victory: Single<&Victory, (With<PlayerOne>, Added<Victory>)>,
    scene: Scene,
) {
    let (score, text) = (victory.score, &*scene.text);
    let results = Results::of(&victory, &scene.maze, &scene.level, text);
    let medal =
        score.medal().map(|medal| say!(text, "ear-medal", medal = text.name("medal", medal)));
    let figures =
        say!(text, "ear-won", steps = score.steps, par = score.par, key = scene.key(Action::Next));
    speech.say(paragraph([results.headline].into_iter().chain(medal).chain([figures])));
}

fn tell_notices(mut speech: ResMut<Speech>, mut notices: MessageReader<Notice>, text: Res<Text>) {
    for notice in notices.read() {
        speech.say(text.say(notice.phrase()));
    }
}

fn answer(mut speech: ResMut<Speech>, mut requests: MessageReader<SpeechRequest>, scene: Scene) {
    if let Some(&request) = requests.read().last() {
        speech.clear();
        speech.say(paragraph([scene.state(request), scene.where_keys_are()]));
    }
}
