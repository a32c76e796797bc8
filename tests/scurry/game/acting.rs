//! What the mouse and the cats are seen and heard to do.

use bevy::prelude::{KeyCode::*, Sprite};
use scurry::harness::{Acts, Art, CatPose, Drawing, MousePose, NextFrame, Sound};

use super::Game;

/// A row of five cells, with a second row under it and the cheese at the end of that.
fn board(pieces: &str) -> Game {
    Game::drawn(&format!(
        r#"{{"scurry":3,"style":"puzzle","shape":"square","width":5,"height":2,"start":0,"goals":[5],
        "passages":[[0,1],[1,2],[2,3],[3,4],[0,5],[5,6],[6,7],[8,9]],{pieces}}}"#
    ))
}

/// A cat that comes two cells toward the mouse, and is then stopped by a wall.
const PENNED_CAT: &str = r#""cats":[{"cell":9,"steps":2,"first":"horizontal"}]"#;
const FREE_CAT: &str = r#""cats":[{"cell":3,"steps":2,"first":"horizontal"}]"#;

/// The different drawings of actors that are shown over the next seconds, in the order that they
/// first appear.
fn seen(game: &mut Game, seconds: f32) -> Vec<Drawing> {
    let mut seen = Vec::new();
    for _ in 0..(50.0 * seconds) as u32 {
        let world = game.frame().app.world_mut();
        let mut sprites = world.query::<&Sprite>();
        for drawing in
            sprites.iter(world).filter_map(|sprite| world.resource::<Art>().drawing_in(sprite))
        {
            if !seen.contains(&drawing) {
                seen.push(drawing);
            }
        }
    }
    seen
}

fn mouse_poses(seen: &[Drawing]) -> Vec<MousePose> {
    seen.iter()
        .filter_map(
            |&drawing| if let Drawing::Mouse(_, pose) = drawing { Some(pose) } else { None },
        )
        .collect()
}

fn cat_poses(seen: &[Drawing]) -> Vec<CatPose> {
    seen.iter()
        .filter_map(|&drawing| if let Drawing::Cat(_, pose) = drawing { Some(pose) } else { None })
        .collect()
}

fn heard(game: &Game) -> Vec<Sound> {
    Sound::Step.with_acts(&Acts::in_run(game.maze(), game.run(), game.run().steps() - 1))
}

#[test]
fn each_way_of_moving_has_its_pose_and_its_sound() {
    for (pieces, key, pose, sound) in [
        (r#""ice":[1,2]"#, "R", MousePose::Skid, Sound::Skid),
        (r#""crates":[1]"#, "R", MousePose::Push, Sound::Push),
        (r#""holes":[[0,1]],"ice":[4]"#, "R", MousePose::Squeeze, Sound::Squeeze),
        (r#""flaps":[[0,1]]"#, "R", MousePose::Walk2, Sound::Flap),
        (
            r#""switches":[1],"shutters":[{"between":[2,3],"open":true}]"#,
            "R",
            MousePose::Walk2,
            Sound::Shutter,
        ),
        (PENNED_CAT, ".", MousePose::Sniff, Sound::Sniff),
    ] {
        let mut game = board(pieces);
        let poses = mouse_poses(&seen(game.go(key), 2.0));
        assert!(poses.contains(&pose) && poses.contains(&MousePose::Stand), "{pieces}: {poses:?}");
        assert!(heard(&game).contains(&sound), "{pieces}");
    }
}

#[test]
fn a_cat_stalks_paws_at_a_wall_and_startles_a_mouse_beside_it() {
    let mut game = board(PENNED_CAT);
    let poses = cat_poses(&seen(game.go("R"), 2.0));
    assert_eq!(
        poses,
        [CatPose::Watch, CatPose::Stalk1, CatPose::Stalk2, CatPose::Paw1, CatPose::Paw2]
    );
    assert_eq!(heard(&game), [Sound::Step, Sound::Stalk, Sound::Paw]);

    let mut game = board(FREE_CAT);
    assert!(mouse_poses(&seen(game.go("."), 2.0)).contains(&MousePose::Start));
    assert!(heard(&game).contains(&Sound::Fright));
}

#[test]
fn a_catch_is_a_short_show_that_delays_no_key() {
    let mut game = board(FREE_CAT);
    let show = seen(game.go("R"), 3.5);
    assert!(
        show.contains(&Drawing::Scuffle)
            && cat_poses(&show).ends_with(&[CatPose::Pounce, CatPose::Gloat])
    );
    assert_eq!(mouse_poses(&seen(&mut game, 0.1)), [MousePose::Dangle]);
    game.get::<NextFrame>().take();
    assert_eq!(game.frame().get::<NextFrame>().take().filter(|wait| wait.is_zero()), None);

    assert_eq!(game.tap([KeyU]).go("R").wait(0.2).tap([KeyU]).go("D").at(), (0, 1, 1));
}

#[test]
fn the_mouse_eats_the_cheese_and_the_cat_sulks() {
    let show = seen(board(PENNED_CAT).go("D"), 1.9);
    assert!(mouse_poses(&show).ends_with(&[MousePose::Bite, MousePose::Chew, MousePose::Cheer]));
    assert!(cat_poses(&show).contains(&CatPose::Sulk));
}

#[test]
fn reduced_motion_holds_one_pose_for_each_move() {
    let still =
        |pieces, key| seen(board(pieces).set(|options| options.reduced_motion = true).go(key), 2.0);
    assert_eq!(mouse_poses(&still(r#""ice":[1,2]"#, "R")), [MousePose::Skid]);
    assert_eq!(cat_poses(&still(PENNED_CAT, "R")), [CatPose::Paw1]);
    let catch = still(FREE_CAT, "R");
    assert_eq!(
        (mouse_poses(&catch), cat_poses(&catch)),
        (vec![MousePose::Dangle], vec![CatPose::Gloat])
    );
}
