#version 330 core
// A mesh of sun rays, a row to an instance. Each corner moves to where its ray meets the bed.
#include "pond.glsl"

uniform sampler2D slopes;
uniform vec2 mesh;  // squares across and down
out float spread;   // the area of the bed that a unit of the surface lights

// Design units that a ray is thrown by a slope of 1. Steep rings would fold into noise at the breeze's.
const float WAVE_THROW = 38.0, BREEZE_THROW = 345.0;
const float EDGE = 22.0;  // design units over which the throw dies away, so that no light leaves the pond

vec2 landing(vec2 spot) {
    vec2 waves = textureLod(slopes, spot - shadow_offset / pond_size, 0.0).xy;
    vec2 breeze = textureLod(slopes, spot, 0.0).zw;
    vec2 thrown = WAVE_THROW * waves / (1.0 + 4.0 * length(waves)) + BREEZE_THROW * breeze;
    vec2 inside = smoothstep(0.0, EDGE, min(spot, 1.0 - spot) * pond_size);
    return spot + thrown * inside / pond_size;
}

void main() {
    vec2 spot = vec2(gl_VertexID >> 1, gl_InstanceID + (gl_VertexID & 1)) / mesh;
    // Measured at the corners and not for each triangle, which would show the mesh as jagged light.
    vec2 right = vec2(0.5 / mesh.x, 0.0), down = vec2(0.0, 0.5 / mesh.y);
    mat2 stretch = mat2(landing(spot + right) - landing(spot - right), landing(spot + down) - landing(spot - down));
    spread = determinant(stretch) * mesh.x * mesh.y;
    gl_Position = vec4(2.0 * landing(spot) - 1.0, 0.0, 1.0);
}
