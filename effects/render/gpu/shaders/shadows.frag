#version 330 core
// A floating thing shades the bed, and hides the sky from the water that touches it.
#include "pond.glsl"

uniform float shadow_softness;
in vec2 from_centre;
flat in vec4 outline;
out vec4 rays;

float distance_outside(vec2 point) {
    float angle = outline.w, radius = outline.z;
    vec2 beyond = abs(mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * point) - outline.xy + radius;
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
}

void main() {
    float shadow = fade(-shadow_softness, shadow_softness, distance_outside(from_centre - shadow_offset));
    float nearness = fade(-shadow_softness, 1.5 * shadow_softness, distance_outside(from_centre));
    rays = vec4(0.0, shadow, nearness, 0.0);
}
