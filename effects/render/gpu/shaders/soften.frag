#version 330 core
// Blurs the rays twice: slightly, for the light itself, and widely, for its glow in the water.
#include "pond.glsl"

uniform sampler2D rays;
in vec2 share;
out vec4 light;  // sunlight, shadow, nearness to a floating thing, glow

const int TAPS = 8;
const float SLIGHT = 1.4, WIDE = 5.0;  // design units

void main() {
    light = vec4(0.0);
    for (int tap = 0; tap < TAPS; tap++) {
        float angle = GOLDEN_ANGLE * float(tap), radius = sqrt((float(tap) + 0.5) / float(TAPS));
        vec2 aside = radius * vec2(cos(angle), sin(angle)) / pond_size;
        light += vec4(texture(rays, share + SLIGHT * aside).rgb, min(texture(rays, share - WIDE * aside).r, 2.5));
    }
    light /= float(TAPS);
}
