//! The story of a book: a line for each page, and the scenery that goes with it.

use super::{heading, page::Page, slots::Area};
use crate::{
    art::{
        Drawing::{self, *},
        actors::{CatCoat, CatPose, MousePose, Wearer},
    },
    formats::{
        ExportOptions, colours,
        lettering::{LINE_HEIGHT, Lettering, Typeface},
        write::{
            drawing::{Layer, Paint, picture},
            item::Item,
            notes,
        },
    },
    maze::Point,
};

// All lengths in this file are in points.
const STORY_SIZE: f32 = 15.0;
const TASK_SIZE: f32 = 11.0;
const MOUSE_SIZE: f32 = 58.0;
pub(super) const HEADING_HEIGHT: f32 = 64.0;
pub(super) const SCENERY_HEIGHT: f32 = 92.0;
/// How far scenery is faded toward white, to save ink and leave it fit for colouring in.
const FADE: f32 = 0.72;

/// One stop on the mouse's way from its hole to its supper.
pub(super) struct Scene {
    /// Its line of the story is the message `story-` and this name.
    name: &'static str,
    pose: MousePose,
    props: [Drawing; 5],
}

const SCENES: [Scene; 12] = {
    use MousePose as M;
    const fn scene(name: &'static str, pose: MousePose, props: [Drawing; 5]) -> Scene {
        Scene { name, pose, props }
    }
    [
        scene("pantry", M::Sniff, [Jam, Crumb, Loaf, Apple, MouseHole]),
        scene("parlour", M::Walk1, [Teapot, Bowl, Candle, Crumb, Yarn]),
        scene("garden", M::Walk2, [WateringCan, Flower, Butterfly, Snail, Flower]),
        scene("meadow", M::Stand, [Mushroom, Butterfly, Flower, Mushroom, Apple]),
        scene("hill", M::Start, [Flower, Kite, Apple, Butterfly, Snail]),
        scene("cave", M::Sniff, [Crystal, Bat, Mushroom, Bat, Crystal]),
        scene("cellar", M::Push, [Barrel, Candle, Crate, Jam, Cheese]),
        scene("larder", M::Skid, [Fish, Snowflake, Lolly, Snowflake, Bottle]),
        scene("attic", M::Squeeze, [Trunk, Yarn, Teddy, Kite, Candle]),
        scene("rooftop", M::Walk1, [Chimney, Bat, Owl, Moon, Chimney]),
        scene("moon", M::Stand, [Owl, Kite, CheeseMoon, Bat, Chimney]),
        scene("home", M::Cheer, [MouseHole, Loaf, Cheese, Jam, Candle]),
    ]
};

impl Scene {
    /// The scene for a page. A book of any length begins in the pantry and ends at home: a short one
    /// skips scenes, and a long one goes round those in between again.
    pub fn of_page(index: usize, count: usize) -> &'static Self {
        let last = SCENES.len() - 1;
        &SCENES[match index {
            0 => 0,
            _ if index + 1 >= count => last,
            _ if count <= SCENES.len() => index * last / (count - 1),
            _ => 1 + (index - 1) % (last - 1),
        }]
    }

    /// Writes the line of story and the task beside a picture, and takes their room from `area`. A page
    /// with a cat has its task among its rules, and a warning here.
    pub fn write_heading(
        &self,
        page: &mut Page,
        area: &mut Area,
        items: &[Item],
        options: &ExportOptions,
    ) {
        let has_cat = items.iter().any(|item| !item.maze.cats().is_empty());
        let (drawing, task) = if has_cat {
            let task = options.language.say("story-cat");
            (Drawing::Cat(CatCoat::Ginger, CatPose::Watch), task)
        } else {
            let task = options.language.say(heading::task(items));
            let rules = notes::rules(items.iter().map(|item| &item.maze), options);
            (Drawing::Mouse(Wearer::Player, self.pose), format!("{task} {rules}"))
        };
        let width = area.size.x - MOUSE_SIZE - 12.0;
        let story = Lettering::new(Typeface::bold(options.language))
            .wrap(&[options.language.say(&format!("story-{}", self.name))], width / STORY_SIZE);
        let task =
            Lettering::new(Typeface::plain(options.language)).wrap(&[task], width / TASK_SIZE);
        let height =
            LINE_HEIGHT * (story.len() as f32 * STORY_SIZE + task.len() as f32 * TASK_SIZE);

        let mut strip = area.take_top(HEADING_HEIGHT.max(height + 6.0));
        page.layers.extend(picture(
            drawing,
            strip.corner + Point::new(0.5, 0.5) * MOUSE_SIZE,
            MOUSE_SIZE,
        ));
        strip.take_left(MOUSE_SIZE + 12.0);
        strip.take_top((strip.size.y - height) / 2.0);
        page.write_lines(&mut strip, &story, Typeface::bold(options.language), STORY_SIZE);
        page.write_lines(&mut strip, &task, Typeface::plain(options.language), TASK_SIZE);
    }

    /// Draws the scenery along the foot of the page, and takes its room from `area`.
    pub fn draw_scenery(&self, page: &mut Page, area: &mut Area) {
        let mut strip = area.take_bottom(SCENERY_HEIGHT);
        strip.take_top(8.0);
        draw_props(page, strip, &self.props);
    }
}

/// Draws things side by side, on a line of ground along the foot of `strip`.
pub(super) fn draw_props(page: &mut Page, strip: Area, props: &[Drawing]) {
    let ground = (0..=60_u8).map(|step| {
        let share = f32::from(step) / 60.0;
        strip.at(share, 0.93) + Point::new(0.0, 1.6 * Point::heading(5.0 * share).x)
    });
    page.draw(colours::JOIN, Paint::Stroke { width: 1.0 }, vec![ground.collect()]);
    for (index, &prop) in props.iter().enumerate() {
        let (share, flies) = match prop {
            Crumb => (0.3, false),
            Apple | Snail | Yarn | Bowl | Mushroom => (0.66, false),
            Bat | Butterfly | Snowflake => (0.58, true),
            Kite | Moon => (0.8, true),
            _ => (1.0, false),
        };
        let down = if flies { share / 2.0 } else { 1.0 - share / 2.0 };
        let centre = strip.at((index as f32 + 0.5) / props.len() as f32, down);
        page.layers.extend(faded(prop, centre, share * strip.size.y));
    }
}

/// A drawing with its outlines at full strength, and its colours pale.
pub(super) fn faded(drawing: Drawing, centre: Point, size: f32) -> impl Iterator<Item = Layer> {
    picture(drawing, centre, size).map(move |mut layer| {
        if layer.colour.iter().any(|&channel| channel > 64) {
            layer.colour =
                layer.colour.map(|channel| channel + (f32::from(255 - channel) * FADE) as u8);
        } else if let Paint::Stroke { width } = &mut layer.paint {
            *width *= if *width < 0.035 * size { 0.6 } else { 1.0 };
        }
        layer
    })
}
