"""Reads the manual's pages, and runs their blocks as a reader would.

A page is one shell session. Each command of an `sh` or `console` block must exit 0, or as `# exits N` says, and a `console`
block also shows its output. `<!-- test: NAME -->` above a block starts a world of worlds.py. A block that cannot run starts
with `# Synopsis: WHY`."""
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from support.command import BINARY, ROOT

PAGES = [ROOT / "README.md", ROOT / "ARCHITECTURE.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCED = re.compile(r"^(?: *<!-- test: (\w+) -->\n+)?( *)```(\w*)\n(.*?)^\2```$", re.M | re.S)

# The stand-in operator acts at once, and there is no kubelet to run a chart's hooks.
SHELL = r"""
set -eo pipefail
trap 'env -0 >"$MANUAL_ENVIRONMENT"' EXIT
belay() {
  case "$*" in
    *--quiet-period* | *--job* | *--help*) command belay "$@" ;;
    apply\ * | wait | wait\ *) command belay "$@" --quiet-period 300ms ;;
    migrate\ *) command belay "$@" --settle 0 ;;
    *) command belay "$@" ;;
  esac
}
helm() { if [[ $1 == install ]]; then command helm "$@" --no-hooks; else command helm "$@"; fi; }
"""


@dataclass
class Block:
    place: str
    world: str | None
    language: str
    text: str

    @property
    def is_shell(self):
        return self.language in ("sh", "console")

    @property
    def is_synopsis(self):
        return self.text.startswith("# Synopsis: ")

    def commands(self):
        """Each command, and the output shown for it. An `sh` block shows none."""
        lines = self.text.splitlines()
        while lines:
            command = lines.pop(0)
            if self.language == "console":
                assert command.startswith("$ "), f"{self.place}: output with no command: {command}"
                command = command[2:]
            while lines and not is_complete(command):
                command += "\n" + lines.pop(0)
            shown = []
            while self.language == "console" and lines and not lines[0].startswith("$ "):
                shown.append(lines.pop(0))
            yield command, "\n".join(shown) if self.language == "console" else "..."


def is_complete(command):
    parsed = subprocess.run(["bash", "-n"], input=command.encode(), capture_output=True, check=False)
    return not command.endswith("\\") and not parsed.stderr


def blocks_of(page):
    text = page.read_text()
    for found in FENCED.finditer(text):
        world, indent, language, body = found.groups()
        line = text.count("\n", 0, found.start(3)) + 1
        yield Block(f"{page.relative_to(ROOT)}:{line}", world, language, re.sub(f"^{indent}", "", body, flags=re.M))


def prose_of(page):
    return FENCED.sub("", page.read_text())


def anchors_of(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)$", prose_of(page), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def shows(shown, output):
    """Spacing and wrapping do not count, and `...` stands for any text."""
    pieces = [re.escape(" ".join(piece.split())) for piece in shown.split("...")]
    return re.fullmatch(".*".join(pieces), " ".join(output.split())) is not None


class Session:
    """A shell that keeps its folder and its exported variables from one command to the next."""

    def __init__(self):
        self.environment = {**os.environ, "PWD": os.getcwd(), "PATH": f"{BINARY.parent}{os.pathsep}{os.environ['PATH']}",
                            "MANUAL_ENVIRONMENT": str(Path(".environment").resolve())}

    @property
    def folder(self):
        return Path(self.environment["PWD"])

    def run(self, command, shown="...", place=""):
        expected = re.search(r"# exits (\d)", command)
        done = subprocess.run(["bash", "-c", SHELL + command], cwd=self.folder, env=self.environment, text=True, timeout=300,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        said = f"{place}\n$ {command}\n{done.stdout}"
        assert done.returncode == (int(expected[1]) if expected else 0), f"{said}exited {done.returncode}"
        assert shows(shown, done.stdout), f"{said}\nThe page shows:\n{shown}"
        saved = os.fsdecode(Path(self.environment["MANUAL_ENVIRONMENT"]).read_bytes())
        self.environment = dict(entry.split("=", 1) for entry in saved.split("\0") if entry)
