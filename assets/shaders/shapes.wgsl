// Draws rounded boxes, and so capsules and discs, with edges one pixel soft at any zoom.

#import bevy_sprite::{
    mesh2d_functions::{get_world_from_local, mesh2d_position_local_to_clip},
    mesh2d_view_bindings::view,
}

struct Material {
    // A shadow's colour, or the fog's.
    darkness: vec4<f32>,
    // Where each of two mice is. One alone carries both.
    lanterns: vec4<f32>,
    // Its size in pixels, in x and y.
    window: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> material: Material;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var room_picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var room_sampler: sampler;

// In cells.
const LANTERN_REACH: f32 = 4.5;
// What it adds to each colour of the floor right under it, as a multiple.
const LANTERN_LIGHT: vec3<f32> = vec3(4.6, 2.7, 0.5);

struct Vertex {
    @builtin(instance_index) instance_index: u32,
    @location(0) position: vec3<f32>,
    // From the middle of the box, along its own axes.
    @location(1) offset: vec2<f32>,
    // Half the size of the box's square core, and the radius that rounds it.
    @location(2) box: vec3<f32>,
    @location(3) colour: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    // As in a vertex, but in pixels.
    @location(0) offset: vec2<f32>,
    @location(1) @interpolate(flat) box: vec3<f32>,
    @location(2) @interpolate(flat) colour: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let position = mesh2d_position_local_to_clip(get_world_from_local(in.instance_index), vec4(in.position, 1.0));
    // From the camera, and not from a derivative: that is inexact, and would round a width that
    // lies half way differently from one pixel to the next.
    let pixels_a_cell = view.clip_from_view[0][0] * view.viewport.z / 2.0;
    let box = in.box * pixels_a_cell;
    // Lines a whole number of pixels wide are sharp, and show no lump where two overlap.
    let is_line = box.y == 0.0 && box.z > 1.0;
    let radius = select(box.z, round(box.z + 0.01), is_line);
    return Fragment(position, in.offset * pixels_a_cell, vec3(box.xy, radius), in.colour);
}

// How much of the pixel the box covers.
fn coverage(in: Fragment) -> f32 {
    return saturate(0.5 + in.box.z - length(max(abs(in.offset) - in.box.xy, vec2(0.0))));
}

@fragment
fn plain(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(in.colour.rgb, in.colour.a * coverage(in));
}

// Blended by keeping the darker colour, so white leaves a pixel as it is.
@fragment
fn shadow(in: Fragment) -> @location(0) vec4<f32> {
    return mix(vec4(1.0), material.darkness, coverage(in));
}

// For polygons, which cover most of the window. Doing nothing here saves a software renderer much.
@fragment
fn opaque(in: Fragment) -> @location(0) vec4<f32> {
    return in.colour;
}

// The room was painted once, and is only copied here.
@fragment
fn room(in: Fragment) -> @location(0) vec4<f32> {
    return textureSampleLevel(room_picture, room_sampler, in.position.xy / material.window.xy, 0.0);
}

struct LitFragment {
    @builtin(position) position: vec4<f32>,
    // From each lantern, in shares of its reach.
    @location(0) offsets: vec4<f32>,
    // From 0 to 1.
    @location(1) fog: f32,
    @location(2) @interpolate(flat) colour: vec4<f32>,
}

@vertex
fn lit_vertex(in: Vertex) -> LitFragment {
    let position = mesh2d_position_local_to_clip(get_world_from_local(in.instance_index), vec4(in.position, 1.0));
    return LitFragment(position, (in.position.xyxy - material.lanterns) / LANTERN_REACH, in.offset.x, in.colour);
}

// Floors in fog. Lighting them here costs far less than laying darkness over the whole window.
@fragment
fn lit(in: LitFragment) -> @location(0) vec4<f32> {
    let near = saturate(1.0 - min(dot(in.offsets.xy, in.offsets.xy), dot(in.offsets.zw, in.offsets.zw)));
    let seen = 1.0 - in.fog * in.fog;
    let colour = in.colour.rgb * (1.0 + LANTERN_LIGHT * near * near * near);
    return vec4(mix(material.darkness.rgb, colour, seen * seen), 1.0);
}
