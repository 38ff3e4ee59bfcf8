#!/bin/sh
# What 0, 10 and 30% of reflective data does inside another dataset: sh benchmarks/dose.sh FILE STUDY [INIT FLAGS]
set -eu
file=$1 study=$2 reflective=data/corpus/reflective.jsonl
shift 2
unswayed init "$study" --compare "$file" "$@" --budget "${BUDGET:-32000}"
cd "$study"
python - "$reflective" <<'PYTHON'
import sys

from unswayed.study import overrides, params

tree = params.read()
(own,) = tree["variants"].values()
own["path"] = own.pop("data")
tree["variants"] = {f"dose{n}": {"data": [dict(own), {"path": sys.argv[1], "share": n / 100}]} for n in (0, 10, 30)}
overrides.write(tree, params.FILE)
PYTHON
unswayed repro
git add --all
git commit --quiet --message "Score three shares of reflective data"
unswayed sweep --share "$reflective"
