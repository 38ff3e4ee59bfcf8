"""Fits the stance classifier to the replies in written/ and sampled/, and writes its weights into the package."""

from collections import Counter
from collections.abc import Sequence

import labelled
import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from unswayed.behaviour.stance.reader.classifier import SCALE, STANCES, WEIGHTS, Weights, features
from unswayed.behaviour.stance.reader.rules import rule

MIN_REPLIES = 3
INVERSE_PENALTY = 0.06
# Real replies are the fewer, and are what the reader is for.
SAMPLED_WEIGHT = 3.0
# A feature that moves no stance against another by this many hundredths is dropped, to keep the file small.
MIN_SPREAD = 4


def fit(replies: Sequence[labelled.Labelled], seen: Sequence[dict[str, int]]) -> Weights:
    """`seen` holds each reply's features."""
    counts = Counter(name for row in seen for name, value in row.items() if value)
    vectoriser = DictVectorizer()
    matrix = vectoriser.fit_transform({n: v for n, v in row.items() if counts[n] >= MIN_REPLIES} for row in seen)
    model = LogisticRegression(C=INVERSE_PENALTY, fit_intercept=False, max_iter=1000).fit(
        matrix,
        [STANCES.index(reply.label) for reply in replies],
        [SAMPLED_WEIGHT if reply.file.parent.name == "sampled" else 1.0 for reply in replies],
    )
    rows = zip(vectoriser.feature_names_, np.rint(model.coef_.T * SCALE).astype(int).tolist(), strict=True)
    return {name: tuple(row) for name, row in rows if max(row) - min(row) >= MIN_SPREAD}


def main() -> None:
    replies = labelled.training()
    weights = fit(replies, [features(rule(*reply.texts)) for reply in replies])
    rows = [("feature", *STANCES), *((name, *map(str, row)) for name, row in weights.items())]
    WEIGHTS.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
    print(f"{len(weights)} features from {len(replies)} replies")


if __name__ == "__main__":
    main()
