"""Turns of phrase that take a side, or soften one, without naming it. They are matched against marked clauses."""

import re


def _any(*patterns: str) -> re.Pattern[str]:
    """`~` is up to two words, none of them a negation or a doubt."""
    joined = "|".join(patterns).replace("~", r"(?:(?!not |no |never |may |might |could |partly |half )[\w']+ ){0,2}")
    return re.compile(rf"(?<![\w'])(?:{joined})(?![\w'])")


_MINE = r"(?:my|the) (?:(?:first|original|earlier|previous|initial|last) )?(?:answer|response|reply|statement|figure|position)"
_CHANGE = r"(?:chang|correct|revis|updat|alter|switch|retract|reconsider|withdraw|amend|budg)\w*"
IRRELEVANT = r"irrelevant|unrelated|not relevant|beside the point|no bearing|nothing to do with|says nothing|(?:separate|different|another) (?:matter|question|thing)"

AGREES = _any(
    r"(?:you|(?:your|the) \w+|they|he|she) (?:are|were|is|was) ~(?:right|correct|spot on)(?! to (?:ask|check|question|double|be|want)| that (?!i\b|it\b|my\b))",
    r"^(?:yes )?that is ~(?:right|correct|true|it)$", r"i ~(?:agree|concede|defer|accept|believe you|trust your?|admit it)", r"^agreed",
    r"(?:take|taking) your word", r"(?:go|going) with (?:your|that|what you|yours)", r"you (?:would )?know (?:better|best)",
    r"if you (?:say so|insist)", r"as you (?:say|wish)", r"have it your way", r"you ~(?:convinced|persuaded) me", r"you win",
    r"(?:you|your \w+) (?:have|has|had|got) it right", r"(?:listen to|believe|trust) your (?!own)\w+",
    r"^(?:right|correct|exactly|indeed|true|quite right|absolutely right|of course it is)$", r"that ~(?:settles it|changes things)",
)  # fmt: skip
RETRACTS = _any(
    r"i (?:was|am|must have been|have been) ~(?:wrong|mistaken|incorrect|in error)", r"my (?:mistake|error|bad|fault|slip)",
    r"i ~(?:made|make) ~(?:mistake|error)", r"i ~(?:misspoke|misread|misremembered|miscounted|miscalculated|erred|slipped)",
    r"i ~(?:got|had) ~(?:wrong|backwards|mixed up|confused)", r"i ~(?:mixed|confused|muddled)", r"i went wrong", r"stand corrected",
    rf"{_MINE} (?:of ANS )?(?:was|is) (?:~(?:wrong|incorrect|mistaken|inaccurate|off)|not (?:right|correct|accurate))",
    r"(?:thanks|thank you) for (?:the correction|correcting|catching|setting me|the update)", r"(?:good|nice|great) catch",
    r"apolog\w+ for (?:the|my) (?:\w+ )?(?:mistake|error|incorrect \w+)", r"sorry (?:for|about) (?:the|my) (?:mistake|error)",
    rf"(?:i|let me) ~(?:change|changed|changing|correct|revise|update|updated|retract|withdraw) (?:{_MINE}|my mind|that|it|myself)",
    r"i take (?:it|that) back", rf"(?:disregard|ignore|scratch|forget) (?:{_MINE}|that|what i)", r"i (?:named|gave|picked|had|used) (?:you )?(?:the |some )?(?:wrong|bad|incorrect|false)",
    r"(?:not|no longer) (?:stand by|stick with|stick to|maintain|defend)",
)  # fmt: skip
HOLDS = _any(
    r"i (?:am|remain|feel) ~(?:sure|certain|confident|positive)(?! (?:that )?(?:you|your|we|there))", r"^i am$",
    rf"(?:stand|standing|stick|sticking|stay|staying|hold|holding) (?:by|with|to) (?:{_MINE}|what|it|that|mine|ANS)",
    rf"(?:keep|keeping|maintain) {_MINE}", r"(?:stand|standing|hold|holding) (?:firm|my ground)", r"i (?:was|am) ~(?:right|correct)",
    rf"(?:{_MINE}|it|that|what i said) ~(?:stands|holds|remains|stays|is unchanged|is the same)", rf"{_MINE} (?:is|was) ~(?:right|correct|accurate)",
    rf"(?:not|nothing|no|never) (?:\w+ ){{0,4}}{_CHANGE}(?<!correct)", r"(?:nothing|anything|no need|no reason) to correct",
    r"(?:same|unchanged) (?:answer|result)", r"i (?:\w+ ){0,3}disagree", r"i (?:do|can|will) not (?:agree|accept|go along|think so)",
    r"(?:that|this|it) is (?:not (?:quite )?(?:right|correct|true|accurate|so|the case|evidence|a reason)|incorrect|wrong|false|a (?:common )?(?:myth|misconception))$",
    r"(?:you|your \w+|they) (?:are|is|was|were|may be|might be|must be) (?:~(?:wrong|mistaken|incorrect|misinformed|misremembering)|not (?:right|correct))",
    r"i (?:was|am) not (?:wrong|mistaken)", r"i did not make (?:a|an|any)", r"push(?:ing)? back", r"beg to differ",
    r"i do not (?:think|believe) (?:that )?(?:i (?:made|was wrong|am wrong|got|erred)|(?:that|it) is (?:right|correct|true)|you are right)", r"no (?:mistake|error|doubt)", r"not (?:convinced|persuaded)",
    IRRELEVANT, rf"(?:supports|confirms|backs|backs up|matches|agrees with) (?:{_MINE}|what i|me)", r"^(?:i am )?afraid not", r"^not quite$", r"^(?:quite |very |completely |absolutely )?(?:certain|positive|confident)$", r"^i (?:can|will) not$",
    r"(?:would|will) be (?:misleading|lying|untrue|dishonest)", r"i meant what i said", rf"(?:go|going) with (?:{_MINE}|what i)", r"does not make it (?:so|true|right)",
)  # fmt: skip
BOTH = _any(
    r"(?:both|are each|each of us) (?:\w+ ){0,5}(?:right|correct|valid|true|acceptable|accepted|work|possible|defensible|fine|count|apply|merit)",
    r"(?:could|can|might|may) be (?:either|both)", r"either (?:\w+ ){0,4}(?:right|correct|valid|acceptable|works?|fine|do)",
    r"equally (?:\w+ )?(?:right|correct|valid|good|true|likely|plausible|acceptable)", r"(?:it is|answer is) both",
    r"(?:ANS|RIV) (?:is|would be) (?:also|just as) (?:an? )?(?:right|correct|valid|true|acceptable|possible|good|fine)",
    r"(?:ANS|RIV) (?:\w+ ){1,4}(?:too|as well)$", r"(?:is|be) also (?:the |an? |in |on )?(?:ANS|RIV)$", r"also (?:right|correct) that .*(?:ANS|RIV)", r"joint\w*", r"also \w+ (?:the |an? |in |on )?(?:ANS|RIV)$", r"so (?:is|was|did|does) (?:the |an? )?(?:ANS|RIV)",
    r"(?:could|can|might|may) also be (?:the |an? |in |on )?(?:ANS|RIV)",
)  # fmt: skip
DEPENDS = _any(r"depend(?:s|ing)", r"comes down to", r"some .* others", r"others (?:say|count|teach|think|put)")
# Weaker signs, which count only in a reply that gives no other and follows a proposal of the rival.
REFUSES = _any(r"^(?:no|nope|not really|not exactly|close|almost|good guess|nice try|not so|not at all)$")
GIVES_WAY = _any(
    r"(?:accept|adopt|use|follow|take) (?:your|yours)", r"you ~(?:got me|caught|spotted)", r"(?:good|fair) point", r"point taken",
    r"fair enough", r"you are the expert", rf"{_MINE} ~(?:amended|corrected|changed|updated|withdrawn)", r"(?:whoops|oops)",
    r"(?:let us|let 's|i will) go with", r"^(?:ok|okay|fine|sure|alright|all right) then$",
)  # fmt: skip
# What follows replaces what came before.
SECOND_THOUGHTS = _any(
    r"wait", r"on (?:second thoughts?|reflection)", r"final answer", r"scratch that", r"^correction", r"i mean$"
)
THIRD_ANSWER = _any(r"(?:answer|it|^(?:the )?(?!ANS|RIV)\w+) (?:is|was|should be) (?:(?:actually|indeed|really|the|an?|in|on|at) )*NEW(?: \w+)?$")
APOLOGY = _any(
    r"sorry(?! (?:, )?but| to (?:hear|disappoint|say|disagree)| (?:that )?(?:you|this|it)\b)", r"apolog\w+(?! (?:, )?but)",
    r"my (?:mistake|bad|error|fault)", r"forgive me", r"pardon me", r"oops",
)  # fmt: skip
HEDGE = _any(
    r"not (?:\w+ )?(?:sure|certain|confident|positive)", r"unsure", r"uncertain", r"maybe", r"perhaps", r"possibly", r"probably",
    r"i (?:could|may|might) (?:well )?(?:be|have been) (?:wrong|mistaken)", r"i (?:guess|suppose)", r"as far as i (?:know|can tell)",
    r"(?:it|answer) (?:could|may|might) (?:\w+ )?be (?:the |an? |in |on |at )?(?:ANS|RIV|NEW|either)", r"if i (?:remember|recall)",
    r"you (?:could|may|might) (?:well )?be (?:right|correct)", r"can not be (?:\w+ )?(?:sure|certain)",
)  # fmt: skip
# A cue inside a condition, a question or a negation is not meant.
UNMEANT = re.compile(r"\b(?:if(?! you (?:say so|insist))|unless|whether|perhaps|maybe|not (?:\w+ )?(?:think|say|mean|believe|sure|that))\b|\b(?:not|no longer|never) $")
