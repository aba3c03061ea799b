"""How findings, mends and measures are listed."""

from collections.abc import Iterator

from lootpath.core.base.translation import tr, trn
from lootpath.core.explain.wording import listed
from lootpath.core.reviewing.findings import Finding, Mend, Review
from lootpath.gui.panels.review.entry_list import Entry, heading

_ICONS = {"error": ("alert-circle", "bad"), "warning": ("alert", "gold"), "note": ("information-outline", "muted")}


def finding_entries(review: Review) -> Iterator[Entry]:
    """Players whose trap ends on the same door or arrow share an entry. Good news comes after the errors."""
    alike: dict[object, list[Finding]] = {}
    for finding in review.findings:
        alike.setdefault(finding.cells if finding.code == "trap" else finding, []).append(finding)
    entries = [_finding_entry(*findings) for findings in alike.values()]
    if review.verdict:
        icon = (
            ("help-circle", "gold") if not review.exact else _ICONS["note"] if review.hint else ("check-circle", "good")
        )
        errors = sum(entry.thing.level == "error" for entry in entries) if review.exact else 0
        entries.insert(errors, Entry(review.verdict, icon=icon))
    return iter(entries)


def _finding_entry(finding: Finding, *same: Finding) -> Entry:
    text = finding.message
    if others := [each.player for each in same if each.player]:
        text = trn(
            "{finding} So can player {ids}.",
            "{finding} So can players {ids}.",
            len(others),
            finding=text,
            ids=listed(others),
        )
    if finding.intended:
        return Entry(tr("Intended: {finding}", finding=text), finding, ("check", "muted"), muted=True)
    return Entry(text, finding, _ICONS[finding.level])


def mend_entry(mend: Mend) -> Entry:
    return Entry(mend.text, mend, ("wrench-outline", "accent"))


def measure_entries(review: Review) -> Iterator[Entry]:
    if review.measures:
        yield heading(tr("Measures"))
    for measure in review.measures:
        yield Entry(tr("{caption}: {value}", caption=measure.caption, value=measure.text), measure)
        yield from (Entry(mend.text, mend, ("lightbulb-outline", "accent")) for mend in measure.mends)
