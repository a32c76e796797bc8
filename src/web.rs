//! The two ways into the browser's build: the page plays, and its workers run tasks.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    game::{
        assist::HintSearch,
        editor::VerdictTask,
        export::{ExportTask, PreviewTask},
        level::MazeSpec,
    },
    platform::run_if_named,
    window::{self, Launch},
};

/// Returns at once, and the browser runs the frames.
#[wasm_bindgen]
pub fn play() {
    let Ok(_) = window::play(Launch::default());
}

#[wasm_bindgen(js_name = runTask)]
pub fn run_task(name: &str, input: &str) -> Option<String> {
    run_if_named::<MazeSpec>(name, input)
        .or_else(|| run_if_named::<ExportTask>(name, input))
        .or_else(|| run_if_named::<PreviewTask>(name, input))
        .or_else(|| run_if_named::<HintSearch>(name, input))
        .or_else(|| run_if_named::<VerdictTask>(name, input))
}
