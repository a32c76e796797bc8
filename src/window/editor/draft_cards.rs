//! The two cards that float above and below the draft, the maze that is being edited. Neither ever
//! changes its height, since that would move the draft under the pointer.

use bevy_egui::egui::{Align2, Context, Rect, TextWrapMode, Ui};

use crate::{
    art::Drawing,
    game::{
        controls::Action,
        editor::{DraftRequest, EditorRequest},
        text::Explain,
    },
    maze::draft::Finding,
    window::{
        kit::{
            buttons::PictureButton,
            cards,
            form::Form,
            model::{Editing, Model},
            prose::{Prose, Tip},
            style::bold,
        },
        play::hud::readout,
    },
};

// Below each of these widths, in points, the cards leave out more of their words.
const WIDE: f32 = 880.0;
const ROOMY: f32 = 700.0;
const NARROW: f32 = 520.0;
/// Below this width, the lower card has two lines of buttons.
const ONE_LINE: f32 = 335.0;

/// Shows the upper card, which says whether the draft can be won, and if so its par (the steps of a
/// good run) and its difficulty. Returns the y of the card's bottom edge.
pub fn verdict(context: &Context, room: Rect, editing: &Editing, model: &Model) -> f32 {
    let finding = editing.check.latest_for(editing.editor.draft()).map(|verdict| verdict.finding);
    let card = cards::card(context, "verdict", room, Align2::CENTER_TOP, model.palette, |ui| {
        cards::line(ui, 40.0, |ui| {
            let Some(finding) = finding else {
                ui.prose(model.say("draft-thinking"));
                return;
            };
            let (icon, colour) = match finding {
                Finding::Winnable { .. } => (Drawing::TickIcon, model.palette.chosen),
                _ => (Drawing::CloseIcon, model.palette.action),
            };
            ui.add(model.pictures.widget(icon, 24.0).tint(colour));
            // On a phone, the words are set small enough for two lines in the card's height.
            let size = if room.width() > NARROW { 18.0 } else { 14.0 };
            ui.style_mut().wrap_mode = Some(TextWrapMode::Wrap);
            ui.prose(bold(model.text.say(&finding.explain())).size(size).color(colour));
            ui.style_mut().wrap_mode = None;
            if let Finding::Winnable { par, difficulty } = finding {
                ui.add_space(8.0);
                readout(ui, model, &model.say("par"), par.to_string(), "");
                if let Some(level) = difficulty.filter(|_| room.width() > NARROW) {
                    ui.add_space(8.0);
                    let name = if room.width() > ROOMY {
                        model.text.name("level", level)
                    } else {
                        String::new()
                    };
                    readout(ui, model, &model.say("draft-difficulty"), level.to_string(), &name);
                }
            }
        });
    });
    card.bottom()
}

/// Shows the lower card, with the buttons that undo, redo, finish the maze, show its solution and
/// play it. Returns the y of the card's top edge.
pub fn actions(
    context: &Context,
    room: Rect,
    editing: &Editing,
    model: &Model,
    form: &mut Form,
) -> f32 {
    let (editor, options) = (editing.editor, form.options.clone());
    let can_play = editing
        .check
        .latest_for(editor.draft())
        .is_none_or(|verdict| matches!(verdict.finding, Finding::Winnable { .. }));
    // The editor reuses the keys of play, so Redo, for one, names the key of `Action::Retry`.
    let button = |icon, words, action, least_room: f32| {
        let button = PictureButton::new(icon, words).for_action(action, model, &options);
        button
            .with_words(room.width() > least_room)
            .at_least(if room.width() > NARROW { 52.0 } else { 44.0 }, 40.0)
    };
    let history = |ui: &mut Ui, form: &mut Form| {
        let undo = button(Drawing::UndoIcon, model.say("edit-undo"), Action::TakeBack, WIDE);
        form.ask_if(undo.show_if(editor.can_undo(), ui, model).clicked(), DraftRequest::Undo);
        let redo = button(Drawing::RedoIcon, model.say("edit-redo"), Action::Retry, WIDE);
        form.ask_if(redo.show_if(editor.can_redo(), ui, model).clicked(), DraftRequest::Redo);
    };
    // A wand could mean anything, so this button always has its words.
    let finish = |ui: &mut Ui, form: &mut Form| {
        let finish =
            button(Drawing::WandIcon, model.say("finish-it"), Action::Stairs, 0.0).show(ui, model);
        form.ask_if(finish.tip(model.say("finish-it-tip")).clicked(), DraftRequest::Finish);
    };
    let playing = |ui: &mut Ui, form: &mut Form| {
        let solution = button(Drawing::HintIcon, model.say("play-solution"), Action::Hint, WIDE);
        form.ask_if(solution.show_if(can_play, ui, model).clicked(), EditorRequest::PlaySolution);
        let play =
            button(Drawing::PlayIcon, model.say("play-it"), Action::Edit, NARROW).primary(can_play);
        form.ask_if(play.show(ui, model).clicked(), EditorRequest::Play);
    };
    let card = cards::card(context, "editor", room, Align2::CENTER_BOTTOM, model.palette, |ui| {
        let has_one_line = room.width() > ONE_LINE;
        if room.width() < NARROW {
            ui.spacing_mut().item_spacing.x = 4.0;
        }
        if !has_one_line {
            cards::line(ui, 40.0, |ui| finish(ui, form));
        }
        cards::line(ui, 40.0, |ui| {
            history(ui, form);
            if has_one_line {
                finish(ui, form);
            }
            playing(ui, form);
        });
    });
    card.top()
}
