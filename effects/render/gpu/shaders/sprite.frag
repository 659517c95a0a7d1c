#version 330 core
// A sprite's colour, in the place's light.

uniform sampler2D images;  // premultiplied
uniform vec3 light;
in vec2 texel;
in float opacity;
out vec4 colour;

void main() { colour = texture(images, texel / vec2(textureSize(images, 0))) * vec4(light / 255.0, 1.0) * opacity; }
