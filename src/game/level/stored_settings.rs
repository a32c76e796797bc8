//! Settings as they are kept.

use serde::{Deserialize, Serialize};

use crate::maze::{
    Algorithm, CatCount, CrumbCount, FloorCount, HoleCount, KeyCount, Level, Mask, Percent,
    Position, Settings, Shape, Size, Style,
};

/// The library's settings are free to grow, so the file's form of them is spelled out here.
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
    #[serde(with = "outline_only")]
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
    keys: KeyCount,
    #[serde(default, skip_serializing_if = "is_default")]
    bridges: Percent,
    #[serde(default, skip_serializing_if = "is_default")]
    floors: FloorCount,
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A picture is not kept. The maze made from it is, cell by cell.
mod outline_only {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::maze::{Mask, Outline};

    pub fn serialize<S: Serializer>(mask: &Option<Mask>, serializer: S) -> Result<S::Ok, S::Error> {
        mask.as_ref().and_then(Mask::outline).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Option<Mask>, D::Error> {
        Ok(Option::<Outline>::deserialize(deserializer)?.map(Mask::from))
    }
}
