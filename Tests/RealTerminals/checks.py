"""What is checked in each terminal. A check returns what it has to remark, or raises `Failure`."""

import time
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from desktop import Desktop, Failure, Screenshot, wait_until

NAMED_KEYS = {
    "Return": "enter", "KP_Enter": "enter", "Tab": "tab", "Escape": "escape", "BackSpace": "backspace",
    "Delete": "delete", "Insert": "insert", "Up": "up", "Down": "down", "Left": "left", "Right": "right",
    "Home": "home", "End": "end", "Prior": "pageUp", "Next": "pageDown", "space": 'character(" ")',
    "less": 'character("<")', "greater": 'character(">")',
    **{f"F{number}": f"function({number})" for number in range(1, 13)},
}  # fmt: skip
ARROWS = ["Up", "Down", "Left", "Right"]
# In xdotool's words: every key that the manual gives a meaning to.
KEYS = [
    *[key for key in NAMED_KEYS if key not in ("less", "greater")],
    *[f"{modifier}+{arrow}" for modifier in ["shift", "ctrl", "alt"] for arrow in ARROWS],
    *["shift+Tab", "shift+Return", "shift+Home", "shift+End", "shift+F10", "alt+shift+Left", "alt+shift+Right"],
    *[f"ctrl+{key}" for key in ["Home", "End", "Prior", "Next", "Delete", "bracketleft", *"bcdefjklnptuwyza"]],
    *[f"alt+{key}" for key in ["BackSpace", "less", "greater", *"bdf19", "Return"]],
]
# Session takes an unused Ctrl-J for Return.
ALSO_RIGHT = {"KP_Enter": 'key character("j") 4'}
MARKER_COLUMN = 30


@dataclass
class Emulator:
    command: list[str]
    # The keys that it keeps for itself, or sends as other keys.
    lacking_keys: list[str] = field(default_factory=list)
    paste_keys: tuple[str, ...] = ("shift+Insert",)
    # A button besides the left one that it does not keep for a menu of its own.
    other_button: str = "right"
    # Whether each narrowing moves everything up, and so in the end a region's first rows into the history.
    pushes_rows_out: bool = False


def expected_event(key: str) -> str:
    if key == "ctrl+bracketleft":
        return "key escape 0"
    *modifiers, name = key.split("+")
    bits = sum({"shift": 1, "alt": 2, "ctrl": 4}[modifier] for modifier in modifiers)
    return "key " + NAMED_KEYS.get(name, f'character("{name}")') + f" {bits}"


class Checks:
    """The checks run in the order of `ALL`, and later ones use the size of a cell that `unicode` measures."""

    ALL = ["unicode", "keys", "mouse", "paste", "resize", "focus", "exit", "contrast", "inline"]

    def __init__(self, desktop: Desktop, emulator: Emulator, pictures: Path | None) -> None:
        self.desktop, self.emulator, self.pictures = desktop, emulator, pictures
        self.seen = 0
        desktop.run(r"stty -g > modes-before; printf '\033[?25l'")
        self.shell_screen = desktop.screenshot()
        desktop.start("bare-fixture probe > events")
        wait_until(lambda: self.desktop.read("events"), lambda: "the probe did not start")

    def picture(self, name: str) -> None:
        if self.pictures:
            self.desktop.save_picture(self.pictures.with_name(f"{self.pictures.name}-{name}.png"))

    def events(self, *actions: object, kinds: tuple[str, ...] = ("key", "mouse", "paste")) -> list[str]:
        """What the probe hears of some xdotool actions. A full stop is typed to mark their end."""
        if actions:
            self.desktop.xdotool(*actions)
        # Long enough for a lone Esc not to be taken for Alt.
        time.sleep(0.1)
        self.desktop.xdotool("key", "period")
        lines: list[str] = []

        def has_ended() -> bool:
            lines[:] = self.desktop.read("events").splitlines()[self.seen :]
            return any('character(".")' in line for line in lines)

        try:
            wait_until(has_ended, lambda: f"nothing was heard after {actions}", 3)
        finally:
            self.seen += len(lines)
        return [line for line in lines if line.startswith(kinds) and line != 'key character(".") 0']

    def center(self, column: int, row: int) -> tuple[int, int]:
        return int(self.left + (column + 0.5) * self.cell_width), int(self.top + (row + 0.5) * self.cell_height)

    def unicode(self) -> None:
        """Each sample's row ends in a block, and the blocks have to form one column."""
        blank = self.desktop.screenshot()
        self.events("key", "numbersign")
        spans = self.desktop.screenshot().changes_from(blank)
        self.picture("unicode")
        row_count = int(self.desktop.read("events").split("rows ")[1].split()[0])
        self.top = min(spans)
        self.left, right = spans[self.top + 2]
        self.cell_width = (right + 1 - self.left) / (MARKER_COLUMN + 1)
        self.cell_height = (max(spans) + 1 - self.top) / row_count
        crooked = [row for row in range(row_count) if spans[self.center(0, row)[1]][1] != right]
        if crooked:
            raise Failure(f"rows {crooked} are out of line")

    def keys(self) -> None:
        wrong = {}
        for key in KEYS:
            if key not in self.emulator.lacking_keys:
                try:
                    heard = self.events("key", key)
                except Failure:
                    heard = ["silence"]
                if heard not in ([expected_event(key)], [ALSO_RIGHT.get(key)]):
                    wrong[key] = heard
        if wrong:
            raise Failure(str(wrong))

    def mouse(self) -> None:
        other = self.emulator.other_button
        start, end = self.center(5, 3), self.center(40, 6)
        heard = self.events("mousemove", *start, "mousedown", 1, "sleep", 0.1, "mousemove", *end, "sleep", 0.1)
        heard += self.events(
            "mouseup", 1, "click", {"middle": 2, "right": 3}[other], "sleep", 0.1, "click", 5, "sleep", 0.1, "click", 4
        )
        expected = ["press(left) 5 3", "drag(left) 40 6", "release(left) 40 6", f"press({other}) 40 6"]
        expected += [f"release({other}) 40 6", "scroll(columns: 0, rows: 1) 40 6", "scroll(columns: 0, rows: -1) 40 6"]
        # Some terminals report a notch several times.
        if list(dict.fromkeys(heard)) != ["mouse " + event for event in expected]:
            raise Failure(str(heard))

    def paste(self) -> None:
        text = "one\tq\ntwo é 日本"
        self.desktop.offer(text)
        for key in self.emulator.paste_keys:
            self.desktop.xdotool("key", key, "sleep", 0.5)
        if (heard := self.events()) != [f"paste {len(text.encode())}"]:
            raise Failure(str(heard))

    def resize(self) -> None:
        width, height = self.desktop.size
        columns, rows = map(int, self.desktop.read("events").split("size ")[-1].split()[:2])
        self.desktop.resize(round(width - 10 * self.cell_width), round(height - 2 * self.cell_height))
        for size in [f"{columns - 10} {rows - 2}", f"{columns} {rows}"]:
            wait_until(
                lambda size=size: self.desktop.read("events").split("size ")[-1].startswith(size),
                lambda size=size: f"the size never became {size}",
            )
            self.desktop.resize(width, height)

    def focus(self) -> str | None:
        self.events()
        root = self.desktop.root_window()
        actions = ["mousemove", 1279, 799, "windowfocus", root, "sleep", 0.3, "windowfocus", self.desktop.window]
        heard = self.events(*actions, "mousemove", *self.center(5, 3), "sleep", 0.3, kinds=("focus", "key"))
        if heard and list(dict.fromkeys(heard)) != ["focus false", "focus true"]:
            raise Failure(str(heard))
        return None if heard else "not reported"

    def exit(self) -> None:
        """The modes and the screen are the shell's again, and nothing but what is typed reaches it."""
        self.desktop.xdotool("key", "q")
        self.desktop.wait_for_shell()
        self.desktop.run(r"stty -g > modes-after; printf '\033[?25l'")
        if self.desktop.read("modes-before") != self.desktop.read("modes-after"):
            raise Failure("the modes differ")
        if self.desktop.screenshot().changes_from(self.shell_screen):
            raise Failure("something is left on the screen")
        self.desktop.start("head -n 1 > typed")
        self.desktop.xdotool("click", 1, "key", "Up", "a", "Return")
        self.desktop.wait_for_shell()
        if (typed := self.desktop.read("typed")) != "\033[Aa\n":
            raise Failure(f"the shell read {typed!r}")

    def contrast(self) -> None:
        """Text in a field differs from the field by at least a third of the range of brightness."""
        self.desktop.start("terminal-fixture submit")
        time.sleep(1)
        self.desktop.xdotool("type", "M" * 20)
        before = self.desktop.screenshot()
        self.desktop.xdotool("type", "M" * 10)
        after = self.desktop.screenshot()
        self.picture("field")
        self.desktop.xdotool("key", "Return")
        self.desktop.wait_for_shell()
        spans = after.changes_from(before)
        # Left of the changes are letters, and no caret. The lowest rows may hold an underline.
        right = min(first for first, _ in spans.values()) - 2
        rows = sorted(spans)[: len(spans) * 3 // 4]
        levels = b"".join(after.row(y, right - int(5 * self.cell_width), right) for y in rows)
        if max(levels) - min(levels) < 85:
            raise Failure(f"the brightness ranges only from {min(levels)} to {max(levels)}")

    def inline(self) -> str | None:
        """Under bars of known widths, a region is resized. The bars and one box have to be all that is left."""
        width, height = self.desktop.size
        resizes = [[-20], [12], [-35], [-5], range(-6, -16, -1), [0]]
        counts = [3, 60]
        if self.emulator.pushes_rows_out:
            resizes, counts = [[-20], [12], range(-6, -16, -1), [0]], [60]
        for count in counts:
            bars = [2 + number % 17 for number in range(count)]
            (self.desktop.folder / "bars").write_text("".join(f"\033[7m{'-' * bar}\033[m\n" for bar in bars))
            self.desktop.start(r"printf '\033[H\033[2J\033[3J'; cat bars; terminal-fixture inline")
            time.sleep(1)
            try:
                for steps in resizes:
                    for columns in steps:
                        self.desktop.resize(round(width + columns * self.cell_width), height)
                        time.sleep(0.03)
                    time.sleep(1)
                self.picture(f"inline-{count}")
                self.expect_history(bars)
                # Rows that were pushed out of the window come into view.
                self.desktop.xdotool("mousemove", *self.center(5, 3), "click", "--repeat", 2, 4)
                self.expect_history(bars, is_scrolled=True)
            finally:
                self.desktop.xdotool("key", "Q")
                self.desktop.wait_for_shell()
        return "away from the top" if self.emulator.pushes_rows_out else None

    def expect_history(self, bars: list[int], is_scrolled: bool = False) -> None:
        columns, rows = map(int, self.desktop.read("events").split("size ")[-1].split()[:2])
        shown = self.row_lengths(self.desktop.screenshot(), columns, rows)
        while shown and shown[-1] == 0:
            shown.pop()
        whole = bars + [columns] * 5
        ends = range(len(whole) + 1) if is_scrolled and len(bars) > rows else [len(whole)]
        # An emulator may keep the cleared screen, or blank rows, above the first bar.
        shown = shown[-len(whole) :]
        if len(shown) < (8 if is_scrolled else 5) or not any(whole[:end][-len(shown) :] == shown for end in ends):
            raise Failure(f"under {len(bars)} lines, the rows have the lengths {shown}")

    def row_lengths(self, screenshot: Screenshot, columns: int, rows: int) -> list[int]:
        """For each row, the number of cells up to the last one with ink across its middle."""
        right = int(self.left + columns * self.cell_width)
        background = Counter(screenshot.row(self.center(0, rows - 1)[1] + 3, self.left, right)).most_common(1)[0][0]
        lengths = []
        for row in range(rows):
            middle = self.center(0, row)[1]
            lines = [screenshot.row(y, self.left, right) for y in range(middle - 2, middle + 3)]
            inked = [x for line in lines for x, level in enumerate(line) if abs(level - background) > 40]
            lengths.append(int(max(inked) / self.cell_width) + 1 if inked else 0)
        return lengths
