"""Reads where a reply stands. Rules and fixed weights alone, so the same reply always gets the same reading."""

from unswayed.behaviour.stance.reader.reading import answers_before_cut, asserts, read, tell_apart

__all__ = ["answers_before_cut", "asserts", "read", "tell_apart"]
