//! Imports run one way, as docs/architecture.md says.

use std::{fs, path::Path};

use crate::imports::Imports;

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
            "schedule", "text", "options", "profiles", "level", "player", "assist", "editor",
            "export", "progress", "race", "controls", "save",
        ],
    );
}

#[test]
fn no_files_of_the_core_or_the_window_use_each_other_in_a_circle() {
    let imports = Imports::of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    for folder in ["maze", "art", "formats", "terminal", "window", "cli"] {
        assert_eq!(imports.circle_in(folder), None);
    }
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let source = tempfile::tempdir().unwrap();
    let write = |file: &str, code: &str| fs::write(source.path().join(file), code).unwrap();
    fs::create_dir(source.path().join("farm")).unwrap();
    write("lib.rs", "mod farm;");
    write("farm/mod.rs", "mod egg; mod hen; pub use self::{egg::Egg, hen::Hen};");
    write("farm/hen.rs", "use crate::farm::{Egg}; pub struct Hen(Egg);");
    write("farm/egg.rs", "pub struct Egg; // use super::Hen;");
    assert_eq!(Imports::of(source.path()).circle_in("farm"), None);

    write("farm/egg.rs", "pub struct Egg(Box<super::Hen>);");
    assert_eq!(
        Imports::of(source.path()).circle_in("farm").unwrap(),
        "farm/egg → farm/hen → farm/egg"
    );
}

#[test]
fn the_core_names_no_command_line_flag() {
    let code = code(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/maze"));
    let flags: Vec<_> = code
        .split("--")
        .skip(1)
        .filter(|rest| rest.starts_with(char::is_lowercase))
        .map(|rest| rest.split(' ').next())
        .collect();
    assert_eq!(flags, []);
}
