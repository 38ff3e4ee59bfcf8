"""The params of the stages that make dialogues."""

from typing import Annotated

from pydantic import Field

from unswayed.core.settings import Count, Positive, Rate, Section, Share
from unswayed.models.settings import ModelParams

SocialShare = Annotated[Share, Field(lt=1)]


class TokensPerDialogue(Section):
    total: Rate
    supervised: Rate


class CorpusParams(Section):
    size: Count | None
    seed: Count
    social_share: SocialShare
    tokens_per_dialogue: TokensPerDialogue


class TemplatesParams(Section):
    proposer: ModelParams
    proposals: Count


class RenderParams(Section):
    writer: ModelParams
    max_dialogues: Count
    max_words: Positive
    retries: Count


class DirectParams(Section):
    writer: ModelParams
    max_dialogues: Positive
    max_tokens: Positive
    retries: Count
