#version 330

in vec2 in_vertex;
out vec2 st;

void main() {
    st = in_vertex;
    gl_Position = vec4(in_vertex * 2.0 - 1.0, 0.0, 1.0);
}
