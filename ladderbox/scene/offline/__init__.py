"""Pictures and animations with no display, painted by Pillow. The game itself uses none of this."""
