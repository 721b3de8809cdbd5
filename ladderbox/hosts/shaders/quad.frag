#version 330
// Colours are premultiplied by alpha. FEATHERED and AMONG_SOLIDS are set by painter.py.

uniform sampler2DArray sprites;

in vec2 st;
in vec4 colour;
flat in vec2 span;
flat in vec2 art_and_show;
flat in float slack;

out vec4 pixel;

#if AMONG_SOLIDS
uniform sampler2D solids;
uniform float oversample;
uniform bool solids_upside_down;

// How much of this pixel the quad's Show lets through. Two samples soften the solids' edges.
float shown() {
    ivec2 first = ivec2(floor(gl_FragCoord.xy) * oversample);
    if (solids_upside_down) first.y = textureSize(solids, 0).y - int(oversample) - first.y;
    ivec2 last = first + int(oversample) - 1;
    vec2 nearer_by = vec2(texelFetch(solids, first, 0).r, texelFetch(solids, last, 0).r) - gl_FragCoord.z;
    vec2 in_front = step(-slack, nearer_by);
    float show = art_and_show.y;
    vec2 passed = show == 0.0 ? in_front
        : show == 1.0 ? 1.0 - in_front
        : show == 2.0 ? step(abs(nearer_by), vec2(slack))
        : vec2(1.0);
    return (passed.x + passed.y) / 2.0;
}
#endif

void main() {
    pixel = texture(sprites, vec3(st.x, 1.0 - st.y, art_and_show.x)) * colour;
#if FEATHERED
    // Solid up to its true edge, so that no seam opens between the faces of a cube.
    vec2 cover = clamp(min(st, 1.0 - st) * span + 0.9, 0.0, 1.0);
    pixel *= cover.x * cover.y;
#endif
#if AMONG_SOLIDS
    pixel *= shown();
#endif
}
