"""An interactive host, in a tmux server of its own."""

import contextlib
import os
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Self

from .server import Model


class Terminal:
    def __init__(self, argv: list[str], cwd: Path, env: dict[str, str], model: Model, ready: str) -> None:
        self.argv, self.cwd, self.env, self.model, self.ready = argv, cwd, env, model, ready
        self.requests = model.requests

    def __enter__(self) -> Self:
        with contextlib.ExitStack() as stack:
            stack.enter_context(self.model)
            # A socket's path is limited to about 100 bytes, which a test's own folder may exceed.
            self.socket = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "tmux"
            window = ("-x", "160", "-y", "200", "-c", str(self.cwd))
            pid = self.tmux("new-session", "-d", "-P", "-F", "#{pane_pid}", *window, *self.argv)
            stack.callback(self.stop, int(pid))
            self.wait_for(self.ready)
            self.cleanup = stack.pop_all()
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self.cleanup.close()
        if kind is None:
            self.model.check()

    def stop(self, pid: int) -> None:
        """End the host. Its tmux server leaves with its only window."""
        with contextlib.suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)

    def tmux(self, *args: str, stdin: str = "") -> str:
        binary = shutil.which("tmux")
        assert binary, "The interactive tests need tmux."
        argv = [binary, "-u", "-f", os.devnull, "-S", str(self.socket), *args]
        done = subprocess.run(
            argv, env=self.env, input=stdin, capture_output=True, encoding="utf-8", timeout=20
        )
        assert done.returncode == 0, f"tmux {args[0]} failed, so the host may have left: {done.stderr}"
        return done.stdout

    def screen(self) -> str:
        """What is on the screen, and what has scrolled off it."""
        return self.tmux("capture-pane", "-p", "-J", "-S", "-").rstrip()

    def type(self, text: str) -> None:
        """Type a line and send it."""
        before = self.screen()
        self.tmux("load-buffer", "-", stdin=text)
        self.tmux("paste-buffer", "-d", "-p")
        self.wait_for(lambda: self.screen() != before)
        time.sleep(0.3)  # an Enter hard behind the text is taken as part of it
        asked = len(self.requests)
        self._enter_until(lambda: len(self.requests) > asked)

    def accept(self, dialog: str) -> None:
        """Wait for the dialog that shows this text, and take its first choice."""
        self.wait_for(dialog)
        self._enter_until(lambda: dialog not in self.tmux("capture-pane", "-p", "-J"))

    def _enter_until(self, is_taken: Callable[[], object]) -> None:
        """A host ignores a key that comes just as its screen changes, so Enter is repeated."""
        due = 0.0

        def press_when_due() -> object:
            nonlocal due
            if not is_taken() and time.monotonic() > due:
                self.tmux("send-keys", "Enter")
                due = time.monotonic() + 5
            return is_taken()

        self.wait_for(press_when_due)

    def wait_for(self, goal: str | Callable[[], object], timeout: float = 45) -> str:
        """Wait until the screen shows some text, or a condition holds. Gives the screen."""
        deadline = time.monotonic() + timeout
        while True:
            self.model.check()
            if goal in self.screen() if isinstance(goal, str) else goal():
                return self.screen()
            assert time.monotonic() < deadline, f"Waited {timeout} s for {goal!r}:\n{self.screen()}"
            time.sleep(0.1)
