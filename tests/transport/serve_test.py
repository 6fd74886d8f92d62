"""`serve` and `join`, over real sockets."""

import http.client
import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from raw_socket import RawSocket, health


def test_two_programs_play_a_match_and_both_keep_its_record(game, programs, duel):
    game.env["http_proxy"] = "http://127.0.0.1:1"
    server = programs.serve()
    assert server.url.startswith("http://127.0.0.1:")
    host = programs.open(server.url, duel, "--speed", 50, "--control", "hard", "--record", "a.json")
    guest = programs.join(host.link, "--control", "easy", "--record", "b.json")
    state = programs.last_state(host)
    assert state["finished"]
    assert state == programs.last_state(guest) == game.sim("a.json") == game.sim("b.json")
    assert "blue" in {order["tribe"] for order in
                      json.loads((game.folder / "b.json").read_text())["orders"]}

    server.terminate()
    output, log = server.communicate(timeout=60)
    assert (server.returncode, output) == (0, "")
    assert all(event in log for event in ["opened", "joined", "started", "decided", "left"])
    assert host.link.partition("#")[2] not in log


def test_a_bot_plays_through_its_pipe(programs, duel):
    host = programs.open(programs.serve().url, duel, "--speed", 5, "--control", "stdio")
    guest = programs.join(host.link, "--control", "classic")
    for line in host.stdout:
        if json.loads(line)["finished"]:
            break
        print('[{"do": "surrender"}]', file=host.stdin, flush=True)
    assert json.loads(line) == programs.last_state(guest)
    assert json.loads(line)["winner"] == "red"


def test_a_killed_player_gets_the_seat_back_and_a_stranger_does_not(game, programs, duel):
    server = programs.serve()
    host = programs.open(server.url, duel, "--control", "easy")
    guest = programs.join(host.link, "--control", "stdio")
    guest.stdout.readline()
    assert "no free seat" in game.refusal("join", host.link, "--control", "easy")
    guest.kill()
    guest.wait()
    guest = programs.join(host.link, "--control", "stdio")
    guest.stdout.readline()
    print('[{"do": "surrender"}]', *["[]"] * 1000, sep="\n", file=guest.stdin, flush=True)
    assert programs.last_state(host)["winner"] == "blue"


def test_sigterm_loses_no_match(game, programs, duel):
    server = programs.serve()
    host = programs.open(server.url, duel, "--speed", 25, "--control", "stdio")
    guest = programs.join(host.link, "--control", "stdio")
    for player in host, guest:
        player.stdin.write("[]\n" * 2000)
        player.stdin.flush()
    programs.wait_for(server, lambda totals: totals["ticks"] > 0)
    server.send_signal(signal.SIGTERM)
    assert server.wait(60) == 0
    [kept] = game.folder.glob(f"vistulans/rooms-{server.port}/*.json")
    ticks_before = json.loads(kept.read_text())["match"]["last_tick"]

    again = programs.serve("--port", server.port)
    with ThreadPoolExecutor() as pool:
        first, second = pool.map(programs.last_state, [host, guest])
    assert first == second and first["finished"]
    assert 0 < health(again.port)["ticks"] == first["tick"] - ticks_before < first["tick"]
    programs.wait_for(again, lambda totals: totals["rooms"] == 0)
    again.terminate()
    assert again.wait(60) == 0 and not kept.exists()


def test_it_listens_on_loopback_alone_unless_told_otherwise(programs):
    server = programs.serve()
    rows = [line.split() for table in Path("/proc/net").glob("tcp*")
            for line in table.read_text().splitlines()]
    assert [row[1] for row in rows if row[1].endswith(f":{server.port:04X}") and row[3] == "0A"
            ] == [f"0100007F:{server.port:04X}"]


def fetch(server, path):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    connection.request("GET", path)
    response = connection.getresponse()
    answer = response.status, response.read()
    connection.close()
    return answer


def test_it_serves_the_site_and_nothing_else(game, programs):
    (game.folder / "site/files").mkdir(parents=True)
    pack = bytes(range(256)) * 4000
    game.write("site/index.html", b"page")
    game.write("site/files/0a.bin", pack)
    game.write("site/files/1b.html", b"this version")
    for name in "secret", "site/notes.txt", "0b.bin":
        game.write(name, b"secret")
    (game.folder / "site/files/0c.bin").symlink_to(game.folder / "secret")
    server = programs.serve("--port", 0, "--site", "site")
    assert fetch(server, "/?report-controls") == (200, b"page")
    assert fetch(server, "/files/0a.bin") == (200, pack)
    assert fetch(server, "/files/1b.html") == (200, b"this version")
    for path in ["/../secret", "/%2e%2e/secret", "/files/../../0b.bin", "/notes.txt", "/files/",
                 "/files/0c.bin", f"/{game.folder}/secret"]:
        status, body = fetch(server, path)
        assert status in (403, 404) and b"secret" not in body, path


def test_one_connection_fetches_file_after_file_as_a_browser_does(game, programs):
    (game.folder / "site").mkdir()
    game.write("site/index.html", b"page")
    server = programs.serve("--port", 0, "--site", "site")
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
    for _ in range(3):
        connection.request("GET", "/")
        assert connection.getresponse().read() == b"page"
    connection.close()


def test_bad_connections_are_dropped_and_a_match_goes_on(programs, duel):
    server = programs.serve()
    host = programs.open(server.url, duel, "--speed", 50, "--control", "hard")
    rules = health(server.port)["rules"]
    silent = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    mute = RawSocket(server.port)
    for message, times in [(b"\xff rubbish", 1), (b"\0", 1), (b"[" * 60000, 1),
                           (b" " * 600000, 1), ({"is": "start"}, 5000)]:
        line = RawSocket(server.port)
        line.open_room(rules)
        line.send(message, times)
        assert all(answer["is"] in ("roster", "parting") for answer in line.read_to_end())
    other = RawSocket(server.port)
    other.open_room("0" * 16)
    assert other.read_to_end() == [{"is": "parting", "why": "other_rules"}]
    assert mute.read_to_end() == []
    with silent:
        assert silent.recv(1) == b""
    guest = programs.join(host.link, "--control", "easy")
    assert programs.last_state(host) == programs.last_state(guest)


def test_a_local_proxy_is_believed_about_addresses(programs):
    server = programs.serve()
    rules = health(server.port)["rules"]
    lines = [RawSocket(server.port, f"X-Forwarded-For: 192.0.2.{n}, 192.0.2.99\r\n")
             for n in range(9)]
    answers = []
    for line in lines:
        line.open_room(rules)
        answers.append(line.receive()["is"])
    assert answers == ["roster"] * 8 + ["parting"]
    for line in lines:
        line.close()


def test_failures_say_what_is_wrong(game, programs, ford):
    server = programs.serve()
    assert "Cannot listen" in game.refusal("serve", "--port", server.port)
    assert "room has closed" in game.refusal("join", f"{server.url}/#{'a' * 20}",
                                             "--control", "easy")
    ford["tribes"][0]["control"] = "easy"
    assert "no seat" in game.refusal("join", server.url, "--control", "easy",
                                     "--open", game.write("f.json", ford))


@pytest.mark.parametrize("line, message", [
    ("join 127.0.0.1:1 --control easy", "names no room"),
    ("join 127.0.0.1:1#short --control easy", "cut short"),
    ("join 127.0.0.1:1 --open f.json --control human", "is not one of stdio, classic"),
    ("join 127.0.0.1:1 --open f.json --control easy --speed 51", "from 0.1 to 50"),
    ("serve --port 70000", "from 0 to 65535"),
])
def test_bad_usage_has_status_2(game, line, message):
    assert message in game.refusal(*line.split(), status=2)
