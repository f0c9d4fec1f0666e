"""What the tests of `apply` share."""
import itertools
import os
import re

QUICK = ("--quiet-period", "300ms", "--timeout", "60s")
APPLY = ("apply", "ladder", "--yes", "--keep-crds", *QUICK)


def assert_says(run, status, *phrases):
    said = " ".join((run.out + run.err).split())
    assert run.status == status and all(phrase in said for phrase in phrases), repr(run)


def is_change(request):
    return "/leases" not in request.path


def changes(proxy):
    return list(filter(is_change, proxy.writes))


def crawl(proxy):
    """Runs `apply` again and again, each time killed after the first write that it was not yet killed after, until it
    ends. Gives the number of kills."""
    seen, revision = set(), None

    def is_new(request):
        nonlocal revision
        if record := re.search(rb"sh\.helm\.release\.v1\.[a-z]+\.v\d+", request.path.encode() + request.body):
            revision = record[0]
        content = (tuple(re.findall(rb"pending-upgrade|deployed|superseded", request.body)) if record
                   else re.sub(rb'"(resourceVersion|uid|time)": ?"[^"]*"', b"", request.body))
        write = (request.method, request.path, content, revision)
        if not is_change(request) or request.status >= 300 or write in seen:
            return False
        seen.add(write)
        return True

    for kills in itertools.count():
        run = proxy.run_killed_after(1, *APPLY, counts=is_new)
        if run.status != -9:
            assert_says(run, 0, "ladder is applied")
            return kills
        assert kills < 60, "it gets no further"


def kill_on_the_way(proxy, sample):
    """One run is killed after each of those numbers of writes or, with BELAY_EVERY_WRITE set, after every write."""
    if os.environ.get("BELAY_EVERY_WRITE"):
        print(f"killed after each of {crawl(proxy)} writes")
        return
    for writes in sample:
        assert (run := proxy.run_killed_after(writes, *APPLY, counts=is_change)).status == -9, run
