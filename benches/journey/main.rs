//! Chooses the journey's levels and writes them to assets/journey.txt.
//!
//! Run with `cargo bench --no-default-features --bench journey`. The plan says what each level is
//! like and what its idea is, and the seed that shows that idea best is kept. Records go by a
//! level's code, so a level that is already in the file stays. Delete its line to choose it anew.

mod ideas;
mod plan;

use std::{error::Error, fmt::Write, fs};

use rayon::prelude::*;
use scurry::maze::{Code, Maze};

use self::{ideas::Solved, plan::Stage};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/journey.txt");
const SEEDS: u32 = 96;

const HEADER: &str = "\
# The journey's levels, in order. Made by `cargo bench --no-default-features --bench journey`.
# Each line has a level's chapter, its name and its code.
";

fn main() -> Result<(), Box<dyn Error>> {
    let (chosen, mut text) = (fs::read_to_string(FILE).unwrap_or_default(), HEADER.to_owned());
    println!("chapter  level               par  idea");
    for (chapter, stages) in plan::chapters() {
        for stage in stages {
            let start = format!("{chapter} {} ", stage.name);
            let maze = match chosen.lines().find_map(|line| line.strip_prefix(&start)) {
                Some(code) => code.parse::<Code>()?.build()?,
                None => {
                    choose(&stage).ok_or(format!("no seed shows the idea of {}", stage.name))?
                }
            };
            let solved = Solved::of(&maze).ok_or("no route")?;
            println!(
                "{chapter:8} {:18} {:4} {:5}",
                stage.name,
                solved.par(),
                (stage.idea)(&solved)
            );
            writeln!(text, "{start}{}", maze.code().ok_or("no code")?)?;
        }
    }
    Ok(fs::write(FILE, text)?)
}

/// Of two that show the idea equally well, the shorter.
fn choose(stage: &Stage) -> Option<Maze> {
    let candidates = (0..SEEDS).into_par_iter().filter_map(|seed| {
        let mut settings = stage.settings.clone();
        settings.seed = format!("{} {seed}", stage.name);
        let maze = settings.generate().ok()?;
        let solved = Solved::of(&maze)?;
        let (strength, par) = ((stage.idea)(&solved), solved.par());
        (strength > 0).then_some(((strength, usize::MAX - par, seed), maze))
    });
    candidates.max_by_key(|candidate| candidate.0).map(|(_, maze)| maze)
}
