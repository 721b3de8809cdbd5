"""What to draw of a side level. It is seen as a room is from the side, with the same art."""
