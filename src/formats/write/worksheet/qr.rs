//! Drawing a link as a QR code on a worksheet.

use qrcode::{Color, EcLevel, QrCode};

use super::page::Page;
use crate::{
    formats::{colours, write::drawing::Paint},
    maze::{Point, pack::limits::LONGEST_QR_LINK},
};

/// The side of one square of the code, in points. It is about half a millimetre, which a phone can
/// read from a photocopy.
const MODULE: f32 = 1.45;
/// The bare paper that a scanner needs round the code.
pub(super) const CLEARANCE: f32 = 4.0 * MODULE;

/// The squares of a QR code.
pub(crate) struct QrSquares {
    /// How many squares there are along a side.
    pub side: usize,
    /// Whether each is dark, row by row.
    pub dark: Vec<bool>,
}

impl QrSquares {
    /// `None` if the link is too long for a QR code that a phone can read.
    pub fn of(link: &str) -> Option<Self> {
        let code = QrCode::with_error_correction_level(link, EcLevel::L)
            .ok()
            .filter(|_| link.len() <= LONGEST_QR_LINK)?;
        Some(Self {
            side: code.width(),
            dark: code.into_colors().into_iter().map(|square| square == Color::Dark).collect(),
        })
    }
}

/// A link, with its QR code.
pub(super) struct Qr {
    link: String,
    squares: QrSquares,
}

impl Qr {
    pub fn of(link: &str) -> Option<Self> {
        Some(Self { link: link.into(), squares: QrSquares::of(link)? })
    }

    /// The width and height of the code, in points.
    pub fn side(&self) -> f32 {
        self.squares.side as f32 * MODULE
    }

    /// Draws the code with its top left at `corner`, and makes it a link for whoever reads the page
    /// on a screen.
    pub fn draw(&self, page: &mut Page, corner: Point) {
        let mut shapes = Vec::new();
        for (y, row) in self.squares.dark.chunks(self.squares.side).enumerate() {
            let mut left = 0;
            for run in row.chunk_by(bool::eq) {
                let right = left + run.len();
                let corners = [(left, y), (right, y), (right, y + 1), (left, y + 1), (left, y)];
                if run[0] {
                    shapes.push(
                        corners
                            .map(|(x, y)| corner + Point::new(x as f32, y as f32) * MODULE)
                            .to_vec(),
                    );
                }
                left = right;
            }
        }
        page.draw(colours::WORDS, Paint::Fill, shapes);
        page.links
            .push(([corner, corner + Point::new(self.side(), self.side())], self.link.clone()));
    }
}
