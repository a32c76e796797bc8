//! Reading a class list: a name on each line of a text, or in each row of a one-column table.

use super::{BadMaskText, text_mask::check_text};

pub(crate) const MOST_NAMES: usize = 200;
/// A list with more bytes than this cannot be within the limit on names.
const LONGEST_TEXT: usize = 200_000;
/// A first row that says one of these is the column's heading, and nobody's name.
const HEADINGS: &str = "name,names,first name,first names,given name,student,students,pupil,pupils,\
    vorname,schüler,nombre,alumno,nom,prénom,élève,nome,aluno,имя,ученик,名前,氏名,姓名,名字,学生,學生";

/// Why some text is not a class list. Lines are counted from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum BadClassList {
    #[error("there is no name in it")]
    Empty,
    #[error("a list has at most {MOST_NAMES} names")]
    TooMany,
    #[error(
        "line {line} has several columns: keep only the names, and put quotes round one that has a comma"
    )]
    Columns { line: usize },
    #[error("line {line} has letters that cannot be read: save the list as UTF-8 text or CSV")]
    Encoding { line: usize },
    #[error("line {line}: {error}")]
    Name { line: usize, error: BadMaskText },
}

/// The names in a list, each of which can be a maze.
pub(crate) fn class_list(text: &str) -> Result<Vec<String>, BadClassList> {
    let mut names = Vec::new();
    for (line, row) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
        if row.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            return Err(BadClassList::Encoding { line });
        } else if text.len() > LONGEST_TEXT {
            return Err(BadClassList::TooMany);
        }
        let name = match &cells_of(row)[..] {
            [] => continue,
            [first] if names.is_empty() && is_heading(first) => continue,
            [name] => name.clone(),
            _ => return Err(BadClassList::Columns { line }),
        };
        names.push(check_text(&name).map_err(|error| BadClassList::Name { line, error })?);
        if names.len() > MOST_NAMES {
            return Err(BadClassList::TooMany);
        }
    }
    if names.is_empty() { Err(BadClassList::Empty) } else { Ok(names) }
}

/// Excel may also begin a file with a line that names its separator.
fn is_heading(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    cell == "sep=" || HEADINGS.split(',').any(|heading| heading == cell)
}

/// The cells of a row that are not empty. Spreadsheets part them by commas, semicolons or tabs.
fn cells_of(row: &str) -> Vec<String> {
    let row = row.trim().replace([';', '\t'], ",");
    let mut table = csv::ReaderBuilder::new()
        .has_headers(false)
        .trim(csv::Trim::All)
        .from_reader(row.as_bytes());
    let cells = table.records().next().and_then(Result::ok).unwrap_or_default();
    cells.iter().filter(|cell| !cell.is_empty()).map(str::to_owned).collect()
}
