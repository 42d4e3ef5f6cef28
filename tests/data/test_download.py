import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from separatrix.data import download
from separatrix.resources.jobs import finish


class Handler(BaseHTTPRequestHandler):
    """Answers with the status that the file's name gives, whatever is spoken to it."""

    def handle(self):
        request = self.connection.recv(65536)
        if b"silence" not in request:
            status = request[5:8] if request.startswith(b"GET") else b"400"
            self.wfile.write(b"HTTP/1.0 %b Status\r\nContent-Length: 2\r\n\r\nhi" % status)


@pytest.fixture
def failure(tmp_path, monkeypatch):
    server = HTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("SEPARATRIX_DATA", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def fetch(name, scheme="http"):
        monkeypatch.setattr(download, "ADDRESS", f"{scheme}://127.0.0.1:{server.server_port}/")
        with pytest.raises(download.DownloadFailed) as failed:
            finish(download.fetch(download.Remote(name, "0" * 64)))
        return str(failed.value)

    yield fetch
    server.shutdown()
    server.server_close()


@pytest.mark.parametrize(
    ("name", "scheme", "cause"),
    [
        ("404", "http", "answered with error 404"),
        ("503", "http", "answered with error 503"),
        ("200", "http", "does not match its checksum"),
        ("200", "https", "certificate"),
        ("silence", "http", "does not answer"),
    ],
)
def test_each_failure_is_named(failure, tmp_path, name, scheme, cause):
    assert cause in failure(name, scheme)
    assert not list(tmp_path.iterdir())


def test_a_read_only_folder_is_named_at_once(failure, tmp_path, read_only):
    read_only(tmp_path)
    assert f"the folder {tmp_path} cannot be written" in failure("200")
