//! Prints the "Generation and solving" tables of docs/performance.md.
//!
//! Run with `cargo bench --no-default-features --features peers --bench generation`. Without `peers`
//! there is no comparison with `knossos`. Add `-- square`, `-- text`, `-- shapes` or `-- large` for one table.

use std::{
    hint::black_box,
    thread,
    time::{Duration, Instant},
};

use scurry::formats::{self, ExportOptions};
use scurry::maze::{
    Algorithm::{self, *},
    Maze, Settings, Shape, Size, Style,
};

/// `knossos` recurses once for each cell.
const STACK_BYTES: usize = 2 << 30;
/// Each time is the best of as many runs as fit in this, and of at least `FEWEST_RUNS`.
const PATIENCE: Duration = Duration::from_millis(600);
const FEWEST_RUNS: u32 = 3;

/// The algorithm, the side of its square, and how many times faster than the peer it should be.
const RACES: [(Algorithm, u32, u32); 9] = [
    (Backtracker, 1000, 6),
    (Sidewinder, 1000, 3),
    (Division, 1000, 3),
    (BinaryTree, 1000, 3),
    (HuntAndKill, 1000, 8),
    (Eller, 1000, 8),
    (Prim, 1000, 50),
    (AldousBroder, 1000, 4),
    // The peer's time grows with the square of the cells.
    (Kruskal, 100, 50),
];

fn main() {
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
    let tables = move || {
        for (name, print) in
            [("square", square as fn()), ("text", text), ("shapes", shapes), ("large", large)]
        {
            if only.as_ref().is_none_or(|only| only == name) {
                print();
            }
        }
    };
    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(tables);
    worker.expect("there is room for the stack").join().expect("the benchmarks finish");
}

fn square() {
    println!("\n| Work | Scurry | Peer | Times faster | Target |\n| --- | --- | --- | --- | --- |");
    let mut ratios = Vec::new();
    for (algorithm, side, target) in RACES {
        let ours = best_seconds(|seed| carved(algorithm, Shape::Square, side, seed));
        let work = format!("{algorithm} {side}×{side}");
        ratios.extend(print_race(&work, ours, peer_seconds(algorithm, side), target));
    }
    if !ratios.is_empty() {
        let mean = ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64);
        println!("| Geometric mean | | | {mean:.1} | 20 |");
    }
    for algorithm in [Backtracker, Kruskal] {
        let maze = carved(algorithm, Shape::Square, 1000, 0);
        let (start, goal) = (maze.start(), maze.goals()[0]);
        let search = |_| {
            pathfinding::prelude::bfs(&start, |&cell| maze.neighbours(cell), |&cell| cell == goal)
        };
        let (ours, peer) = (best_seconds(|_| maze.shortest_route()), best_seconds(search));
        print_race(&format!("Shortest route, {algorithm} maze"), ours, Some(peer), 6);
    }
}

/// Prints one row, and returns how many times faster than the peer we are.
fn print_race(work: &str, ours: f64, peer: Option<f64>, target: u32) -> Option<f64> {
    let versus = peer.map(|peer| format!("{:.1} ms | {:.1}", peer * 1e3, peer / ours));
    println!("| {work} | {:.2} ms | {} | {target} |", ours * 1e3, versus.as_deref().unwrap_or("|"));
    peer.map(|peer| peer / ours)
}

/// Nanoseconds a cell to write 1000×1000, against the backtracker's time to carve it.
fn text() {
    println!("\n| Text of | Writing | Backtracker | Ratio |\n| --- | --- | --- | --- |");
    let carving = nanoseconds_a_cell(|seed| carved(Backtracker, Shape::Square, 1000, seed));
    for style in [Style::Corridors, Style::Cave] {
        let maze = generate(1000, 0, |settings| settings.style = style);
        let write = |_| formats::write(&maze, &ExportOptions::default(), std::io::sink());
        let writing = best_seconds(write) * 1e9 / maze.grid().cell_count() as f64;
        println!("| {style} | {writing:.1} | {carving:.1} | {:.2} |", writing / carving);
    }
}

/// Nanoseconds a cell, at about a million cells.
fn shapes() {
    println!("\n| Algorithm | square | hex | triangle | circle | Circle against hex |");
    println!("| --- | --- | --- | --- | --- | --- |");
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| !algorithm.needs_full_square()) {
        let time = |shape, side| nanoseconds_a_cell(|seed| carved(algorithm, shape, side, seed));
        let [square, hex, triangle] =
            [Shape::Square, Shape::Hex, Shape::Triangle].map(|shape| time(shape, 1000));
        let circle = time(Shape::Circle, 600);
        println!(
            "| {algorithm} | {square:.0} | {hex:.0} | {triangle:.0} | {circle:.0} | {:.2} |",
            circle / hex
        );
    }
}

/// Nanoseconds a cell, at 1000×1000 and at a much larger size.
fn large() {
    println!("\n| Maze | 1000×1000 | Larger | Its side |\n| --- | --- | --- | --- |");
    let print = |name: &str, large_side: u32, make: &dyn Fn(u32, u32) -> Maze| {
        let [small, large] =
            [1000, large_side].map(|side| nanoseconds_a_cell(|seed| make(side, seed)));
        println!("| {name} | {small:.1} | {large:.1} | {large_side} |");
    };
    for algorithm in [Backtracker, Eller, Sidewinder, BinaryTree] {
        print(algorithm.name(), 10_000, &|side, seed| carved(algorithm, Shape::Square, side, seed));
    }
    for style in [Style::Corridors, Style::Field, Style::Cave] {
        let make = |side, seed| generate(side, seed, |settings| settings.style = style);
        print(&format!("{style}, level 4"), 4000, &make);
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
