//! The JavaScript functions that the game calls. `assets/web/host.d.ts` describes each.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    pub fn width() -> u32;
    pub fn height() -> u32;
    #[wasm_bindgen(js_name = startsWithTouch)]
    pub fn starts_with_touch() -> bool;
    #[wasm_bindgen(js_name = usesStylus)]
    pub fn uses_stylus() -> bool;
    #[wasm_bindgen(js_name = showColour)]
    pub fn show_colour(red: u8, green: u8, blue: u8);
    #[wasm_bindgen(js_name = showLanguage)]
    pub fn show_language(tag: &str);
    #[wasm_bindgen(js_name = graphicsFailed)]
    pub fn graphics_failed();
    #[wasm_bindgen(js_name = frameDrawn)]
    pub fn frame_drawn();
    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(millis: f64);
    #[wasm_bindgen(js_name = printLine)]
    pub fn print_line(line: &str);
    #[wasm_bindgen(js_name = playSound)]
    pub fn play_sound(samples: &[f32], rate: u32, loudness: f32);

    pub fn address() -> Option<String>;
    pub fn link() -> Option<String>;
    #[wasm_bindgen(js_name = leaveLink)]
    pub fn leave_link(stays_in_history: bool);
    #[wasm_bindgen(js_name = showLayers)]
    pub fn show_layers(count: usize);
    pub fn copy(text: &str);
    #[wasm_bindgen(js_name = askForPaste)]
    pub fn ask_for_paste();

    #[wasm_bindgen(js_name = showField)]
    pub fn show_field(
        text: Option<String>,
        left: f32,
        top: f32,
        width: f32,
        height: f32,
        has_lines: bool,
    );
    #[wasm_bindgen(js_name = hideField)]
    pub fn hide_field();

    #[wasm_bindgen(js_name = showOutline)]
    pub fn show_outline(json: &str);

    #[wasm_bindgen(js_name = readSave)]
    pub fn read_save(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = writeSave)]
    pub fn write_save(name: &str, text: Option<&str>) -> bool;
    #[wasm_bindgen(js_name = readTabSave)]
    pub fn read_tab_save(name: &str) -> Option<String>;
    #[wasm_bindgen(js_name = writeTabSave)]
    pub fn write_tab_save(name: &str, text: &str);

    #[wasm_bindgen(js_name = askToKeepSaves)]
    pub fn ask_to_keep_saves();
    #[wasm_bindgen(js_name = mayForgetSaves)]
    pub fn may_forget_saves() -> bool;
    #[wasm_bindgen(js_name = hasSeparateSaves)]
    pub fn has_separate_saves() -> bool;

    #[wasm_bindgen(js_name = chooseFile)]
    pub fn choose_file();
    #[wasm_bindgen(js_name = chosenFile)]
    pub fn chosen_file() -> Option<Vec<u8>>;
    pub fn download(name: &str, bytes: &[u8]);

    #[wasm_bindgen(js_name = startTask)]
    pub fn start_task(name: &str, input: &str, writes_pages: bool) -> u32;
    #[wasm_bindgen(js_name = taskShare)]
    pub fn task_share(id: u32) -> Option<f32>;
    #[wasm_bindgen(js_name = endTask)]
    pub fn end_task(id: u32) -> Option<String>;
    #[wasm_bindgen(js_name = reportShare)]
    pub fn report_share(share: f32);
}
