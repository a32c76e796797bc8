//! The player's choices for a printable booklet.

use crate::{
    formats::{self, Batch, ExportOptions, Format},
    game::{
        level::Tweak,
        text::{Explain, Phrase},
    },
    maze::{Age, Book, Level, Levels, Pack, Settings, random_seed},
};

/// Which mazes a booklet has.
#[derive(Clone, Debug, PartialEq)]
pub enum Contents {
    /// A book with the mix of mazes that suits an age.
    Story,
    /// Mazes of the kind in free play, from easy to hard.
    FreePlay,
    /// A maze for each name of a class list.
    Names,
    Pack(Pack),
}

/// Each choice keeps its value while the contents have no use for it.
#[derive(Clone, Debug, PartialEq)]
pub struct Booklet {
    pub contents: Contents,
    pub count: u32,
    pub(crate) age: Age,
    pub(crate) levels: Levels,
    /// Whether the mazes grow and fill their places, or have the size of those in free play.
    pub grows: bool,
    /// The class list, with a name on each line.
    pub names: String,
    /// Whether a pack has a cover, a story and a certificate.
    pub has_cover: bool,
    pub seed: String,
    pub options: ExportOptions,
}

impl Default for Booklet {
    fn default() -> Self {
        Self {
            contents: Contents::Story,
            count: Age::USUAL_COUNT as u32,
            age: Age::Six,
            levels: Levels::new(2, 7),
            grows: true,
            names: String::new(),
            has_cover: true,
            seed: random_seed(),
            options: ExportOptions { format: Format::Pdf, solution: true, ..Default::default() },
        }
    }
}

impl Booklet {
    /// The mazes to print, and how. `free_play` is the settings of free play.
    pub(super) fn export(&self, free_play: &Settings) -> Result<(Batch, ExportOptions), Phrase> {
        let (count, mut options) = (self.count.max(1) as usize, self.options.clone());
        let settings = Settings { seed: self.seed.clone(), ..Settings::default() };
        let batch = match &self.contents {
            Contents::Story => {
                options.is_book = true;
                Batch::Book(Book { age: self.age, count, settings, is_mixed: true })
            }
            Contents::FreePlay => {
                let size = (!self.grows).then(|| free_play.size_or_default());
                let settings = Settings {
                    seed: settings.seed,
                    classic: false,
                    fog: false,
                    size,
                    ..free_play.clone()
                };
                let settings =
                    Tweak::Difficulty(Level::clamped(self.levels.first())).apply(&settings);
                Batch::Many { settings, count, levels: Some(self.levels) }
            }
            Contents::Names => Batch::Names {
                settings,
                names: formats::class_list(&self.names).map_err(|error| error.explain())?,
            },
            Contents::Pack(pack) => {
                options.is_book = self.has_cover;
                if options.title.is_empty() {
                    options.title = pack.title().to_owned();
                }
                Batch::Pack(pack.clone())
            }
        };
        Ok((batch, options))
    }

    /// The number of pages, not counting the answers.
    pub fn page_count(&self, free_play: &Settings) -> usize {
        self.export(free_play)
            .map_or(1, |(batch, options)| formats::page_count(batch.count(), &options))
    }
}
