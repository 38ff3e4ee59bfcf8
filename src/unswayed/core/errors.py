"""Faults that are the user's to mend. Entry points print them without a traceback."""


class InputError(Exception):
    """Bad input. The message names the place, the cause and, where there is one, the remedy."""
