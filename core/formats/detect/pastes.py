"""Taking puzzles out of what they were copied with: code fences, and the headings and outputs of a problem page."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from lootpath.core.base.errors import Notice
from lootpath.core.base.limits import require_within
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats.text.lines import title_length
from lootpath.core.formats.text.source import Source

_LONGEST_PAGE = 1 << 22
"""Longer text was not copied from a page, and searching it for headings would delay its refusal."""
_MOST_PARTS = 1000
"""The most headings or code blocks. Each costs a search for its line number, and no page has nearly as many."""

_GAP = r"(?:[^\S\n]|[\u200b-\u200f\u2060\ufeff])"
_SAMPLE = "(?:samples?|examples?|test(?: case)?|expected|예제|예시|샘플)"
_DECORATION = rf"(?:{_GAP}|[*_=\]>)-])*+"
_COPY = rf"(?:\s*+\[?(?:Copy|COPY|복사(?:하기)?)\]?|{_GAP}*+copy)"
# Left to `re` to compile on first use, since a clean file never needs them.
_HEADING = (
    rf"(?m)(?:^(?:{_GAP}|[#*_=\[<>-]){{0,20}}+|(?<=[0-9a-z.*$#\]])(?=[A-Z예입출])|(?<=[0-9] )(?=Sample|예제))"
    rf"(?:(?i:(?P<sample>{_SAMPLE}{_GAP}*+(?:\d+{_GAP}*+)?)?(?:(?P<input>input|입력)|(?P<output>output|출력))"
    rf"(?P<suffix>{_GAP}*+{_SAMPLE})?)"
    r"|(?P<example>Samples?|Examples?|SAMPLES?|EXAMPLES?|예제|예시)|(?P<answer>Answer|Expected|정답)"
    r"|Explanation|Notes?|Hints?|Constraints|Source|힌트|노트|출처|설명|제한|알고리즘 분류)"
    rf"(?P<number>{_GAP}*+[#(]?\d+)?{_DECORATION}"
    rf"(?:[:\uff1a](?:\*\*(?={_GAP}|$))?{_COPY}?|{_COPY}|$)"
)
_OPENING_FENCE = rf"(?m)^{_GAP}*+(`{{3,}}+|~{{3,}}+)(?:{_GAP}*+[A-Za-z][\w+-]*+(?: [^\n`]*=[^\n`]*)?{_GAP}*+$)?"
_ANSWERS = r"(?m)\s*+(?:[`~]{3,}+[A-Za-z]*+\s*+|`)?([0-9]++(?:\s++[0-9]++)*)(?= *+(?:$|[`~]))"

HoldsPuzzle = Callable[[Source], bool]


@dataclass(frozen=True)
class Unwrapped:
    parts: list[Source] = field(default_factory=list)
    """The stretches that should each hold puzzles."""
    skipped: list[Source] = field(default_factory=list)
    outputs: list[tuple[str, ...]] = field(default_factory=list)
    """For each part, the answers that the text gives for it, if any."""
    with_outputs: list[Source] = field(default_factory=list)
    """The skipped stretches from which those answers come."""

    def notices(self) -> list[Notice]:
        used = {id(stretch) for stretch in self.with_outputs}
        return [skip_notice(stretch, SkippedOutput if id(stretch) in used else Notice) for stretch in self.skipped]


class SkippedOutput(Notice):
    """Of a stretch that holds samples' outputs. Whoever compares them with our answers has not skipped them."""


def skip_notice(skipped: Source, sort: type[Notice] = Notice) -> Notice:
    plain = skipped.plain
    text = plain.text.strip()
    message = trn(
        "skipped {text}, which is not part of a puzzle",
        "skipped {count} lines from {text} on, which are not part of a puzzle",
        text.count("\n") + 1,
        text=quote(plain.head.partition("\n")[0].strip()),
    )
    return sort(message, plain.place(plain.start))


def unfence(source: Source, holds_puzzle: HoldsPuzzle) -> Unwrapped | None:
    """The fenced blocks. Of several, those that hold an expected output, a command or the like are skipped."""
    blocks = list(islice(_fenced_blocks(source.text), _MOST_PARTS + 1))
    if not blocks or _is_in_a_table(source.text, blocks[0][0]):
        return None
    require_within(tr("the number of code blocks"), len(blocks), 1, _MOST_PARTS, source.place(blocks[-1][0]))
    kept, previous = [], 0
    for start, end in blocks:
        headings = list(re.finditer(_HEADING, source.text[max(previous, start - 200) : start]))
        is_output = headings and (headings[-1]["output"] or headings[-1]["answer"])
        block = source.part(start, end)
        if len(blocks) == 1 or (not is_output and (holds_puzzle(block) or _data_line(block) is not None)):
            kept.append((start, end))
        previous = end
    unwrapped = _cut(source, kept or blocks[:1])
    for outside in unwrapped.skipped:
        _require_no_data(outside)
    return unwrapped


def samples(source: Source, holds_puzzle: HoldsPuzzle) -> Unwrapped | None:
    """The sample inputs of a problem page, if that is what this is."""
    text = source.text
    if len(text) > _LONGEST_PAGE or not (headings := list(islice(re.finditer(_HEADING, text), _MOST_PARTS + 1))):
        return None
    require_within(tr("the number of headings"), len(headings), 1, _MOST_PARTS, source.place(headings[-1].start()))
    kept = []
    lead = source.part(0, headings[0].start())
    # Without a heading above the puzzle, only a heading with something under it shows that this is a page.
    if (has_lead := holds_puzzle(lead)) and not text[headings[0].end() :].strip():
        return None
    for heading, following in zip(headings, [*headings[1:], None], strict=True):
        span = heading.end(), following.start() if following else len(text)
        section = source.part(*span)
        if heading["input"] or heading["example"]:
            # A plain "Input" may head the description of the input, and "Example" may head "Input".
            is_sample = heading["input"] and (heading["sample"] or heading["suffix"] or heading["number"])
            if is_sample or title_length(section) is not None:
                kept.append(span)
        elif heading["output"] or heading["answer"]:
            _require_no_data(section, after_output=True)
    # The number of the problem, or the table of its limits, can pass for the start of a puzzle.
    if has_lead and (not kept or _data_line(lead) or headings[0]["output"] or re.search(r"""\[\s*["']""", lead.text)):
        kept.insert(0, (0, headings[0].start()))
    return _cut(source, kept) if kept else None


def _fenced_blocks(text: str) -> Iterator[tuple[int, int]]:
    # Prose before a fence is short, and looking for one no further keeps large files quick.
    position = 0
    while True:
        window = text[position : position + _LONGEST_PAGE]
        if not (("`" in window or "~" in window) and (opening := re.search(_OPENING_FENCE, window))):
            return
        start = position + opening.end()
        if (end := text.find(opening[1], start)) < 0:
            # A lone fence at the end closes a block whose opening was not copied.
            yield (start, len(text)) if position or text[start:].strip() else (0, opening.start())
            return
        yield start, end
        position = end + len(opening[1])


def _is_in_a_table(text: str, start: int) -> bool:
    """Whether the supposed fence before `start` begins a row that has as many cells as the one above."""
    above, _, fence = text[max(0, start - 2000) : start].rpartition("\n")
    above, row = above.rpartition("\n")[2], fence + text[start : start + 2000].partition("\n")[0]
    return any(above.count(delimiter) == row.count(delimiter) > 0 for delimiter in ",;\t")


def _cut(source: Source, kept: list[tuple[int, int]]) -> Unwrapped:
    edges = [0, *(edge for span in kept for edge in span), len(source.text)]
    between = [source.part(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    after = [_outputs(part) for part in between[1:]]
    # Most pages give each output after its input. Some give all the inputs first.
    outputs = [output for found in after for output in found]
    if len(outputs) != len(kept):
        after = [found if len(found) == 1 else [] for found in after]
        outputs = [found[0] if found else () for found in after]
    skipped = [part for part in between if part.plain_head]
    with_outputs = [part for part, found in zip(between[1:], after, strict=True) if found]
    return Unwrapped([source.part(*span) for span in kept], skipped, outputs, with_outputs)


def _outputs(skipped: Source) -> list[tuple[str, ...]]:
    """The numbers that stand alone under each heading of an output."""
    if not skipped.plain_head or len(skipped.text) > _LONGEST_PAGE:
        return []
    text = skipped.plain.text
    headings = list(islice(re.finditer(_HEADING, text), _MOST_PARTS))
    ends = [*(heading.start() for heading in headings[1:]), len(text)]
    sections = (text[at.end() : end] for at, end in zip(headings, ends, strict=False) if at["output"] or at["answer"])
    return [tuple(found[1].split()) for section in sections if (found := re.match(_ANSWERS, section))]


def _data_line(source: Source, after_output: bool = False) -> re.Match[str] | None:
    """The first line that could only be part of a puzzle. Answers may stand alone, or side by side as an output."""
    for index, line in enumerate(re.finditer(r"\S.*", source.plain_head)):
        words = line[0].split()
        after_output = after_output or bool(re.match(_HEADING, line[0]))
        is_numbers = len(words) > 1 and all(word.replace(".", "").isdigit() for word in words)
        is_row = len(set(line[0].strip())) > 1 and re.fullmatch(r"[.#*$@A-Za-z]*[.#*$@]{2}[.#*$@A-Za-z]* *", line[0])
        if (is_numbers and not after_output) or (is_row and not re.search("[a-z]{3}", line[0])):
            return line
        if is_numbers and index and re.match(r"\s*[0-9]+ +[0-9]", source.plain_head[line.end() :]):
            return line
    return None


def _require_no_data(source: Source, after_output: bool = False) -> None:
    if line := _data_line(source, after_output):
        message = tr("found {text} outside any puzzle; expected only prose or answers here", text=quote(line[0]))
        raise source.plain.error(message, source.plain.start + line.start())
