"""Serving a site from memory, to this machine only."""

import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from mimetypes import MimeTypes
from socketserver import TCPServer

from ladderbox.site.archives import Files

# A browser keeps progress by address, so the port is the same each time.
USUAL_PORT = 8417
# This is Python's own table. The system's may be wrong about JavaScript, as Windows's often is.
_TYPES = MimeTypes()


class SiteServer(ThreadingHTTPServer):
    """A server of some files. Making one raises OSError if its port is taken. Port 0 is any free one."""

    # On Windows this would let two servers listen on one port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, files: Files, port: int) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.files, self.address = files, f"http://127.0.0.1:{self.server_address[1]}/"

    def server_bind(self) -> None:
        # HTTPServer's own looks up the machine's name, which can take many seconds.
        TCPServer.server_bind(self)

    def handle_error(self, request: object, client_address: object) -> None:
        """Say nothing when a browser hangs up."""
        if not isinstance(error := sys.exception(), ConnectionError | None):
            raise error


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer

    def do_GET(self) -> None:
        path = self.path.partition("?")[0].removeprefix("/") or "index.html"
        # A page elsewhere can point its own name at this machine, and would then be let read the site.
        if self.headers.get("Host", "").partition(":")[0] not in ("127.0.0.1", "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN)
        elif (data := self.server.files.get(path)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", _TYPES.guess_type(path)[0] or "application/octet-stream")
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, format: str, *args: object) -> None:
        """Keep no log."""
