//! `solve -o`: the route, drawn on the picture that the maze was read from.

use std::path::Path;

use super::{Failure, console, input::Opened, output::Output};
use crate::{
    formats::{self, Batch, PictureFormat},
    maze::Cell,
};

/// Writes the route to `path`. A maze that came from no picture is exported with its solution.
pub(super) fn write(
    Opened { import, picture }: &Opened,
    route: Option<&[Cell]>,
    path: &Path,
) -> Result<(), Failure> {
    let Some(route) = route else {
        console::say(
            "note",
            format_args!("there is no route to draw, so {} was not written", path.display()),
        );
        return Ok(());
    };
    let Some((picture, placement)) = picture.as_ref().zip(import.placement) else {
        return Output::solved(path)?.write(&Batch::One(import.maze.clone()));
    };
    let format = PictureFormat::of(path).ok_or_else(|| {
        Failure::new(format_args!(
            "-o {} is no picture: end it in .png, .jpg, .gif, .bmp or .webp",
            path.display()
        ))
    })?;
    let drawn = formats::with_route(picture, (import, placement), route, format);
    let drawn = drawn.map_err(Failure::new)?;
    formats::write_atomically(path, |file| file.write_all(&drawn))
        .map_err(|error| Failure::of_write(path.display(), &error))
}
