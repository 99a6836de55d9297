"""A loopback server in place of every host that the book downloads from."""

import gzip
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = self.path[1:]
        self.server.requests.append((url, self.headers.get("Range")))
        body, fault = self.server.files.get(url), self.server.fault(url)
        if fault == "silence":
            return time.sleep(0.5)
        if body is None or fault in (403, 429):
            self.send_response(fault or 404)
            self.send_header("Retry-After", "0")
            self.send_header("Content-Length", "0")
            return self.end_headers()
        asked = None if fault == "ignores ranges" else self.headers.get("Range")
        body = body[int(asked[6:-1]) :] if asked else body
        self.send_response(206 if asked else 200)
        if fault == "gzip":
            body = gzip.compress(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", len(body))
        self.end_headers()
        spoilt = {"breaks": body[: len(body) // 2], "corrupt": body[::-1]}
        self.wfile.write(spoilt.get(fault, body))

    def log_message(self, *args):
        pass


@contextmanager
def hosts():
    """Set WORDVEC_MIRROR to its `address`. `serve` gives it a download's pieces."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.requests, server.fault = {}, [], lambda url: None
        server.address = f"http://127.0.0.1:{server.server_port}"
        server.serve = lambda urls, pieces: server.files.update(
            zip([url.partition("://")[2] for url in urls], pieces, strict=True)
        )
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def extractor_pieces(text):
    """As WikiExtractor cuts its output: a new file before one would pass a megabyte."""
    pieces = [bytearray()]
    for article in text.split(b"\n</doc>\n")[:-1]:
        article += b"\n</doc>\n"
        if pieces[-1] and len(pieces[-1]) + len(article.decode()) > 2**20:
            pieces.append(bytearray())
        pieces[-1] += article
    return pieces
