//! The characters that mazes are drawn with.

/// A wall that fills a tile or cell.
pub(super) fn is_solid(character: char) -> bool {
    matches!(character, '#' | '@' | '%' | '█' | '■' | '1')
}

/// One that is more often a wall than a floor.
pub(super) fn looks_solid(character: char) -> bool {
    is_solid(character) || "XxWw▒▓⬛🧱".contains(character)
}

pub(super) fn is_floor(character: char) -> bool {
    matches!(character, '.' | '0' | '·') || character.is_whitespace()
}

/// What may stand between tiles, as in a spreadsheet's export.
pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// What may surround a separated tile, as in a quoted field or a program's list.
pub(super) fn is_padding(character: char) -> bool {
    matches!(character, '"' | '\'' | '[' | ']') || character.is_whitespace()
}

/// A wall that runs down the page.
pub(super) fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

/// A wall that runs across the page.
pub(super) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '–' | '—' | '─' | '━' | '═')
}

/// A place where walls meet or end.
pub(super) fn is_post(character: char) -> bool {
    matches!(character, '+' | 'o' | 'O')
        || is_box_drawing(character) && !is_bar(character) && !is_dash(character)
}

pub(super) fn is_box_drawing(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

pub(super) fn reaches_down(character: char) -> bool {
    is_bar(character) || "┌┐├┤┬┼╷╭╮┏┓┣┫┳╋╻╔╗╠╣╦╬".contains(character)
}

pub(super) fn reaches_right(character: char) -> bool {
    is_dash(character) || "┌└├┬┴┼╶╭╰┏┗┣┳┻╋╺╔╚╠╦╩╬".contains(character)
}
