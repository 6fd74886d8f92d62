"""Many rooms on one server. tools/measure-server times the same."""

import resource
from pathlib import Path


def test_one_server_holds_more_sockets_than_a_process_gets_by_default(game, programs, duel):
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (128, hard))
    try:
        server = programs.serve()
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))
    crowd = programs.start(Path(game.path).parent / "tests/crowd", server.url, duel, 100)
    programs.wait_for(server, lambda totals: totals["people"] == 200 and totals["ticks"] > 0)
    assert crowd.stdout.readline() == "playing\n"
