//! Counting a file's symbols, to find the one or two that its maze is drawn with.

use std::collections::BTreeMap;

use super::{
    captions::{is_filler, is_size},
    form::{Form, SAMPLE, has_word},
    symbols::{is_floor, is_solid},
};
use crate::{
    formats::{mark::Mark, read::plane::quantile},
    maze::CrumbCount,
};

/// A line with more different letters than this is prose or source code.
const MOST_LETTERS: u32 = 5;
/// Blanks are the floor if the commonest symbol outnumbers them by less than this factor.
const SPARSEST_FLOOR: usize = 8;

/// Which symbols a text uses and how often, and from that, which of its lines are rows of the maze.
pub(super) struct Census {
    /// The symbols that the maze is drawn with, commonest first.
    main: Vec<char>,
    /// A row is at least this many characters long.
    least_width: usize,
    /// Each symbol in the rows with its count, commonest first.
    pub counts: Vec<(char, usize)>,
    /// Whether the floor is drawn with spaces.
    pub has_blank_floor: bool,
}

/// Counts each symbol in the lines, commonest first. Blanks, separators and bytes that did not
/// decode are left out.
fn tally<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<(char, usize)> {
    let (mut ascii, mut others) = ([0; 128], BTreeMap::new());
    for symbol in lines.flat_map(str::chars) {
        match ascii.get_mut(symbol as usize) {
            Some(count) => *count += 1,
            None => *others.entry(symbol).or_insert(0) += 1,
        }
    }
    let counts = ('\0'..).zip(ascii).chain(others);
    let mut counts: Vec<_> = counts
        .filter(|&(symbol, count)| {
            count > 0 && !is_filler(symbol) && symbol != char::REPLACEMENT_CHARACTER
        })
        .collect();
    counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    counts
}

/// Whether a symbol is a standard wall, floor or mark.
fn is_usual(symbol: char) -> bool {
    is_solid(symbol) || is_floor(symbol) || Mark::from_letter(symbol).is_some()
}

fn is_prose(line: &str) -> bool {
    let letters = line.bytes().filter(u8::is_ascii_alphabetic);
    // Each letter of the alphabet sets one bit, whatever its case.
    letters.fold(0_u32, |seen, letter| seen | 1 << (letter % 32)).count_ones() > MOST_LETTERS
}

impl Census {
    pub fn of(text: &str, form: Form) -> Self {
        let text_start = &text[..text.floor_char_boundary(SAMPLE)];
        let sample = || text_start.lines().filter(|line| !is_prose(line));
        let mut commonest = tally(sample());
        let has = |wanted| commonest.iter().any(|&(symbol, _)| symbol == wanted);
        // Where some tiles touch, a space between others is floor, and does not just separate them.
        let has_blanks = sample().any(|line| line.trim().contains(' '))
            && sample().any(|line| line.split(is_filler).any(|tiles| tiles.len() > 1));
        let has_floor = has('.') || (has('#') && has_blanks);
        let has_usual_floor = has_floor && commonest.iter().all(|&(symbol, _)| is_usual(symbol));
        let is_mark = |symbol| Mark::from_letter(symbol).is_some();
        let has_only_marks = sample().all(|line| line.trim().chars().all(is_mark));
        // In a tiny maze, marks can outnumber the floor, and must not be taken for it.
        commonest.retain(|&(symbol, count)| match Mark::from_letter(symbol) {
            Some(Mark::Crumb) => count > CrumbCount::clamped(u32::MAX).get() as usize,
            Some(Mark::Goal) => !has_usual_floor && !has_only_marks,
            _ => true,
        });
        let most = commonest.first().map_or(0, |first| first.1);
        let main = commonest.iter().take(2).filter(|&&(_, count)| count * 12 >= most && count > 2);
        let main = match form {
            Form::Tiles => main.map(|&(symbol, _)| symbol).collect(),
            _ => commonest
                .iter()
                .map(|&(symbol, _)| symbol)
                .filter(|&symbol| form.is_wall(symbol))
                .collect(),
        };
        let mut census = Self { main, least_width: 0, counts: Vec::new(), has_blank_floor: false };
        let widths =
            sample().filter(|line| census.is_row(line)).map(|row| row.trim_end().chars().count());
        census.least_width = quantile(widths, 0.5).unwrap_or(0) * 3 / 4;
        census.counts = tally(text.lines().filter(|line| census.is_row(line)));
        let blanks: usize = sample().filter(|line| census.is_row(line)).map(blank_tiles).sum();
        census.has_blank_floor = blanks * SPARSEST_FLOOR > most;
        census
    }

    /// Whether a line is part of the maze, and not a title.
    pub fn is_row(&self, line: &str) -> bool {
        let (mut drawn, mut others) = (0, 0);
        for symbol in line.chars() {
            drawn += usize::from(self.main.contains(&symbol));
            others += usize::from(
                !(self.main.contains(&symbol) || is_usual(symbol) || is_filler(symbol)),
            );
        }
        // A row of few walls may be short, but the file's own wall symbol is in no title.
        let has_own_wall =
            others == 0 && line.contains(|symbol| self.main.contains(&symbol) && !is_usual(symbol));
        let is_wide = line.trim_end().chars().nth(self.least_width.saturating_sub(1)).is_some();
        drawn >= others.max(1)
            && (others == 0 || !is_size(line))
            && (others == 0 || !has_word(&line.replace(&self.main[..], " ")))
            && (is_wide || has_own_wall)
    }

    /// How often a symbol occurs in the rows.
    pub fn count(&self, symbol: char) -> usize {
        self.counts.iter().find(|counted| counted.0 == symbol).map_or(0, |counted| counted.1)
    }

    /// Whether a text of mostly dots and blanks is open ground, whose dots only mark an open border
    /// or a route, as in Scurry's own text. Otherwise the dots are its walls.
    pub fn is_open_ground(&self, text: &str) -> bool {
        let mut inner_rows = text.lines().filter(|line| self.is_row(line));
        inner_rows.next();
        inner_rows.next_back();
        self.counts.iter().any(|&(symbol, _)| symbol == '#')
            || inner_rows.all(|row| !row.trim().trim_matches('.').contains('.'))
    }

    /// The two symbols that the maze is drawn with, of which the second may be a blank. The caller
    /// decides which is the wall.
    pub fn pair(&self) -> Option<(char, char)> {
        match self.main[..] {
            [first, second] if !self.has_blank_floor => Some((first, second)),
            // Dots beside walls and blanks are a route.
            [first, second] if is_floor(first) && is_solid(second) => Some((second, ' ')),
            [first, ..] => Some((first, ' ')),
            [] => None,
        }
    }
}

/// How many different symbols recur in the lines that look like rows, by being as long as the line
/// before.
pub(super) fn symbols_in_block(text: &str) -> usize {
    let lines = text[..text.floor_char_boundary(SAMPLE)].lines();
    let alike = lines.clone().zip(lines.skip(1)).filter(|(above, line)| above.len() == line.len());
    let rows: Vec<_> = alike.map(|(_, line)| line).filter(|line| !line.trim().is_empty()).collect();
    let repeated = tally(rows.iter().copied()).into_iter().filter(|&(_, count)| count > 1);
    if rows.len() > 2 { repeated.count() } else { 0 }
}

/// How many tiles of a row are blank. Spaces that only separate its tiles do not count.
fn blank_tiles(row: &str) -> usize {
    let row = row.trim();
    if row.contains(super::symbols::SEPARATORS) {
        return 0;
    }
    let gaps = || row.split(|found: char| !found.is_whitespace()).map(|gap| gap.chars().count());
    let inner = || gaps().skip(1).take(gaps().count().saturating_sub(2));
    let spacing = inner().min().unwrap_or(0);
    inner().map(|gap| (gap - spacing) / (spacing + 1)).sum()
}
