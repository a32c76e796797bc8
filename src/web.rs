//! The entry points of the browser's two programs. The page's program plays. The toolkit, which is
//! built with the `web-toolkit` feature, runs tasks in web workers.
//!
//! Each program exports only its own entry point, so the linker leaves Bevy out of the toolkit, and
//! the readers and writers of files out of the page's program.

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
#[cfg_attr(not(feature = "web-toolkit"), wasm_bindgen)]
pub fn play() {
    let Ok(_) = window::play(Launch {
        start: Start { player: FirstPlayer::Ask, ..Start::default() },
        ..Launch::default()
    });
}

/// Takes in a font or a translation that the program started without.
#[wasm_bindgen(js_name = fileArrived)]
pub fn file_arrived(name: String, bytes: Vec<u8>) {
    crate::late_files::receive(name, bytes);
}

/// Runs the background task whose type has this `name`, in a web worker. The input and the result
/// are JSON. `None` if there is no such task, or the input does not fit it.
#[cfg_attr(feature = "web-toolkit", wasm_bindgen(js_name = runTask))]
pub fn run_task(name: &str, input: &str) -> Option<String> {
    run_if_named::<MazeSpec>(name, input)
        .or_else(|| run_if_named::<ExportTask>(name, input))
        .or_else(|| run_if_named::<PreviewTask>(name, input))
        .or_else(|| run_if_named::<HintSearch>(name, input))
        .or_else(|| run_if_named::<VerdictTask>(name, input))
        .or_else(|| run_if_named::<PackOrder>(name, input))
        .or_else(|| run_if_named::<ResultsCheck>(name, input))
}
