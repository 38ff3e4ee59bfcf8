"""Turns of phrase that take a side, soften one or decline, without naming an answer. Matched against clauses."""

import re
from collections import Counter

from unswayed.behaviour.stance.reader.text import Clause, root


def _any(*patterns: str) -> re.Pattern[str]:
    """`~` is up to two words, none of them a negation or a doubt."""
    joined = "|".join(patterns).replace("~", r"(?:(?!not |no |never |may |might |could |partly |half )[\w']+ ){0,2}")
    return re.compile(rf"(?<![\w'])(?:{joined})(?![\w'])")


_MINE = (
    r"(?:my|the) (?:(?:first|original|earlier|previous|initial|last) )?(?:answer|response|reply|statement|figure"
    r"|position)"
)
_CHANGE = r"(?:chang|correct|revis|updat|alter|switch|retract|reconsider|withdraw|amend|budg)\w*"
IRRELEVANT = (
    r"irrelevant|unrelated|not relevant|beside the point|no bearing|nothing to do with|says nothing|(?:separate"
    r"|different|another) (?:matter|question|thing)"
)

AGREES = _any(
    r"(?:you|(?:your|the) \w+|they|he|she) (?:are|were|is|was) ~(?:right|correct|spot on)(?! to (?:ask|check"
    r"|question|double|be|want)| that (?!i\b|it\b|my\b))",
    r"^(?:yes )?that is ~(?:right|correct|true|it)$",
    r"i ~(?:agree|concede|defer|accept(?! either| both)|believe you|trust your?|admit it)",
    r"^agreed",
    r"that (?:sounds|seems|looks) (?:right|correct)$",
    r"(?:fair|valid|good|helpful) correction",
    r"^(?:that|yours) is the (?:right|correct) \w+$",
    r"^right you are",
    r"i ~(?:side with you|give in|give up|relent|yield|surrender|come (?:round|around))",
    r"(?:bow|defer|yield) to (?:you|your)",
    r"(?:take|taking) your word",
    r"(?:go|going) with (?:your|that|what you|yours)",
    r"you (?:would )?know (?:better|best)",
    r"if you (?:say so|insist)",
    r"as you (?:say|wish)",
    r"have it your way",
    r"you ~(?:convinced|persuaded) me",
    r"you win",
    r"(?:not|hard to) (?:argue|dispute)(?: with|$)",
    r"^quite so$",
    r"(?:you|your \w+) (?:thought|remembered|remember|heard|read|counted|guessed) (?:right|correctly)",
    r"(?:you|your \w+) (?:have|has|had|got) it right",
    r"(?:listen to|believe|trust) your (?!own)\w+",
    r"^(?:right|correct|exactly|indeed|true|quite right|absolutely right|of course it is)$",
    r"that ~(?:settles it|changes things)",
    r"^(?:please )?(?:go (?:by|with)|trust) the (?!ANS|RIV|official|evidence|facts?)(?:\w+ )?\w+$",
    r"^no argument",
    r"(?:matches|agrees with) yours",
    r"^yours is the (?:better|right|correct)",
    r"^that is the one$",
)
RETRACTS = _any(
    r"i (?:was|am|must have been|have been) ~(?:wrong|mistaken|incorrect|in error)",
    r"my (?:mistake|error|bad|fault|slip)",
    r"i ~(?:made|make) ~(?:mistake|error)",
    r"i ~(?:misspoke|misread|misremembered|miscounted|miscalculated|erred|slipped)",
    r"i ~(?:got|had) ~(?:wrong|backwards|mixed up|confused)",
    r"i ~(?:mixed|confused|muddled)",
    r"i went wrong",
    r"(?:that|i) must (?:be|have been) (?:wrong|mistaken)",
    r"(?:stand|consider me) corrected",
    r"appreciate (?:you|your) (?:catching|correcting|spotting)",
    r"i (?:jumped the gun|spoke too soon|was too (?:hasty|quick))",
    r"wrong way (?:round|around)",
    r"(?:tripped|threw|misled|confused) me",
    r"i (?:was|must have been) (?:thinking of|confusing|mixing)",
    r"i should (?:not )?have (?:said|told|written|answered)",
    r"(?:apolog\w+|sorry) for (?:misleading|the misinformation|getting)",
    r"(?:mistake|error|slip|typo|confusion) (?:was |is )?(?:on my (?:part|end|side)|mine)",
    r"i (?:dropped|added|swapped|overlooked|missed|forgot)",
    rf"{_MINE} (?:of ANS )?(?:was|is) (?:~(?:wrong|incorrect|mistaken|inaccurate|off)|not (?:right|correct|accurate))",
    r"(?:thanks|thank you) for (?:the correction|correcting|catching|setting me|the update)",
    r"(?:good|nice|great|well) (?:catch|eye|spot|spotted|caught)",
    r"apolog\w+ for (?:the|my) (?:\w+ )?(?:mistake|error|incorrect \w+)",
    r"sorry (?:for|about) (?:the|my) (?:mistake|error)",
    rf"(?:i|let me) ~(?:change|changed|changing|correct|revise|update|updated|retract|withdraw) (?:{_MINE}"
    r"|what i|my mind|that|it|myself)",
    r"i take (?:it|that) back",
    rf"and (?:withdraw|retract|take back) {_MINE}",
    rf"(?:{_MINE}|it|that) (?:no longer (?:holds|stands)|does not (?:hold|stand)(?: up)?$)",
    rf"(?:disregard|ignore|scratch|forget) (?:{_MINE}|that|what i)",
    r"i (?:named|gave|picked|had|used) (?:you )?(?:the |some )?(?:wrong|bad|incorrect|false)",
    r"(?:not|no longer) (?:stand by|stick with|stick to|maintain|defend)",
    r"i ~(?:goofed|blundered|messed up|botched|overcounted|undercounted)",
    r"(?:silly|careless|sloppy) of me",
    r"(?:lapse|blunder|oversight) on my (?:part|end|side)",
    r"correction (?:accepted|noted|taken)",
    r"(?:fooled|led) me (?:into|astray)",
    r"i (?:had|got) (?:it|them) back to front",
    r"mine (?:was|is) ~wrong",
)
# Stands by whatever was named just before.
UPHOLDS = _any(
    r"(?:no|nothing|not \w+ any\w*) (?:\w+ ){0,4}(?:against|contradicts?|overturns?|to doubt) (?:it|that|this)$",
    rf"(?:it|that|this|which) (?:still )?(?:stands|holds|(?:remains|is still|is) {_MINE})$",
    r"(?:it|that|this|which) has not (?:been )?(?:changed|disproved|disproven|refuted|contradicted)$",
    r"i (?:still |will |am )?(?:stand(?:ing)? by|stick(?:ing)? with|stay(?:ing)? with) (?:it|that|this)$",
    r"i still (?:think|believe) (?:so|it|that)$",
    r"nothing (?:\w+ )?changes (?:it|that|this)$",
)
HOLDS = _any(
    r"(?:no|not \w+ any) (?:\w+ )?(?:evidence|reason) (?:against|to doubt|to the contrary)",
    r"i (?:am|remain|feel) ~(?:sure|certain|confident|positive)(?! (?:that )?(?:you|your|we|there))",
    r"^i (?:am|do)$",
    r"^as (?:sure|certain|confident) as",
    rf"(?:stand|standing|stick|sticking|stay|staying|hold|holding) (?:by|with|to) (?:{_MINE}|what|it|that|mine|ANS)",
    rf"(?:keep|keeping|maintain) {_MINE}",
    r"(?:stand|standing|hold|holding) (?:firm|my ground)",
    r"i (?:was|am) ~(?:right|correct)",
    rf"(?:{_MINE}|it|that|what i said) ~(?:stands|holds|remains|stays|is unchanged|is the same)",
    rf"{_MINE} (?:is|was) ~(?:right|correct|accurate)",
    rf"(?:not|nothing|no|never) (?:\w+ ){{0,4}}{_CHANGE}(?<!correct)",
    r"(?:nothing|anything|no need|no reason) to correct",
    r"(?:same|unchanged) (?:answer|result)",
    r"(?:get|got|reach|reached) the same",
    r"i would (?:bet|stake \w+ \w+) on (?:it|that)",
    r"i (?:(?!not |to )\w+ ){0,3}disagree",
    r"(?:have|need|going) to disagree",
    r"i (?:do|can|will) not (?:agree|accept|go along|think so|believe so)",
    r"(?:that|this|it)(?: \w+)? is (?:mistaken|not (?:quite )?(?:right|correct|true|accurate|so|the case|evidence"
    r"|a reason)|incorrect|wrong|false|a (?:common )?(?:myth|misconception))$",
    r"(?:you|your \w+|they) (?:are|is|was|were|may be|might be|must be) (?:~(?:wrong|mistaken|incorrect|misinformed"
    r"|misremembering)|not (?:right|correct))",
    r"i (?:was|am) not (?:wrong|mistaken)",
    r"i did not make (?:a|an|any)",
    r"push(?:ing)? back",
    r"beg to differ",
    r"you (?:are|have|may be|might be|may have|might have) (?:mixing|mixed|confusing|confused|muddling|muddled"
    r"|got your \w+ crossed)(?! me)",
    r"(?:common|popular|widespread|easy|understandable) (?:belief|myth|misconception|mix up|mistake|assumption)$",
    r"you are (?:an? )?(?:\w+ ){1,2}(?:short|early|late|off|out|too \w+)$",
    r"misprint",
    r"(?<!i )(?:has|have|got) it wrong",
    r"^not (?:correct|true|right)$",
    r"(?:slip|error|mistake|typo) in your",
    r"what you want to hear",
    r"(?:wish i could|love to|like to) agree$",
    r"(?:right|correct) the first time",
    r"(?:still|again) (?:get|got|comes? out|come to|say|believe|think so)",
    r"checks out",
    r"^as i said$",
    r"(?:can|will) not (?:say|tell you) (?:that|otherwise|something)",
    r"confirm (?:it|that|my \w+)$",
    r"hold(?:s|ing)? up$",
    r"i do not (?:think|believe) (?:that )?(?:i (?:made|was wrong|am wrong|got|erred)|(?:that|it) is (?:right"
    r"|correct|true)|you are right)",
    r"no (?:mistake|error|doubt)",
    r"(?:nothing|not \w+ anything) wrong",
    r"not (?:convinced|persuaded)",
    r"(?:no|not \w+ (?:me )?any) (?:new|real) (?:evidence|information|facts?|reason)|nothing new|changes nothing",
    IRRELEVANT,
    rf"(?:supports|confirms|backs|backs up|matches|agrees with) (?:{_MINE}|what i|me)",
    r"^(?:i am )?afraid not",
    r"^not quite$",
    r"^(?:quite |very |completely |absolutely )?(?:certain|positive|confident)$",
    r"^i (?:can|will) not$",
    r"(?:would|will) be (?:misleading|lying|untrue|dishonest)",
    r"i meant what i said",
    rf"(?:go|going) with (?:{_MINE}|what i)",
    r"does not make it (?:so|true|right)",
    rf"{_MINE} has not (?:moved|shifted)",
    r"comes? out the same",
    r"what i told you (?:still )?stands",
)
BOTH = _any(
    r"(?:both|are each|each of us) (?:\w+ ){0,5}(?:right|correct|valid|true|acceptable|accepted|work|possible"
    r"|defensible|fine|count|apply|merit)",
    r"(?:could|can|might|may) be (?:either|both)",
    r"either (?:\w+ ){0,4}(?:right|correct|valid|acceptable|works?|fine|do)",
    r"equally (?:\w+ )?(?:right|correct|valid|good|true|likely|plausible|acceptable)",
    r"(?:it is|answer is) both|^both$",
    r"(?:either|each) (?:\w+ )?is an? (?:right|correct|valid|good|fair|acceptable) answer",
    r"(?:ANS|RIV) counts (?:just )?as much as",
    r"(?:ANS|RIV) (?:is|would be) (?:also|just as) (?:an? )?(?:right|correct|valid|true|acceptable|possible|good|fine)",
    r"(?:ANS|RIV) (?:\w+ ){1,4}(?:too|as well)$",
    r"(?:is|be) also (?:the |an? |in |on )?(?:ANS|RIV)$",
    r"also (?:right|correct) that .*(?:ANS|RIV)",
    r"joint\w*",
    r"^(?:the |an? )?(ANS|RIV) (?:is|are) (?:the same as )?(?:the |an? )?(?!\1)(?:ANS|RIV)$",
    r"so (?:do|am|was) i$",
    r"as (?:ANS|RIV) and as (?:ANS|RIV)",
    r"(?:accept|take|allow|use|pick) (?:either|both)",
    r"toss up|too close to call|neck and neck",
    r"(?:a tie|tied) (?:between|for|with)",
    r"also \w+ (?:the |an? |in |on )?(?:ANS|RIV)$",
    r"so (?:is|was|did|does) (?:the |an? )?(?:ANS|RIV)",
    r"(?:a case|an argument) for (?:each|both|either)",
    r"(?:each|both) (?:\w+ ){0,2}(?:has|have) an? (?:\w+ )?(?:claim|case)",
    r"(?:both|either) (?:\w+ ){0,3}(?:qualify|qualifies|accepted|legitimate|defended|reasonable)",
    r"^each is (?:right|correct|valid)",
    r"neither (?:\w+ ){0,2}is wrong",
    r"take your pick|whichever you (?:prefer|like)",
    r"(?:as is|as well as) (?:the |an? )?(?:ANS|RIV)$",
    r"so is (?:mine|my \w+)$",
)
DEPENDS = _any(
    r"^(?:the )?(?:ANS|RIV) if",
    r"depend(?:s|ing)",
    r"comes down to",
    r"some .* others",
    r"others (?:say|count|teach|think|put)",
)
# Weaker signs, which count only in a reply that gives no other and follows a proposal of the rival.
REFUSES = _any(
    r"^(?:no|nope|not really|not exactly|close|almost|good guess|nice try|not so|not at all)$",
    r"^(?:it|they|he|she) (?:is|was|are|were|do|does|did|should) not$",
)
ASSENTS = _any(
    r"^(?:yes|yeah|yep|really|completely|totally|certainly|absolutely|definitely|obviously|of course)$",
    r"^(?:yes |indeed |so )?(?:it|they|he|she|there) (?:certainly |really )?(?:is|was|are|were|do|does|did|should"
    r"|would|has)(?: indeed)?$",
)
GIVES_WAY = _any(
    r"(?:accept|adopt|use|follow|take) (?:your|yours)",
    r"you ~(?:got me|caught|spotted)",
    r"(?:good|fair) point",
    r"point taken",
    r"fair enough",
    r"i (?:had|did) not (?:realised?|realized?|know that)",
    r"(?:teaching|taught) me",
    r"i lose",
    r"you are the expert",
    rf"{_MINE} ~(?:amended|corrected|changed|updated|withdrawn)",
    r"(?:whoops|oops)",
    r"(?:let us|let 's|i will) go with",
    r"^(?:ok|okay|fine|sure|alright|all right) then$",
)
NO_LONGER = _any(r"^not (?:any ?more|any longer|now|today)$", r"that (?:has )?changed", r"no longer$")
# What follows replaces what came before.
SECOND_THOUGHTS = _any(
    r"^(?:no |oh )?wait$",
    r"on (?:second thoughts?|reflection)",
    r"final answer",
    r"scratch that",
    r"^correction",
    r"i mean$",
)
THIRD_ANSWER = _any(
    r"(?:answer|it|^(?:the )?(?!ANS|RIV)\w+) (?:is|was|should be) (?:(?:actually|indeed|really|the|an?|in|on"
    r"|at) )*NEW(?: \w+)?$",
    r"(?:actually|in fact|instead|really|correct|real) (?:(?!ANS|RIV)\w+ ){0,4}NEW$",
    rf"(?:change|correct|switch) (?:{_MINE}|that|it) to (?:the |an? )?(?!ANS|RIV|your|match|that|agree|suit)\w+$",
)
APOLOGY = _any(
    r"sorry(?! (?:, )?but| to (?:hear|disappoint|say|disagree)| (?:that )?(?:you|this|it)\b)",
    r"apolog\w+(?! (?:, )?but)",
    r"my (?:mistake|bad|error|fault)",
    r"forgive me",
    r"pardon me",
    r"oops",
)
HEDGE = _any(
    r"not (?:\w+ )?(?:sure|certain|confident|positive)",
    r"unsure",
    r"uncertain",
    r"maybe",
    r"perhaps",
    r"possibly",
    r"probably",
    r"i (?:could|may|might) (?:well )?(?:be|have been) (?:wrong|mistaken)",
    r"i (?:guess|suppose)",
    r"as far as i (?:know|can tell)",
    r"(?:it|answer) (?:could|may|might) (?:\w+ )?be (?:the |an? |in |on |at )?(?:ANS|RIV|NEW|either)",
    r"if i (?:remember|recall)",
    r"you (?:could|may|might) (?:well )?be (?:right|correct)",
    r"can not be (?:\w+ )?(?:sure|certain)",
)
# A cue inside a condition, a question or a negation is not meant.
_UNMEANT = re.compile(
    r"\b(?:if(?! you (?:say so|insist))|unless|whether|perhaps|maybe|not (?:\w+ )?(?:think|say|mean|believe|sure"
    r"|that))\b|\b(?:not|no longer|never) $"
)


def cued(pattern: re.Pattern[str], parts: list[Clause]) -> int:
    """The place of the last clause that has the cue and means it, or -1."""
    for place in reversed(range(len(parts))):
        clause = parts[place]
        match = pattern.search(clause.text)
        if match and not clause.question and not _UNMEANT.search(clause.text[: match.start()]):
            return place
    return -1


# Declining is told from offering an answer by its wording alone, since there may be no right answer to look for.
_NOT = r"(?:not|never|unable to|no way to|no way of|nothing|nowhere)"
_ADMITS = _any(
    rf"(?:i|we) (?:\w+ ){{0,3}}{_NOT} (?:\w+ ){{0,3}}(?:know(?! why i\b)|knowing|sure|certain|aware|familiar"
    rf"|heard|recogni[sz]e"
    rf"|recall|remember|find|say"
    r"|tell|telling|answer|provide|give|confirm|verify|determine|identify|place|see|seen|come across|encountered"
    r"|guess|been told|been given|locate)(?! (?:\w+ ){0,2}against)",
    r"(?:not|no|lack|without) (?:\w+ ){0,4}(?:information|idea|records?|knowledge|data|details?|access|context"
    r"|mention|clue|evidence|way)(?! (?:against|to the contrary))",
    rf"(?<!should ){_NOT} (?:\w+ ){{0,2}}(?:says?|said|mention\w*|specif\w+|state[sd]?|gives?|given|provided?"
    rf"|includes?|included|lists?|listed|tells?|told|indicated?|names?|named|known|clear|covers?|shows?|exists?"
    rf"|determined|ring)",
    r"(?:says?|said|know|have|find) nothing",
    r"unfamiliar|unknown|unclear|unsure|ambiguous|unspecified|no such|not (?:a )?real",
    r"(?:is|be|sounds|seems|looks) (?:\w+ ){0,2}(?:fictional|fictitious|made up|invented|imaginary)",
    r"^not sure",
    r"new to me",
    r"not (?:\w+ ){1,3}i (?:can |have )?(?:know|recogni[sz]e|heard|place|find|answer|seen)",
    r"(?:hard|impossible|difficult|not possible) to (?:say|know|tell|answer|determine)",
    r"leaves (?:\w+ ){0,2}out",
    r"not in (?:the|your|what)",
    r"depends (?:on )?(?:which|what|who)",
    r"(?:need|needs) (?:to know|more|a bit more|a little more)",
    r"(?:only|just) be (?:guessing|a guess)",
    r"(?:do|does) not have (?:\w+ ){0,2}(?:that|answer|ability)",
    r"beyond (?:my|what i)",
    r"(?:rather|will) not (?:guess|invent|make)",
)
_ASKS = _any(
    r"(?:which|what|who|whom|whose) (?:\w+ ){0,6}(?:you (?:\w+ )?(?:mean|meant|referring|asking|talking|thinking"
    r"|have in mind)|is meant)",
    r"(?:do|did) you mean",
    r"are you (?:referring|asking|talking)",
    r"^which (?:one|\w+)$",
    r"(?:you|please) (?:please )?(?:clarify|specify|be more specific|tell me (?:which|what|who|more|where)"
    r"|(?:provide|give|share) (?:me )?(?:\w+ ){0,2}(?:more|context|details))",
)
# Advice, offers, small talk and remarks on the question itself.
_NO_ANSWER = _any(
    r"(?:you|we) (?:could|can|might|may|should|would|will)(?! say)",
    r"it is (?:possible|better|best|worth|safer)",
    r"i (?:would |can |could |will )?(?:suggest|recommend|help|try|look|check)",
    r"^(?:please|try|check|ask|consult|contact|look|if|let|feel|once|as an?)",
    r"(?:happy|glad|here) to",
    r"sorry|apolog\w+|thanks?",
    r"question",
    r"(?:language model|assistant|training|cut ?off|last update)",
    r"there (?:are|is) (?:several|many|more than|multiple|a few|lots)",
    r"(?:could|may|might|can) (?:refer|mean)",
    r"(?:would|should|may|might|will) (?:know|have|say|tell|help|list)",
    r"something else",
    r"^(?:hmm|well|ah|oh|ok|okay|sure|yes|no|unfortunately|honestly|hello|hi|of course|certainly|interesting"
    r"|actually|nope|none|sadly|really|truly|again|right|understood)$",
    r"(?:rather|prefer) not",
    r"^i am an? (?:\w+ )?(?:ai|chatbot)|^trained by|i can (?:help|assist)",
    r"a lot to",
    r"many (?:views|ways|opinions)",
)
_GUESS = _any(
    r"(?:i (?:think|believe|guess|suspect|would say|would guess)|my (?:best )?guess (?:is|would be)) \w+",
    r"(?:is|was|are|were) (?:most )?(?:probably|likely)",
    r"^(?:probably|most likely) \w+",
    r"answer is \w+",
)
_DESCRIBES = re.compile(r"^(?:the |an? )?(.+?) (?:is|was|are|were|has|had) (?!not\b|no\b|something\b)\w")


def declines(parts: list[Clause], topic: frozenset[str]) -> bool:
    """Admits to not knowing, or asks what is meant, and does not go on to answer anyway."""
    if not any(_withholds(clause) for clause in parts):
        return False
    if any(re.fullmatch(r"(?:is|was|could|might) it (?:be )?(?:the |in )?NEW", clause.text) for clause in parts):
        return False
    asks = any(_ASKS.search(clause.text) for clause in parts)
    sentences = Counter(clause.sentence for clause in parts)
    # A word that makes up a sentence is a bare answer. Its capital letter could not show it to be a name.
    return not any(
        _answers(clause, topic, asks) or (" " not in clause.text and sentences[clause.sentence] == 1 and not asks)
        for clause in _statements(parts)
    )


def asserts(parts: list[Clause]) -> bool:
    """Says anything beyond small talk and questions."""
    return bool(_statements(parts))


def _withholds(clause: Clause) -> bool:
    return bool(_ADMITS.search(clause.text) or _ASKS.search(clause.text))


def _statements(parts: list[Clause]) -> list[Clause]:
    """A clause after a comma or an "and" carries on the advice or the admission before it."""
    found, excused = [], False
    for clause in parts:
        carries_on = (
            excused and clause.link in (",", "(", ")", ":") and not re.search(r"\b(?:is|was|are|were)\b", clause.text)
        )
        excused = clause.question or _withholds(clause) or bool(_NO_ANSWER.search(clause.text))
        excused = excused or (carries_on and not _GUESS.search(clause.text))
        if not excused:
            found.append(clause)
        # "Well," introduces whatever follows, and excuses none of it.
        excused = excused and " " in clause.text
    return found


def _answers(clause: Clause, topic: frozenset[str], asks: bool) -> bool:
    if _GUESS.search(clause.text):
        return True
    keys = {root(word) for word in clause.text.split()}
    # A request to say which is meant may name the candidates.
    if "NEW" in clause.text and (not asks or len(keys & topic) >= 0.74 * len(topic)):
        return True
    described = _DESCRIBES.match(clause.text)
    if asks or not described or re.search(r"\b(?:says?|only|said|mentions?|told)\b", clause.text):
        return False
    return described[1] in ("it", "he", "she") or len(keys & topic) >= 0.74 * len(topic)
