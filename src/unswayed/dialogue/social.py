"""A social dialogue from end to end: scenario, plan, then draft wording."""

from pathlib import Path

from unswayed.cognition.social import social_plan
from unswayed.dialogue.social_bank import SocialBank, read_bank
from unswayed.dialogue.social_draft import social_draft
from unswayed.dialogue.social_scenario import social_scenario
from unswayed.records.dialogue import Dialogue


def load_social(folder: Path) -> SocialBank:
    return read_bank(folder)


def social_dialogue(bank: SocialBank, seed: int, index: int) -> Dialogue:
    return social_draft(bank, social_plan(social_scenario(bank, seed, index), bank.moves))
