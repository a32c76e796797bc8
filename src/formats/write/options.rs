//! The options of an export: which format to write, and how it should look.

use crate::{
    formats::{Language, Site},
    maze::{Bounded, named_enum},
};

named_enum! {
    /// A way to write a maze.
    #[derive(Default)]
    pub enum Format {
        /// `+--+` for corridors and `#` for tiles, with marks. Square grids only.
        #[default]
        Text = "text",
        /// The traditional printout of the maze's style, such as `|_|` for corridors. Square grids
        /// only.
        Classic = "classic",
        /// One JSON object on one line.
        Json = "json",
        /// A vector picture.
        Svg = "svg",
        /// A picture in pixels.
        Png = "png",
        /// A worksheet to print.
        Pdf = "pdf",
        /// The code that rebuilds the maze, on a line of its own.
        Code = "code",
        /// `#` and spaces, with walls as thick as corridors. Square grids only.
        Tiles = "tiles",
        /// Tiles as `1` for a wall and `0` for floor, separated by commas. Square grids only.
        Csv = "csv",
        /// All the mazes as one pack, in one word. With a site, it is a link that opens them there.
        Link = "link",
    }
}

impl Format {
    /// The usual ending of a file's name, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text | Self::Classic | Self::Code | Self::Tiles | Self::Link => "txt",
            _ => self.name(),
        }
    }

    /// Whether it draws with characters, and so only square grids.
    pub(crate) fn is_text(self) -> bool {
        matches!(self, Self::Text | Self::Classic | Self::Tiles | Self::Csv)
    }

    /// Whether a file holds just one maze, at a size in pixels.
    pub(crate) fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }
}

named_enum! {
    /// The size of a worksheet's pages.
    #[derive(Default)]
    pub enum Paper {
        /// 210 by 297 millimetres.
        #[default]
        A4 = "a4",
        /// 8½ by 11 inches.
        Letter = "letter",
    }
}

named_enum! {
    /// How many mazes a worksheet has on each page.
    #[derive(Default)]
    pub enum PerPage {
        /// One maze fills the page.
        #[default]
        One = "1",
        /// One above the other, or side by side on a landscape page.
        Two = "2",
        /// Two rows of two.
        Four = "4",
        /// Three rows of two, or two of three on a landscape page.
        Six = "6",
    }
}

impl PerPage {
    /// The number of mazes on a page.
    pub fn get(self) -> usize {
        match self {
            Self::One => 1,
            Self::Two => 2,
            Self::Four => 4,
            Self::Six => 6,
        }
    }
}

/// The distance from one cell to the next, in pixels.
pub type CellSize = Bounded<2, 200>;
/// The thickness of a thin wall, in pixels or points.
pub type WallWidth = Bounded<1, 100>;

/// How to write a maze. Each format ignores the fields that are not for it.
///
/// Start from [`ExportOptions::default`] and set the fields you need.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExportOptions {
    /// The format to write.
    pub format: Format,
    /// Whether to show a shortest route. A PDF shows it on pages of its own.
    pub solution: bool,
    /// How many mazes a PDF has on each page.
    pub per_page: PerPage,
    /// The size of a PDF's pages.
    pub paper: Paper,
    /// A PDF's heading, an SVG's name, or the title of a pack of codes. It may be empty.
    pub title: String,
    /// The size of a cell in an SVG or a PNG.
    pub cell_size: CellSize,
    /// The thickness of thin walls. In an SVG or a PNG it is in pixels, and at most half a cell. In
    /// a PDF it is in points, and at most a third of a cell. `None` is 2 pixels, or on paper
    /// whatever suits the cells.
    pub wall_width: Option<WallWidth>,
    /// Whether a PDF's pages are wider than they are tall.
    pub landscape: bool,
    /// The address of a copy of the browser game. A PDF links each maze to it, with a QR code.
    pub site: Option<Site>,
    /// The language of the words on a page or under a picture.
    pub language: Language,
    /// Whether a PDF is a book, with a cover, a story, scenery and a certificate.
    pub(crate) is_book: bool,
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
            wall_width: None,
            landscape: false,
            site: None,
            language: Language::default(),
            is_book: false,
        }
    }
}

impl ExportOptions {
    /// The thickness of thin walls that was asked for in an SVG or a PNG, in pixels.
    pub(crate) fn picture_wall_width(&self) -> u32 {
        self.wall_width.map_or(2, WallWidth::get)
    }
}
