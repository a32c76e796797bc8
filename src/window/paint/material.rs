//! The material that draws [`Shapes`].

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

/// The part that needs a renderer.
pub fn render_plugin(app: &mut App) {
    // Loaded at once, unlike an embedded asset, so that the first frame can use it.
    load_internal_asset!(app, SHADER, "../../../assets/shaders/shapes.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<ShapeMaterial>::default());
}

/// Keeps the darker colour, so that a shadow never lightens fog and never doubles where walls meet.
const DARKEN: BlendState = BlendState {
    color: BlendComponent {
        src_factor: BlendFactor::One,
        dst_factor: BlendFactor::One,
        operation: BlendOperation::Min,
    },
    alpha: BlendComponent::OVER,
};

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(BlendMode)]
pub struct ShapeMaterial {
    blend: BlendMode,
    #[uniform(0)]
    darkness: LinearRgba,
    #[uniform(0)]
    lanterns: Vec4,
}

/// How a material covers what is under it. Each has its own render pipeline.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum BlendMode {
    Plain,
    Shadow,
    /// Only for polygons: it leaves out soft edges.
    Opaque,
    /// The same, lit by the lantern and fading into fog.
    Lit,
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
        // A software renderer pays for the test at every pixel.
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
            };
            fragment.entry_point = Some(entry_point.into());
            for target in fragment.targets.iter_mut().flatten() {
                target.blend = blend;
            }
        }
        Ok(())
    }
}

#[derive(Resource)]
pub struct Materials {
    plain: Handle<ShapeMaterial>,
    shadow: Handle<ShapeMaterial>,
    opaque: Handle<ShapeMaterial>,
    lit: Handle<ShapeMaterial>,
}

impl FromWorld for Materials {
    fn from_world(world: &mut World) -> Self {
        let mut materials = world.resource_mut::<Assets<ShapeMaterial>>();
        let [plain, shadow, opaque, lit] =
            [BlendMode::Plain, BlendMode::Shadow, BlendMode::Opaque, BlendMode::Lit].map(|blend| {
                materials.add(ShapeMaterial {
                    blend,
                    darkness: LinearRgba::NONE,
                    lanterns: Vec4::ZERO,
                })
            });
        Self { plain, shadow, opaque, lit }
    }
}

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

fn carry_lanterns(
    mice: Query<&Transform, Played>,
    palette: Res<Palette>,
    materials: Res<Materials>,
    mut assets: ResMut<Assets<ShapeMaterial>>,
) {
    let mut places = mice.iter().map(|mouse| mouse.translation.truncate());
    let first = places.next().unwrap_or_default();
    let wanted = (linear(palette.fog), Vec4::from((first, places.next().unwrap_or(first))));
    // Touching a material sends it to the GPU again.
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
    pub fn show(&mut self, shapes: Shapes, entity: Entity) {
        self.attach(shapes, &[(entity, self.materials.plain.clone())]);
    }

    /// For nothing but polygons.
    pub fn show_opaque(&mut self, shapes: Shapes, entity: Entity) {
        self.attach(shapes, &[(entity, self.materials.opaque.clone())]);
    }

    /// For nothing but polygons, on an entity that lies at the origin.
    pub fn show_lit(&mut self, shapes: Shapes, entity: Entity) {
        self.attach(shapes, &[(entity, self.materials.lit.clone())]);
    }

    /// The shadow is the same mesh in another material.
    pub fn show_with_shadow(&mut self, shapes: Shapes, entity: Entity, shadow: Entity) {
        self.attach(
            shapes,
            &[(entity, self.materials.plain.clone()), (shadow, self.materials.shadow.clone())],
        );
    }

    fn attach(&mut self, shapes: Shapes, places: &[(Entity, Handle<ShapeMaterial>)]) {
        let mesh = shapes.into_mesh().map(|mesh| self.meshes.add(mesh));
        for (entity, material) in places {
            let mut entity = self.commands.entity(*entity);
            match &mesh {
                // Only what is near the view exists, so there is nothing to cull.
                Some(mesh) => entity.insert((
                    Mesh2d(mesh.clone()),
                    MeshMaterial2d(material.clone()),
                    NoFrustumCulling,
                )),
                None => entity.remove::<(Mesh2d, MeshMaterial2d<ShapeMaterial>)>(),
            };
        }
    }
}
