"""Real SMTP and IMAP servers on loopback, with certificates from a test authority."""

import asyncio
import socket
import ssl
import subprocess
import sys
import time
from contextlib import suppress
from datetime import UTC
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import MISSING, AuthResult
from imapclient import IMAPClient

from processor.campaign import clock

HOST, USER, PASSWORD = "127.0.0.1", "gm@example.org", "app password"

# pymap's own password hashing would take longer than all the rest of a test.
# And under Python 3.13 the garbage collector destroys its idle connections.
PYMAP = """
import functools, gc, pymap.config, pymap.main
gc.disable()
pymap.config.BuiltinHash = functools.partial(pymap.config.BuiltinHash, rounds=1)
pymap.main.main()
"""


def free_port():
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return probe.getsockname()[1]


def on_a_free_port(start):
    """Another test process may take a port between the look and the start."""
    for _ in range(4):
        with suppress(OSError):
            return start(free_port())
    return start(free_port())


def tls_context(certificate):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    certificate.configure_cert(context)
    return context


class Smtp:
    """`refuse` maps a command and an address to its reply, or to "drop" for a line that goes dead."""

    def __init__(self, certificate):
        self.reset()
        context = tls_context(certificate)
        kinds = {"tls": {"ssl_context": context}, "starttls": {"tls_context": context}, "none": {}}
        self.servers = {name: self._start(options) for name, options in kinds.items()}
        self.ports = {name: server.port for name, server in self.servers.items()}

    def _start(self, options):
        def start(port):
            server = Controller(
                self,
                HOST,
                port,
                server_hostname="localhost",
                ready_timeout=30,
                authenticator=self._log_in,
                auth_require_tls="tls_context" in options,
                **options,
            )
            server.start()
            return server

        return on_a_free_port(start)

    def reset(self):
        self.received, self.refuse, self.logins, self.asked = [], {}, 0, []
        self.offered = self.last_words = ""  # its ways to log in, and its reply to one before it hangs up

    def stop(self):
        for server in self.servers.values():
            server.stop()

    def _log_in(self, server, session, envelope, mechanism, given):
        self.logins += 1
        right = (given.login.decode(), given.password.decode()) == (USER, PASSWORD)
        return AuthResult(success=right, handled=False)

    async def handle_EHLO(self, server, session, envelope, hostname, responses):
        session.host_name = hostname
        return [f"250-AUTH {self.offered}" if self.offered and "AUTH" in line else line for line in responses]

    async def handle_AUTH(self, server, session, envelope, arguments):
        if not self.last_words:
            return MISSING
        await server.push(self.last_words)
        server.transport.close()
        return None

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.asked.append(address)
        envelope.rcpt_tos.append(address)
        return self.refuse.get(("RCPT", address), "250 OK")

    async def handle_DATA(self, server, session, envelope):
        (address,) = envelope.rcpt_tos
        reply = self.refuse.get(("DATA", address), "250 OK")
        if reply == "drop":
            server.transport.abort()
        elif reply == "250 OK":
            self.received.append((address, message_from_bytes(envelope.content, policy=policy.default)))
        return reply

    def take(self):
        """What has come since the last call, by recipient."""
        taken, self.received, boxes = self.received, [], {}
        for address, message in taken:
            boxes.setdefault(address, []).append(message)
        return boxes


class Imap:
    """pymap offers only STARTTLS, so its `tls` port is a relay in front of it, run on `loop`."""

    def __init__(self, certificate, folder, loop):
        self.pem = folder / "server.pem"
        certificate.private_key_and_cert_chain_pem.write_to_path(self.pem)
        self.process, port = on_a_free_port(self._start)
        self.loop = loop
        listening = asyncio.start_server(self._relay, HOST, 0, ssl=tls_context(certificate))
        self.relay = asyncio.run_coroutine_threadsafe(listening, loop).result()
        self.ports = {"tls": self.relay.sockets[0].getsockname()[1], "starttls": port, "none": port}
        self.client = IMAPClient(HOST, port, ssl=False)
        self.client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.client.login(USER, PASSWORD)

    def _start(self, port):
        options = ["--host", HOST, "--port", str(port), "--cert", self.pem, "--key", self.pem]
        options += [f"--no-service={name}" for name in ("admin", "managesieve", "swim")]
        backend = ["dict", "--demo-user", USER, "--demo-password", PASSWORD]
        process = subprocess.Popen([sys.executable, "-c", PYMAP, *options, *backend])
        for _ in range(1200):
            with suppress(OSError), socket.create_connection((HOST, port), 5) as probe:
                if probe.recv(4) == b"* OK":
                    return process, port
            if process.poll() is not None:
                break
            time.sleep(0.05)
        process.kill()
        raise OSError("pymap did not start")

    async def _relay(self, reader, writer):
        async def copy(source, target):
            with suppress(OSError):
                while data := await source.read(65536):
                    target.write(data)
            target.close()

        inner_reader, inner_writer = await asyncio.open_connection(HOST, self.ports["none"])
        await asyncio.gather(copy(reader, inner_writer), copy(inner_reader, writer))

    def reset(self):
        """An empty folder, with a new UIDVALIDITY."""
        if self.client.folder_exists("Orders"):
            self.client.delete_folder("Orders")
        self.client.create_folder("Orders")

    def deliver(self, message, when=None):
        data = message if isinstance(message, bytes) else message.as_bytes()
        self.client.append("Orders", data, msg_time=(when or clock.now()).replace(tzinfo=UTC))

    def delete(self, uid):
        self.client.select_folder("Orders")
        self.client.delete_messages([uid])
        self.client.expunge()
        self.client.select_folder("INBOX")

    def flags(self):
        self.client.select_folder("Orders", readonly=True)
        flags = self.client.get_flags(self.client.search())
        self.client.select_folder("INBOX")  # pymap ends a session whose selected folder is deleted
        return [set(each) - {rb"\Recent"} for each in flags.values()]

    def stop(self):
        self.client.shutdown()
        self.loop.call_soon_threadsafe(self.relay.close)
        self.process.kill()
        self.process.wait()
