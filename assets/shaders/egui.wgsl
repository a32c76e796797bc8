// Stands in for bevy_egui's shader, with the same bindings and entry points.
//
// egui's colours are multiplied by alpha in gamma space, and Bevy blends in linear space. Converting
// them as they are darkens every soft edge, so this takes alpha out first. It also converts once a
// vertex and not once a pixel, which a software renderer feels.

struct Placement {
    scale: vec2<f32>,
    translation: vec2<f32>,
}

@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

struct Fragment {
    @builtin(position) position: vec4<f32>,
    @location(0) colour: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@vertex
fn vs_main(@location(0) position: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) colour: vec4<f32>) -> Fragment {
    let gamma = saturate(colour.rgb / max(colour.a, 1e-4));
    let light = select(pow((gamma + 0.055) / 1.055, vec3(2.4)), gamma / 12.92, gamma <= vec3(0.04045));
    let clip = vec4(position * placement.scale + placement.translation, 0.0, 1.0);
    return Fragment(clip, vec4(light * colour.a, colour.a), uv);
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    // Glyphs are white, already multiplied by alpha. The game's own pictures are neither, and say
    // so by coordinates from 2 to 3: see src/window/kit/pictures.rs.
    let is_picture = in.uv.x > 1.5;
    let texel = textureSample(picture, picture_sampler, in.uv - select(0.0, 2.0, is_picture));
    return in.colour * vec4(select(vec3(1.0), texel.rgb, is_picture), 1.0) * texel.a;
}
