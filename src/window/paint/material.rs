//! The custom 2D material that draws meshes built from [`Shapes`], and [`MeshWriter`], which puts
//! such meshes on entities. The shader is `assets/shaders/shapes.wgsl`.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    camera::visibility::NoFrustumCulling,
    ecs::system::SystemParam,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendComponent, BlendFactor, BlendOperation, BlendState, CompareFunction,
        RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{
    order::Painting,
    shapes::{self, Shapes},
};
use crate::{
    game::{level::ShownMaze, player::Played},
    window::theme::palette::{Lighting, Palette, linear},
};

const SHADER: Handle<Shader> = uuid_handle!("6f0c1b52-8d0e-4b0a-9a53-5c7572727931");

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Materials>();
    app.add_systems(Update, follow_palette.in_set(Painting::Prepare));
    app.add_systems(Update, carry_lanterns.in_set(Painting::Marks));
}

/// Registers the shader and the material. It is a separate plugin because it needs a renderer,
/// which the tests do not have.
pub fn render_plugin(app: &mut App) {
    // This macro loads the shader at once, unlike `embedded_asset!`, so the first frame can use it.
    load_internal_asset!(app, SHADER, "../../../assets/shaders/shapes.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<ShapeMaterial>::default());
}

/// A blend that keeps the darker colour, so that a shadow never lightens fog and never doubles
/// where walls meet.
const DARKEN: BlendState = BlendState {
    color: BlendComponent {
        src_factor: BlendFactor::One,
        dst_factor: BlendFactor::One,
        operation: BlendOperation::Min,
    },
    alpha: BlendComponent::OVER,
};

/// The material of every mesh of shapes. Its uniform fields reach the shader as one struct.
#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(BlendMode)]
pub struct ShapeMaterial {
    blend: BlendMode,
    /// The colour of the shadow in [`BlendMode::Shadow`], or of the fog in [`BlendMode::Lit`].
    #[uniform(0)]
    darkness: LinearRgba,
    /// The world positions of two lanterns, as (x, y, x, y). A lone mouse carries both.
    #[uniform(0)]
    lanterns: Vec4,
    /// The size of the window in physical pixels, over which [`BlendMode::Room`] spreads its picture.
    #[uniform(0)]
    window: Vec4,
    #[texture(1)]
    #[sampler(2)]
    room: Option<Handle<Image>>,
}

/// How a material covers what is under it. Each mode has its own render pipeline.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum BlendMode {
    /// Alpha blending, with soft edges.
    Plain,
    /// Darkens what is under it to the shadow's colour.
    Shadow,
    /// No blending, which is cheapest. It suits only polygons, since it cannot draw soft edges.
    Opaque,
    /// Opaque polygons that are lit by the mouse's lantern and fade into fog.
    Lit,
    /// Opaque polygons that show the picture of the room, which stays put in the window.
    Room,
}

impl From<&ShapeMaterial> for BlendMode {
    fn from(material: &ShapeMaterial) -> Self {
        material.blend
    }
}

impl Material2d for ShapeMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    /// Even polygons are drawn from back to front, so that nothing needs the depth buffer.
    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    /// Sets up the render pipeline for one blend mode: its vertex layout, shader entry points and
    /// blending.
    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let attributes: Vec<_> = (0..)
            .zip(shapes::ATTRIBUTES)
            .map(|(place, kind)| kind.at_shader_location(place))
            .collect();
        descriptor.vertex.buffers = vec![layout.0.get_layout(&attributes)?];
        // The depth test is not needed, and a software renderer would pay for it at every pixel.
        if let Some(depth) = &mut descriptor.depth_stencil {
            depth.depth_compare = Some(CompareFunction::Always);
        }
        let is_lit = key.bind_group_data == BlendMode::Lit;
        descriptor.vertex.entry_point = Some(if is_lit { "lit_vertex" } else { "vertex" }.into());
        if let Some(fragment) = &mut descriptor.fragment {
            let (entry_point, blend) = match key.bind_group_data {
                BlendMode::Plain => ("plain", Some(BlendState::ALPHA_BLENDING)),
                BlendMode::Shadow => ("shadow", Some(DARKEN)),
                BlendMode::Opaque => ("opaque", None),
                BlendMode::Lit => ("lit", None),
                BlendMode::Room => ("room", None),
            };
            fragment.entry_point = Some(entry_point.into());
            for target in fragment.targets.iter_mut().flatten() {
                target.blend = blend;
            }
        }
        Ok(())
    }
}

/// One shared material for each blend mode.
#[derive(Resource)]
pub struct Materials {
    plain: Handle<ShapeMaterial>,
    shadow: Handle<ShapeMaterial>,
    opaque: Handle<ShapeMaterial>,
    lit: Handle<ShapeMaterial>,
    room: Handle<ShapeMaterial>,
}

impl FromWorld for Materials {
    fn from_world(world: &mut World) -> Self {
        let mut materials = world.resource_mut::<Assets<ShapeMaterial>>();
        let [plain, shadow, opaque, lit, room] = [
            BlendMode::Plain,
            BlendMode::Shadow,
            BlendMode::Opaque,
            BlendMode::Lit,
            BlendMode::Room,
        ]
        .map(|blend| {
            materials.add(ShapeMaterial {
                blend,
                darkness: LinearRgba::NONE,
                lanterns: Vec4::ZERO,
                window: Vec4::ONE,
                room: None,
            })
        });
        Self { plain, shadow, opaque, lit, room }
    }
}

impl Materials {
    /// Gives the room's material a new picture, to spread over a window of this many physical pixels.
    pub fn set_room(
        &self,
        picture: Handle<Image>,
        window: Vec2,
        assets: &mut Assets<ShapeMaterial>,
    ) {
        if let Some(mut material) = assets.get_mut(&self.room) {
            (material.room, material.window) = (Some(picture), window.extend(0.0).extend(0.0));
        }
    }
}

/// Keeps the colour of shadows in step with the palette and the maze.
fn follow_palette(
    (palette, maze): (Res<Palette>, ShownMaze),
    materials: Res<Materials>,
    mut assets: ResMut<Assets<ShapeMaterial>>,
) {
    if (palette.is_changed() || maze.is_changed())
        && let Some(mut shadow) = assets.get_mut(&materials.shadow)
    {
        // The usual shadow is warm, and would turn ice green.
        let is_cold = maze.ice().next().is_some() && !palette.has_dark_floor();
        shadow.darkness = linear(if is_cold {
            palette.ice.lerp_to_gamma(palette.old_trail, 0.3)
        } else {
            palette.shadow
        });
    }
}

/// In fog, tells the lit material where the mice are, so that the light follows them.
fn carry_lanterns(
    mice: Query<&Transform, Played>,
    palette: Res<Palette>,
    materials: Res<Materials>,
    mut assets: ResMut<Assets<ShapeMaterial>>,
) {
    let mut places = mice.iter().map(|mouse| mouse.translation.truncate());
    let first = places.next().unwrap_or_default();
    let wanted = (linear(palette.fog), Vec4::from((first, places.next().unwrap_or(first))));
    // Borrowing a material mutably sends it to the GPU again, so first check that it has changed.
    if palette.lighting == Lighting::Lantern
        && assets.get(&materials.lit).is_some_and(|lit| (lit.darkness, lit.lanterns) != wanted)
        && let Some(mut lit) = assets.get_mut(&materials.lit)
    {
        (lit.darkness, lit.lanterns) = wanted;
    }
}

/// Turns shapes into meshes, and puts those on entities.
#[derive(SystemParam)]
pub struct MeshWriter<'w, 's> {
    commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: Res<'w, Materials>,
}

impl MeshWriter<'_, '_> {
    /// Replaces the entity's mesh with these shapes, or removes it if there are none.
    pub fn show(&mut self, shapes: Shapes, entity: Entity) {
        self.attach(shapes, entity, self.materials.plain.clone());
    }

    /// Shows shapes without blending, which is cheaper. They must all be polygons.
    pub fn show_opaque(&mut self, shapes: Shapes, entity: Entity) {
        self.attach(shapes, entity, self.materials.opaque.clone());
    }

    /// Shows shapes by lantern light. They must all be polygons, and the entity must lie at the
    /// origin, since the shader takes their vertices for world positions.
    pub fn show_lit(&mut self, shapes: Shapes, entity: Entity) {
        self.attach(shapes, entity, self.materials.lit.clone());
    }

    /// Shows the shapes' shadow, and not the shapes.
    pub fn show_shadow(&mut self, shapes: Shapes, entity: Entity) {
        self.attach(shapes, entity, self.materials.shadow.clone());
    }

    /// Shows the room through these shapes, which must all be polygons.
    pub fn show_room(&mut self, shapes: Shapes, entity: Entity) {
        self.attach(shapes, entity, self.materials.room.clone());
    }

    fn attach(&mut self, shapes: Shapes, entity: Entity, material: Handle<ShapeMaterial>) {
        let mut entity = self.commands.entity(entity);
        match shapes.into_mesh() {
            // Only what is near the view exists, so there is nothing to cull.
            Some(mesh) => entity.insert((
                Mesh2d(self.meshes.add(mesh)),
                MeshMaterial2d(material),
                NoFrustumCulling,
            )),
            None => entity.remove::<(Mesh2d, MeshMaterial2d<ShapeMaterial>)>(),
        };
    }
}
