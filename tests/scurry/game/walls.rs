//! The walls that are drawn are the maze's, no more and no fewer.

use bevy::prelude::*;
use scurry::{
    harness::{Point, Wall, centre, sides},
    maze::{Outline, Percent, Shape, Style},
};

use super::{Game, harness::square};

/// The corners of every shape in the meshes of the `Wall` entities.
fn drawn_walls(game: &mut Game) -> Vec<[Vec2; 4]> {
    let world = game.app.world_mut();
    let mut walls = world.query_filtered::<&Mesh2d, With<Wall>>();
    let meshes = world.resource::<Assets<Mesh>>();
    let corners = walls.iter(world).flat_map(|mesh| {
        let positions = meshes.get(mesh).unwrap().attribute(Mesh::ATTRIBUTE_POSITION).unwrap();
        positions.as_float3().unwrap().as_chunks::<4>().0
    });
    corners.map(|corners| corners.map(|[x, y, _]| Vec2::new(x, -y))).collect()
}

fn covers(walls: &[[Vec2; 4]], Point { x, y }: Point) -> bool {
    let point = Vec2::new(x, y);
    let is_inside = |from: Vec2, to: Vec2| (to - from).perp_dot(point - from) > 0.0;
    walls.iter().any(|wall| (0..4).all(|side| is_inside(wall[side], wall[(side + 1) % 4])))
}

#[test]
fn in_every_shape_a_line_is_drawn_on_each_closed_side_and_on_no_open_one() {
    for &shape in Shape::ALL {
        for (loops, mask) in [(0, None), (60, None), (0, Some(Outline::Heart.into()))] {
            let loops = Percent::try_from(loops).unwrap();
            let mut game = Game::with(with!(square(14), shape = shape, loops = loops, mask = mask));
            let (walls, maze) = (drawn_walls(&mut game), game.maze());
            for cell in maze.grid().cells() {
                assert!(!covers(&walls, centre(maze.grid(), cell)), "{shape} {cell:?}");
                for (middle, is_open) in sides(maze, cell).filter(|_| !maze.is_solid(cell)) {
                    assert_eq!(covers(&walls, middle), !is_open, "{shape} {cell:?} {middle:?}");
                }
            }
        }
    }
}

#[test]
fn rock_is_drawn_on_each_solid_tile_and_on_no_open_one() {
    for style in [Style::Field, Style::Cave] {
        let mut game = Game::with(with!(square(19), style = style));
        let (walls, maze) = (drawn_walls(&mut game), game.maze());
        for cell in maze.grid().cells() {
            let is_drawn = covers(&walls, centre(maze.grid(), cell));
            assert_eq!(is_drawn, maze.is_solid(cell), "{style} {cell:?}");
        }
    }
}
