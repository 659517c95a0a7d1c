// What every pass over the pond shares. A "place" is in design units from the window's top left corner.
// A "spot" is the same point in the pond's textures, from 0 to 1. They reach a little beyond the window.

uniform vec2 pond_corner, pond_size;
uniform float seconds;
uniform vec2 drift;          // how far the current has carried the surface
uniform vec2 shadow_offset;  // how far a shadow on the bed lies from what casts it

const float TAU = 6.2831853, GOLDEN_ANGLE = 2.39996;

vec2 place_of(vec2 spot) { return pond_corner + spot * pond_size; }
vec2 spot_of(vec2 place) { return (place - pond_corner) / pond_size; }

// 1 up to `start`, falling smoothly to 0 at `end`.
float fade(float start, float end, float value) { return 1.0 - smoothstep(start, end, value); }

// Four random numbers from 0 to 1, fixed for each square of a grid.
vec4 random4(vec2 square) {
    uvec2 whole = uvec2(ivec2(floor(square)) + 65536);
    uint bits = whole.x * 0x9E3779B1u ^ whole.y * 0x85EBCA77u;
    bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
    bits = (bits ^ bits >> 13) * 0x297A2D39u;
    return vec4(uvec4(bits ^ bits >> 16) >> uvec4(0, 8, 16, 24) & 255u) / 255.0;
}
