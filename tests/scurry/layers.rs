//! Imports run one way, as docs/architecture.md says.

use std::{fs, path::Path};

/// The code in a module, without comments.
fn code(module: &Path) -> String {
    let Ok(entries) = fs::read_dir(module) else {
        let text = fs::read_to_string(module.with_extension("rs")).unwrap();
        return text.lines().filter_map(|line| line.split("//").next()).collect();
    };
    entries.map(|entry| code(&entry.unwrap().path())).collect()
}

fn assert_one_way(folder: &str, modules: &[&str]) {
    for (place, module) in modules.iter().enumerate() {
        let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).join(module));
        let imports = code.split("use ").skip(1).filter_map(|rest| rest.split(';').next());
        let imports: Vec<_> = imports
            .filter(|import| import.starts_with("crate::") || import.starts_with("super::"))
            .flat_map(|import| {
                import.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            })
            .collect();
        for later in &modules[place + 1..] {
            let is_named = |parent| code.contains(&format!("{parent}::{later}::"));
            let is_used =
                imports.contains(later) || ["crate", "super", "game"].into_iter().any(is_named);
            assert!(!is_used, "{folder}/{module} uses {later}");
        }
    }
}

#[test]
fn each_folder_uses_only_those_before_it() {
    assert_one_way(
        "src",
        &["maze", "art", "formats", "platform", "game", "terminal", "window", "cli"],
    );
    assert_one_way(
        "src/game",
        &[
            "schedule", "text", "options", "level", "player", "assist", "editor", "export",
            "progress", "race", "controls", "save",
        ],
    );
}
