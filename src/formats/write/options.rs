//! What to write, and how it should look.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::maze::{Bounded, UnknownName};

/// A way to write a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// `+--+` for corridors and `#` for tiles, with marks. Square grids only.
    #[default]
    Text,
    /// The style's classic printout. Square grids only.
    Classic,
    /// One object on one line.
    Json,
    /// A vector picture.
    Svg,
    /// A picture in pixels.
    Png,
    /// A worksheet to print.
    Pdf,
}

impl Format {
    /// Every variant.
    pub const ALL: &[Self] =
        &[Self::Text, Self::Classic, Self::Json, Self::Svg, Self::Png, Self::Pdf];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Classic => "classic",
            Self::Json => "json",
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Pdf => "pdf",
        }
    }

    /// The usual ending of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        if self.is_text() { "txt" } else { self.name() }
    }

    /// Whether it draws with characters, and so only square grids.
    pub(crate) fn is_text(self) -> bool {
        matches!(self, Self::Text | Self::Classic)
    }

    /// Whether a file holds just one maze, at a size in pixels.
    pub(crate) fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }
}

/// The size of a worksheet's pages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8½ by 11 inches.
    Letter,
}

impl Paper {
    /// Every variant.
    pub const ALL: &[Self] = &[Self::A4, Self::Letter];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }
}

/// How many mazes a worksheet has on each page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names are the counts")]
pub enum PerPage {
    #[default]
    #[serde(rename = "1")]
    One = 1,
    #[serde(rename = "2")]
    Two = 2,
    #[serde(rename = "4")]
    Four = 4,
    #[serde(rename = "6")]
    Six = 6,
}

impl PerPage {
    /// Every variant.
    pub const ALL: &[Self] = &[Self::One, Self::Two, Self::Four, Self::Six];

    /// The count.
    pub fn get(self) -> usize {
        self as usize
    }

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Two => "2",
            Self::Four => "4",
            Self::Six => "6",
        }
    }
}

macro_rules! spelled_by_name {
    ($($type:ty),+) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl FromStr for $type {
            type Err = UnknownName;

            fn from_str(text: &str) -> Result<Self, UnknownName> {
                let allowed: Vec<_> = Self::ALL.iter().map(|variant| variant.name()).collect();
                let index = allowed.iter().position(|name| name.eq_ignore_ascii_case(text));
                Ok(Self::ALL[index.ok_or(UnknownName { given: text.to_owned(), allowed })?])
            }
        }
    )+};
}
spelled_by_name!(Format, Paper, PerPage);

/// Pixels from one cell to the next.
pub type CellSize = Bounded<2, 200>;
/// Pixels across a thin wall.
pub type WallWidth = Bounded<1, 100>;

/// How to write a maze. Each format ignores the fields that are not for it.
///
/// Start from [`ExportOptions::default`] and set the fields you need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExportOptions {
    /// What to write.
    pub format: Format,
    /// Whether to show a shortest route. A PDF shows it on pages of its own.
    pub solution: bool,
    /// For a PDF.
    pub per_page: PerPage,
    /// For a PDF.
    pub paper: Paper,
    /// A PDF's heading, or an SVG's name. It may be empty.
    pub title: String,
    /// For an SVG or a PNG.
    pub cell_size: CellSize,
    /// For an SVG or a PNG. Walls are drawn no wider than half a cell.
    pub wall_width: WallWidth,
}

impl Default for ExportOptions {
    fn default() -> Self {
        Self {
            format: Format::default(),
            solution: false,
            per_page: PerPage::default(),
            paper: Paper::default(),
            title: String::new(),
            cell_size: CellSize::clamped(24),
            wall_width: WallWidth::clamped(2),
        }
    }
}
