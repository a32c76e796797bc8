//! Chooses the journey's levels and writes them to assets/journey.txt.
//!
//! Run with `cargo bench --no-default-features --bench journey`. The plan below says what each level
//! is like, and a seed is chosen for it so that the explorers' steps climb a smooth curve.

use std::{error::Error, fmt::Write, fs};

use scurry::maze::{
    Algorithm::{self, *},
    CrumbCount, Level, Maze,
    Outline::{self, *},
    Percent, Settings,
    Shape::{self, *},
    Size, Style,
};

const SEEDS: u32 = 40;
const FIRST_STEPS: f64 = 6.0;
const LAST_STEPS: f64 = 1150.0;
/// Below 1, the early levels grow faster than the late ones, in proportion.
const EASING: f64 = 0.6;

const HEADER: &str = "\
# The journey's levels, in order. Made by `cargo bench --no-default-features --bench journey`.
# Each line has a maze's code, the median steps of simulated explorers, and a prompt or `-`.
";

fn plan() -> [Stage; 40] {
    [
        maze(Square, 4, 4, 3).prompt("move"),
        maze(Square, 5, 5, 6).prompt("dead-ends"),
        maze(Square, 7, 5, 3).carved_by(Backtracker).prompt("run"),
        maze(Square, 8, 6, 6),
        tiles(Style::Field, 14, 10, 5).prompt("field"),
        maze(Square, 10, 7, 5),
        maze(Hex, 8, 7, 7).prompt("hex"),
        maze(Hex, 9, 8, 7),
        tiles(Style::Cave, 19, 13, 5).prompt("cave"),
        maze(Square, 13, 9, 5).carved_by(Division),
        maze(Square, 14, 10, 7).loops(30).prompt("loops"),
        maze(Square, 9, 7, 6).loops(30).crumbs(2).prompt("crumbs"),
        tiles(Style::Field, 16, 11, 6).crumbs(2),
        maze(Triangle, 17, 9, 7).prompt("triangle"),
        tiles(Style::Cave, 25, 17, 6),
        maze(Square, 19, 19, 7).mask(Heart).prompt("mask"),
        maze(Hex, 17, 13, 7).carved_by(HuntAndKill),
        maze(Circle, 8, 8, 9).prompt("circle"),
        maze(Triangle, 25, 12, 7),
        maze(Square, 27, 27, 8).mask(Star),
        maze(Square, 19, 13, 9).fog().prompt("fog"),
        maze(Hex, 14, 11, 6).loops(50).crumbs(4),
        maze(Square, 24, 17, 9).carved_by(Kruskal),
        maze(Circle, 11, 11, 9),
        tiles(Style::Cave, 35, 23, 10).fog(),
        maze(Hex, 31, 34, 9).mask(Tree),
        tiles(Style::Field, 26, 18, 8).crumbs(4),
        maze(Triangle, 35, 16, 8),
        maze(Square, 30, 21, 10).carved_by(Wilson),
        maze(Hex, 26, 20, 10).fog(),
        maze(Square, 31, 31, 10).mask(Mouse),
        maze(Circle, 10, 10, 7).loops(25).crumbs(3),
        tiles(Style::Cave, 39, 25, 9).crumbs(2),
        maze(Square, 32, 22, 9).carved_by(Backtracker),
        maze(Triangle, 43, 20, 10).fog(),
        maze(Hex, 29, 33, 9).mask(Heart).crumbs(1),
        maze(Circle, 16, 16, 10),
        maze(Square, 26, 18, 8).loops(20).crumbs(3).fog(),
        maze(Hex, 38, 30, 10),
        maze(Square, 44, 30, 10).prompt("finale"),
    ]
}

/// What one level is like.
struct Stage {
    settings: Settings,
    prompt: &'static str,
}

fn maze(shape: Shape, width: u32, height: u32, level: u32) -> Stage {
    let mut settings = Settings::default();
    settings.shape = shape;
    settings.size = Some(Size::new(width, height));
    settings.difficulty = Some(Level::clamped(level));
    Stage { settings, prompt: "-" }
}

fn tiles(style: Style, width: u32, height: u32, level: u32) -> Stage {
    maze(Square, width, height, level).with(|settings| settings.style = style)
}

impl Stage {
    fn with(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(&mut self.settings);
        self
    }

    fn prompt(self, prompt: &'static str) -> Self {
        Self { prompt, ..self }
    }

    fn carved_by(self, algorithm: Algorithm) -> Self {
        self.with(|settings| settings.algorithm = Some(algorithm))
    }

    fn loops(self, percent: u32) -> Self {
        self.with(|settings| settings.loops = Percent::clamped(percent))
    }

    fn crumbs(self, count: u32) -> Self {
        self.with(|settings| settings.crumbs = CrumbCount::clamped(count))
    }

    fn mask(self, outline: Outline) -> Self {
        self.with(|settings| settings.mask = Some(outline.into()))
    }

    fn fog(self) -> Self {
        self.with(|settings| settings.fog = true)
    }

    /// The maze whose explorers' steps are nearest to `target`, among those above `floor`.
    fn choose(mut self, floor: u64, target: u64) -> Result<(Maze, u64), Box<dyn Error>> {
        let mut measured = Vec::new();
        for seed in 0..SEEDS {
            self.settings.seed = format!("journey {target} {seed}");
            let maze = self.settings.generate()?;
            let steps = maze.figures().explorer_steps.filter(|&steps| steps > floor);
            measured.extend(steps.map(|steps| (maze, steps)));
        }
        let nearest = measured.into_iter().min_by_key(|(_, steps)| steps.abs_diff(target));
        Ok(nearest.ok_or("no seed is harder than the level before: change the plan")?)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let plan = plan();
    let last = (plan.len() - 1) as f64;
    let (mut text, mut floor) = (HEADER.to_owned(), 0);
    println!("level  target  explorer  shortest  prompt");
    for (index, stage) in plan.into_iter().enumerate() {
        let climbed = (index as f64 / last).powf(EASING);
        let target = (FIRST_STEPS * (LAST_STEPS / FIRST_STEPS).powf(climbed)).round() as u64;
        let prompt = stage.prompt;
        let (maze, steps) = stage.choose(floor, target)?;
        let shortest = maze.figures().shortest.ok_or("no route")?;
        println!("{:5}  {target:6}  {steps:8}  {shortest:8}  {prompt}", index + 1);
        writeln!(text, "{} {steps} {prompt}", maze.code().ok_or("no code")?)?;
        floor = steps;
    }
    Ok(fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/journey.txt"), text)?)
}
