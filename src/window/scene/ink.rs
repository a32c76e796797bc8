//! The material that draws a [`Sketch`].

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    camera::visibility::NoFrustumCulling,
    ecs::system::SystemParam,
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, BlendComponent, BlendFactor, BlendOperation, BlendState,
        RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::sketch::{self, Sketch};
use crate::window::palette::{Palette, linear};

const SHADER: Handle<Shader> = uuid_handle!("6f0c1b52-8d0e-4b0a-9a53-5c7572727931");

pub(super) fn plugin(app: &mut App) {
    // Loaded at once, unlike an embedded asset, so that the first frame can use it.
    load_internal_asset!(app, SHADER, "../../../assets/shaders/ink.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<Ink>::default());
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
#[bind_group_data(Coat)]
pub struct Ink {
    coat: Coat,
    #[uniform(0)]
    shadow_colour: LinearRgba,
}

/// How an ink covers what is under it. Each has its own render pipeline.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Coat {
    Plain,
    Shadow,
    /// Only for polygons: it leaves out soft edges.
    Opaque,
}

impl From<&Ink> for Coat {
    fn from(ink: &Ink) -> Self {
        ink.coat
    }
}

impl Material2d for Ink {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        if self.coat == Coat::Opaque { AlphaMode2d::Opaque } else { AlphaMode2d::Blend }
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let attributes: Vec<_> = (0..)
            .zip(sketch::ATTRIBUTES)
            .map(|(place, kind)| kind.at_shader_location(place))
            .collect();
        descriptor.vertex.buffers = vec![layout.0.get_layout(&attributes)?];
        if let Some(fragment) = &mut descriptor.fragment {
            let (entry_point, blend) = match key.bind_group_data {
                Coat::Plain => ("plain", Some(BlendState::ALPHA_BLENDING)),
                Coat::Shadow => ("shadow", Some(DARKEN)),
                Coat::Opaque => ("opaque", None),
            };
            fragment.entry_point = Some(entry_point.into());
            fragment.targets.iter_mut().flatten().for_each(|target| target.blend = blend);
        }
        Ok(())
    }
}

#[derive(Resource)]
pub(super) struct Inks {
    plain: Handle<Ink>,
    shadow: Handle<Ink>,
    opaque: Handle<Ink>,
}

impl FromWorld for Inks {
    fn from_world(world: &mut World) -> Self {
        let mut inks = world.resource_mut::<Assets<Ink>>();
        let [plain, shadow, opaque] = [Coat::Plain, Coat::Shadow, Coat::Opaque]
            .map(|coat| inks.add(Ink { coat, shadow_colour: LinearRgba::NONE }));
        Self { plain, shadow, opaque }
    }
}

pub(super) fn follow_palette(
    palette: Res<Palette>,
    inks: Res<Inks>,
    mut assets: ResMut<Assets<Ink>>,
) {
    if palette.is_changed()
        && let Some(mut shadow) = assets.get_mut(&inks.shadow)
    {
        shadow.shadow_colour = linear(palette.shadow);
    }
}

/// Puts sketches on entities.
#[derive(SystemParam)]
pub(super) struct Easel<'w, 's> {
    commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    inks: Res<'w, Inks>,
}

impl Easel<'_, '_> {
    pub fn show(&mut self, sketch: Sketch, entity: Entity) {
        self.hang(sketch, &[(entity, self.inks.plain.clone())]);
    }

    /// For a sketch of nothing but polygons.
    pub fn show_opaque(&mut self, sketch: Sketch, entity: Entity) {
        self.hang(sketch, &[(entity, self.inks.opaque.clone())]);
    }

    /// The shadow is the same mesh in another ink.
    pub fn show_with_shadow(&mut self, sketch: Sketch, entity: Entity, shadow: Entity) {
        self.hang(sketch, &[(entity, self.inks.plain.clone()), (shadow, self.inks.shadow.clone())]);
    }

    fn hang(&mut self, sketch: Sketch, places: &[(Entity, Handle<Ink>)]) {
        let mesh = sketch.into_mesh().map(|mesh| self.meshes.add(mesh));
        for (entity, ink) in places {
            let mut entity = self.commands.entity(*entity);
            match &mesh {
                // Only what is near the view exists, so there is nothing to cull.
                Some(mesh) => entity.insert((
                    Mesh2d(mesh.clone()),
                    MeshMaterial2d(ink.clone()),
                    NoFrustumCulling,
                )),
                None => entity.remove::<(Mesh2d, MeshMaterial2d<Ink>)>(),
            };
        }
    }
}
