//! The rules that a player has to be told before a maze is fair.

use crate::maze::{Maze, Piece, PieceKind};

/// Something that a player must be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The rule of a kind of piece, such as the cat. The number is an index into that kind's rules,
    /// since each of its variants may have its own.
    Piece(PieceKind, u8),
    /// A bridge is crossed straight, over or under.
    Bridge,
    /// Stairs lead between floors.
    Stairs,
}

impl Rule {
    /// The rule of the usual cat, which every first puzzle teaches.
    pub const CAT: Self = Self::Piece(PieceKind::Cat, 0);

    /// Every rule.
    pub fn all() -> impl Iterator<Item = Self> {
        let of_kind = |&kind: &PieceKind| {
            (0..kind.facts().rules.len() as u8).map(move |rule| Self::Piece(kind, rule))
        };
        PieceKind::ALL.iter().flat_map(of_kind).chain([Self::Bridge, Self::Stairs])
    }

    /// The rule that explains this piece.
    pub(crate) fn of(piece: Piece) -> Self {
        let has_rule_of_its_own = piece.facts().rules.len() > 1;
        Self::Piece(piece.kind(), if has_rule_of_its_own { piece.variant() } else { 0 })
    }

    /// The key of the message that tells it.
    pub fn message_key(self) -> &'static str {
        match self {
            Self::Piece(kind, rule) => kind.facts().rules[usize::from(rule)],
            Self::Bridge => "rule-bridge",
            Self::Stairs => "rule-stairs",
        }
    }

    /// Its name in saves and in other messages, such as `cat`.
    pub fn name(self) -> &'static str {
        self.message_key().trim_start_matches("rule-")
    }
}

impl PieceKind {
    /// Its name in messages, such as `cat`, which is the name of its first rule.
    pub(crate) fn name(self) -> &'static str {
        Rule::Piece(self, 0).name()
    }
}

impl Maze {
    /// The rules that its pieces, bridges and floors bring, in the order to tell them.
    pub(crate) fn rules(&self) -> Vec<Rule> {
        let mut rules: Vec<_> = self.pieces().iter().map(Rule::of).collect();
        rules.dedup();
        // The rule of the switch tells of its shutters too.
        if self.pieces().has(PieceKind::Switch) {
            rules.retain(|&rule| rule != Rule::Piece(PieceKind::Shutter, 0));
        }
        // A hole is about cats, so it is told straight after them.
        rules.sort_by_key(|rule| !matches!(rule, Rule::Piece(PieceKind::Cat | PieceKind::Hole, _)));
        if self.layout().has_bridges() {
            rules.push(Rule::Bridge);
        }
        if self.grid().floors() > 1 {
            rules.push(Rule::Stairs);
        }
        rules
    }
}
