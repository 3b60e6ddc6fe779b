"""Answers as people and language models write them, made into plain lists."""

import re

from unfold.errors import RefusedError
from unfold.paper.limits import MAX_TEXT
from unfold.paper.typed import plain

# Only what follows the last of these counts, so working may come first.
_LEAD = re.compile(r"(?is).*(?:\banswers?[\s*_\"']*(?:is\b|are\b|[:=])|\\boxed\b|<answer>)")
_DRESSING = re.compile(
    r"""(?imx)
    ^\s*(?:[-+]|[0-9]+[.)])\s      # a list's bullets
    | \b(?:fold|step)\s*[0-9]+\s*:  # and its numbers
    | ```[a-z]*$ | </answer> | \\[a-z]+ | -+> | =>
    | \b(?:the|my|final|answer|holes?|cells?|folds?|route|punch(?:es)?|options?)\b
    | \b(?:are|is|at|in|and|then|none|nothing)\b
    | [][(){}<>"'`*_$|&!\\=,;\u2018’“”«»•·→]
    | [.:](?![-+]?[0-9]) | (?<=[0-9])[-/+](?=[a-z]) | (?<=[0-9])(?=[a-z]) | (?<=\s)[-/+](?=\s)
    """
)


def conclusion(answer: str) -> str:
    """The part of a reply that is its answer."""
    answer = plain(answer)
    if lead := _LEAD.match(answer):
        # A remark may follow, after an empty line.
        answer = re.split(r"\n\s*\n", answer[lead.end() :].lstrip(":*_ \t\r\n"))[0]
    if len(answer) > MAX_TEXT:
        raise RefusedError(f"An answer may be at most {MAX_TEXT} characters long.")
    return answer


def items_in(answer: str) -> list[str]:
    """Its folds and cells. Any other word that may change the sense stays, to be refused."""
    spaced = _DRESSING.sub(" ", conclusion(answer))
    return re.sub(r"(?i)\b([a-z]|[du][lr]) +(?=-?[0-9])", r"\1", spaced).split()
