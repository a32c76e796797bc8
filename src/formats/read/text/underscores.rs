//! Reading text mazes drawn with `|` and `_`, in which each row holds its own bottom walls.

use super::{
    rows::Row,
    spacing::Spacing,
    symbols::{is_bar, is_floor},
};
use crate::formats::{
    mark::Mark,
    read::{
        ReadError,
        parsed::{ParsedMaze, ThinWalls, cell_near},
    },
};

pub(super) fn read(rows: &[Row]) -> Result<ParsedMaze, ReadError> {
    // A title's underline looks just like the top wall, so the top wall is taken to be the line
    // above the first `|`.
    let first_cells = rows.iter().position(|row| row.text.contains(is_bar));
    let first_cells = first_cells.ok_or(ReadError::Unrecognised)?;
    let top = first_cells.checked_sub(1).ok_or_else(|| rows[0].misaligned(0))?;
    let rows = &rows[top..];

    let columns = columns(&rows[1..]).ok_or(ReadError::Unrecognised)?;
    let mut walls = ThinWalls::new(columns.intervals(), rows.len() - 1)?;
    for (below, &row) in rows.iter().enumerate() {
        let y = below.saturating_sub(1);
        for (index, character) in row.text.chars().enumerate() {
            let (x, across) = columns.split(index);
            let is_inside = (columns.first..=columns.last).contains(&index);
            match character {
                '_' if is_inside && across == 1 => walls.build_above(x, below),
                '_' if is_inside || below == 0 => {}
                _ if is_floor(character) => {}
                _ if is_bar(character) && is_inside && across == 0 => walls.build_left_of(x, y),
                _ if let Some(mark) = Mark::from_letter(character) => {
                    walls.marks.add(mark, cell_near(walls.grid, x, y), row.place(index));
                }
                _ if character == '_' || is_bar(character) => return Err(row.misaligned(index)),
                _ => return Err(row.unexpected(index, character)),
            }
        }
    }
    Ok(walls.into_parsed())
}

/// The columns where a `|` may stand. Cells are taken to be as wide as the drawing allows, from two
/// to five characters.
fn columns(rows: &[Row]) -> Option<Spacing> {
    let bars = Spacing::of(rows.iter().flat_map(|row| row.find_all(is_bar)))?;
    let has_whole_walls = |step: usize, row: &Row| {
        let characters: Vec<_> = row.text.chars().skip(bars.first).collect();
        characters.chunks_exact(step).all(|cell| {
            let underscores = cell[1..].iter().filter(|&&character| character == '_').count();
            underscores == 0 || underscores == step - 1
        })
    };
    let fits = |&step: &usize| {
        bars.step.is_multiple_of(step) && rows.iter().all(|row| has_whole_walls(step, row))
    };
    Some(Spacing { step: (3..=5).rev().find(fits).unwrap_or(2), ..bars })
}
