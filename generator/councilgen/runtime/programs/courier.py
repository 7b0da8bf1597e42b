"""The courier is the referee for a sitting with routes. It calls the seats on CLIs and HTTP services itself.

    courier.py open REQUEST.json          check the routes and open a sitting (- reads standard input)
    courier.py next RUN                   take in the replies, and go on
    courier.py drop RUN SEAT [REASON]     give up on a seat
    courier.py record RUN                 add the outcome to the file that the council names

Each call prints the referee's JSON object, with only the host's tasks in it. If there are none, run `next`.
A call that was killed has lost no reply: run it again. Exit status: as the referee's, or 128 plus a signal.
"""

import sys
import threading
from collections.abc import Sequence

from councilgen.runtime.programs import referee
from councilgen.runtime.transports.pool import exit_status

HEARTBEAT = 60.0  # seconds between signs of life, since a host ends a command that is long silent


def main(arguments: Sequence[str]) -> int:
    over = threading.Event()

    def beat() -> None:
        while not over.wait(HEARTBEAT):
            print("The courier is still waiting for replies.", file=sys.stderr, flush=True)

    threading.Thread(target=beat, daemon=True).start()
    try:
        return referee.main(arguments, sends=True, usage=__doc__)
    except KeyboardInterrupt as stop:
        message = "the courier was stopped, and kept every reply that had arrived; run the same command again"
        referee.respond({"state": "error", "message": message})
        return exit_status(stop)
    finally:
        over.set()
