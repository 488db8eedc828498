#version 330 core

// Every art's rows, one after another, so that art of any shape and size fits without packing.
uniform samplerBuffer atlas;

flat in vec2 firstPixel;
flat in mat2 toArt;
flat in vec2 artStart;
flat in ivec4 artPlace;
flat in vec4 artTint;

out vec4 colour;

void main() {
    ivec2 wanted = ivec2(floor(artStart + toArt * (gl_FragCoord.xy - firstPixel)));
    ivec2 pixel = clamp(wanted, ivec2(0), artPlace.yz - 1);
    if (pixel != wanted && artPlace.w == 0)
        discard;
    colour = texelFetch(atlas, artPlace.x + pixel.y * artPlace.y + pixel.x).bgra * artTint;
}
