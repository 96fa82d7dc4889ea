"""Start to first page, and a page's time beside idle connections and stalled uploads.

python -m tests.benchmarks.serving
"""

from contextlib import ExitStack
from statistics import median
from time import monotonic

from puzzles.serving.server import allow_many_connections
from tests.site import scratch_site

IDLE_CONNECTIONS = 2000
STALLED_UPLOADS = 200


def page_ms(site):
    start = monotonic()
    site.get("/").read()
    return (monotonic() - start) * 1000


def report(site, beside):
    print(f"menu beside {beside}: {median(page_ms(site) for _ in range(30)):.1f} ms")


def main():
    allow_many_connections()
    with scratch_site() as site, ExitStack() as held:
        for occasion in ("first start", "later start"):
            site.stop()
            start = monotonic()
            site.start()
            site.get("/").read()
            print(f"{occasion} to first page: {monotonic() - start:.2f} s")

        report(site, "nothing")
        for _ in range(IDLE_CONNECTIONS):
            idle = held.enter_context(site.send(b"HEAD /healthz HTTP/1.1\r\nHost: a\r\n\r\n"))
            assert idle.recv(4096).startswith(b"HTTP/1.1 200")
        report(site, f"{IDLE_CONNECTIONS} idle connections")
        for _ in range(STALLED_UPLOADS):
            held.enter_context(site.stall_upload())
        report(site, f"those and {STALLED_UPLOADS} stalled uploads")
        print(f"memory of a worker: {site.worker_memory_mb()} MB")


if __name__ == "__main__":
    main()
