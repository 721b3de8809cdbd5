#version 330
// A stamp is a picture that is laid flat on a rectangle: a plate, an icon or a line of text.

uniform vec4 area;  // its left, bottom, width and height, in pixels
uniform float angle;  // clockwise, in radians
uniform vec2 target_size;

in vec2 in_vertex;
out vec2 st;

void main() {
    st = in_vertex;
    vec2 turned = mat2(cos(angle), -sin(angle), sin(angle), cos(angle)) * ((in_vertex - 0.5) * area.zw);
    gl_Position = vec4((area.xy + area.zw / 2.0 + turned) / target_size * 2.0 - 1.0, 0.0, 1.0);
}
