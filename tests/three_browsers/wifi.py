"""One phone's signal: a relay on loopback that can be cut. WebDriver has no offline switch for all three browsers."""

import select
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Relay(BaseRequestHandler):
    def handle(self):
        with self.server.lock:
            if not self.server.is_up:
                return
            self.server.connections.add(self.request)
        try:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.server.target)) as onward:
                self.carry({self.request: onward, onward: self.request})
        finally:
            with self.server.lock:
                self.server.connections.remove(self.request)

    def carry(self, other_end):
        while True:
            for end in select.select(other_end, [], [])[0]:
                if not (data := end.recv(65536)):
                    return
                other_end[end].sendall(data)


class WiFi(ThreadingTCPServer):
    """Passes everything from `url` to the loopback port `target`."""

    request_queue_size = 64

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), Relay)
        self.target = target
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.is_up = True
        self.connections = set()
        self.lock = threading.Lock()

    def cut(self):
        """Drop every open connection, the stream among them, and each new one."""
        with self.lock:
            self.is_up = False
            for connection in self.connections:
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)

    def restore(self):
        self.is_up = True

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.05]).start()
        return self

    def __exit__(self, *_):
        self.cut()
        self.shutdown()
        self.server_close()
