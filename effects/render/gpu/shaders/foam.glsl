// Foam: a white raft that opens into round holes as it thins, and leaves single bubbles behind.

uniform sampler2D foam, surf, froth;
uniform float froth_span;
uniform vec3 foam_colour;

float foam_amount(vec2 spot, vec2 place) {
    float lapping = 0.9 + 0.1 * sin(0.034 * place.x + 0.02 * place.y - 1.85 * seconds);
    float shore = texture(surf, spot).r;
    // A small island's faint surf is left out: as single bubbles it would speckle a crowded board.
    return max(texture(foam, spot).r, shore * lapping * smoothstep(0.22, 0.5, shore));
}

// At most one bubble in each square of a grid, more of them where there is more foam. Gives its whiteness.
float bubbles(vec2 place, float spacing, float amount, float pixel) {
    vec4 chance = random4(place / spacing + spacing * 7.0);
    float radius = mix(0.17, 0.42, chance.z * chance.z) * spacing;
    vec2 centre = mix(vec2(radius + pixel), vec2(spacing - radius - pixel), chance.xy);
    vec2 offset = fract(place / spacing) * spacing - centre;
    float out_by = length(offset) - radius;
    float film = 0.1 + 0.62 * smoothstep(-0.3 * radius - pixel, 0.0, out_by);
    float gleam = fade(0.12 * radius, 0.2 * radius + pixel, length(offset + 0.33 * radius));
    float present = smoothstep(0.0, 0.05, amount - 0.03 - 0.8 * chance.w);
    return present * fade(-0.5 * pixel, 0.5 * pixel, out_by) * max(film, gleam);
}

vec3 under_foam(vec3 water, vec2 place, float amount, float sunniness, float pixel) {
    float needed = 0.2 + 0.8 * textureLod(froth, place / froth_span, 0.0).r;
    float thickness = amount - needed;
    float raft = smoothstep(0.0, 0.03 + 0.1 * pixel, thickness) * mix(0.5, 0.96, smoothstep(0.0, 0.45, thickness));
    float large = bubbles(place, 9.0, 0.7 * amount, pixel);
    float small = bubbles(mat2(0.8, 0.6, -0.6, 0.8) * place, 4.0, amount, pixel);
    vec3 white = foam_colour / 255.0 * mix(vec3(0.72, 0.84, 0.9), vec3(1.0), sunniness);
    vec3 milky = mix(water, white * vec3(0.55, 0.92, 0.94), 0.5 * amount * amount);  // air under the surface
    return mix(milky, white, 1.0 - (1.0 - raft) * (1.0 - large) * (1.0 - 0.8 * small));
}
