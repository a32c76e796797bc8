//! Checking whether the draft (the maze being drawn) can be won, without holding up the drawing.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Editor, drawing::stored_draft};
use crate::{
    maze::{
        Progress,
        draft::{Draft, Finding, Verdict},
    },
    platform::{Job, NextFrame, Task},
};

/// The latest verdict on the draft, and the check that is under way.
#[derive(Resource, Default)]
pub struct DraftCheck {
    latest: Option<(Draft, Verdict)>,
    /// The draft that `job` is about.
    in_hand: Option<Draft>,
    job: Option<Job<Verdict>>,
}

#[derive(Serialize, Deserialize)]
pub struct VerdictTask(#[serde(with = "stored_draft")] Draft);

impl Task for VerdictTask {
    type Output = Verdict;

    fn run(self, progress: &Progress) -> Verdict {
        self.0.verdict(progress)
    }

    fn unfinished(_was_cancelled: bool) -> Verdict {
        Verdict { finding: Finding::TooManyStates, unreachable: Vec::new() }
    }
}

impl DraftCheck {
    /// What the check found for exactly this draft, or `None` if it has not been judged yet.
    pub fn finding_on(&self, draft: &Draft) -> Option<Finding> {
        let latest = self.latest.as_ref().filter(|(judged, _)| judged.maze() == draft.maze());
        latest.map(|(_, verdict)| verdict.finding)
    }

    /// The verdict on this draft or, for a moment after a change, on an earlier one with the same
    /// grid.
    pub fn latest_for(&self, draft: &Draft) -> Option<&Verdict> {
        let latest =
            self.latest.as_ref().filter(|(judged, _)| judged.maze().grid() == draft.maze().grid());
        let is_overdue = self.job.as_ref().is_some_and(Job::is_slow);
        latest.filter(|_| !is_overdue).map(|(_, verdict)| verdict)
    }
}

/// Starts a check when the draft has changed, and collects its verdict.
pub(super) fn check_draft(
    mut check: ResMut<DraftCheck>,
    editor: Res<Editor>,
    next_frame: Res<NextFrame>,
) {
    let draft = editor.draft();
    // A quick search is left to finish, so that verdicts keep coming during a stroke.
    let is_outdated = check.in_hand.as_ref().is_some_and(|judged| judged.maze() != draft.maze());
    if is_outdated && check.job.as_ref().is_some_and(Job::is_slow) {
        (check.job, check.in_hand, check.latest) = (None, None, None);
    }
    // The first pass collects a finished check and starts the next. The second collects that one
    // too, if it was quick, so that its verdict shows in this frame.
    for _ in 0..2 {
        if let Some(verdict) = Job::finish(&mut check.bypass_change_detection().job, &next_frame) {
            check.latest = check.in_hand.take().map(|judged| (judged, verdict));
        }
        if check.job.is_none() && check.finding_on(draft).is_none() {
            check.job = Some(Job::start_task(draft.work_for_verdict(), VerdictTask(draft.clone())));
            check.in_hand = Some(draft.clone());
        }
    }
}
