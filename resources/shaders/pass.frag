#version 330 core
// Lays a pass over the picture so far or, if it is the first, over the backdrop.

uniform sampler2D sheet;
uniform sampler2D picture;
uniform bool first;
uniform vec4 outside;
uniform vec4 inside;
uniform mat2 mapAxes; // with mapStart, from device pixels to the map's unit square
uniform vec2 mapStart;
uniform int blend;
uniform float opacity;
uniform float illumination;

out vec4 colour;

// As enum Blend.
const int Add = 1, Multiply = 2, Screen = 3, Overlay = 4, Darken = 5, Lighten = 6, ColourDodge = 7,
          ColourBurn = 8, HardLight = 9, SoftLight = 10, Difference = 11, Exclusion = 12,
          Illuminate = 13, Shade = 14;

vec3 hardLight(vec3 f, vec3 b) {
    return mix(1.0 - 2.0 * (1.0 - f) * (1.0 - b), 2.0 * f * b, step(f, vec3(0.5)));
}

vec3 softLight(vec3 f, vec3 b) {
    vec3 lifted = mix(sqrt(b), ((16.0 * b - 12.0) * b + 4.0) * b, step(b, vec3(0.25)));
    return b + (2.0 * f - 1.0) * mix(lifted - b, b * (1.0 - b), step(f, vec3(0.5)));
}

vec3 mixed(vec3 f, vec3 b) {
    switch (blend) {
    case Multiply: return f * b;
    case Screen: return f + b - f * b;
    case Overlay: return hardLight(b, f);
    case Darken: return min(f, b);
    case Lighten: return max(f, b);
    case ColourDodge: return min(b / max(1.0 - f, 1e-6), 1.0);
    case ColourBurn: return 1.0 - min((1.0 - b) / max(f, 1e-6), 1.0);
    case HardLight: return hardLight(f, b);
    case SoftLight: return softLight(f, b);
    case Difference: return abs(f - b);
    case Exclusion: return f + b - 2.0 * f * b;
    }
    return f;
}

void main() {
    vec4 front = texelFetch(sheet, ivec2(gl_FragCoord.xy), 0) * opacity;
    vec4 back = texelFetch(picture, ivec2(gl_FragCoord.xy), 0);
    if (first)
        back = floor(mapStart + mapAxes * gl_FragCoord.xy) == vec2(0.0) ? inside : outside;

    if (blend == Illuminate)
        colour = vec4(min(back.rgb * (1.0 + illumination * front.rgb), back.a), back.a);
    else if (blend == Shade)
        colour = vec4(back.rgb * (1.0 - front.a), back.a);
    else if (blend == Add || front.a == 0.0 || back.a == 0.0)
        colour = front + back;
    else
        colour = front * (1.0 - back.a) + back * (1.0 - front.a) +
                 front.a * back.a * vec4(mixed(front.rgb / front.a, back.rgb / back.a), 1.0);
}
