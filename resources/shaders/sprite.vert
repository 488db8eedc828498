#version 330 core
// One instance is one sprite, cut to whole device pixels. Rows count down the picture.

layout(location = 0) in ivec4 pixels; // left, top, right, bottom
layout(location = 1) in vec4 axes;    // art pixels for a device pixel right, and for one down
layout(location = 2) in vec2 start;   // where the middle of the first device pixel is in the art
layout(location = 3) in ivec4 art;    // first pixel in the atlas, width, height, whether upright
layout(location = 4) in vec4 tint;

uniform vec2 size;

flat out vec2 firstPixel;
flat out mat2 toArt;
flat out vec2 artStart;
flat out ivec4 artPlace;
flat out vec4 artTint;

void main() {
    vec2 corner = mix(vec2(pixels.xy), vec2(pixels.zw), vec2(gl_VertexID & 1, gl_VertexID >> 1));
    gl_Position = vec4(corner / size * 2.0 - 1.0, 0.0, 1.0);
    firstPixel = vec2(pixels.xy) + 0.5;
    toArt = mat2(axes.xy, axes.zw);
    artStart = start;
    artPlace = art;
    artTint = tint.bgra;
}
