#version 330 core
// The sand of the bed: its broad colours, and grains as fine as the window can show.
#include "pond.glsl"

uniform sampler2D sand;
in vec2 share;
out vec4 colour;

void main() {
    vec4 fine = random4(gl_FragCoord.xy), coarse = random4(place_of(share) / 1.1);
    float grain = 0.07 * (fine.x - 0.5) + 0.07 * (coarse.x - 0.5);
    float grit = 0.16 * (step(0.985, coarse.y) - step(0.975, coarse.z));
    colour = vec4(texture(sand, share).bgr * (0.975 + grain + grit), 1.0);
}
