#version 330 core
// Shows the picture, whose rows count down, on a target whose rows count up.

uniform sampler2D picture;

out vec4 colour;

void main() {
    int lastRow = textureSize(picture, 0).y - 1;
    colour = texelFetch(picture, ivec2(gl_FragCoord.x, lastRow - int(gl_FragCoord.y)), 0);
}
