import argparse
import contextlib
import threading
import webbrowser

from pygame_web.tools.building.website import build_site
from pygame_web.tools.errors import UsageError
from pygame_web.tools.server import SiteServer

# Saved games belong to an address, so the port stays the same for as long as it is free.
USUAL_PORTS = range(8437, 8447)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, metavar="N", help=f"default {USUAL_PORTS[0]}; 0 takes any free one"
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def run(arguments: argparse.Namespace) -> int:
    with _listen(arguments.port) as server, contextlib.suppress(KeyboardInterrupt):
        server.files = build_site()
        print(f"Nonsingular is at {server.url} (Ctrl+C stops it)", flush=True)
        if not arguments.no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    return 0


def _listen(port: int | None) -> SiteServer:
    if port is None:
        for usual in USUAL_PORTS:
            with contextlib.suppress(OSError):
                return SiteServer(usual)
        return SiteServer(0)
    if not 0 <= port <= 65535:
        raise UsageError(f"--port must be from 0 to 65535, not {port}")
    try:
        return SiteServer(port)
    except OSError as error:
        raise UsageError(f"cannot listen on port {port}: {error.strerror}; choose another --port") from error
