"""A terminal emulator on a private X display, driven as its user would drive it."""

import os
import re
import signal
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1280, 800


class Failure(Exception):
    """A check did not hold."""


def wait_until(condition: Callable[[], object], complaint: Callable[[], str], seconds: float = 10) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise Failure(complaint())
        time.sleep(0.1)


@dataclass
class Screenshot:
    """One grey level for each pixel of the display."""

    pixels: bytes

    def row(self, y: int, left: int = 0, right: int = WIDTH) -> bytes:
        return self.pixels[y * WIDTH + left : y * WIDTH + right]

    def changes_from(self, other: "Screenshot") -> dict[int, tuple[int, int]]:
        """For each row of pixels that differs, the first and last column that do."""
        spans = {}
        for y in range(HEIGHT):
            if self.row(y) != other.row(y):
                columns = [x for x, (a, b) in enumerate(zip(self.row(y), other.row(y), strict=True)) if a != b]
                spans[y] = (columns[0], columns[-1])
        return spans


class Desktop:
    """Runs `sh` in a terminal with its default settings. The shell takes its commands from a pipe."""

    def __init__(self, command: list[str], products: Path, variables: dict[str, str]) -> None:
        self._folder = tempfile.TemporaryDirectory(prefix="cellui-")
        self.folder = Path(self._folder.name)
        self._processes: list[subprocess.Popen] = []
        self._command = command
        self.environment = {
            "PATH": f"{products}:{os.environ['PATH']}",
            "HOME": str(self.folder),
            "SCREENDIR": str(self.folder / "screens"),
            "LANG": "C.UTF-8",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "NO_AT_BRIDGE": "1",
            **variables,
        }

    def __enter__(self) -> "Desktop":
        try:
            self._open()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        # GNU screen would outlive its terminal, but ends with its shell.
        if shell := self.read("shell").strip():
            subprocess.run(["kill", "-HUP", shell], stderr=subprocess.DEVNULL)
        for process in reversed(self._processes):
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()
        self._folder.cleanup()

    def _open(self) -> None:
        server = self._start(["Xvfb", "-displayfd", "1", "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], subprocess.PIPE)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        os.mkfifo(self.folder / "commands")
        script = self.folder / "shell.sh"
        script.write_text(
            f"#!/bin/sh\ncd {self.folder}; echo $$ > shell\n"
            'while read -r line <&3; do eval "$line" 3<&-; : > finished; done 3<> commands\n'
        )
        script.chmod(0o755)
        self._start([*self._command, str(script)])
        wait_until(lambda: self.read("shell") and self._find_window(), lambda: "the terminal did not open", 60)
        self.xdotool("windowmove", self.window, "0", "0", "windowfocus", self.window, "mousemove", "300", "200")

    def _start(self, command: list[str], output: int = subprocess.DEVNULL) -> subprocess.Popen:
        process = subprocess.Popen(
            command, env=self.environment, stdout=output, stderr=subprocess.DEVNULL, start_new_session=True
        )
        self._processes.append(process)
        return process

    def _find_window(self) -> bool:
        tree = subprocess.run(["xwininfo", "-root", "-children"], env=self.environment, capture_output=True, text=True)
        for window, width, height in re.findall(r"(0x[0-9a-f]+) .* (\d+)x(\d+)\+", tree.stdout):
            if int(width) > 300 and int(height) > 200:
                self.window, self.size = str(int(window, 16)), (int(width), int(height))
                return True
        return False

    def root_window(self) -> str:
        description = subprocess.check_output(["xwininfo", "-root", "-int"], env=self.environment, text=True)
        return description.split("Window id: ")[1].split()[0]

    def start(self, line: str) -> None:
        (self.folder / "finished").unlink(missing_ok=True)
        (self.folder / "commands").write_text(line + "\n")

    def wait_for_shell(self) -> None:
        wait_until((self.folder / "finished").exists, lambda: "the program did not end")

    def run(self, line: str) -> None:
        self.start(line)
        self.wait_for_shell()

    def read(self, name: str) -> str:
        path = self.folder / name
        return path.read_text(errors="replace") if path.exists() else ""

    def xdotool(self, *arguments: object) -> None:
        subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, check=True)

    def resize(self, width: int, height: int) -> None:
        self.xdotool("windowsize", self.window, width, height)

    def offer(self, text: str) -> None:
        """Puts text in both of X's selections."""
        (self.folder / "selection").write_text(text)
        for selection in ["primary", "clipboard"]:
            self._start(["xclip", "-quiet", "-selection", selection, str(self.folder / "selection")])
        time.sleep(0.5)

    def screenshot(self) -> Screenshot:
        """Waits for the picture to stand still."""
        previous = None
        for _ in range(20):
            time.sleep(0.3)
            command = ["import", "-silent", "-window", "root", "-depth", "8", "gray:-"]
            pixels = subprocess.check_output(command, env=self.environment)
            if pixels == previous:
                break
            previous = pixels
        return Screenshot(pixels)

    def save_picture(self, path: Path) -> None:
        subprocess.run(["import", "-silent", "-window", self.window, str(path)], env=self.environment, check=True)
