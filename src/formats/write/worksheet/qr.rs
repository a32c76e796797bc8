//! Drawing a link as a QR code on a worksheet.

use qrcode::{Color, EcLevel, QrCode};

use crate::{formats::write::drawing::Line, maze::Point};

/// The side of one square of the code, in points. It is about half a millimetre, which a phone can
/// read from a photocopy.
const MODULE: f32 = 1.45;
/// The bare paper that a scanner needs round the code.
pub(super) const CLEARANCE: f32 = 4.0 * MODULE;

pub(super) struct Qr(QrCode);

impl Qr {
    /// `None` if the link is too long for a QR code.
    pub fn of(link: &str) -> Option<Self> {
        QrCode::with_error_correction_level(link, EcLevel::L).ok().map(Self)
    }

    /// The width and height of the code, in points.
    pub fn side(&self) -> f32 {
        self.0.width() as f32 * MODULE
    }

    /// A rectangle for each dark run along a row.
    pub fn shapes(&self, corner: Point) -> Vec<Line> {
        let mut shapes = Vec::new();
        for (y, row) in self.0.to_colors().chunks(self.0.width()).enumerate() {
            let mut left = 0;
            for run in row.chunk_by(Color::eq) {
                let right = left + run.len();
                let corners = [(left, y), (right, y), (right, y + 1), (left, y + 1), (left, y)];
                let corners =
                    corners.map(|(x, y)| corner + Point::new(x as f32, y as f32) * MODULE);
                if run[0] == Color::Dark {
                    shapes.push(corners.to_vec());
                }
                left = right;
            }
        }
        shapes
    }
}
