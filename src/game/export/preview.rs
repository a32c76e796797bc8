//! A picture of one page of a booklet, painted off the main thread.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Booklet,
    for_worker::{SentBatch, SentOptions},
};
use crate::{
    formats::{Batch, ExportOptions, page_preview},
    game::{
        level::{LevelInfo, for_worker, install_maze},
        schedule::{AddRequest, GameSystems},
        text::{Explain, Phrase, phrase},
    },
    maze::{Progress, Settings},
    platform::{Job, NextFrame, Task},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PagePreview>().add_request::<PreviewRequest>();
    app.add_systems(
        Update,
        paint_page
            .run_if(resource_exists::<LevelInfo>)
            .in_set(GameSystems::Requests)
            .after(install_maze),
    );
}

#[derive(Message, Clone, Debug, PartialEq)]
pub struct PreviewRequest {
    pub booklet: Booklet,
    /// The page to paint, counted from 0.
    pub page: usize,
    /// The picture's size in pixels, along the page's longer side.
    pub pixels: u32,
}

#[derive(Serialize, Deserialize)]
pub struct PagePicture {
    pub size: [usize; 2],
    /// Four bytes for each pixel: red, green, blue and alpha.
    #[serde(with = "for_worker::bytes")]
    pub pixels: Vec<u8>,
}

#[derive(Resource, Default)]
pub struct PagePreview {
    /// The last page that was painted, which stays until the next is ready.
    pub page: Option<Result<PagePicture, Phrase>>,
    /// How many pages have been painted. A front end watches this to know when the picture is new.
    pub count: u64,
    /// The latest request, with the free-play settings that it was made under.
    latest: Option<(PreviewRequest, Settings)>,
    job: Option<Job<Result<PagePicture, Phrase>>>,
}

impl PagePreview {
    /// Whether this very page is being painted or has been, so that it need not be asked for again.
    pub fn has_begun(&self, request: &PreviewRequest, free_play: &Settings) -> bool {
        self.latest.as_ref().is_some_and(|latest| (&latest.0, &latest.1) == (request, free_play))
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }
}

#[derive(Serialize, Deserialize)]
pub struct PreviewTask {
    #[serde(with = "SentBatch")]
    mazes: Batch,
    #[serde(with = "SentOptions")]
    options: ExportOptions,
    page: usize,
    pixels: u32,
}

impl Task for PreviewTask {
    type Output = Result<PagePicture, Phrase>;

    const WRITES_PAGES: bool = true;

    fn run(self, progress: &Progress) -> Self::Output {
        let page = page_preview(&self.mazes, &self.options, (self.page, self.pixels), progress);
        let page = page.map_err(|error| error.explain())?.ok_or(phrase!("work-failed"))?;
        let size = [page.width(), page.height()].map(|side| side as usize);
        Ok(PagePicture { size, pixels: page.take() })
    }

    fn unfinished(_was_cancelled: bool) -> Self::Output {
        Err(phrase!("work-failed"))
    }
}

fn paint_page(
    mut requests: MessageReader<PreviewRequest>,
    mut preview: ResMut<PagePreview>,
    level: Res<LevelInfo>,
    next_frame: Res<NextFrame>,
) {
    if let Some(request @ PreviewRequest { booklet, page, pixels }) = requests.read().last() {
        match booklet.export(&level.settings) {
            Ok((mazes, options)) => {
                let task = PreviewTask { mazes, options, page: *page, pixels: *pixels };
                preview.job = Some(Job::start_task(usize::MAX, task));
            }
            Err(cause) => (preview.job, preview.page) = (None, Some(Err(cause))),
        }
        preview.latest = Some((request.clone(), level.settings.clone()));
    }
    if let Some(page) = Job::finish(&mut preview.job, &next_frame) {
        (preview.page, preview.count) = (Some(page), preview.count + 1);
    }
}
