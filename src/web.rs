//! The two entry points of the browser build: the page plays, and its web workers run tasks.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    game::{
        Start,
        assist::HintSearch,
        editor::VerdictTask,
        export::{ExportTask, PreviewTask},
        level::MazeSpec,
        profiles::FirstPlayer,
        progress::{PackOrder, ResultsCheck},
    },
    platform::run_if_named,
    window::{self, Launch},
};

/// Starts the game. It returns at once, and the browser then runs the frames.
#[wasm_bindgen]
pub fn play() {
    let Ok(_) = window::play(Launch {
        start: Start { player: FirstPlayer::Ask, ..Start::default() },
        ..Launch::default()
    });
}

/// Takes in a font that the game started without, in the page or in a worker.
#[wasm_bindgen(js_name = fontArrived)]
pub fn font_arrived(name: &str, bytes: Vec<u8>) {
    crate::fonts::receive(name, bytes);
}

/// Runs the background task whose type has this `name`, in a web worker. The input and the result
/// are JSON. `None` if there is no such task, or the input does not fit it.
#[wasm_bindgen(js_name = runTask)]
pub fn run_task(name: &str, input: &str) -> Option<String> {
    run_if_named::<MazeSpec>(name, input)
        .or_else(|| run_if_named::<ExportTask>(name, input))
        .or_else(|| run_if_named::<PreviewTask>(name, input))
        .or_else(|| run_if_named::<HintSearch>(name, input))
        .or_else(|| run_if_named::<VerdictTask>(name, input))
        .or_else(|| run_if_named::<PackOrder>(name, input))
        .or_else(|| run_if_named::<ResultsCheck>(name, input))
}
