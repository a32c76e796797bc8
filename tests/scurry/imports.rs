//! Which source files use which, read from their text. It knows as much Rust as this crate's imports use.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// The names along a path, from the crate's root.
type Names = Vec<String>;

#[derive(Default)]
struct Module {
    /// Every path that the module's own code depends on. Passing a name on with `pub use` is not that.
    uses: Vec<Names>,
    /// Where each name that it imports comes from.
    names: BTreeMap<String, Names>,
}

pub struct Imports(BTreeMap<Names, Module>);

impl Imports {
    pub fn of(source: &Path) -> Self {
        let mut files = BTreeMap::new();
        read_folder(source, &[], &mut files);
        let module = |(path, code): (&Names, &String)| (path.clone(), parse(path, code, &files));
        Self(files.iter().map(module).collect())
    }

    /// Some files of a top folder that use each other in a circle, if any do.
    pub fn circle_in(&self, folder: &str) -> Option<String> {
        let mut cleared = BTreeSet::new();
        let mut inside = self.0.keys().filter(|path| path.first().is_some_and(|top| top == folder));
        inside.find_map(|path| self.circle_from(path, &mut Vec::new(), &mut cleared))
    }

    fn circle_from(
        &self,
        module: &Names,
        trail: &mut Vec<Names>,
        cleared: &mut BTreeSet<Names>,
    ) -> Option<String> {
        if let Some(first) = trail.iter().position(|earlier| earlier == module) {
            let circle: Vec<_> =
                trail[first..].iter().chain([module]).map(|path| path.join("/")).collect();
            return Some(circle.join(" → "));
        }
        if cleared.contains(module) {
            return None;
        }
        trail.push(module.clone());
        for used in self.0[module].uses.iter().map(|path| self.home_of(path)) {
            if used != *module
                && used.first() == module.first()
                && let Some(circle) = self.circle_from(&used, trail, cleared)
            {
                return Some(circle);
            }
        }
        trail.pop();
        cleared.insert(module.clone());
        None
    }

    /// The module that defines what a path names, however often it is re-exported on the way.
    fn home_of(&self, path: &[String]) -> Names {
        let length =
            (0..=path.len()).rfind(|&length| self.0.contains_key(&path[..length])).unwrap();
        let (module, rest) = path.split_at(length);
        match rest.first().and_then(|name| self.0[module].names.get(name)) {
            Some(origin) if origin[..] != path[..=length] => {
                self.home_of(&[origin, &rest[1..]].concat())
            }
            _ => module.to_vec(),
        }
    }
}

/// Collects each file's code, without its comments and its tests.
fn read_folder(folder: &Path, parent: &[String], files: &mut BTreeMap<Names, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_str().unwrap().to_owned();
        let path = if name == "mod" || name == "lib" {
            parent.to_vec()
        } else {
            [parent, &[name]].concat()
        };
        if file.is_dir() {
            read_folder(&file, &path, files);
            continue;
        }
        let text = fs::read_to_string(&file).unwrap();
        let lines = text.lines().take_while(|line| !line.starts_with("mod tests {"));
        let code: Vec<_> = lines.filter_map(|line| line.split("//").next()).collect();
        files.insert(path, code.join(" "));
    }
}

fn parse(here: &Names, code: &str, files: &BTreeMap<Names, String>) -> Module {
    let mut module = Module::default();
    for statement in code.split(';') {
        let (before, tree) = statement
            .split_once("use ")
            .filter(|(before, _)| !before.ends_with(char::is_alphanumeric))
            .unwrap_or((statement, ""));
        let is_passed_on = before.trim_end().ends_with("pub") || before.trim_end().ends_with(')');
        for path in flatten(tree).iter().filter_map(|path| from_root(here, path, files)) {
            if !is_passed_on {
                module.uses.push(path.clone());
            }
            if let Some(name) = path.last() {
                module.names.insert(name.clone(), path);
            }
        }
        let words =
            before.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
        module.uses.extend(
            words
                .filter(|word| word.contains("::"))
                .filter_map(|word| from_root(here, word, files)),
        );
    }
    module
}

/// Turns `a::{b, c::{d}}` into `a::b` and `a::c::d`.
fn flatten(tree: &str) -> Vec<String> {
    let (mut paths, mut prefixes, mut path) = (Vec::new(), vec![String::new()], String::new());
    for letter in tree.chars().chain([',']) {
        match letter {
            '{' => prefixes.push(std::mem::take(&mut path)),
            ',' | '}' => {
                if let Some(name) = path.split_whitespace().next() {
                    paths.push(prefixes.concat().replace(' ', "") + name);
                }
                path.clear();
                if letter == '}' {
                    prefixes.pop();
                }
            }
            _ => path.push(letter),
        }
    }
    paths
}

/// The same path from the crate's root, or `None` if it does not lead into this crate.
fn from_root(here: &Names, path: &str, files: &BTreeMap<Names, String>) -> Option<Names> {
    let first = path.split("::").next()?;
    let is_child = files.contains_key(&[here, &[first.to_owned()][..]].concat());
    if !is_child && !["crate", "super", "self"].contains(&first) {
        return None;
    }
    let mut names = here.clone();
    for name in path.split("::") {
        match name {
            "crate" => names.clear(),
            "super" => _ = names.pop(),
            "self" => {}
            _ => names.push(name.to_owned()),
        }
    }
    Some(names)
}
