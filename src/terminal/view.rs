//! The terminal's view: the lines of text that make one frame.

use bevy::{ecs::system::SystemParam, prelude::*};
use crossterm::style::Color;

use super::{
    pieces::signs_of,
    tiles::{Line, Tiles},
};
use crate::{
    game::{
        assist::Lessons,
        level::{LevelInfo, MazeLoader},
        options::Options,
        player::{Effect, Fog, Outcome, PlayerOne},
        progress::{PlayerStatus, PlayerStatusItem, Results, run_summary},
        schedule::Screen,
        text::{Notice, Phrase, Text, format_time, phrase, say},
    },
    maze::{Maze, Shape},
    printable::printable,
};

/// This many lines are always kept for messages and results, so that the maze does not jump.
const MESSAGE_LINES: usize = 2;
/// Stands in for the spaces that a line must not break at.
const NO_BREAK: &str = "\u{a0}";

/// One frame as text. The `draw` system fills it in, and the main loop writes it to the terminal.
#[derive(Resource, Default)]
pub struct Canvas {
    /// The terminal's size, in columns and rows.
    pub size: (u16, u16),
    pub lines: Vec<Line>,
}

/// The messages to show under the maze. They stay until the next move or the next notice.
#[derive(Resource, Default)]
pub struct Status(Vec<Phrase>);

/// Keeps the status up to date: a new run or a move clears it, and a bump or a notice replaces it.
pub fn update_status(
    mut status: ResMut<Status>,
    mut outcomes: MessageReader<Outcome>,
    mut notices: MessageReader<Notice>,
    new_player: Query<(), Added<PlayerOne>>,
) {
    if !new_player.is_empty() {
        status.0.clear();
    }
    for outcome in outcomes.read() {
        status.0 = matches!(outcome.effect, Effect::Bumped(_))
            .then(|| phrase!("terminal-bump"))
            .into_iter()
            .collect();
    }
    if !notices.is_empty() {
        status.0 = notices.read().map(|notice| notice.phrase().clone()).collect();
    }
}

/// The maze in play and the player's run. `draw` takes it as an `Option`, since there is neither
/// until the first maze has been made.
#[derive(SystemParam)]
pub struct Play<'w, 's> {
    maze: Res<'w, Maze>,
    level: Res<'w, LevelInfo>,
    options: Res<'w, Options>,
    fog: Res<'w, Fog>,
    lessons: Res<'w, Lessons>,
    screen: Res<'w, State<Screen>>,
    player: Single<'w, 's, PlayerStatus, With<PlayerOne>>,
}

/// Fills the canvas, from the top: the figures of the run, the maze, any message, and the keys.
pub fn draw(
    mut canvas: ResMut<Canvas>,
    play: Option<Play>,
    status: Res<Status>,
    loader: Res<MazeLoader>,
    text: Res<Text>,
) {
    let (columns, rows) = (usize::from(canvas.size.0), usize::from(canvas.size.1));
    let making = loader
        .slow_progress()
        .map(|share| format!("{} {:.0}%", say!(text, "making"), share * 100.0));
    let said: Vec<_> =
        making.into_iter().chain(status.0.iter().map(|phrase| text.say(phrase))).collect();
    let message = said.join(" ");

    let (words, keys) = match play.as_ref().and_then(|play| play.result(&text)) {
        Some([headline, scores]) => (
            vec![if said.is_empty() { headline } else { message }, scores],
            say!(text, "terminal-keys-won"),
        ),
        None => {
            let is_turn_by_turn = play.as_ref().is_some_and(|play| play.maze.moves_turn_by_turn());
            let prompt =
                play.as_ref().and_then(|play| play.prompt(&text, rows)).filter(|_| said.is_empty());
            let keys = if is_turn_by_turn { "terminal-keys-puzzle" } else { "terminal-keys" };
            (vec![prompt.unwrap_or(message)], say!(text, keys))
        }
    };

    // In a small terminal each block of text is cut short, so that the maze keeps most of the rows.
    // The list of keys loses its first lines, since its last one says how to quit.
    let most_lines = rows / 5;
    let mut words: Vec<_> =
        words.iter().flat_map(|words| wrap(&printable(words), columns)).collect();
    words.resize(words.len().min(most_lines).max(MESSAGE_LINES), String::new());
    let mut keys = wrap_items(&keys, " · ", columns);
    keys.drain(..keys.len().saturating_sub(most_lines.max(1)));
    let figures = play.as_ref().map(|play| play.figures(&text)).unwrap_or_default();
    let mut figures = wrap_items(&figures, "   ", columns);
    figures.truncate(most_lines.max(1));

    let maze_rows = rows.saturating_sub(figures.len() + words.len() + keys.len()).max(1);
    let coloured =
        |lines: Vec<String>, colour| lines.into_iter().map(move |line| vec![(line, colour)]);
    let mut lines: Vec<_> = coloured(figures, Color::Reset).collect();
    lines.extend(play.iter().flat_map(|play| play.maze_lines(columns, maze_rows, &text)));
    lines.extend(coloured(words, Color::DarkYellow).chain(coloured(keys, Color::Reset)));
    lines.resize(rows, Line::new());
    canvas.lines = lines;
}

fn wrap(words: &str, columns: usize) -> Vec<String> {
    textwrap::wrap(words, columns.max(1)).iter().map(|line| line.replace(NO_BREAK, " ")).collect()
}

/// Wraps a list of items to the width of the terminal, breaking lines only between items.
fn wrap_items(items: &str, separator: &str, columns: usize) -> Vec<String> {
    let items: Vec<_> = items.split(separator).map(|item| item.replace(' ', NO_BREAK)).collect();
    let lines = wrap(&items.join(separator), columns);
    lines.iter().map(|line| line.trim_matches([' ', '·']).to_owned()).collect()
}

impl Play<'_, '_> {
    /// Returns the top line: the time, the steps, par (the steps of a good run), the position, and
    /// any floor and crumbs.
    fn figures(&self, text: &Text) -> String {
        let PlayerStatusItem { run, clock, .. } = *self.player;
        let (grid, crumbs) = (self.maze.grid(), self.maze.crumbs().len());
        let at = grid.position(run.cell());
        let figures = [
            self.options.show_clock.then(|| format_time(clock.millis())),
            Some(format!("{} {}", run.steps(), say!(text, "steps", count = run.steps()))),
            Some(format!("{} {}", say!(text, "par"), self.level.par)),
            Some(say!(text, "position", x = at.x, y = at.y)),
            (grid.floors() > 1).then(|| {
                say!(text, "floor-of", floor = grid.floor(run.cell()) + 1, floors = grid.floors())
            }),
            (crumbs > 0).then(|| {
                format!(
                    "{} {}/{crumbs}",
                    say!(text, "crumbs"),
                    crumbs - run.crumbs_left(&self.maze).len()
                )
            }),
        ];
        figures.into_iter().flatten().collect::<Vec<_>>().join("   ")
    }

    /// Returns the advice to show when there is no other message, such as a hint or a new rule.
    fn prompt(&self, text: &Text, rows: usize) -> Option<String> {
        let PlayerStatusItem { run, hints, .. } = *self.player;
        let caught = run.is_caught().then(|| phrase!("terminal-caught"));
        let lesson = |rule| {
            let (tile, words) = (signs_of(rule, &self.maze), text.name("rule", rule.name()));
            say!(text, "terminal-lesson", tile = tile, rule = words)
        };
        let words = caught.or(hints.moves_in_words(run.state())).map(|phrase| text.say(&phrase));
        let idea = hints.idea_in_words(&self.maze, run).zip(hints.shown.idea(&self.maze, run));
        let words = words.or(idea.map(|(words, idea)| {
            // A piece may stand on the mark, so the words say where it is.
            let at = self.maze.grid().position(idea.cell);
            format!("{} (++ {})", text.say(&words), say!(text, "position", x = at.x, y = at.y))
        }));
        let on_stairs = !self.maze.layout().stairs(run.cell()).is_empty();
        let words = words.or(on_stairs.then(|| say!(text, "terminal-stairs")));
        // Each row of cells takes two lines, and the words round them about six.
        let is_cut =
            self.maze.is_drawn_as_board() && 2 * self.maze.grid().height() as usize + 6 > rows;
        words
            .or(self.lessons.current().map(lesson))
            .or(is_cut.then(|| say!(text, "terminal-too-short")))
    }

    /// Returns the lines of the maze, or words in its place if it is paused or is not square.
    fn maze_lines(&self, columns: usize, rows: usize, text: &Text) -> Vec<Line> {
        let PlayerStatusItem { run, hints, replay, .. } = *self.player;
        let instead = match self.maze.grid().shape() {
            _ if *self.screen == Screen::Paused => say!(text, "paused"),
            Shape::Square => {
                return Tiles::new(&self.maze, &self.level, &self.fog, run, hints, replay)
                    .lines(columns, rows);
            }
            _ => say!(text, "terminal-not-square"),
        };
        let lines = wrap(&instead, columns).into_iter().map(|line| vec![(line, Color::Reset)]);
        [Line::new()].into_iter().chain(lines).collect()
    }

    /// Returns a headline and a line of scores, once the maze is won.
    fn result(&self, text: &Text) -> Option<[String; 2]> {
        let victory = self.player.victory?;
        let Results { headline, scores, .. } = Results::of(victory, &self.maze, &self.level, text);
        let scores = scores.into_iter().map(|(name, points)| format!("{name} {points}"));
        let medal = victory.score.medal().map(|medal| text.name("medal", medal));
        let line: Vec<_> =
            scores.chain([run_summary(text, victory.score, &self.options)]).chain(medal).collect();
        Some([headline, line.join(" · ")])
    }
}
