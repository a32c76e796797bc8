//! Making a pack, from the player's drawings or from settings. Either may take long, since every maze must
//! be found or solved.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{PackNews, ShelfChange, requests::PackSystems};
use crate::{
    game::{
        level::{PackId, Tweak, for_worker},
        progress::{RecordChange, RecordsKeeper},
        schedule::AddRequest,
        text::{Explain, Notice, Phrase, phrase},
    },
    maze::{Levels, Pack, PackEntry, Progress, Settings},
    platform::{Job, NextFrame, Task},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PackMaker>().add_request::<PackOrder>();
    app.add_systems(Update, make_packs.in_set(PackSystems::Making));
}

/// Asks for a pack to be made and put on the shelf.
#[derive(Message, Clone, Debug, Serialize, Deserialize)]
pub enum PackOrder {
    Drawings {
        title: String,
        entries: Vec<PackEntry>,
    },
    /// `count` new mazes with these settings, rising through the levels.
    New {
        title: String,
        #[serde(with = "for_worker::settings")]
        settings: Settings,
        count: usize,
        levels: Levels,
    },
}

/// The pack that is being made, if any.
#[derive(Resource, Default)]
pub struct PackMaker(Option<Job<Result<Pack, Phrase>>>);

impl PackMaker {
    /// How far along the pack is, from 0 to 1, while one is being made.
    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref().map(Job::share_done)
    }
}

impl Task for PackOrder {
    type Output = Result<Pack, Phrase>;

    fn run(self, progress: &Progress) -> Self::Output {
        let (title, entries) = match self {
            Self::Drawings { title, entries } => {
                for PackEntry { code, name } in &entries {
                    let route =
                        code.build().ok().and_then(|maze| maze.shortest_route_watched(progress));
                    route.ok_or(phrase!("pack-unwinnable", name = name))?;
                }
                (title, entries)
            }
            Self::New { title, settings, count, levels } => {
                progress.begin(count as u64);
                let entries = (0..count).map(|index| {
                    let level = levels.at(index as f32 / (count - 1).max(1) as f32);
                    let settings = Tweak::Difficulty(level).apply(&settings.in_batch(index));
                    let code = settings.generate().map_err(|error| error.explain())?.code();
                    progress.advance(1).or(Err(phrase!("cancelled")))?;
                    Ok(PackEntry { code: code.ok_or(phrase!("no-code"))?, name: String::new() })
                });
                (title, entries.collect::<Result<_, Phrase>>()?)
            }
        };
        Pack::new(&title, entries).map_err(|error| error.explain())
    }

    fn unfinished(_was_cancelled: bool) -> Self::Output {
        Err(phrase!("work-failed"))
    }
}

fn make_packs(
    mut commands: Commands,
    mut orders: MessageReader<PackOrder>,
    mut maker: ResMut<PackMaker>,
    mut records: RecordsKeeper,
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    if let Some(order) = orders.read().last() {
        maker.0 = Some(Job::start_task(usize::MAX, order.clone()));
    }
    match Job::finish(&mut maker.0, &next_frame) {
        Some(Ok(pack)) => {
            commands.trigger(PackNews::Made(PackId::of(&pack)));
            records.change(RecordChange::Shelf(ShelfChange::add(pack)));
        }
        Some(Err(problem)) => _ = notices.write(Notice::Passing(problem)),
        None => {}
    }
}
