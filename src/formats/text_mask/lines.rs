//! Setting a name in lines, at the size that reads best in the room that there is. All lengths are in
//! cells.

use std::{ops::Range, rc::Rc};

use super::letter::Letter;
use crate::{formats::lettering::Lettering, maze::Size};

const LETTER_GAP: i32 = 2;
const SPACE_WIDTH: i32 = 2;
const LINE_GAP: i32 = 2;

/// The font sizes that suit a script, and how much of a cell a stroke must cover.
struct Script {
    smallest: u32,
    /// Below this size, strokes are too thin for corridors side by side.
    comfortable: u32,
    largest: u32,
    least_cover: f32,
}

const LATIN: Script = Script { smallest: 10, comfortable: 13, largest: 20, least_cover: 0.48 };
const CHINESE: Script = Script { smallest: 16, comfortable: 26, largest: 27, least_cover: 0.38 };

/// A text at one size, broken into lines.
pub(super) struct Setting {
    letters: Rc<[Letter]>,
    /// The indices of the letters on each line, with no space at either end.
    pub lines: Vec<Range<usize>>,
    font_size: u32,
    /// Whether the script puts spaces between words, so that a line should not end anywhere else.
    has_words: bool,
}

impl Setting {
    /// The setting that is easiest to read among those that fit `room`, or else the one that comes
    /// nearest to fitting. `None` if the text has nothing to see.
    pub fn best(text: &str, lettering: &Lettering, room: Size) -> Option<Self> {
        let is_latin = text.chars().all(|character| lettering.font_of(character) == Some(0));
        let script = if is_latin { LATIN } else { CHINESE };
        let settings = (script.smallest..=script.largest).filter_map(|font_size| {
            let letter =
                |character| Letter::of(character, lettering, font_size, script.least_cover);
            let letters: Rc<[_]> = text.chars().map(letter).collect();
            let lines = break_lines(&letters, room.width as i32, is_latin)?;
            Some(Self { letters, lines, font_size, has_words: is_latin })
        });
        settings.max_by_key(|setting| {
            let too_high = setting.size().height.saturating_sub(room.height);
            let too_small = script.comfortable.saturating_sub(setting.font_size);

            // A word is kept whole at the price of slightly smaller letters, and no more.
            let drawbacks = 2 * too_small.pow(2) + 12 * setting.broken_words();
            (std::cmp::Reverse((too_high, drawbacks, setting.lines.len())), setting.font_size)
        })
    }

    pub fn broken_words(&self) -> u32 {
        let is_broken =
            |line: &&Range<usize>| self.has_words && breaks_word(&self.letters, line.start);
        self.lines.iter().filter(is_broken).count() as u32
    }

    pub fn size(&self) -> Size {
        let width =
            self.lines.iter().map(|line| width_of(&self.letters[line.clone()])).max().unwrap_or(0);
        let height: i32 = self
            .lines
            .iter()
            .map(|line| rows_of(&self.letters[line.clone()]).len() as i32 + LINE_GAP)
            .sum();
        Size::new(width.max(2) as u32, (height - LINE_GAP).max(2) as u32)
    }

    /// Each letter with its left column and its baseline's row, in the order of the route. That runs
    /// along the first line and back along the second, so that no long corridor has to join them.
    pub fn along_route(&self) -> Vec<(&Letter, [i32; 2])> {
        let (mut placed, mut top) = (Vec::new(), 0);
        for (number, line) in self.lines.iter().enumerate() {
            let letters = &self.letters[line.clone()];
            let (rows, first) = (rows_of(letters), placed.len());
            let mut left = (self.size().width as i32 - width_of(letters)) / 2;
            for letter in letters {
                if !letter.cells.is_empty() {
                    placed.push((letter, [left, top - rows.start]));
                }
                left += advance(letter);
            }
            if number % 2 == 1 {
                placed[first..].reverse();
            }
            top += rows.len() as i32 + LINE_GAP;
        }
        placed
    }
}

fn advance(letter: &Letter) -> i32 {
    if letter.cells.is_empty() { SPACE_WIDTH } else { letter.width() + LETTER_GAP }
}

fn width_of(line: &[Letter]) -> i32 {
    line.iter().map(advance).sum::<i32>() - LETTER_GAP
}

/// The rows that a line's letters reach, counted from its baseline.
fn rows_of(line: &[Letter]) -> Range<i32> {
    let rows = || line.iter().flat_map(|letter| &letter.cells).map(|[_, y]| *y);
    rows().min().unwrap_or(0)..rows().max().map_or(0, |last| last + 1)
}

/// Whether a line that begins with this letter begins in the middle of a word.
fn breaks_word(letters: &[Letter], first: usize) -> bool {
    first > 0 && !" -".contains(letters[first - 1].character)
}

/// The best way to break the letters into lines of at most this width: the fewest lines, few of them
/// in the middle of a word, and about equal in length.
fn break_lines(letters: &[Letter], width: i32, has_words: bool) -> Option<Vec<Range<usize>>> {
    // For each count of letters from the start, the cost of the best lines that hold them.
    let mut best: Vec<Option<(i32, Vec<Range<usize>>)>> = vec![Some((0, Vec::new()))];
    for end in 1..=letters.len() {
        if letters[end - 1].cells.is_empty() {
            best.push(best[end - 1].clone());
            continue;
        }
        let options =
            (0..end).filter(|&start| !letters[start].cells.is_empty()).filter_map(|start| {
                let (cost, lines) = best[start].as_ref()?;
                let spare = width - width_of(&letters[start..end]);
                let break_cost =
                    if has_words && breaks_word(letters, start) { 20_000 } else { 10_000 };
                (spare >= 0).then(|| {
                    (
                        cost + break_cost + spare * spare,
                        [&lines[..], std::slice::from_ref(&(start..end))].concat(),
                    )
                })
            });
        best.push(options.min_by_key(|(cost, _)| *cost));
    }
    best.pop()?.map(|(_, lines)| lines).filter(|lines| !lines.is_empty())
}
