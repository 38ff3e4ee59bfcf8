"""Exact and near duplicates, in one pass and linear time.

MinHash bands only propose candidates. The exact Jaccard similarity decides, so nothing is called a duplicate by chance.
"""

import hashlib
import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from unswayed.core.text import Fault, ngrams, words

# A pair with similarity s shares a band with probability 1 - (1 - s^10)^16: 0.999 at 0.9, and 0.016 at 0.5.
_BANDS, _ROWS = 16, 10
# Templated text crowds some buckets, and comparing with all of a bucket would be quadratic.
_BUCKET_LIMIT = 8
_SHINGLE_WORDS = 3
# From a hash, not a generator, so that no library's version changes the result.
_MULTIPLIERS = np.frombuffer(hashlib.shake_128(b"minhash").digest(8 * _BANDS * _ROWS), dtype="<u8") | np.uint64(1)


class DuplicateFinder:
    def __init__(self, similarity: float) -> None:
        self._similarity = similarity
        self._exact: dict[bytes, str] = {}
        self._kept: list[tuple[str, NDArray[np.uint32]]] = []
        self._buckets: dict[int, tuple[int, ...]] = {}

    def admit(self, name: str, turns: Sequence[str]) -> Fault | None:
        """Remembers the text unless it repeats one that was admitted before."""
        said = [words(turn) for turn in turns]
        digest = hashlib.blake2b("\n".join(map(" ".join, said)).encode(), digest_size=16).digest()
        if digest in self._exact:
            return Fault("duplicate", f"the same words as {self._exact[digest]}")
        shingles = _shingles([word for turn in said for word in turn])
        bands = _bands(shingles)
        for index in sorted({index for band in bands for index in self._buckets.get(band, ())}):
            other, theirs = self._kept[index]
            shared = len(np.intersect1d(shingles, theirs, assume_unique=True))
            similarity = shared / (len(shingles) + len(theirs) - shared)
            if similarity >= self._similarity:
                return Fault("near_duplicate", f"similarity {similarity:.2f} with {other}")
        for band in bands:
            self._buckets[band] = (len(self._kept), *self._buckets.get(band, ()))[:_BUCKET_LIMIT]
        self._exact[digest] = name
        self._kept.append((name, shingles))
        return None


def _shingles(text: list[str]) -> NDArray[np.uint32]:
    runs = ngrams(text, _SHINGLE_WORDS) if len(text) >= _SHINGLE_WORDS else [tuple(text)]
    return np.fromiter({zlib.crc32(" ".join(run).encode()) for run in runs}, dtype=np.uint32)


def _bands(shingles: NDArray[np.uint32]) -> list[int]:
    signature = (shingles.astype(np.uint64)[:, None] * _MULTIPLIERS).min(axis=0)
    return signature.reshape(_BANDS, _ROWS).sum(axis=1).tolist()
