"""Runs `belay probe`, and holds every run to never showing a password."""
from urllib.parse import quote

from support.command import Belay
from support.databases import PASSWORD


def assert_discreet(run):
    for piece in (PASSWORD, quote(PASSWORD, safe=""), "s3cr3t", "w'rd"):
        assert piece not in run.out + run.err
    return run


def probe(uri, *flags, output="json", env=None):
    return assert_discreet(Belay()("probe", "env:DATABASE", "-o", output, *flags, env={"DATABASE": uri, **(env or {})}, timeout=120))


def failures(run):
    """The exit status, then the rules that are more than advice."""
    return [run.status, *sorted(each["rule"] for each in run.json["findings"] if each["severity"] != "advice")]
