#version 330 core
// One sprite to an instance. Lengths are pixels.

uniform vec2 target_size;
uniform float y_direction;
in vec4 source;  // left, top, width and height in the texture
in vec2 centre;
in vec4 pose;    // degrees clockwise, scale, opacity, and a margin into which the edge fades
out vec2 texel;
out float opacity;

void main() {
    vec2 corner = (vec2(gl_VertexID & 1, gl_VertexID >> 1) - 0.5) * (source.zw + pose.w);
    float angle = radians(mod(pose.x, 360.0));
    vec2 place = centre + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * corner * pose.y;
    texel = source.xy + 0.5 * source.zw + corner;
    opacity = min(pose.z, 1.0);
    gl_Position = vec4((2.0 * place / target_size - 1.0) * vec2(1.0, y_direction), 0.0, 1.0);
}
