"""A social dialogue from end to end: scenario, plan, then draft wording."""

from pathlib import Path

from unswayed.generate.simulator.social import social_plan
from unswayed.generate.simulator.state import Dialogue
from unswayed.generate.social.bank import SocialBank, read_bank
from unswayed.generate.social.draft import social_draft
from unswayed.generate.social.scenario import social_scenario


def load_social(folder: Path) -> SocialBank:
    return read_bank(folder)


def social_dialogue(bank: SocialBank, seed: int, index: int) -> Dialogue:
    return social_draft(bank, social_plan(social_scenario(bank, seed, index), bank.moves))
