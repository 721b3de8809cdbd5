#version 330
// The picture's colours are premultiplied by alpha, and the tint's are not.

uniform sampler2D stamp;
uniform vec4 area;
uniform vec4 tint;
uniform float radius;  // of the corners, in pixels
uniform float top_first;  // 1 if the picture begins with its top row

in vec2 st;
out vec4 pixel;

void main() {
    // This is how far the pixel lies outside the rectangle that joins the centres of the corners.
    float beyond = length(max(abs(st - 0.5) * area.zw - (area.zw / 2.0 - radius), 0.0));
    float cover = radius > 0.0 ? clamp(radius - beyond + 0.5, 0.0, 1.0) : 1.0;
    pixel = texture(stamp, vec2(st.x, mix(st.y, 1.0 - st.y, top_first))) * vec4(tint.rgb, 1.0) * tint.a * cover;
}
