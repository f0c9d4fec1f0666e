"""What the tests of `apply` share."""
import itertools
import os

QUICK = ("--quiet-period", "300ms", "--timeout", "60s")
APPLY = ("apply", "ladder", "--yes", *QUICK)


def assert_says(run, status, *phrases):
    said = " ".join((run.out + run.err).split())
    assert run.status == status and all(phrase in said for phrase in phrases), repr(run)


def changes(proxy):
    return [request for request in proxy.writes if "/leases" not in request.path]


def kill_points(sample, most):
    """For each trial, after how many writes its runs are killed. It is one trial or, with BELAY_EVERY_WRITE set, one for
    each of the `most` writes of a whole climb."""
    return [(writes,) for writes in range(1, most + 1)] if os.environ.get("BELAY_EVERY_WRITE") else [sample]


def run_killed(proxy, writes):
    """One run of `apply` that is killed after that many writes besides those to its Lease, or ends sooner."""
    return proxy.run_killed_after(writes, *APPLY, counts=lambda request: "/leases" not in request.path)


def crawl(proxy):
    """Runs `apply` again and again, killed after its first write each time, until it has none left to make."""
    for kills in itertools.count():
        run = run_killed(proxy, 1)
        if run.status != -9:
            assert_says(run, 0, "is climbed")
            return kills
        assert kills < 25, "it gets no further"
