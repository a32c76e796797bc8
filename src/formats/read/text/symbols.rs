//! The characters that mazes are drawn with in text, and what each can stand for.

/// Whether this is a standard symbol for a wall that fills a whole tile or cell.
pub(super) fn is_solid(character: char) -> bool {
    matches!(character, '#' | '@' | '%' | '█' | '■' | '1')
}

/// Whether this symbol is more often a wall than a floor.
pub(super) fn looks_solid(character: char) -> bool {
    is_solid(character) || "XxWw▒▓⬛🧱".contains(character)
}

pub(super) fn is_floor(character: char) -> bool {
    matches!(character, '.' | '0' | '·') || character.is_whitespace()
}

/// The characters that may stand between tiles, as in a spreadsheet's export.
pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Whether this may surround a separated tile, as in a quoted field or a program's list.
pub(super) fn is_padding(character: char) -> bool {
    matches!(character, '"' | '\'' | '[' | ']') || character.is_whitespace()
}

/// Whether this draws a wall that runs down the page.
pub(super) fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

/// Whether this draws a wall that runs across the page.
pub(super) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '–' | '—' | '─' | '━' | '═')
}

/// Whether this draws a post, which is a corner where walls meet or end.
pub(super) fn is_post(character: char) -> bool {
    matches!(character, '+' | 'o' | 'O')
        || is_box_drawing(character) && !is_bar(character) && !is_dash(character)
}

pub(super) fn is_box_drawing(character: char) -> bool {
    ('─'..='╿').contains(&character)
}

/// Whether the character has an arm that points down.
pub(super) fn reaches_down(character: char) -> bool {
    is_bar(character) || "┌┐├┤┬┼╷╭╮┏┓┣┫┳╋╻╔╗╠╣╦╬".contains(character)
}

/// Whether the character has an arm that points right.
pub(super) fn reaches_right(character: char) -> bool {
    is_dash(character) || "┌└├┬┴┼╶╭╰┏┗┣┳┻╋╺╔╚╠╦╩╬".contains(character)
}
