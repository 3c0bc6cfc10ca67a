#version 460

layout(location = 0) flat in vec4 outline_color;
layout(location = 0) out vec4 color;

void main() { color = outline_color; }
