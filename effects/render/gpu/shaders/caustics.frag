#version 330 core
// Light that is spread over more of the bed is dimmer. Where the mesh folds, its layers add up.

in float spread;
out vec4 rays;

const float TIGHTEST = 0.16;  // the sun is a disc, so no focus is perfect

void main() { rays = vec4(1.0 / max(abs(spread), TIGHTEST), 0.0, 0.0, 0.0); }
