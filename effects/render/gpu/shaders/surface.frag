#version 330 core
// The slopes of the surface: those of the simulated waves with the swell, and those of a faint breeze.
#include "pond.glsl"

uniform sampler2D heights, swell;
uniform vec4 swell_weights;
in vec2 share;
out vec4 slopes;

const int BREEZES = 12;
const float BREEZE_SLOPE = 0.0078;  // of each

// The weights of four neighbours in a cubic B-spline, and in its derivative.
vec4 spline(float t) {
    float s = 1.0 - t;
    return vec4(s * s * s, 4.0 + t * t * (3.0 * t - 6.0), 4.0 + s * s * (3.0 * s - 6.0), t * t * t) / 6.0;
}
vec4 spline_slope(float t) {
    float s = 1.0 - t;
    return vec4(-s * s, t * (3.0 * t - 4.0), s * (4.0 - 3.0 * s), t * t) / 2.0;
}

// A spline through the heights has no creases, so highlights are smooth at any size.
vec2 wave_slope(vec2 spot) {
    ivec2 cells = textureSize(heights, 0);
    vec2 at = spot * vec2(cells) - 0.5, past = fract(at);
    ivec2 first = ivec2(floor(at)) - 1;
    mat4 around;
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            around[column][row] = texelFetch(heights, clamp(first + ivec2(column, row), ivec2(0), cells - 1), 0).r;
    return vec2(dot(spline(past.y), around * spline_slope(past.x)),
                dot(spline_slope(past.y), around * spline(past.x)));
}

// Travelling sines of every heading. Too gentle to see, they focus the sun into the net on the bed.
vec2 breeze_slope(vec2 place) {
    vec2 slope = vec2(0.0);
    place += 9.0 * sin(place.yx / vec2(83.0, 97.0) + 1.3 * sin(place / 151.0));  // so that it never repeats
    for (int index = 0; index < BREEZES; index++) {
        float rank = float(index), wavelength = mix(92.0, 40.0, rank / float(BREEZES - 1));
        vec2 heading = vec2(cos(rank * GOLDEN_ANGLE), sin(rank * GOLDEN_ANGLE));
        float turns = dot(heading, place) / wavelength - fract(seconds * 1.25 / sqrt(wavelength)) + 0.37 * rank * rank;
        slope += heading * cos(TAU * turns);
    }
    return slope * BREEZE_SLOPE;
}

// The swell is so long that plain differences are smooth enough.
vec2 swell_slope(vec2 spot) {
    vec2 cell = 1.0 / vec2(textureSize(swell, 0)), right = vec2(cell.x, 0.0), down = vec2(0.0, cell.y);
    return 0.5 * vec2(dot(swell_weights, texture(swell, spot + right) - texture(swell, spot - right)),
                      dot(swell_weights, texture(swell, spot + down) - texture(swell, spot - down)));
}

void main() { slopes = vec4(wave_slope(share) + swell_slope(share), breeze_slope(place_of(share) - drift)); }
