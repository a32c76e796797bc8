//! The choice of a puzzle's pieces, as pictures to switch on. It stands on the panel's first page,
//! under the choice of style.

use bevy_egui::egui::Ui;

use crate::{
    art::{
        Drawing,
        actors::{CatCoat, CatPose},
        look,
    },
    game::level::Tweak,
    maze::{Bounded, PieceKind, Settings},
    window::kit::{buttons::PictureButton, form::Form, model::Model, prose::Tip, widgets},
};

const PICTURES_A_ROW: usize = 4;

/// One picture, and what pressing it asks for.
struct Choice {
    picture: Drawing,
    name: String,
    is_on: bool,
    tweak: Tweak,
}

pub fn show(ui: &mut Ui, settings: &Settings, model: &Model, form: &mut Form) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = [4.0, 4.0].into();
        for row in choices(settings, model).chunks(PICTURES_A_ROW) {
            ui.columns(PICTURES_A_ROW, |columns| {
                for (ui, Choice { picture, name, is_on, tweak }) in columns.iter_mut().zip(row) {
                    let mut button = widgets::tab(ui, model, *picture, name.clone(), *is_on);
                    if matches!(
                        tweak,
                        Tweak::Cats(_) | Tweak::Crates(_) | Tweak::Holes(_) | Tweak::Ice(_)
                    ) {
                        button = button.tip(model.say("pieces-go-together"));
                    }
                    if button.clicked() {
                        form.tweak(Some(tweak.clone()));
                    }
                }
            });
        }
        let surprise = PictureButton::new(Drawing::WandIcon, model.say("surprise-me"));
        form.tweak(surprise.show_wide(ui, model).clicked().then_some(Tweak::Surprise));
    });
}

fn choices(settings: &Settings, model: &Model) -> [Choice; 8] {
    let of_kind = |kind: PieceKind, count: u32, tweak| Choice {
        picture: look::icon(kind),
        name: model.text.name("tool", kind.name()),
        is_on: count > 0,
        tweak,
    };
    let (cats, ice) = (settings.cat_count(), settings.ice);
    let Settings { switches, crates, flaps, holes, keys, .. } = *settings;
    [
        of_kind(PieceKind::Cat, cats.get(), Tweak::Cats(toggled(cats, 1))),
        Choice {
            picture: Drawing::Cat(CatCoat::Blue, CatPose::Sit),
            name: model.say("second-cat"),
            is_on: cats.get() == 2,
            tweak: Tweak::Cats(Bounded::clamped(if cats.get() == 2 { 1 } else { 2 })),
        },
        of_kind(PieceKind::Switch, switches.get(), Tweak::Switches(toggled(switches, 1))),
        of_kind(PieceKind::Crate, crates.get(), Tweak::Crates(toggled(crates, 1))),
        of_kind(PieceKind::Flap, flaps.get(), Tweak::Flaps(toggled(flaps, 2))),
        of_kind(PieceKind::Hole, holes.get(), Tweak::Holes(toggled(holes, 1))),
        Choice {
            picture: Drawing::KeyCircle,
            name: model.say("tool-key"),
            ..of_kind(PieceKind::Gate, keys.get(), Tweak::Keys(toggled(keys, 1)))
        },
        of_kind(PieceKind::Ice, ice.into(), Tweak::Ice(!ice)),
    ]
}

/// None if there are any, and otherwise the `usual` number.
fn toggled<const MOST: u32>(count: Bounded<0, MOST>, usual: u32) -> Bounded<0, MOST> {
    Bounded::clamped(if count.get() > 0 { 0 } else { usual })
}
