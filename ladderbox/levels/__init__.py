"""Level files: their format, reading and writing them, and finding them."""
