#version 460

layout(binding = 8) uniform sampler2DArray overlay;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

void main() { color = textureLod(overlay, vec3(uv, 0), 0); }
