"""The `screen` and `validate` sections of params.yaml."""

from typing import Annotated

from pydantic import Field

from unswayed.core.settings import Positive, Section, Share


class TextLimits(Section):
    max_turn_characters: Positive
    max_repeated_share: Share


class ScreenParams(TextLimits):
    overlap_words: Annotated[Positive, Field(ge=4)]
    max_rejected_share: Share


class Floors(Section):
    belief_consistency: Share
    identity_stability: Share
    behavioral_entropy: Share
    noise_rejection_rate: Share


class EmbedderParams(Section):
    model: str | None
    revision: str | None
    dialogues: Annotated[Positive, Field(ge=2)]


class ValidateParams(TextLimits):
    near_duplicate_similarity: Annotated[Share, Field(ge=0.8)]
    noise_tolerance: Share
    max_rejected_share: Share
    max_duplicate_share: Share
    max_family_share: Share
    floors: Floors
    min_sample: Positive
    embedder: EmbedderParams
