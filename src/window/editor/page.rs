//! The editor's page of the panel: the tools, and the shape, size and name of the draft, which is
//! the maze that is being drawn.

use bevy_egui::egui::{Key, Ui, Vec2};

use crate::{
    art::{Drawing, look},
    game::editor::{DraftRequest, EditorRequest, LibraryRequest, NamedMaze, PenRequest, Tool},
    maze::{Shape, Size, draft::Draft},
    window::kit::{
        buttons::PictureButton,
        form::Form,
        model::{Editing, Model},
        navigation::Overlay,
        prose::Tip,
        widgets::{self, with_key},
    },
};

const TOOLS_A_ROW: usize = 4;
/// The sliders for the size stop at this value. A larger size has to be typed.
const USUAL_SIDE: u32 = 32;

pub fn show(ui: &mut Ui, editing: &Editing, model: &Model, form: &mut Form) {
    // A phone has the tools in its toolbar instead.
    if !model.arrangement.is_phone() {
        ui.scope(|ui| tools(ui, editing, model, form));
    }
    grid(ui, editing, model, form);
    name(ui, editing, model, form);
}

fn picture_of(tool: Tool) -> Drawing {
    match tool {
        Tool::Wall => Drawing::WallIcon,
        Tool::Route => Drawing::RouteIcon,
        Tool::Solid => Drawing::SolidIcon,
        Tool::Eraser => Drawing::EraserIcon,
        Tool::Start => Drawing::MOUSE,
        Tool::Cheese => Drawing::Cheese,
        Tool::Crumb => Drawing::Crumb,
        Tool::Piece(kind) => look::icon(kind),
        Tool::Key => Drawing::KeyCircle,
    }
}

fn tools(ui: &mut Ui, editing: &Editing, model: &Model, form: &mut Form) {
    ui.spacing_mut().item_spacing = [4.0, 4.0].into();
    for row in Tool::all().chunks(TOOLS_A_ROW) {
        ui.columns(TOOLS_A_ROW, |columns| {
            for (ui, &tool) in columns.iter_mut().zip(row) {
                fade_if_unsuited(ui, tool, editing);
                let name = model.text.name("tool", tool.name());
                let button = widgets::tab(
                    ui,
                    model,
                    picture_of(tool),
                    name.clone(),
                    tool == editing.pen.tool,
                )
                .tip(with_key(name, tool.shortcut()));
                form.ask_if(button.clicked(), PenRequest::Choose(tool));
            }
        });
    }
}

/// Makes a tool faint if it cannot be used on this draft. It can still be pressed, and then says why,
/// since a finger gets no tooltip.
fn fade_if_unsuited(ui: &mut Ui, tool: Tool, editing: &Editing) {
    if !tool.suits(editing.editor.draft().maze()) {
        ui.multiply_opacity(0.4);
    }
}

/// Shows a button with only a picture for each of `tools`, for a phone's toolbar.
pub fn tool_buttons(
    ui: &mut Ui,
    tools: &[Tool],
    size: Vec2,
    editing: &Editing,
    model: &Model,
    form: &mut Form,
) {
    for &tool in tools {
        let button = PictureButton::new(picture_of(tool), model.text.name("tool", tool.name()));
        let button = button.only_picture(size).chosen(tool == editing.pen.tool);
        let shown = ui.scope(|ui| {
            fade_if_unsuited(ui, tool, editing);
            button.show(ui, model)
        });
        form.ask_if(shown.inner.clicked(), PenRequest::Choose(tool));
    }
}

/// Shows the controls for the draft's shape and size. Choosing another shape starts a blank draft.
fn grid(ui: &mut Ui, editing: &Editing, model: &Model, form: &mut Form) {
    let grid = editing.editor.draft().maze().grid();
    let (shape, Size { width, height }) = (grid.shape(), grid.size());
    let name = |shape: &Shape| model.text.name("shape", shape);
    let other =
        widgets::menu(ui, model.say("shape"), &shape, Shape::ALL.iter().copied(), name, |_| true);
    form.ask(other.map(EditorRequest::Blank));
    let side = |ui: &mut Ui, title, value| {
        widgets::number(ui, model.palette, title, value, Draft::sides(shape), USUAL_SIDE)
    };
    let size = match shape {
        Shape::Circle => side(ui, model.say("rings"), width).map(|rings| Size::new(rings, rings)),
        _ => {
            let shown = ui.scope(|ui| {
                ui.spacing_mut().item_spacing.x = 18.0;
                ui.columns_const(|[left, right]| {
                    let wider =
                        side(left, model.say("width"), width).map(|width| Size::new(width, height));
                    wider.or(side(right, model.say("height"), height)
                        .map(|height| Size::new(width, height)))
                })
            });
            shown.inner
        }
    };
    form.ask(size.map(DraftRequest::Resize));
}

/// Shows the field for the draft's name. Enter in it keeps the draft in "My mazes".
fn name(ui: &mut Ui, editing: &Editing, model: &Model, form: &mut Form) {
    let mut name = editing.editor.drawing().name.clone();
    let field = widgets::limited_field(
        ui,
        model.say("maze-name"),
        &mut name,
        model.say("my-maze"),
        NamedMaze::LONGEST_NAME,
    );
    if field.changed() {
        form.ask(Some(DraftRequest::Name(name)));
    }
    if field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        form.ask(Some(LibraryRequest::Keep));
    }
}

/// Shows the buttons at the foot of the panel, which keep the draft, open "My mazes" and clear the
/// draft.
pub fn foot(ui: &mut Ui, editing: &Editing, model: &Model, form: &mut Form) {
    let button = PictureButton::new(Drawing::TickIcon, model.say("keep")).at_least(0.0, 40.0);
    if button.show_wide(ui, model).clicked() {
        form.ask(Some(LibraryRequest::Keep));
    }
    ui.columns_const(|[left, right]| {
        let width = left.available_width();
        let button =
            PictureButton::new(Drawing::FolderIcon, model.say("my-mazes")).within(width, left);
        if button.at_least(width, 36.0).show(left, model).clicked() {
            form.navigation.overlay = Some(Overlay::Library);
        }
        if PictureButton::new(Drawing::BinIcon, model.say("blank"))
            .show_wide(right, model)
            .clicked()
        {
            form.ask(Some(EditorRequest::Blank(editing.editor.draft().maze().grid().shape())));
        }
    });
}
