#version 330
// One instance is one quad of scene/quads.py.

uniform mat3 to_pixels;  // a step in the game, to pixels and depth
uniform vec2 origin;
uniform vec2 target_size;
uniform float feather;  // pixels by which a quad grows, to fade out in

in vec2 in_vertex;
in vec3 corner;
in vec3 u;
in vec3 v;
in float art;
in float show;
in vec4 tint;
in vec4 light;

out vec2 st;
out vec4 colour;
flat out vec2 span;
flat out vec2 art_and_show;
flat out float slack;

// Beyond the far corner of the largest room.
const float DEPTH_RANGE = 128.0;

void main() {
    vec3 across = to_pixels * u, up = to_pixels * v;
    float area = max(abs(across.x * up.y - across.y * up.x), 1e-6);
    span = area / max(vec2(length(up.xy), length(across.xy)), 1e-6);
    // A quad seen edge on has no area, and must not gain any.
    // One that is nearly so grows less, or its sharp corners would shoot out as lines.
    vec2 edges = vec2(length(across.xy), length(up.xy));
    vec2 margin = min(span.x, span.y) < 0.2 ? vec2(0.0) : feather / max(span, edges / 4.0);
    st = in_vertex + (in_vertex * 2.0 - 1.0) * margin;

    vec3 at = to_pixels * corner + vec3(origin, 0.0) + st.x * across + st.y * up;
    gl_Position = vec4(at.xy / target_size * 2.0 - 1.0, -at.z / DEPTH_RANGE, 1.0);

    vec2 edge = in_vertex.y < 0.5 ? light.xy : light.zw;
    colour = vec4(tint.rgb * mix(edge.x, edge.y, in_vertex.x), 1.0) * tint.a;
    art_and_show = vec2(art, show);
    // The solids' depth is sampled a little off this pixel's centre, which matters on a steep face.
    vec2 slope = vec2(across.z * up.y - up.z * across.y, up.z * across.x - across.z * up.x) / area;
    slack = (DEPTH_SLACK + 0.3 * min(abs(slope.x) + abs(slope.y), 0.5)) / (2.0 * DEPTH_RANGE);
}
