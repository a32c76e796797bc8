//! Choosing the line of advice that stands under the maze when there is no notice to show.

use bevy::{ecs::system::SystemParam, prelude::Res};

use super::race::RaceStatus;
use crate::{
    game::{
        assist::{Grade, Lessons},
        editor::Guide,
        level::Mode,
        progress::Records,
        text::{format_exact_time, phrase, say},
    },
    maze::Shape,
    window::{
        input::{Device, LookAhead},
        kit::model::Model,
    },
};

/// What the choice of advice depends on, besides the `Model`.
#[derive(SystemParam)]
pub struct Prompts<'w, 's> {
    lessons: Res<'w, Lessons>,
    look: Res<'w, LookAhead>,
    records: Res<'w, Records>,
    race: RaceStatus<'w, 's>,
}

impl Prompts<'_, '_> {
    /// Returns the advice, if there is any: what the editor's tool does, how a race stands, or else
    /// something about the run.
    pub fn prompt(&self, model: &Model) -> Option<String> {
        match &model.editing {
            Some(editing)
                if editing.pen.guide == Guide::Cursor && editing.pen.tool.needs_side() =>
            {
                Some(model.say("edit-needs-side"))
            }
            Some(editing) => Some(model.text.name("tool-tip", editing.pen.tool.name())),
            None if model.is_race => self.race.prompt(model),
            None => self.run_prompt(model),
        }
    }

    /// Returns advice for a run that is not yet won. The cases are in order of importance, from a
    /// catch or a hint down to the idea that a level of the journey introduces.
    fn run_prompt(&self, model: &Model) -> Option<String> {
        let play = model
            .play
            .as_ref()
            .filter(|play| play.player.victory.is_none() && model.watch.is_none())?;
        let (run, hints) = (play.player.run, play.player.hints);
        if play.player.is_watched {
            return Some(model.say(if play.player.script.is_playing() {
                "watched-playing"
            } else {
                "watched-over"
            }));
        }
        if hints.is_awaited() {
            return Some(model.say("draft-thinking"));
        }
        if self.look.has_cursor {
            return Some(model.say(if LookAhead::applies_to(play.maze) {
                "look-ahead-prompt"
            } else {
                "explore-prompt"
            }));
        }
        if play.player.script.is_playing() && run.help.assisted {
            return Some(model.say("solution-playing"));
        }
        if let Some(phrase) =
            play.shows_catch().then(|| phrase!("caught")).or(hints.moves_in_words(run.state()))
        {
            return Some(model.text.say(&phrase));
        }
        if let Some(phrase) = hints.idea_in_words(play.maze, run) {
            let is_next_costly = hints.next_grade(run) == Some(Grade::Route) && !run.help.assisted;
            let mut words = model.text.say(&phrase);
            if is_next_costly {
                // A Chinese or Japanese full stop has its own space.
                words += if words.ends_with('。') { "" } else { " " };
                words += &model.say("hint-after-idea");
            }
            return Some(words);
        }
        if let Some(challenge) = play.level.challenge.as_ref().filter(|_| run.steps() == 0) {
            return Some(match play.maze.is_judged_by_steps() {
                true => say!(model.text, "challenge-turns", turns = challenge.moves().len()),
                false => {
                    say!(model.text, "challenge-time", time = format_exact_time(challenge.time()))
                }
            });
        }
        if model.view.is_first_person && run.steps() == 0 {
            return Some(model.say("first-person-keys"));
        }
        if model.view.is_first_person && !play.maze.layout().stairs(run.cell()).is_empty() {
            return Some(model.say("on-stairs"));
        }
        if let Mode::Pack(level) = play.level.mode
            && level.index == 0
            && run.steps() == 0
        {
            let kept = self.records.packs.get(level.pack).filter(|kept| kept.count() > 1)?;
            return Some(say!(model.text, "pack-welcome", count = kept.count()));
        }
        let level = if let Mode::Journey(level) = play.level.mode { Some(level) } else { None };
        let is_first = level.is_some_and(|level| level.number() == 1 && !level.is_puzzle())
            || play.level.is_welcome();
        if is_first
            && run.steps() < 2
            && !play.maze.moves_turn_by_turn()
            && !model.view.is_first_person
        {
            return Some(model.say("how-to-move"));
        }
        if level.is_some()
            && model.device == Device::Keyboard
            && run.steps() == 1
            && play.maze.grid().shape() != Shape::Square
        {
            return Some(model.say("how-to-go-diagonally"));
        }
        let (family, name) = level?.prompt().filter(|_| self.lessons.current().is_none())?;
        Some(model.text.name(family, name))
    }
}
