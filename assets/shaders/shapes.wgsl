// Draws rounded boxes, and so capsules and discs, with edges one pixel soft at any zoom.

#import bevy_sprite::{
    mesh2d_functions::{get_world_from_local, mesh2d_position_local_to_clip},
    mesh2d_view_bindings::view,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> shadow_colour: vec4<f32>;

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
    return mix(vec4(1.0), shadow_colour, coverage(in));
}

// For polygons, which cover most of the window. Doing nothing here saves a software renderer much.
@fragment
fn opaque(in: Fragment) -> @location(0) vec4<f32> {
    return in.colour;
}
