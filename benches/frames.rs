//! Frame times, memory and idle cost of the real window, against an empty Bevy window with egui.
//!
//! `cargo bench --profile dev --bench frames` measures the build that `cargo run` gives. It needs a
//! display. Memory and idle cost are measured on Linux only, and the running clock needs xdotool.
//! Add `-- idle` for the idle costs alone.

mod statistics;

use std::{
    collections::HashMap,
    error::Error,
    fs,
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use self::statistics::median;

const SCURRY: &str = env!("CARGO_BIN_EXE_scurry");
const ROUNDS: usize = 5;
const IDLE: Duration = Duration::from_secs(10);

/// Each case, and the one that it is compared with.
const CASES: [(&str, &str); 12] = [
    ("empty", "empty"),
    ("small", "empty"),
    ("huge", "small"),
    ("far", "small"),
    ("short-run", "small"),
    ("long-run", "short-run"),
    ("reseeded", "small"),
    ("woven", "small"),
    ("first-person", "small"),
    ("first-person-large", "first-person"),
    ("first-person-field", "small"),
    ("editing", "small"),
];

type Figures = HashMap<String, f64>;

fn main() -> Result<(), Box<dyn Error>> {
    if !std::env::args().any(|argument| argument == "idle") {
        print_frames()?;
    }
    print_idle_costs();
    Ok(())
}

fn print_frames() -> Result<(), Box<dyn Error>> {
    // Rounds go through every case in turn, so that a slow spell falls on all alike.
    let mut rounds: HashMap<&str, Vec<Figures>> = HashMap::new();
    for (case, _) in CASES.iter().cycle().take(ROUNDS * CASES.len()) {
        rounds.entry(case).or_default().push(measure(case)?);
    }
    // A shared machine has fast spells as well as slow ones, so only medians are steady.
    let typical =
        |case: &str, figure: &str| median(rounds[case].iter().map(|round| round[figure]).collect());
    let ratio = |case: &str, baseline: &str, figure: &str| {
        let pairs = rounds[case].iter().zip(&rounds[baseline]);
        median(pairs.map(|(ours, theirs)| ours[figure] / theirs[figure]).collect())
    };

    println!("| Case | Median frame | 99th percentile | Ratio | Entities | Meshes | Peak memory |");
    println!("| --- | --- | --- | --- | --- | --- | --- |");
    for (case, baseline) in CASES {
        let [frame, slow, entities, meshes, memory] =
            ["median", "p99", "entities", "meshes", "memory"].map(|figure| typical(case, figure));
        let ratio = ratio(case, baseline, "median");
        println!(
            "| {case} | {frame:.1} ms | {slow:.1} ms | {ratio:.2}× {baseline} | {entities} | {meshes} | {memory} MB |"
        );
    }
    let (start, ratio) = (typical("small", "start"), ratio("small", "empty", "start"));
    println!("\nStart to first playable frame: {start} ms, {ratio:.2}× empty");
    Ok(())
}

fn print_idle_costs() {
    for (state, keys) in [
        ("Waiting", &[][..]),
        ("Waiting in first person", &["v", "Left"]),
        ("Paused", &["p"]),
        ("Clock running", &["Right", "Down"]),
    ] {
        match idle_share(keys) {
            Ok(share) => println!("{state}: {:.1}% of one core", share * 100.0),
            Err(error) => println!("{state}: not measured ({error})"),
        }
    }
}

fn measure(case: &str) -> Result<Figures, Box<dyn Error>> {
    let output =
        Command::new(SCURRY).args(["frame-benchmark", case]).stderr(Stdio::inherit()).output()?;
    let text = String::from_utf8(output.stdout)?;
    let line =
        text.lines().rfind(|line| line.starts_with("median=")).ok_or("the case gave no figures")?;
    line.split(' ')
        .filter_map(|field| field.split_once('='))
        .map(|(name, value)| Ok((name.to_owned(), value.parse()?)))
        .collect()
}

/// The share of one core that the game uses once it has settled after these keys.
fn idle_share(keys: &[&str]) -> Result<f64, Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let mut game = Command::new(SCURRY)
        .args(["play", "--size", "20"])
        .env("SCURRY_HOME", home.path())
        .stdout(Stdio::null())
        .spawn()?;
    let measured = || -> Result<f64, Box<dyn Error>> {
        sleep(Duration::from_secs(3));
        if !keys.is_empty() {
            let focus = ["search", "--name", "^Scurry", "windowfocus", "--sync"];
            Command::new("xdotool").args(focus).status()?;
            Command::new("xdotool").arg("key").args(keys).status()?;
        }
        sleep(Duration::from_secs(3));
        let before = processor_seconds(game.id())?;
        sleep(IDLE);
        Ok((processor_seconds(game.id())? - before) / IDLE.as_secs_f64())
    }();
    game.kill()?;
    game.wait()?;
    measured
}

fn processor_seconds(process: u32) -> Result<f64, Box<dyn Error>> {
    // User and system time are the 14th and 15th fields, in hundredths of a second.
    let status = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let ticks: Result<f64, _> = status.split(' ').skip(13).take(2).map(str::parse::<f64>).sum();
    Ok(ticks? / 100.0)
}
