//! Keeping a verdict on the draft, without holding up the pen.

use bevy::prelude::*;

use super::Editor;
use crate::{
    maze::draft::{Draft, Finding, Verdict},
    platform::{Job, NextFrame},
};

#[derive(Resource, Default)]
pub struct Judge {
    latest: Option<(Draft, Verdict)>,
    /// One at a time, since a puzzle's search cannot be cancelled.
    job: Option<Job<(Draft, Verdict)>>,
}

impl Judge {
    /// On this very draft.
    pub fn finding_on(&self, draft: &Draft) -> Option<Finding> {
        let latest = self.latest.as_ref().filter(|(judged, _)| judged.maze() == draft.maze());
        latest.map(|(_, verdict)| verdict.finding)
    }

    /// On this draft or, for a moment after a change, on one before it with the same grid.
    pub fn latest_for(&self, draft: &Draft) -> Option<&Verdict> {
        let latest =
            self.latest.as_ref().filter(|(judged, _)| judged.maze().grid() == draft.maze().grid());
        let is_overdue = self.job.as_ref().is_some_and(Job::is_slow);
        latest.filter(|_| !is_overdue).map(|(_, verdict)| verdict)
    }
}

pub(super) fn judge_draft(
    mut judge: ResMut<Judge>,
    editor: Res<Editor>,
    next_frame: Res<NextFrame>,
) {
    // Twice, so that one which is late gives way to the next, and a quick one shows in this frame.
    for _ in 0..2 {
        if let Some(latest) = Job::finish(&mut judge.bypass_change_detection().job, &next_frame) {
            judge.latest = Some(latest);
        }
        if judge.job.is_none() && judge.finding_on(editor.draft()).is_none() {
            let draft = editor.draft().clone();
            judge.job = Some(Job::start(draft.work_to_judge(), move |_| {
                let verdict = draft.verdict();
                (draft, verdict)
            }));
        }
    }
}
