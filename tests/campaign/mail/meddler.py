"""An IMAP server that misbehaves: a real one, behind a relay that gives its own answer to some commands."""

import re
import socket
import socketserver
import threading
from contextlib import suppress

from tests.campaign.mail.servers import HOST


class Meddler(socketserver.ThreadingTCPServer):
    """`answers` maps a pattern for a command to its reply, in which TAG is the command's tag, or to "drop".

    `edits` maps a pattern in the real server's replies to what replaces it.
    """

    daemon_threads = True

    def __init__(self, real_port):
        super().__init__((HOST, 0), _Relay)
        self.real_port, self.port = real_port, self.server_address[1]
        self.answers, self.edits, self.commands = {}, {}, []
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def behave(self):
        self.answers, self.edits = {}, {}


class _Relay(socketserver.StreamRequestHandler):
    def handle(self):
        address = (HOST, self.server.real_port)
        with suppress(OSError), socket.create_connection(address) as real, real.makefile("rb") as replies:
            self.wfile.write(self._edited(replies.readline()))
            for line in self.rfile:
                tag, _, command = line.decode().strip().partition(" ")
                self.server.commands.append(command)
                answers = self.server.answers.items()
                answer = next((reply for wanted, reply in answers if re.search(wanted, command)), None)
                if answer == "drop":
                    return
                if answer:
                    self.wfile.write(f"{answer}\n".replace("TAG", tag).replace("\n", "\r\n").encode())
                else:
                    real.sendall(line)
                    self.wfile.write(self._edited(_reply_to(tag, replies)))

    def _edited(self, reply):
        for pattern, replacement in self.server.edits.items():
            reply = re.sub(pattern.encode(), replacement.encode(), reply)
        return reply


def _reply_to(tag, replies):
    reply = b""
    for line in replies:
        reply += line
        if line.startswith(f"{tag} ".encode()):
            break
    return reply
