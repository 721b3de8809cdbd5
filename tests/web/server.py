"""A plain web server on this machine, such as an author might have."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class PlainServer(ThreadingHTTPServer):
    """Serves a folder, and notes the path of each request.

    It hangs up on a request if `drops` is true of its path, so with that a test can cut the network.
    """

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.folder, self.address = folder, f"http://127.0.0.1:{self.server_port}/"
        self.asked, self.drops = [], lambda path: False
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A browser may hang up too."""


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        """It knows only the oldest types."""
        return super().guess_type(path) if path.endswith((".html", ".js")) else "application/octet-stream"

    def do_GET(self):
        self.server.asked.append(self.path)
        if not self.server.drops(self.path):
            super().do_GET()

    def log_message(self, *_):
        pass
