"""Share codes that are well formed, whatever is in them."""

import zlib

from ladderbox.levels import sharing


def sealed(data):
    packer = zlib.compressobj(wbits=-15, zdict=sharing._PHRASES)
    return f"LB1-{sharing._sealed(packer.compress(data) + packer.flush())}="
