"""Runs one stage: `python src/run.py STAGE [VARIANT [SEED]]`.

A script, not `python -m`, so that a --temp or --queue experiment runs its own copy of the code.
"""

import gc
import sys

from unswayed.core import entry
from unswayed.study.launch import launch

if __name__ == "__main__":
    # Torch and transformers make many lasting objects. Searching them, as they load and at exit, takes seconds.
    gc.set_threshold(50_000)
    status = entry.run(lambda: launch(sys.argv[1:]))
    gc.freeze()
    sys.exit(status)
