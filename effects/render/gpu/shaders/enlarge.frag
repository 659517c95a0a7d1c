#version 330 core
// Stretches water that was drawn at a lower resolution over the window.

uniform sampler2D picture;
in vec2 share;
out vec4 colour;

void main() { colour = texture(picture, share); }
