"""What to draw and in what order, as plain arrays, and the painter that needs no OpenGL."""
