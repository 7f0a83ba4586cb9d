#!/usr/bin/env python3
"""Runs CellUI in real terminal emulators under Xvfb, with their default settings, and prints what holds in each.

It installs the emulators that are missing from Debian's packages, and builds the programs that it runs.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from checks import Checks, Emulator
from desktop import Desktop, Failure

ROOT = Path(__file__).resolve().parents[2]


EMULATORS = {
    "xterm": Emulator(["xterm", "-e"], ["shift+Return", "alt+Return"]),
    "st": Emulator(["st", "-e"], ["shift+Return", "ctrl+Home"]),
    # It asks before it pastes a line break.
    "urxvt": Emulator(["urxvt", "-e"], ["shift+Return", "shift+F10"], ("shift+Insert", "y"), pushes_rows_out=True),
    "kitty": Emulator(["kitty"]),
    "alacritty": Emulator(["alacritty", "-e"], ["shift+Return"], pushes_rows_out=True),
    "sakura": Emulator(
        ["sakura", "-x"], ["shift+Return", "F11", "alt+shift+Left", "alt+shift+Right"], other_button="middle"
    ),
    "screen": Emulator(
        ["xterm", "-e", "screen", "-q"], ["shift+Return", "alt+Return", "ctrl+a", "Escape", "ctrl+bracketleft"]
    ),
}


def check(name: str, encoder: str, products: Path, pictures: Path | None) -> dict[str, str]:
    emulator, results = EMULATORS[name], {}
    with Desktop(emulator.command, products, {"CELLUI_OUTPUT": encoder}) as desktop:
        prefix = pictures / f"{name}-{encoder}" if pictures else None
        checks = Checks(desktop, emulator, prefix)
        for title in Checks.ALL:
            try:
                results[title] = getattr(checks, title)() or "yes"
            except Failure as failure:
                results[title] = "FAILED"
                print(f"{name}, {encoder}, {title}: {failure}", file=sys.stderr)
    return results


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="TERMINAL", help=f"among {', '.join(EMULATORS)}; all by default")
    parser.add_argument("--encoder", choices=["curses", "direct"], help="only this one")
    parser.add_argument("--products", type=Path, help="a folder with the fixtures already built")
    parser.add_argument("--pictures", type=Path, help="a folder for screenshots")
    args = parser.parse_args()
    if unknown := set(args.names) - set(EMULATORS):
        parser.error(f"unknown terminal: {', '.join(sorted(unknown))}")

    subprocess.run([ROOT / "set-up", "terminals"], check=True)
    if not args.products:
        for product in ["bare-fixture", "terminal-fixture"]:
            subprocess.run(["swift", "build", "--product", product], cwd=ROOT, check=True, stdout=sys.stderr)
    if args.pictures:
        args.pictures.mkdir(parents=True, exist_ok=True)

    print("| Terminal | Encoder | " + " | ".join(title.capitalize() for title in Checks.ALL) + " |")
    print("|---" * (len(Checks.ALL) + 2) + "|")
    has_failed = False
    for name in args.names or EMULATORS:
        for encoder in [args.encoder] if args.encoder else ["curses", "direct"]:
            results = check(name, encoder, (args.products or ROOT / ".build/debug").resolve(), args.pictures)
            print(f"| {name} | {encoder} | " + " | ".join(results.values()) + " |", flush=True)
            has_failed |= "FAILED" in results.values()
    return int(has_failed)


if __name__ == "__main__":
    sys.exit(main())
