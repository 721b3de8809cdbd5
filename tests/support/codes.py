"""Share codes that are well formed, whatever is in them."""

import zlib

from ladderbox.levels import sharing


def sealed(data):
    packer = zlib.compressobj(wbits=-15, zdict=sharing._DEFLATE_DICTIONARY)
    return f"LB1-{sharing._with_checksum(packer.compress(data) + packer.flush())}="
