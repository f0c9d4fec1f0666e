"""A loopback proxy in front of an API server that records requests, injects failures and kills its client."""
import http.client
import json
import os
import signal
import ssl
import subprocess
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support.command import BINARY, Run

HOP_BY_HOP = {"connection", "content-length", "transfer-encoding", "host", "keep-alive"}
DROP = "drop"  # what a rule gives to close the connection without an answer


@dataclass
class Request:
    method: str
    path: str  # with its query
    body: bytes
    headers: dict
    status: int = 0  # once it is answered

    @property
    def is_write(self):
        """Whether it can change the cluster."""
        return self.method != "GET" and "dryRun" not in self.path and "/authorization.k8s.io/" not in self.path


def refusal(code, reason, message="injected", headers=None, **fields):
    """A Status for a rule to answer with."""
    body = {"kind": "Status", "apiVersion": "v1", "status": "Failure", "code": code, "reason": reason,
            "message": message, **fields}
    return code, headers or {}, body


class Handler(BaseHTTPRequestHandler):
    """Hands every request to its server's `respond`."""
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def respond(self):
        body = self.rfile.read(int(self.headers.get("Content-Length") or 0))
        self.server.respond(self, Request(self.command, self.path, body, dict(self.headers)))

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = respond

    def answer(self, status, headers, body):
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        # A client lays the headers of a 304 over those that it has cached.
        usual = {"Content-Type": "application/json"} if body else {}
        self.start(status, {**usual, **headers, "Content-Length": len(body)})
        self.wfile.write(body)

    def start(self, status, headers):
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class TlsServer(ThreadingHTTPServer):
    """Serves on a free loopback port, with the control plane's certificate, while it is entered."""
    request_queue_size = 256

    def __init__(self, plane):
        super().__init__(("127.0.0.1", 0), Handler)
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(*plane.serving)
        self.socket = tls.wrap_socket(self.socket, server_side=True, do_handshake_on_connect=False)
        self.port = self.server_address[1]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients are killed on purpose."""


class Proxy(TlsServer):
    """`requests` lists all that came. Each of `rules` sees a Request first, and gives None to let it pass, DROP, or
    (status, headers, body). With several `upstreams`, requests go to each in turn, as behind a load balancer."""

    def __init__(self, plane):
        super().__init__(plane)
        self.upstreams = [plane.port]
        self.requests = []
        self.rules = []
        self._tls = ssl.create_default_context(cafile=plane.ca_file)
        self._write_lock = threading.Lock()
        self._victim = None
        self._writes_left, self._counts = 0, None

    @property
    def writes(self):
        return [request for request in self.requests if request.is_write]

    def fail(self, matches, answer, times=1):
        """Gives `answer` to the next `times` requests for which `matches` holds."""
        left = iter(range(times))
        self.rules.append(lambda request: answer if matches(request) and next(left, None) is not None else None)

    def run_killed_after(self, writes, *arguments, counts=lambda request: True, timeout=300):
        """Runs belay, and kills it and its children once the server has carried out that many of their writes, before
        they hear of the last. Only writes that `counts` picks count. The status is -9 if it got that far, and its own if
        it ended sooner."""
        with self._write_lock:
            self._writes_left, self._counts = writes, counts
            self._victim = process = subprocess.Popen(
                [BINARY, *map(str, arguments)], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                stderr=subprocess.PIPE, start_new_session=True)
        try:
            out, err = process.communicate(timeout=timeout)
        finally:
            with self._write_lock:
                self._victim = None
                process.kill()
        return Run(subprocess.CompletedProcess(arguments, process.returncode, out, err))

    def respond(self, handler, request):
        self.requests.append(request)
        victim = self._victim
        answer = next(filter(None, (rule(request) for rule in list(self.rules))), None)
        if answer is None and victim and request.is_write:
            answer = self._write_or_kill(handler, request, victim)
        if answer is None:
            self._relay(handler, request)
        elif answer == DROP:
            handler.close_connection = True
        else:
            request.status = answer[0]
            handler.answer(*answer)

    def _write_or_kill(self, handler, request, victim):
        with self._write_lock:
            if self._victim is not victim or self._writes_left == 0:
                return DROP
            response, headers = self._forward(handler, request)
            answer = response.status, headers, response.read()
            self._writes_left -= self._counts(request)
            if self._writes_left > 0:
                return answer
            os.killpg(victim.pid, signal.SIGKILL)
            return DROP

    def _forward(self, handler, request):
        port = self.upstreams[len(self.requests) % len(self.upstreams)]
        connections = vars(handler).setdefault("connections", {})
        if port not in connections:
            connections[port] = http.client.HTTPSConnection("127.0.0.1", port, context=self._tls)
        connections[port].request(request.method, request.path, request.body or None, end_to_end(request.headers))
        response = connections[port].getresponse()
        request.status = response.status
        return response, end_to_end(response.headers)

    def _relay(self, handler, request):
        response, headers = self._forward(handler, request)
        if "watch=" not in request.path or response.status != 200:
            handler.answer(response.status, headers, response.read())
            return
        handler.start(200, {**headers, "Transfer-Encoding": "chunked"})
        while chunk := response.read1():
            handler.wfile.write(b"%x\r\n%s\r\n" % (len(chunk), chunk))
        handler.wfile.write(b"0\r\n\r\n")


def end_to_end(headers):
    return {name: value for name, value in headers.items() if name.lower() not in HOP_BY_HOP}
