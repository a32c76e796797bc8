//! Prints the "Making and solving mazes" tables of docs/performance.md.
//!
//! Run with `cargo bench --no-default-features --features peers --bench generation`. Without `peers`
//! there is no comparison with `knossos`. Add `-- peers`, `-- command`, `-- shapes` or `-- growth` for
//! one table.

use std::{
    hint::black_box,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use scurry::maze::{
    Algorithm::{self, *},
    Maze, Settings, Shape, Size, Style,
};

/// `knossos` recurses once for each cell.
const STACK_BYTES: usize = 2 << 30;
/// Each time is the best of as many runs as fit in this, and of at least `FEWEST_RUNS`.
const PATIENCE: Duration = Duration::from_millis(600);
const FEWEST_RUNS: u32 = 3;

/// Each algorithm that the peer has too, with the side of the square that both carve.
const RACES: [(Algorithm, u32); 9] = [
    (Backtracker, 1000),
    (Sidewinder, 1000),
    (Division, 1000),
    (BinaryTree, 1000),
    (HuntAndKill, 1000),
    (Eller, 1000),
    (Prim, 1000),
    (AldousBroder, 1000),
    // The peer's time grows with the square of the cells.
    (Kruskal, 100),
];

fn main() {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let tables = move || {
        for (name, print) in
            [("peers", peers as fn()), ("command", command), ("shapes", shapes), ("growth", growth)]
        {
            if only.as_ref().is_none_or(|only| only == name) {
                print();
            }
        }
    };
    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(tables);
    worker.expect("there is room for the stack").join().expect("the benchmarks finish");
}

fn peers() {
    println!("\n| Work | Scurry | Peer | Times faster |\n| --- | --- | --- | --- |");
    let mut ratios = Vec::new();
    for (algorithm, side) in RACES {
        let ours = best_seconds(|seed| carved(algorithm, Shape::Square, side, seed));
        let work = format!("{algorithm} {side}×{side}");
        ratios.extend(print_race(&work, ours, peer_seconds(algorithm, side)));
    }
    if !ratios.is_empty() {
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        println!("| Geometric mean | | | {mean:.1} |");
    }
    for algorithm in [Backtracker, Kruskal] {
        let maze = carved(algorithm, Shape::Square, 1000, 0);
        let (start, goal) = (maze.start(), maze.goals()[0]);
        let search = |_| {
            pathfinding::prelude::bfs(&start, |&cell| maze.neighbours(cell), |&cell| cell == goal)
        };
        let (ours, peer) = (best_seconds(|_| maze.shortest_route()), best_seconds(search));
        print_race(&format!("Shortest route, {algorithm} maze"), ours, Some(peer));
    }
}

/// Prints one row, and returns how many times faster than the peer we are.
fn print_race(work: &str, ours: f64, peer: Option<f64>) -> Option<f64> {
    let versus = peer.map(|peer| format!("{:.1} ms | {:.1}", peer * 1e3, peer / ours));
    println!("| {work} | {:.2} ms | {} |", ours * 1e3, versus.as_deref().unwrap_or("|"));
    peer.map(|peer| peer / ours)
}

/// A whole run of the program, which also writes the maze, against the peer's carving alone.
fn command() {
    println!("\n| Work | Scurry | Peer | Times faster |\n| --- | --- | --- | --- |");
    let words = "generate --algorithm backtracker --size 3000 --format classic";
    let run = |seed: u32| {
        let mut scurry = Command::new(env!("CARGO_BIN_EXE_scurry"));
        scurry.args(words.split(' ')).args(["--seed", &seed.to_string()]).stdout(Stdio::null());
        assert!(scurry.status().expect("the program starts").success());
    };
    print_race(&format!("`scurry {words}`"), best_seconds(run), peer_seconds(Backtracker, 3000));
}

/// Nanoseconds a cell, at about a million cells.
fn shapes() {
    println!("\n| Algorithm | square | hex | triangle | circle |");
    println!("| --- | --- | --- | --- | --- |");
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| !algorithm.needs_full_square()) {
        let time = |shape, side| nanoseconds_a_cell(|seed| carved(algorithm, shape, side, seed));
        let [square, hex, triangle] =
            [Shape::Square, Shape::Hex, Shape::Triangle].map(|shape| time(shape, 1000));
        let circle = time(Shape::Circle, 600);
        println!("| {algorithm} | {square:.0} | {hex:.0} | {triangle:.0} | {circle:.0} |");
    }
}

/// Nanoseconds a cell, in a maze that fits in the processor's cache and in one that does not.
fn growth() {
    println!("\n| Maze | 300×300 | 3000×3000 | Ratio |\n| --- | --- | --- | --- |");
    let print = |name: &str, make: &dyn Fn(u32, u32) -> Maze| {
        let [small, large] = [300, 3000].map(|side| nanoseconds_a_cell(|seed| make(side, seed)));
        println!("| {name} | {small:.1} | {large:.1} | {:.1} |", large / small);
    };
    for style in [Style::Corridors, Style::Field, Style::Cave] {
        let make = |side, seed| generate(side, seed, |settings| settings.style = style);
        print(&format!("{style}, level 4"), &make);
    }
    for algorithm in [Backtracker, Eller, Prim, Kruskal] {
        print(algorithm.name(), &|side, seed| carved(algorithm, Shape::Square, side, seed));
    }
}

fn carved(algorithm: Algorithm, shape: Shape, side: u32, seed: u32) -> Maze {
    generate(side, seed, |settings| (settings.algorithm, settings.shape) = (Some(algorithm), shape))
}

fn generate(side: u32, seed: u32, change: impl Fn(&mut Settings)) -> Maze {
    let mut settings = Settings::default();
    (settings.size, settings.seed) = (Some(Size::new(side, side)), seed.to_string());
    change(&mut settings);
    settings.generate().expect("the settings are valid")
}

fn nanoseconds_a_cell(make: impl Fn(u32) -> Maze) -> f64 {
    let mut cells = 0;
    best_seconds(|seed| cells = black_box(make(seed)).grid().cell_count()) * 1e9 / cells as f64
}

/// `work` is given a seed. Each run has another, so that the processor cannot learn its branches,
/// and the seeds come round again, so that more runs do not just find a luckier one.
fn best_seconds<T>(mut work: impl FnMut(u32) -> T) -> f64 {
    let (began, mut best) = (Instant::now(), Duration::MAX);
    for run in (0..).take_while(|&run| run < FEWEST_RUNS || began.elapsed() < PATIENCE) {
        let start = Instant::now();
        black_box(work(run % FEWEST_RUNS));
        best = best.min(start.elapsed());
    }
    best.as_secs_f64()
}

#[cfg(feature = "peers")]
fn peer_seconds(algorithm: Algorithm, side: u32) -> Option<f64> {
    use knossos::maze as peer;
    let twin: fn() -> Box<dyn peer::Algorithm> = match algorithm {
        Backtracker => || Box::new(peer::RecursiveBacktracking),
        Sidewinder => || Box::new(peer::Sidewinder),
        Division => || Box::new(peer::RecursiveDivision),
        BinaryTree => || Box::new(peer::BinaryTree::new(peer::Bias::NorthEast)),
        HuntAndKill => || Box::new(peer::HuntAndKill::new()),
        Eller => || Box::new(peer::Eller),
        Prim => || Box::new(peer::Prim::new()),
        AldousBroder => || Box::new(peer::AldousBroder),
        Kruskal => || Box::new(peer::Kruskal),
        _ => return None,
    };
    let sized = || peer::OrthogonalMazeBuilder::new().width(side as usize).height(side as usize);
    Some(best_seconds(|seed| sized().algorithm(twin()).seed(Some(seed.into())).build()))
}

#[cfg(not(feature = "peers"))]
fn peer_seconds(_: Algorithm, _: u32) -> Option<f64> {
    None
}
