"""A stream to a PulseAudio or PipeWire server, by libpulse's simple interface.

pyglet's own driver for these never starts a short sound, leaks its stream, and raises if the server goes.
"""

import ctypes
import sys
from ctypes import POINTER, c_char_p, c_int, c_size_t, c_uint8, c_uint32, c_void_p
from functools import cache

# This is the order in which pyglet should try its drivers. Its default puts OpenAL before PulseAudio, and
# OpenAL keeps a stream open and a thread mixing even in silence.
PYGLET_DRIVERS = (
    ("pulse", "openal", "silent")
    if sys.platform == "linux"
    else ("xaudio2", "directsound", "openal", "silent")
)

_PLAYBACK, _SIGNED_16_BIT_LITTLE_ENDIAN, _SERVER_DECIDES = 1, 3, 0xFFFFFFFF
# A new sound waits behind this much. With less, a busy moment in the game would leave a gap.
_BUFFER_SECONDS = 0.06


class _SampleSpec(ctypes.Structure):
    _fields_ = (("format", c_int), ("rate", c_uint32), ("channels", c_uint8))


class _BufferAttributes(ctypes.Structure):
    _fields_ = tuple((name, c_uint32) for name in ("maxlength", "tlength", "prebuf", "minreq", "fragsize"))


class PulseStream:
    """A connection that plays 16-bit mono samples. Its calls block, and raise OSError without a server."""

    def __init__(self, rate: int) -> None:
        self._library = _library()
        spec = _SampleSpec(_SIGNED_16_BIT_LITTLE_ENDIAN, rate, 1)
        buffer = _BufferAttributes(_SERVER_DECIDES, 2 * round(_BUFFER_SECONDS * rate), *[_SERVER_DECIDES] * 3)
        self._handle = self._library.pa_simple_new(
            None, b"Ladderbox", _PLAYBACK, None, b"Sound and music", spec, None, buffer, None
        )
        if not self._handle:
            raise OSError("there is no sound server, or it has no device")

    def write(self, samples: bytes) -> None:
        """Queue samples to be played, waiting until the buffer has room for them."""
        if self._library.pa_simple_write(self._handle, samples, len(samples), None) < 0:
            raise OSError("the sound server or its device has gone")

    def close(self) -> None:
        """Disconnect, dropping whatever has not been played."""
        self._library.pa_simple_free(self._handle)


def is_installed() -> bool:
    """Say whether the client library is on this machine. A server may or may not be running."""
    try:
        _library()
    except OSError:
        return False
    return True


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL("libpulse-simple.so.0")
    library.pa_simple_new.restype = c_void_p
    library.pa_simple_new.argtypes = (
        c_char_p,  # the server
        c_char_p,  # the program's name
        c_int,  # the direction
        c_char_p,  # the device
        c_char_p,  # the stream's name
        POINTER(_SampleSpec),
        c_void_p,  # the channel map
        POINTER(_BufferAttributes),
        c_void_p,  # where to put an error's code
    )
    library.pa_simple_write.argtypes = c_void_p, c_char_p, c_size_t, c_void_p
    library.pa_simple_free.restype, library.pa_simple_free.argtypes = None, (c_void_p,)
    return library
