#version 330
// The solids, shrunk to the window's size, over the sky.

uniform sampler2D sky;
uniform sampler2D solids;

in vec2 st;
out vec4 pixel;

void main() {
    vec4 solid = texture(solids, st);
    pixel = vec4(solid.rgb + texture(sky, vec2(st.x, 1.0 - st.y)).rgb * (1.0 - solid.a), 1.0);
}
