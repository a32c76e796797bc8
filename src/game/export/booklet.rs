//! A booklet of mazes that rise from easy to hard.

use crate::{
    formats::{Age, Batch, ExportOptions, Format},
    game::level::Tweak,
    maze::{Level, Levels, Settings, random_seed},
};

const USUAL_COUNT: u32 = 12;

/// The player's choices for a printable booklet.
#[derive(Clone, Debug, PartialEq)]
pub struct Booklet {
    pub count: u32,
    pub(crate) levels: Levels,
    /// Whether the mazes grow and fill their places, or have the size of those in free play.
    pub grows: bool,
    pub seed: String,
    pub options: ExportOptions,
}

impl Default for Booklet {
    fn default() -> Self {
        let (levels, per_page) = Age::Eight.preset();
        let options =
            ExportOptions { format: Format::Pdf, solution: true, per_page, ..Default::default() };
        Self { count: USUAL_COUNT, levels, grows: true, seed: random_seed(), options }
    }
}

impl Booklet {
    /// The number of pages, not counting the answers.
    pub fn page_count(&self) -> usize {
        (self.count as usize).div_ceil(self.options.per_page.get())
    }

    /// The batch of mazes to print, in the style, shape and rules of the free-play settings.
    pub(super) fn mazes(&self, free_play: &Settings) -> Batch {
        let size = (!self.grows).then(|| free_play.size_or_default());
        let settings = Settings {
            seed: self.seed.clone(),
            classic: false,
            fog: false,
            size,
            ..free_play.clone()
        };
        let settings = Tweak::Difficulty(Level::clamped(self.levels.first())).apply(&settings);
        Batch::Many { settings, count: self.count.max(1) as usize, levels: Some(self.levels) }
    }
}
