"""What to draw of a side level. It looks like a room seen from the side, and uses the same art."""
