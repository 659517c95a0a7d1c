#version 330 core
// Covers the whole target.

uniform float y_direction;
out vec2 share;  // of the target's width and height, from its top left

void main() {
    share = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4((2.0 * share - 1.0) * vec2(1.0, y_direction), 0.0, 1.0);
}
