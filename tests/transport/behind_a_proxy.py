"""Runs the docs' own systemd command and nginx configuration, with only ports and paths changed.

tools/check-packages runs this, and CTest does not, as installing nginx starts a web server.
"""

import re
import socket
import subprocess
import time

from raw_socket import health


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def serve_as_the_unit_does(programs, root, port):
    unit = (root / "docs/examples/vistulans@.service").read_text()
    options = re.search(r"^ExecStart=vistulans serve (.*)", unit, re.M)[1]
    return programs.serve(*options.replace("%i", str(port))
                          .replace("${STATE_DIRECTORY}", "state").split())


def start_nginx(programs, root, servers):
    folder, port = programs.game.folder, free_port()
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                    "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=localhost", "-addext",
                    "subjectAltName=DNS:localhost", "-keyout", "privkey.pem", "-out",
                    "fullchain.pem"], cwd=folder, check=True, capture_output=True)
    site = (root / "docs/examples/nginx.conf").read_text()
    for old, new in [(":7421 ", f":{servers[0].port} "), (":7422 ", f":{servers[1].port} "),
                     ("listen 443", f"listen 127.0.0.1:{port}"),
                     ("/etc/letsencrypt/live/games.example.org", str(folder))]:
        assert old in site
        site = site.replace(old, new)
    paths = "".join(f"{kind}_temp_path {folder};" for kind in
                    ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"])
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
        f"http {{ access_log off; {paths}\n{site}\n}}")
    nginx = programs.start("/usr/sbin/nginx", "-e", "stderr", "-c", folder / "nginx.conf")
    while not (folder / "pid").exists():
        assert nginx.poll() is None, nginx.stderr.read()
        time.sleep(0.02)
    return port


def test_rooms_are_spread_over_two_servers_behind_tls(game, programs, root, duel):
    servers = [serve_as_the_unit_does(programs, root, 0) for _ in range(2)]
    port = start_nginx(programs, root, servers)
    options = ["--speed", 50, "--control", "hard"]
    untrusting = programs.join(f"https://localhost:{port}", "--open", duel, *options)
    game.env["SSL_CERT_FILE"] = str(game.folder / "fullchain.pem")
    misnamed = programs.join(f"https://127.0.0.1:{port}", "--open", duel, *options)

    hosts = []
    while not all(health(server.port)["rooms"] for server in servers):
        assert len(hosts) < 40
        hosts.append(programs.open(f"https://localhost:{port}", duel, *options))
    servers[0].terminate()
    servers[0].wait(60)
    serve_as_the_unit_does(programs, root, servers[0].port)
    guests = [programs.join(host.link, "--control", "easy") for host in hosts]
    for host, guest in zip(hosts, guests):
        assert host.link.startswith(f"https://localhost:{port}/#")
        assert programs.last_state(host) == programs.last_state(guest)
    for refused in untrusting, misnamed:
        assert refused.wait(60) == 1 and "Nobody answers" in refused.stderr.read()
