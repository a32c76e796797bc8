//! Reading text mazes whose walls run between posts, at any cell size: `+--+`, `o---o` and box
//! drawing. A post is the character at a corner of a cell.

use std::borrow::Cow;

use super::{
    rows::Row,
    spacing::Spacing,
    symbols::{
        is_bar, is_box_drawing, is_dash, is_floor, is_post, is_solid, reaches_down, reaches_right,
    },
};
use crate::formats::{
    mark::Mark,
    read::{
        ReadError,
        parsed::{ParsedMaze, ThinWalls, cell_near},
    },
};

/// Where the posts are.
#[derive(Clone, Copy)]
struct Posts {
    columns: Spacing,
    rows: Spacing,
}

pub(super) fn read(rows: &[Row]) -> Result<ParsedMaze, ReadError> {
    let is_boxed = rows[0].text.contains(is_box_drawing);
    let posts = if is_boxed { boxed_posts(rows) } else { plain_posts(rows) };
    let posts = posts.ok_or(ReadError::Unrecognised)?;
    if let Some(last) = rows.last().filter(|_| posts.rows.split(rows.len() - 1).1 != 0) {
        return Err(last.misaligned(posts.columns.first));
    }
    let mut walls = ThinWalls::new(posts.columns.intervals(), posts.rows.split(rows.len() - 1).0)?;
    // Solid characters in the gaps between cells are a route that someone drew.
    let has_route = rows.iter().enumerate().any(|(number, row)| {
        let is_in_gap =
            |index| (posts.rows.split(number).1 == 0) != (posts.columns.split(index).1 == 0);
        row.find_all(is_solid).filter(|&index| is_in_gap(index)).nth(1).is_some()
    });
    for (number, &row) in rows.iter().enumerate() {
        let text =
            if has_route { Cow::Owned(row.text.replace(is_solid, ".")) } else { row.text.into() };
        read_row(Row { text: &text, ..row }, posts.rows.split(number), posts, &mut walls)?;
    }
    Ok(walls.into_parsed())
}

fn has_posts(row: &Row) -> bool {
    row.text.contains(|character| is_post(character) || is_dash(character))
}

/// Box drawing shows a post only where walls meet, so every row is evidence.
fn boxed_posts(rows: &[Row]) -> Option<Posts> {
    let upright = |character| is_post(character) || is_bar(character);
    Some(Posts {
        columns: Spacing::of(rows.iter().flat_map(|row| row.find_all(upright)))?,
        rows: Spacing::of(
            (0..rows.len()).filter(|&number| number == 0 || has_posts(&rows[number])),
        )?,
    })
}

/// The top of a plain drawing sets the pattern, so that a slip further down can be pointed at.
fn plain_posts(rows: &[Row]) -> Option<Posts> {
    let second = (2..rows.len()).find(|&number| has_posts(&rows[number]))?;
    let top = Spacing::of(rows[0].find_all(is_post))?;
    // Some drawings leave the posts out of straight walls.
    let all = Spacing::of(rows.iter().flat_map(|row| row.find_all(is_post)))?;
    let columns = if all.step >= 2 { Spacing { step: all.step, ..top } } else { top };
    Some(Posts { columns, rows: Spacing::of([0, second].into_iter())? })
}

/// Reads one line of text into `walls`. The line is `down` lines below row `y` of the posts.
fn read_row(
    row: Row,
    (y, down): (usize, usize),
    Posts { columns, rows }: Posts,
    walls: &mut ThinWalls,
) -> Result<(), ReadError> {
    let mut dashes_in_middle = 0;
    for (index, character) in row.text.chars().enumerate() {
        let (x, across) = columns.split(index);
        let is_inside = (columns.first..=columns.last).contains(&index);
        // A wall is judged by its middle character, or by both where it has two.
        let is_in_middle = down == 0 && is_inside && (2 * across).abs_diff(columns.step) <= 1;
        if is_in_middle && columns.step > 1 {
            dashes_in_middle += usize::from(is_dash(character));
            if 2 * across >= columns.step {
                match std::mem::take(&mut dashes_in_middle) {
                    0 => {}
                    1 if columns.step % 2 == 1 => return Err(row.misaligned(index)),
                    _ => walls.build_above(x, y),
                }
            }
        }
        if is_floor(character) {
            continue;
        }
        let cell = cell_near(walls.grid, x, y);
        let is_upright = is_bar(character) || is_post(character);
        match (down, across) {
            _ if let Some(mark) = Mark::from_letter(character) => {
                walls.marks.add(mark, cell, row.place(index));
            }
            (0, 0) if is_inside && (is_upright || is_dash(character)) => {
                // With no room between posts, the walls are the posts' own arms.
                if rows.step == 1 && reaches_down(character) {
                    walls.build_left_of(x, y);
                }
                if columns.step == 1 && reaches_right(character) {
                    walls.build_above(x, y);
                }
            }
            (0, _) if is_inside && is_dash(character) => {}
            (_, 0) if is_inside && is_bar(character) => walls.build_left_of(x, y),
            (1.., 1..) if is_inside && is_solid(character) => walls.solid[cell] = true,
            _ if is_upright || is_dash(character) => return Err(row.misaligned(index)),
            _ => return Err(row.unexpected(index, character)),
        }
    }
    Ok(())
}
