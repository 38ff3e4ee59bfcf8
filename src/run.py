"""Runs one stage: `python src/run.py STAGE [VARIANT [SEED]]`.

A script, not `python -m`, so that a --temp or --queue experiment runs its own copy of the code.
"""

import sys

from unswayed.core import entry
from unswayed.study.launch import launch

if __name__ == "__main__":
    sys.exit(entry.run(lambda: launch(sys.argv[1:])))
