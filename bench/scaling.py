#!/usr/bin/env python3
"""Measures whether belay's CPU time keeps in step with its input. It exits 1 if a target is missed.

For every kind of fleet that the generator makes, ten times the input may cost `diff` and `plan` twelve times the CPU.
`plan` for 300 datastores that differ in memory and engine version may cost five times what it does for 3.
"""
import argparse
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BELAY = Path(os.environ.get("BELAY") or ROOT / "build" / "belay")


@dataclass(frozen=True)
class Fleet:
    kind: str
    count: int
    verdict: int  # the status that `diff` must exit with


FLEETS = [
    Fleet("differ", 300, 4),
    Fleet("ownop", 300, 4),
    Fleet("gap", 300, 4),
    Fleet("live", 100, 4),
    Fleet("live1", 100, 4),
    Fleet("shards", 100, 4),
    Fleet("sts1", 200, 2),
    Fleet("pools", 100, 2),
    Fleet("crd", 2_000, 0),
    Fleet("topics", 1_000, 2),
]


@dataclass(frozen=True)
class Bench:
    generator: Path
    folder: Path
    runs: int

    def cpu_seconds(self, verb: str, kind: str, count: int, status: int) -> float:
        """The least of several runs."""
        inputs = self.folder / f"{kind}-{count}"
        if not inputs.exists():
            subprocess.run([sys.executable, self.generator, kind, str(count), inputs], check=True)
        seconds = []
        for _ in range(self.runs):
            command: list[str | Path] = [BELAY, verb, inputs / "a.yaml", inputs / "b.yaml", "-o", "json"]
            process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
            _, ending, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(ending)
            if process.returncode != status:
                sys.exit(f"{verb} of {count} of kind {kind} exited {process.returncode}, not {status}")
            seconds.append(usage.ru_utime + usage.ru_stime)
        return float(min(seconds))

    def is_met(self, verb: str, kind: str, counts: tuple[int, int], status: int, most: int) -> bool:
        small, large = (self.cpu_seconds(verb, kind, count, status) for count in counts)
        print(f"{kind:<7} {verb} of {counts[0]:,} and {counts[1]:,}: {small:.3f} s and {large:.3f} s, "
              f"{large / small:.1f} times (at most {most})", flush=True)
        return large / small <= most


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generator", type=Path, default=ROOT.parent / "shared" / "targets" / "fleets.py",
                        help="takes KIND N DIR, and writes DIR/a.yaml and DIR/b.yaml; needs PyYAML")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", choices=[fleet.kind for fleet in FLEETS])
    options = parser.parse_args()
    if not options.generator.is_file():
        sys.exit(f"{options.generator} is not there; name the generator of fleets with --generator")
    met = []
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.generator, Path(scratch), options.runs)
        for fleet in FLEETS:
            if options.only in (None, fleet.kind):
                counts = (fleet.count, 10 * fleet.count)
                met.append(bench.is_met("diff", fleet.kind, counts, fleet.verdict, 12))
                met.append(bench.is_met("plan", fleet.kind, counts, 0, 12))
        if options.only in (None, "gap"):
            met.append(bench.is_met("plan", "gap", (3, 300), 0, 5))
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
