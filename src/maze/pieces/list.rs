//! A maze's pieces (its cats, ice, gates and so on) as one list, and that list in JSON.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::{Map, Value};

use super::{FieldError, Ground, Memory, Piece, PieceKind, Slot, error::misfit};

/// A piece in a maze, with its slot: the number of its own place or flag in the state of play. The
/// slot means nothing if the state remembers nothing about the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placed {
    pub piece: Piece,
    pub slot: Slot,
}

/// Pieces, grouped by kind. Nothing here says that they fit a maze.
///
/// It serialises as an object with one list for each kind that it has: `{"cats":[…],"ice":[…]}`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pieces(Vec<Piece>);

impl Pieces {
    pub fn iter(&self) -> impl Iterator<Item = Piece> + Clone {
        self.0.iter().copied()
    }

    /// Each piece with its slot. Slots are counted in the order of the list, so the first cat has
    /// place 0 and the first gate has flag 0.
    pub fn placed(&self) -> impl Iterator<Item = Placed> {
        let (mut places, mut flags) = (0.., 0..);
        self.iter().map(move |piece| {
            let slot = match piece.facts().memory {
                Memory::Nothing | Memory::Switched => None,
                Memory::Place => places.next(),
                Memory::Flag => flags.next(),
            };
            Placed { piece, slot: slot.unwrap_or(0) }
        })
    }

    /// Lends out the pieces so that they can be moved. Each must keep its kind, since the list is
    /// sorted by kind.
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Piece> {
        self.0.iter_mut()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn of_kind(&self, kind: PieceKind) -> &[Piece] {
        let first = self.0.partition_point(|piece| piece.kind() < kind);
        &self.0[first..self.end_of(kind)]
    }

    pub fn count(&self, kind: PieceKind) -> usize {
        self.of_kind(kind).len()
    }

    pub fn has(&self, kind: PieceKind) -> bool {
        self.count(kind) > 0
    }

    /// The kinds of which the list has at least one piece, in order.
    pub fn kinds(&self) -> impl Iterator<Item = PieceKind> {
        PieceKind::ALL.iter().copied().filter(|&kind| self.has(kind))
    }

    /// Whether any of them makes its maze a puzzle.
    pub fn make_a_puzzle(&self) -> bool {
        self.kinds().any(|kind| kind.facts().ground == Ground::Board)
    }

    /// How many of the pieces the state of play remembers in this way.
    pub fn count_with(&self, memory: Memory) -> usize {
        let kinds = self.kinds().filter(|kind| kind.facts().memory == memory);
        kinds.map(|kind| self.count(kind)).sum()
    }

    /// Whether they are the same pieces, whichever way round each names the cells of its passage.
    pub fn are_like(&self, other: &Self) -> bool {
        let essence = |piece: Piece| (piece.kind(), piece.site().ordered(), piece.variant());
        self.iter().map(essence).eq(other.iter().map(essence))
    }

    /// Adds a piece after the others of its kind.
    pub fn push(&mut self, piece: Piece) {
        self.0.insert(self.end_of(piece.kind()), piece);
    }

    pub fn retain(&mut self, keeps: impl Fn(Piece) -> bool) {
        self.0.retain(|&piece| keeps(piece));
    }

    /// Puts `new`, which must be of the same kind, in the place of `old`.
    pub fn replace(&mut self, old: Piece, new: Piece) {
        if let Some(piece) = self.0.iter_mut().find(|piece| **piece == old) {
            *piece = new;
        }
    }

    /// Sorts the pieces whose order means nothing, and drops their repeats, so that one maze has
    /// one list. Those with a slot of their own keep their order, which gives them their slots and
    /// colours.
    pub fn normalise(&mut self) {
        let is_unordered =
            |piece: Piece| matches!(piece.facts().memory, Memory::Nothing | Memory::Switched);
        for piece in &mut self.0 {
            if is_unordered(*piece) {
                *piece = piece.moved_to(piece.site().ordered());
            }
        }
        self.0.sort_by_key(|&piece| {
            let place = is_unordered(piece).then(|| (piece.site().ordered(), piece.variant()));
            (piece.kind(), place)
        });
        self.0.dedup_by(|later, earlier| later == earlier && is_unordered(*earlier));
    }

    /// Reads the lists of pieces that this version of the JSON format has, and ignores every other
    /// field.
    pub fn from_json(object: &Map<String, Value>, version: u64) -> Result<Self, FieldError> {
        let mut pieces = Vec::new();
        for kind in PieceKind::ALL.iter().filter(|kind| kind.facts().json_version <= version) {
            let field = kind.facts().field;
            match object.get(field) {
                None | Some(Value::Null) => {}
                Some(Value::Array(entries)) => {
                    for entry in entries {
                        pieces.push(kind.read_json(entry)?);
                    }
                }
                Some(other) => return Err(misfit(field, other)),
            }
        }
        Ok(Self(pieces))
    }

    /// The index just after the last piece of this kind, or where it would go if there is none.
    fn end_of(&self, kind: PieceKind) -> usize {
        self.0.partition_point(|piece| piece.kind() <= kind)
    }
}

impl FromIterator<Piece> for Pieces {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        let mut pieces = Vec::from_iter(pieces);
        pieces.sort_by_key(|piece| piece.kind());
        Self(pieces)
    }
}

impl Serialize for Pieces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.kinds().map(|kind| (kind.facts().field, self.of_kind(kind))))
    }
}

impl<'de> Deserialize<'de> for Pieces {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_json(&Map::deserialize(deserializer)?, u64::MAX).map_err(de::Error::custom)
    }
}
