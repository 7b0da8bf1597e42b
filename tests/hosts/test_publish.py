"""A built pack, pushed as the root of a git repository, installs by URL and takes updates."""

import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from councilgen.resources import TEMPLATES
from tests.hosts.coordinators import skill_folder
from tests.hosts.harness import HOSTS, Call, Read
from tests.install.support import put, write_spec

GIT = ["git", "-c", "user.name=Author", "-c", "user.email=author@example.invalid"]


class SmartGit(BaseHTTPRequestHandler):
    """Git's own CGI program. Hosts make shallow clones, which plain files cannot serve."""

    def answer(self):
        path, _, query = self.path.partition("?")
        env = {
            "PATH": os.defpath,
            "GIT_PROJECT_ROOT": str(self.server.root),
            "GIT_HTTP_EXPORT_ALL": "1",
            "REQUEST_METHOD": self.command,
            "PATH_INFO": path,
            "QUERY_STRING": query,
            "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            "HTTP_CONTENT_ENCODING": self.headers.get("Content-Encoding", ""),
        }
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        output = subprocess.run(["git", "http-backend"], env=env, input=body, capture_output=True).stdout
        head, _, content = output.partition(b"\r\n\r\n")
        headers = dict(line.split(": ", 1) for line in head.decode().splitlines())
        self.send_response(int(headers.pop("Status", "200").split()[0]))
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_POST = answer

    def log_message(self, *args):
        pass


class Author:
    """Publishes as docs/publishing.md says: the pack's folder is the repository."""

    def __init__(self, host, port):
        target = host.name if host.name in HOSTS else "skill"
        self.env, self.folder, self.target = host.env, host.scratch.root / "author", target
        self.remote = host.scratch.root / "launch.git"
        self.url = f"http://127.0.0.1:{port}/launch.git"

    def publish(self, version, edition):
        write_spec(self.folder / "council.yaml", version=version, referee=True)
        # The edition goes in the entry text, where the typed command shows it.
        entry = Path(self.target, "entry.md.j2")
        put(
            self.folder / "templates" / entry,
            (TEMPLATES / entry)
            .read_text("utf-8")
            .replace("{% block dispatch %}", f"{{% block dispatch %}}\n{edition}\n"),
        )
        build = ["build", "--target", self.target, "--templates", "templates"]
        self.run(self.folder, sys.executable, "-m", "councilgen", *build)
        pack = self.folder / "dist" / self.target / "launch"
        if not self.remote.exists():
            self.run(pack, *GIT, "init", "--initial-branch=main")
            self.run(pack, *GIT, "init", "--initial-branch=main", "--bare", self.remote)
        self.run(pack, *GIT, "add", "--all")
        self.run(pack, *GIT, "commit", "--message", f"Publish {version}")
        self.run(pack, *GIT, "push", self.remote, "main")

    def run(self, folder, *argv):
        done = subprocess.run(argv, cwd=folder, env=self.env, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr


@pytest.fixture
def author(host):
    with ThreadingHTTPServer(("127.0.0.1", 0), SmartGit) as server:
        server.root = host.scratch.root
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield Author(host, server.server_port)
        server.shutdown()


def install(host, url):
    commands = {
        "claude": [["plugin", "marketplace", "add", url], ["plugin", "install", "launch@launch"]],
        "gemini": [["extensions", "install", url, "--consent"]],
        "codex": [["plugin", "marketplace", "add", url], ["plugin", "add", "launch@launch"]],
        "opencode": [["plugin", f"git+{url}", "--global"]],
        "copilot": [["plugin", "marketplace", "add", url], ["plugin", "install", "launch@launch"]],
    }
    for command in commands[host.name]:
        host.cli(*command)


def update(host, url):
    commands = {
        "claude": [["plugin", "marketplace", "update", "launch"], ["plugin", "update", "launch@launch"]],
        "gemini": [["extensions", "update", "launch"]],
        "codex": [["plugin", "marketplace", "upgrade", "launch"]],
        "opencode": [["plugin", f"git+{url}", "--global", "--force"]],
        "copilot": [["plugin", "marketplace", "update", "launch"], ["plugin", "update", "launch@launch"]],
    }
    for command in commands[host.name]:
        host.cli(*command, stdin="y\n")  # Gemini asks for consent again.


def entry_text(host):
    """What the typed command gives the model."""

    def coordinator(request):
        if host.name == "gemini":
            yield Call("activate_skill", {"name": "launch"})
        if host.name == "copilot":  # which asks before it reads a plugin that it has not copied
            assert "seats:" in (yield Read(f"{skill_folder(request.text)}/roster.yaml"))

    args = ["--allowed-tools=activate_skill"] if host.name == "gemini" else []
    text = host.command("launch", "Do we ship?", coordinator, args=args).coordinator[-1].text
    assert "Do we ship?" in text
    return text


def test_a_pack_installs_by_url_and_an_update_arrives(host, author):
    author.publish("1.0.0", "First edition.")
    install(host, author.url)
    assert "First edition." in entry_text(host)

    author.publish("1.0.0", "Second edition.")
    update(host, author.url)
    if host.name == "claude":  # It alone waits for a new version.
        assert "First edition." in entry_text(host)
        author.publish("1.1.0", "Second edition.")
        update(host, author.url)
    assert "Second edition." in entry_text(host)


@pytest.mark.parametrize("host", ["pi"], indirect=True)
def test_the_skills_installer_takes_a_published_skill_and_its_update(host, author):
    for edition in ("First edition.", "Second edition."):
        author.publish("1.0.0", edition)
        host.install(author.url, "launch")
        assert edition in entry_text(host)
