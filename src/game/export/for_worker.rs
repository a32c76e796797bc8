//! Serde's remote definitions of the types that an export sends to a browser's web worker. They are
//! spelled out here, so that the library's own types promise no serialised form.

use serde::{Deserialize, Serialize};

use crate::{
    formats::{Batch, CellSize, ExportOptions, Format, Language, Paper, PerPage, Site, WallWidth},
    game::level::for_worker,
    maze::{Age, Book, Levels, Maze, Pack, Settings},
};

#[derive(Serialize, Deserialize)]
#[serde(remote = "Batch")]
pub(super) enum SentBatch {
    One(#[serde(with = "for_worker::maze")] Maze),
    /// Only the command line makes this kind of batch, so it is never sent.
    #[serde(skip)]
    Several(Vec<Maze>),
    Many {
        #[serde(with = "for_worker::settings")]
        settings: Settings,
        count: usize,
        levels: Option<Levels>,
    },
    Book(#[serde(with = "SentBook")] Book),
    Pack(Pack),
    Names {
        #[serde(with = "for_worker::settings")]
        settings: Settings,
        names: Vec<String>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Book")]
struct SentBook {
    age: Age,
    count: usize,
    #[serde(with = "for_worker::settings")]
    settings: Settings,
    is_mixed: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ExportOptions")]
pub(super) struct SentOptions {
    format: Format,
    solution: bool,
    per_page: PerPage,
    paper: Paper,
    title: String,
    cell_size: CellSize,
    wall_width: Option<WallWidth>,
    landscape: bool,
    site: Option<Site>,
    language: Language,
    is_book: bool,
}
