//! Serde adapters, for `#[serde(with)]`, that carry a background task's values to and from a
//! browser's web worker. Nothing is saved in these forms, so they are free to change.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use super::{StoredParts, StoredSettings};
use crate::{
    formats::text_mask,
    maze::{Code, Mask, Maze, Recipe, Settings, Size},
};

/// Sends a maze cell by cell. Building it again from its code would repeat the worker's work.
pub mod maze {
    use super::*;

    pub fn serialize<S: Serializer>(maze: &Maze, serializer: S) -> Result<S::Ok, S::Error> {
        (StoredParts::of(maze), maze.recipe_code(), maze.spelled_text()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Maze, D::Error> {
        let (cells, code, text) =
            <(StoredParts, Option<Code>, Option<String>)>::deserialize(deserializer)?;
        let maze = cells.restore_unsolved().ok_or_else(|| de::Error::custom("not a maze"))?;
        let maze = maze.with_letters(text.and_then(|text| text_mask(&text).ok()).as_ref());
        Ok(match code {
            Some(code) => maze.with_recipe(code.recipe().clone()),
            None => maze,
        })
    }
}

/// Sends a recipe, which is all that it takes to rebuild a maze, as its code.
pub mod recipe {
    use super::*;

    pub fn serialize<S: Serializer>(recipe: &Recipe, serializer: S) -> Result<S::Ok, S::Error> {
        Code::of(recipe).ok_or_else(|| ser::Error::custom("no code"))?.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Recipe, D::Error> {
        Ok(Code::deserialize(deserializer)?.recipe().clone())
    }
}

/// Sends settings together with the pixels of their mask, which a save leaves out.
pub mod settings {
    use super::*;

    /// The settings and the mask's picture, as its size and its runs of dark and of light pixels.
    #[derive(Serialize, Deserialize)]
    struct Sent(#[serde(with = "StoredSettings")] Settings, Option<(Size, Vec<(bool, usize)>)>);

    pub fn serialize<S: Serializer>(settings: &Settings, serializer: S) -> Result<S::Ok, S::Error> {
        let picture = settings.mask.as_ref().and_then(Mask::pixels);
        let runs = |dark: &[bool]| dark.chunk_by(bool::eq).map(|run| (run[0], run.len())).collect();

        Sent(settings.clone(), picture.map(|(size, dark)| (size, runs(dark)))).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Settings, D::Error> {
        let Sent(settings, picture) = Sent::deserialize(deserializer)?;
        let picture = picture.map(|(size, runs)| {
            let dark =
                runs.into_iter().flat_map(|(is_dark, count)| std::iter::repeat_n(is_dark, count));
            Mask::from_pixels(size, dark.collect())
        });
        Ok(Settings { mask: picture.or(settings.mask), ..settings })
    }
}

pub mod route {
    use std::sync::Arc;

    use super::*;
    use crate::maze::Cell;

    pub fn serialize<S: Serializer>(route: &[Cell], serializer: S) -> Result<S::Ok, S::Error> {
        route.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<[Cell]>, D::Error> {
        Vec::deserialize(from).map(Arc::from)
    }
}

/// Sends bytes in base 64, since a list of numbers would be three times as long.
pub mod bytes {
    use base64::{Engine, prelude::BASE64_STANDARD};

    use super::*;

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        BASE64_STANDARD.encode(bytes).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
        BASE64_STANDARD.decode(String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
