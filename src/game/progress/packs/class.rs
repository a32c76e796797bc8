//! Checking the results that a teacher pastes in, by replaying them, and entering them in their pack's table.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ClassRow, PackNews, ShelfChange, requests::PackSystems};
use crate::{
    game::{
        level::{Delivery, PackId},
        progress::{RecordChange, RecordsKeeper},
        text::{Cause, CauseEnded, Explain, Notice, Phrase, phrase},
    },
    maze::{Pack, Progress, pack::PackResult},
    platform::{Job, NextFrame, Task},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Checks>().add_observer(start_check);
    app.add_systems(Update, enter_results.in_set(PackSystems::Checking));
}

/// Some text whose results are to be checked.
#[derive(Serialize, Deserialize)]
pub struct ResultsCheck(String);

/// For each result in a text, its pack and its row, or why it could not be read.
type Checked = Vec<Result<(Pack, ClassRow), Phrase>>;

/// The checks that are under way. There may be several, so that quick pasting loses nothing.
#[derive(Resource, Default)]
struct Checks(Vec<Option<Job<Checked>>>);

impl Task for ResultsCheck {
    type Output = Checked;

    fn run(self, progress: &Progress) -> Checked {
        let check = |result: PackResult| {
            let marks = result.check(progress).ok_or(phrase!("cancelled"))?;
            Ok((result.pack, ClassRow { name: result.player, copy: result.copy, marks }))
        };
        PackResult::find_all(&self.0)
            .map(|result| check(result.map_err(|error| error.explain())?))
            .collect()
    }

    fn unfinished(_was_cancelled: bool) -> Checked {
        vec![Err(phrase!("work-failed"))]
    }
}

fn start_check(
    delivery: On<Delivery>,
    mut commands: Commands,
    mut checks: ResMut<Checks>,
    next_frame: Res<NextFrame>,
) {
    if let Delivery::Results(text) = delivery.event() {
        commands.trigger(CauseEnded(Cause::Results));
        checks.0.push(Some(Job::start_task(usize::MAX, ResultsCheck(text.clone()))));
        next_frame.at_once();
    }
}

fn enter_results(
    mut commands: Commands,
    mut checks: ResMut<Checks>,
    mut records: RecordsKeeper,
    mut notices: MessageWriter<Notice>,
    next_frame: Res<NextFrame>,
) {
    for checked in checks.0.iter_mut().filter_map(|job| Job::finish(job, &next_frame)) {
        let (mut packs, mut count) = (Vec::new(), 0);
        for (number, result) in (1..).zip(checked) {
            match result {
                Ok((pack, row)) => {
                    let id = PackId::of(&pack);
                    if !packs.contains(&id) {
                        records.change(RecordChange::Shelf(ShelfChange::add(pack)));
                        packs.push(id);
                    }
                    records.change(RecordChange::Shelf(ShelfChange::HandIn(id, row)));
                    count += 1;
                }
                Err(cause) => {
                    let words = [phrase!("result-left-out", number = number), cause];
                    notices.write_batch(words.map(|words| Notice::Problem(Cause::Results, words)));
                }
            }
        }
        if let Some(&first) = packs.first() {
            notices.write(Notice::Passing(phrase!(
                "results-checked",
                count = count,
                packs = packs.len()
            )));
            commands.trigger(PackNews::Results(first));
        }
    }
    checks.0.retain(Option::is_some);
}
