//! The walls that are drawn are the maze's, no more and no fewer.

use bevy::prelude::*;
use scurry::{
    harness::{Point, Wall, centre, sides},
    maze::{Outline, Percent, Shape, Style},
};

use super::{Game, harness::square};

/// The corners of every triangle in the meshes of the `Wall` entities.
fn drawn_walls(game: &mut Game) -> Vec<[Vec2; 3]> {
    let world = game.app.world_mut();
    let mut walls = world.query_filtered::<&Mesh2d, With<Wall>>();
    let meshes = world.resource::<Assets<Mesh>>();
    let triangles =
        walls.iter(world).flat_map(|mesh| meshes.get(mesh).unwrap().triangles().unwrap());
    triangles
        .map(|triangle| triangle.vertices.map(|corner| Vec2::new(corner.x, -corner.y)))
        .collect()
}

fn covers(walls: &[[Vec2; 3]], Point { x, y }: Point) -> bool {
    // The point is nudged, so that it does not lie on the diagonal between a box's two triangles.
    let point = Vec2::new(x + 0.003, y + 0.007);
    walls.iter().any(|corners| {
        let sides = [0, 1, 2]
            .map(|side| (corners[(side + 1) % 3] - corners[side]).perp_dot(point - corners[side]));
        sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
    })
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
