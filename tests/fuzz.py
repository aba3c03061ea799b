"""Feeds a reader damaged files for a while: `python tests/fuzz.py FORMAT [SECONDS]`. It prints each new fault."""

import random
import sys
import time
import traceback

from support.damage import puzzles_in
from support.samples import FILES, mutated

SLOW_SECONDS = 2
MOST_KEPT = 500


def fuzz(format, seconds=600):
    rng, deadline = random.Random(), time.monotonic() + float(seconds)
    corpus, faults, tried = list(FILES[format]), set(), 0
    originals = len(corpus)
    while time.monotonic() < deadline:
        data, chosen, started = mutated(rng.choice(corpus), rng), rng.choice([format, None]), time.process_time()
        tried += 1
        try:
            # What still loads is damaged further, which leads deeper than starting afresh each time.
            if puzzles_in(data, chosen) and len(data) < 6000:
                corpus.append(data)
                if len(corpus) > MOST_KEPT:
                    del corpus[rng.randrange(originals, MOST_KEPT)]
            assert time.process_time() - started < SLOW_SECONDS, "slow"
        except Exception as error:
            if (where := str(traceback.extract_tb(error.__traceback__)[-1])) not in faults:
                faults.add(where)
                print(f"{where}: {error!r}\n  format={chosen!r}, data={data!r}", flush=True)
    print(f"{format}: {tried:,} inputs, {len(faults)} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(fuzz(*sys.argv[1:]))
