#version 330 core
// The water as it is seen: the lit bed through the surface, and the sky and the sun off it.
#include "pond.glsl"

uniform sampler2D heights, slopes, light, basin, boughs, clouds, submerged, paving;
uniform vec4 paving_box;
uniform sampler2D bed, sheen, old_bed, old_sheen;
uniform float crossed;  // how far the place has changed from the old to the new
uniform float submerged_bend, submerged_shadow, sheen_under_board;
uniform vec2 window_size;
uniform vec3 absorption, deep_colour, shade_loss, sunlight, glow;
uniform vec3 sun_colour, sky_colour, cloud_colour, foliage_colour;
uniform float cloudiness, sunshine;
in vec2 share;
out vec4 colour;

const float BEND = 30.0;            // design units that a slope of 1 moves the deepest bed
const float HIGH_WAVE = 6.0;        // design units: a wave this high lets through half the most light
const float BOUGH_HEIGHT = 48.0;    // design units that a slope of 1 moves the mirrored boughs
const float SHEEN_HEIGHT = 70.0;    // the same for the sheen
const float CLOUD_HEIGHT = 300.0;   // the same for the clouds
const float CLOUD_SPAN = 2300.0;    // design units after which the clouds repeat
const float LEVEL_MIRROR = 0.03, STEEP_MIRROR = 0.36;  // shares of the sky's light that are reflected
const float BOUGH_MIRROR = 0.42;     // how much of the bed their image covers
const float SUN_SLOPE = 0.29;       // of a face that mirrors the sun. Any less puts white blots on calm water.

vec3 linear(vec3 shown) { return shown * shown; }
vec3 shown(vec3 linear) { return sqrt(linear); }

vec3 crossing(sampler2D old, sampler2D new, vec2 spot) {
    vec3 colour = texture(new, spot).rgb;
    return crossed < 1.0 ? mix(texture(old, spot).rgb, colour, crossed) : colour;
}

// A board's flagstones, on which the light plays too.
vec3 paved(vec3 below, vec2 spot, vec4 lit) {
    vec4 stone = texture(paving, (place_of(spot) - paving_box.xy) / paving_box.zw).bgra;
    float sunlit = 1.0 + 0.22 * (min(lit.r, 3.0) - 1.0) * (0.4 + 0.6 * sunshine) - 0.4 * min(lit.g, 1.0);
    return below * (1.0 - stone.a) + stone.rgb * sunlit;
}

// Fish, and their soft shadows on the bed.
vec3 with_swimmers(vec3 below, vec2 spot, vec2 on_bed, vec2 slope, float sunlit) {
    vec2 caster = on_bed - shadow_offset / pond_size, blur = 1.8 / pond_size;
    float shadow = 0.0;
    for (int corner = 0; corner < 4; corner++)
        shadow += 0.25 * texture(submerged, caster + blur * (2.0 * vec2(corner & 1, corner >> 1) - 1.0)).a;
    vec4 fish = texture(submerged, spot + slope / (1.0 + length(slope)) * submerged_bend / pond_size);
    return below * (1.0 - submerged_shadow * shadow) * (1.0 - fish.a) + fish.rgb * (0.94 + 0.08 * sunshine * sunlit);
}

// Red is absorbed first, and blue-green is scattered back.
vec3 through_water(vec3 ground, vec4 lit, float depth, float shade, float sun) {
    float shadow = min(lit.g, 1.0);
    shade = max(shade, 0.66 * shadow);
    vec3 wet = ground * 0.98 * exp(-absorption * (depth + 0.04)) * (1.0 - shade_loss * shade);
    vec3 haze = deep_colour / 255.0 * (1.0 - exp(-2.0 * (depth + 0.2))) * (1.0 - 0.32 * shade);
    float focus = mix(lit.r, lit.a, 0.25) - 0.7;
    vec3 caustic = (2.0 * wet + sunlight / 255.0) * focus / (abs(focus) + 3.2) * 1.45;
    return wet + haze + caustic * sun * sunshine * (1.0 - shadow);
}

// The sky that a face mirrors, in linear light. Steep faces see past the clouds, or they would look like foil.
vec3 sky(vec2 place, vec2 slope, vec2 sunward) {
    vec2 far = place - CLOUD_HEIGHT * slope - seconds * vec2(5.0, 1.5);
    float cloud = smoothstep(0.0, 0.8, texture(clouds, far / CLOUD_SPAN).r + 3.0 * cloudiness - 1.6);
    cloud = mix(cloud, 0.4, smoothstep(0.12, 0.35, length(slope)));
    float sun_side = smoothstep(-0.25, 0.3, dot(-slope, sunward));
    float halo = fade(0.0, 0.24, distance(-slope, SUN_SLOPE * sunward));
    vec3 blue = linear(mix(sky_colour, cloud_colour, cloud * sun_side) / 255.0);
    vec3 open = blue * (0.7 + 0.8 * cloud) * mix(0.55, 1.5, sun_side) + linear(sun_colour / 255.0) * halo * halo * 0.7;
    // The steepest mirror the dark banks, which splits the light on a ring into the thin lines of glass.
    return mix(open, 1.5 * linear(deep_colour / 255.0), 0.85 * smoothstep(0.3, 0.56, length(slope)));
}

// How much of that sky the overhanging trees hide.
float leaves(vec2 place, vec2 slope) {
    vec2 rustle = 2.5 * sin(seconds * vec2(0.9, 0.7) + place.yx / 90.0);
    float gentle = fade(0.1, 0.32, length(slope));  // on a steep ring they would be mere specks
    return gentle * texture(boughs, spot_of(place - BOUGH_HEIGHT * slope + rustle)).r;
}

// Fresnel's law, much exaggerated: seen from straight above, real water would mirror almost nothing.
float mirroring(vec2 slope) { return mix(LEVEL_MIRROR, STEEP_MIRROR, smoothstep(0.0, 0.5, length(slope))); }

// The sun's own image. It is widened and dimmed where it would be narrower than a pixel, and flicker.
float sun_glint(vec2 slope, vec2 sunward) {
    float width = 0.03, widened = width + 0.6 * length(fwidth(slope));
    float miss = distance(-slope, SUN_SLOPE * sunward) / widened;
    return exp(-miss * miss) * width / widened;
}

// How sharply the waves curve downwards. Unlike the slope, it tells a ripple from a long wave.
float crest_at(vec2 spot) {
    vec2 near = 1.5 / pond_size;
    return texture(slopes, spot - vec2(near.x, 0.0)).x - texture(slopes, spot + vec2(near.x, 0.0)).x
         + texture(slopes, spot - vec2(0.0, near.y)).y - texture(slopes, spot + vec2(0.0, near.y)).y;
}

// A ripple's crest and its sunny side catch the bright part of the sky, which shows it in the dullest place.
float crest_light(float crest, vec2 slope, vec2 sunward) {
    float catching = max(crest + 0.3 * dot(-slope, sunward) - 0.04, 0.0);
    return mix(0.24, 0.17, sunshine) * catching / (catching + 0.22);
}

// Disturbed water glows along its crests.
float glowing(float curve, vec2 slope) {
    float crest = max(curve - 0.05, 0.0);
    return crest / (crest + 0.35) * fade(0.05, 0.4, length(slope)) * 1.3 + 0.03 * smoothstep(0.1, 0.4, length(slope));
}

// Leaves all but the brightest alone, and rounds those off towards white.
vec3 tone_mapped(vec3 radiance) {
    vec3 over = max(radiance - 0.6, 0.0);
    return shown(radiance - over + 0.4 * (1.0 - exp(-over / 0.4)));
}

void main() {
    vec2 place = share * window_size, spot = spot_of(place), sunward = -normalize(shadow_offset);
    vec4 surface = texture(slopes, spot), ground = texture(basin, spot);
    float depth = ground.r, pool = ground.a;
    vec2 slope = surface.xy + surface.zw;
    slope *= inversesqrt(1.0 + 2.0 * dot(slope, slope));  // the simulation's waves never break, as real ones would

    vec2 bent = spot + slope / (1.0 + length(slope)) * BEND * (0.25 + 0.75 * depth) / pond_size;
    vec2 lighting = texture(basin, bent).gb;
    vec4 lit = texture(light, bent);
    vec3 below = through_water(crossing(old_bed, bed, bent), lit, depth, lighting.x, lighting.y);
    vec3 mirrored = crossing(old_sheen, sheen, spot + SHEEN_HEIGHT * slope / pond_size).bgr;
    below += mirrored * mix(1.0, sheen_under_board, pool);
    below = paved(below, bent, lit);
    below = with_swimmers(below, spot, bent, slope, lit.a);
    below *= 1.0 - 0.85 * clamp(dot(slope, sunward), -0.2, 0.4);  // a face turned from the sun lets in less
    float crest = crest_at(spot), height = texture(heights, spot).r * pond_size.x / float(textureSize(heights, 0).x);
    below *= 1.0 + 0.6 * height / (abs(height) + HIGH_WAVE);  // light shines through a high wave
    below *= 1.0 + 0.5 * crest / (abs(crest) + 0.3);  // a crest gathers light, and a trough spreads it

    float hidden = leaves(place, slope), touched = min(texture(light, spot).b, 1.0);
    float open_sky = (1.0 - hidden) * (1.0 - touched), mirror = mirroring(slope);
    vec3 radiance = linear(max(below, 0.0)) * (1.0 - mirror) * (1.0 - 0.4 * touched);
    radiance = mix(radiance, linear(foliage_colour / 255.0), BOUGH_MIRROR * hidden);
    radiance += sky(place, slope, sunward) * mirror * open_sky;
    radiance += linear(cloud_colour / 255.0) * crest_light(crest, surface.xy, sunward) * open_sky;
    radiance += linear(sun_colour / 255.0) * 3.0 * sun_glint(slope, sunward) * sqrt(sunshine) * open_sky;
    if (glow != vec3(0.0)) radiance += linear(glow / 255.0) * glowing(crest, slope);
    vec3 seen = tone_mapped(radiance);
    float dither = (random4(gl_FragCoord.xy).x - 0.5) / 255.0;
    colour = vec4(seen + dither, 1.0);
}
