"""A bare WebSocket client, for sending a server of rooms what the game never would."""

import json
import secrets
import socket
import struct
import urllib.request
from typing import Any

TEXT, CLOSE = 0x1, 0x8


def token() -> str:
    return "".join(secrets.choice("abcdefgh") for _ in range(20))


def health(port: int) -> Any:
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(f"http://127.0.0.1:{port}/health", timeout=60) as response:
        return json.load(response)


class RawSocket:
    def __init__(self, port: int, headers: str = "") -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=60)
        self.socket.sendall(
            "GET /rooms/ HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n{headers}\r\n".encode())
        self.reader = self.socket.makefile("rb")
        assert b" 101 " in self.reader.readline()
        while self.reader.readline().strip():
            pass

    def send(self, message: object, times: int = 1) -> None:
        """Sends bytes as they are and anything else as JSON, unless the server has hung up."""
        data = message if isinstance(message, bytes) else json.dumps(message).encode()
        length = (struct.pack("!B", 0x80 | len(data)) if len(data) < 126 else
                  struct.pack("!BH", 0x80 | 126, len(data)) if len(data) < 1 << 16 else
                  struct.pack("!BQ", 0x80 | 127, len(data)))
        try:
            self.socket.sendall((bytes([0x80 | TEXT]) + length + bytes(4) + data) * times)
        except ConnectionError:
            pass

    def open_room(self, rules: str, starts_itself: bool = False) -> None:
        self.send({"is": "hello", "rules": rules, "room": token(), "secret": token(), "name": "",
                   "opens": True, "starts_itself": starts_itself})

    def receive(self) -> Any:
        """Returns the next message, or None once the server has hung up."""
        try:
            head = self.reader.read(2)
        except ConnectionError:
            return None
        if len(head) < 2 or head[0] & 0xF == CLOSE:
            return None
        size = head[1]
        if size >= 126:
            size = int.from_bytes(self.reader.read(2 if size == 126 else 8), "big")
        return json.loads(self.reader.read(size))

    def read_to_end(self) -> list[Any]:
        messages: list[Any] = list(iter(self.receive, None))
        self.close()
        return messages

    def close(self) -> None:
        self.reader.close()
        self.socket.close()
