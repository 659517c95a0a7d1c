#version 330 core
// One floating thing to an instance: a square that holds it and its shadow.
#include "pond.glsl"

uniform float shadow_softness;
in vec4 box;    // centre and half size
in vec2 shape;  // the corners' radius, and the angle
out vec2 from_centre;
flat out vec4 outline;  // half size, radius and angle

void main() {
    float reach = length(box.zw) + length(shadow_offset) + 2.0 * shadow_softness;
    from_centre = (2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1) - 1.0) * reach;
    outline = vec4(box.zw, shape);
    gl_Position = vec4(2.0 * spot_of(box.xy + from_centre) - 1.0, 0.0, 1.0);
}
