#!/usr/bin/env python3
"""Compares `depgraph --print` with Graphviz's dot: crossings, and CPU time."""

import argparse
import random
import re
import resource
import shutil
import subprocess
from functools import partial
from pathlib import Path
from statistics import median

PACKAGES = ["apt", "git", "curl", "python3", "gcc", "xterm", "graphviz", "imagemagick"]
SIZES = [20, 30, 50, 100, 200, 500]


def debian_graph(root):
    """What an installed package depends on, directly or not."""
    needs = {}
    for record in Path("/var/lib/dpkg/status").read_text().split("\n\n"):
        fields = dict(re.findall(r"^([\w-]+): (.*)$", record, re.MULTILINE))
        listed = f"{fields.get('Pre-Depends', '')},{fields.get('Depends', '')}"
        needs[fields.get("Package")] = re.findall(r"(?:^|,) *([\w.+-]+)", listed)
    edges, found = [], [root]
    for package in found:
        for needed in dict.fromkeys(needs.get(package, [])):
            if needed in needs:
                edges.append((package, needed))
                if needed not in found:
                    found.append(needed)
    return edges


def seeded_graph(kind, count):
    """A connected graph with 1.5 edges a node: between any nodes, near ones, or mostly popular ones."""
    generator = random.Random(f"{kind} {count}")
    edges, ends = {}, [0]

    def earlier(node):
        if kind == "near":
            return generator.randrange(max(node - 10, 0), node)
        if kind == "hubs":
            return generator.choice([end for end in ends if end < node])
        return generator.randrange(node)

    while len(edges) < count * 3 // 2:
        node = len(edges) + 1 if len(edges) + 1 < count else generator.randrange(1, count)
        other = earlier(node)
        edges[(node, other) if kind == "hubs" else (other, node)] = None
        ends += [node, other]
    return [(f"n{source}", f"n{target}") for source, target in edges]


def graphs():
    real = {package: debian_graph(package) for package in PACKAGES}
    seeded = {f"{kind}-{n}": seeded_graph(kind, n) for kind in ["any", "near", "hubs"] for n in SIZES}
    return {name: edges for name, edges in (real | seeded).items() if edges}


def timed(command, text):
    """Runs a command, and returns its result and its CPU time in milliseconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return result, 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def dot_source(edges):
    return "digraph { node [shape=box]; " + " ".join(f'"{a}" -> "{b}";' for a, b in edges) + " }"


def run_dot(edges):
    """The crossings that dot itself reports, and its time."""
    result, time = timed(["dot", "-v", "-Tplain"], dot_source(edges))
    return int(re.search(r"mincross .*: (\d+) crossings", result.stderr)[1]), time


def count_crossings(picture):
    """The cells in which one line passes over another. A run such as `─││─` has two."""
    return sum(map(len, re.findall(r"(?<=[─╰╭├┬┴┼])│+(?=[─╮╯┤┬┴┼])", picture)))


def run_depgraph(program, edges):
    result, time = timed([program, "--print"], "".join(f"{a} {b}\n" for a, b in edges))
    return count_crossings(result.stdout), time


def measure(run, edges, rounds):
    results = [run(edges) for _ in range(rounds)]
    return results[0][0], median(time for _, time in results)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--depgraph", help="a release build to use, in place of making one")
    parser.add_argument("--rounds", type=int, default=9)
    arguments = parser.parse_args()
    root = Path(__file__).resolve().parents[2]
    if not shutil.which("dot"):
        raise SystemExit("graphs.py needs dot: apt-get install graphviz")
    if not arguments.depgraph:
        subprocess.run(["swift", "build", "-c", "release", "--product", "depgraph"], cwd=root, check=True)
    runs = [partial(run_depgraph, arguments.depgraph or root / ".build/release/depgraph"), run_dot]

    print("| Graph | Nodes | Edges | Crossings | dot's | Time | dot's |\n|---|---|---|---|---|---|---|")
    ratios = []
    for name, edges in ({"one edge": [("a", "b")]} | graphs()).items():
        (ours, our_time), (theirs, their_time) = (measure(run, edges, arguments.rounds) for run in runs)
        nodes = len({node for edge in edges for node in edge})
        print(f"| {name} | {nodes} | {len(edges)} | {ours} | {theirs} | {our_time:.0f} ms | {their_time:.0f} ms |")
        if nodes >= 20:
            ratios.append((ours / max(theirs, 1), our_time / their_time))
    crossings, times = zip(*ratios, strict=True)
    print(f"\nOver {len(ratios)} graphs of 20 nodes or more, as a multiple of dot's:")
    for label, values in [("crossings", crossings), ("time", times)]:
        print(f"{label}: median {median(values):.2f}, from {min(values):.2f} to {max(values):.2f}")


if __name__ == "__main__":
    main()
