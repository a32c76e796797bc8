//! The form in which a maze's `Settings` are saved.

use serde::{Deserialize, Serialize};

use crate::maze::{
    Algorithm, CatCount, CrateCount, CrumbCount, Ends, FlapCount, FloorCount, HoleCount, KeyCount,
    Level, Mask, Percent, Position, Settings, Shape, Size, Style, SwitchCount,
};

/// Serde's remote definition of `Settings`. The library's type is free to grow, so the saved form
/// is spelled out here.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Settings")]
pub struct StoredSettings {
    style: Style,
    size: Option<Size>,
    difficulty: Option<Level>,
    seed: String,
    from: Option<Position>,
    to: Option<Position>,
    classic: bool,
    obstacles: Option<u32>,
    open: Option<u32>,
    algorithm: Option<Algorithm>,
    shape: Shape,
    loops: Percent,
    #[serde(with = "named_mask")]
    mask: Option<Mask>,
    fog: bool,
    crumbs: CrumbCount,
    #[serde(default, skip_serializing_if = "is_default")]
    cats: Option<CatCount>,
    #[serde(default, skip_serializing_if = "is_default")]
    ice: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    holes: HoleCount,
    #[serde(default, skip_serializing_if = "is_default")]
    flaps: FlapCount,
    #[serde(default, skip_serializing_if = "is_default")]
    switches: SwitchCount,
    #[serde(default, skip_serializing_if = "is_default")]
    crates: CrateCount,
    #[serde(default, skip_serializing_if = "is_default")]
    keys: KeyCount,
    #[serde(default, skip_serializing_if = "is_default")]
    bridges: Percent,
    #[serde(default, skip_serializing_if = "is_default")]
    floors: FloorCount,
    #[serde(default, skip_serializing_if = "is_default")]
    ends: Option<Ends>,
}

/// For `skip_serializing_if`, to leave out a field that has its default value.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Saves a mask as the name of its outline, or as its letters. A mask from a picture is not saved,
/// but the maze made from it is, cell by cell.
mod named_mask {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::{
        formats::text_mask,
        maze::{Mask, Outline},
    };

    #[derive(Serialize, Deserialize)]
    #[serde(untagged)]
    enum Name {
        Outline(Outline),
        /// A mask in the shape of some text. Saves before version 3 have none.
        Letters {
            text: String,
        },
    }

    pub fn serialize<S: Serializer>(mask: &Option<Mask>, serializer: S) -> Result<S::Ok, S::Error> {
        let name = |mask: &Mask| match mask.text() {
            Some(text) => Some(Name::Letters { text: text.into() }),
            None => mask.outline().map(Name::Outline),
        };
        mask.as_ref().and_then(name).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Mask>, D::Error> {
        Ok(Option::deserialize(deserializer)?.and_then(|name| match name {
            Name::Outline(outline) => Some(outline.into()),
            Name::Letters { text } => text_mask(&text).ok(),
        }))
    }
}
