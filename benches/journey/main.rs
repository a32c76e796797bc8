//! Chooses the journey's levels and writes them to assets/journey.txt.
//!
//! Run with `cargo bench --profile dev --bench journey`. The plan says what each level is
//! like and what its idea is, and the seed that shows that idea best is kept. Records go by a
//! level's code, so a level that is already in the file stays. To choose it anew, move its line to
//! assets/replaced-levels.txt, so that its medals are kept.

mod ideas;
#[path = "../mixes/mod.rs"]
mod mixes;
mod piece_ideas;
mod plan;

use std::{error::Error, fmt::Write, fs};

use rayon::prelude::*;
use scurry::maze::{Code, Maze};

use self::{ideas::Solved, plan::Stage};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/journey.txt");
const SEEDS: u32 = 48;

fn main() -> Result<(), Box<dyn Error>> {
    let (chosen, mut packs) = (fs::read_to_string(FILE).unwrap_or_default(), Vec::new());
    println!("chapter  level               par  idea");
    for (chapter, stages) in plan::chapters().into_iter().chain(plan::mouse_holes()) {
        let mut text = format!("{chapter}\n");
        for stage in stages {
            let ending = format!(" {}", stage.name);
            let code = chosen.lines().find_map(|line| line.strip_suffix(&ending));
            let maze = match code {
                None => {
                    choose(&stage).ok_or(format!("no seed shows the idea of {}", stage.name))?
                }
                Some(code) => code.parse::<Code>()?.build()?,
            };
            let solved = Solved::of(&maze).ok_or("no route")?;
            println!(
                "{chapter:8} {:18} {:4} {:5}",
                stage.name,
                solved.par(),
                (stage.idea)(&solved)
            );
            writeln!(text, "{}{ending}", maze.code().ok_or("no code")?)?;
        }
        packs.push(text);
    }
    Ok(fs::write(FILE, packs.join("\n"))?)
}

/// The candidate that shows the idea best. A puzzle must have its level, and of two equals the one
/// with more traps is kept, or else the shorter.
fn choose(stage: &Stage) -> Option<Maze> {
    let candidates = (0..SEEDS).into_par_iter().filter_map(|seed| {
        let mut settings = stage.settings.clone();
        settings.seed = format!("{} {seed}", stage.name);
        let maze = settings.generate().ok()?;
        let solved = Solved::of(&maze)?;
        let (strength, par) = ((stage.idea)(&solved), solved.par());
        let has_level = !maze.is_puzzle() || maze.figures().difficulty == settings.difficulty;
        (strength > 0).then_some((
            (has_level, strength, solved.traps(), usize::MAX - par, seed),
            maze.clone(),
        ))
    });
    candidates.max_by_key(|candidate| candidate.0).map(|(_, maze)| maze)
}
