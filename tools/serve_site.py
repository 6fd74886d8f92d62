"""Serves the browser's build on loopback until it is interrupted. See tools/play --web."""

import argparse
import contextlib
import errno
import functools
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# A browser keeps each port's saves apart, so the port should be the same from day to day.
USUAL_PORT = 8870


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site")
    parser.add_argument("port", type=int, nargs="?", default=USUAL_PORT, help="0 picks a free one")
    arguments = parser.parse_args()
    handler = functools.partial(QuietHandler, directory=arguments.site)
    try:
        server = ThreadingHTTPServer(("127.0.0.1", arguments.port), handler)
    except OSError as error:
        if error.errno != errno.EADDRINUSE:
            raise
        print(f"Port {arguments.port} is taken. Saves made there will not show at this address.",
              file=sys.stderr)
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
    print(f"http://127.0.0.1:{server.server_port}/", flush=True)
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
