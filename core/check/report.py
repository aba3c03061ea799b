"""A check's outcome in words, for the command line and the window alike."""

from collections.abc import Iterator, Sequence

from lootpath.core.base.translation import tr, trn
from lootpath.core.check.outcome import Failure, Outcome, Tally
from lootpath.core.check.running.endings import ending, harmless
from lootpath.core.check.running.process import MOST_ERROR_OUTPUT, MOST_OUTPUT
from lootpath.core.check.trial import Trial, Verdict

_MOST_TOKENS = 12
_MOST_INPUT = 2000


def verdict_title(verdict: Verdict) -> str:
    return {
        Verdict.RIGHT: tr("Passed"),
        Verdict.WRONG: tr("Wrong answer"),
        Verdict.CRASHED: tr("Crash"),
        Verdict.TIMED_OUT: tr("Time-out"),
        Verdict.OVER_MEMORY: tr("Too much memory"),
        Verdict.FLOODED: tr("Too much output"),
        Verdict.NOT_BUILT: tr("Does not build"),
        Verdict.NO_COMPILER: tr("No compiler"),
    }[verdict]


def tokens_text(tokens: Sequence[str], first: int = 0) -> str:
    start = 0 if first < _MOST_TOKENS else first
    shown = " ".join(harmless(token[:40]) for token in tokens[start : start + _MOST_TOKENS])
    return ("… " * bool(start) + shown + " …" * (len(tokens) > start + _MOST_TOKENS)) or tr("nothing")


def verdict_sentence(trial: Trial) -> str:
    """What the program did, beside the right answer."""
    first = trial.culprit if trial.answered else 0
    told = {"expected": tokens_text(trial.given.expected, first), "printed": tokens_text(trial.printed, first)}
    match trial.verdict:
        case Verdict.RIGHT:
            return tr("Right: the program printed {printed}.", **told)
        case Verdict.WRONG:
            return tr("Wrong answer: the program printed {printed}, and the answer is {expected}.", **told)
        case Verdict.CRASHED:
            how = ending(trial.run.status or 0)
            return tr("Crash: the program ended with {ending}. The answer is {expected}.", ending=how, **told)
        case Verdict.TIMED_OUT:
            stopped = tr(
                "Time-out: the program was stopped after {limit:g} s. The answer is {expected}.",
                limit=trial.program.time_limit,
                **told,
            )
            return f"{stopped} {_second_run(trial.given_longer)}".strip()
        case Verdict.OVER_MEMORY:
            return tr(
                "Too much memory: the program was stopped at over {limit:g} MB. The answer is {expected}.",
                limit=trial.program.memory_limit,
                **told,
            )
        case _:
            return tr(
                "Too much output: the program was stopped after {output} MB of output or {errors} MB of error output. "
                "The answer is {expected}.",
                output=MOST_OUTPUT >> 20,
                errors=MOST_ERROR_OUTPUT >> 20,
                **told,
            )


def _second_run(trial: Trial | None) -> str:
    if trial is None:
        return ""
    if trial.verdict is Verdict.RIGHT:
        return tr("Given more time, it was right after {seconds:.2f} s.", seconds=trial.run.seconds)
    if trial.verdict is Verdict.TIMED_OUT:
        return tr("{limit:g} s were not enough either.", limit=trial.program.time_limit)
    return tr("Given more time: {verdict}", verdict=verdict_sentence(trial))


def slow_sentence(outcome: Outcome) -> str:
    if not outcome.only_slow:
        return ""
    if outcome.failures:
        return tr("Its answers were right in every case that it finished. It is only too slow.")
    return tr("Its answers were right, but on this machine it is slower than the judge allowed.")


def limit_sentences(outcome: Outcome) -> list[str]:
    """Time and memory, beside the judge's allowance."""
    told = {"seconds": max(outcome.slowest, 0.01), "megabytes": outcome.peak_megabytes}
    if outcome.peak_megabytes < 1 and not outcome.was_stopped:
        used = tr("On this machine it took at most {seconds:.2f} s, too short a time to measure its memory.", **told)
    elif outcome.was_stopped:
        used = tr("On this machine it took over {seconds:.1f} s, and at most {megabytes:,.0f} MB.", **told)
    else:
        used = tr("On this machine it took at most {seconds:.2f} s and {megabytes:,.0f} MB.", **told)
    allowed = tr(
        "The judge allowed {language} {seconds:g} s and {megabytes:g} MB.",
        language=outcome.language,
        **vars(outcome.allowance),
    )
    return [used, allowed, *([tr("That is more memory than the judge allowed.")] if outcome.over_memory else [])]


def tally_text(tally: Tally) -> str:
    text = tr("{passed:,} of {cases:,}", passed=tally.passed, cases=tally.cases)
    return tr("{tally}, {count:,} not run", tally=text, count=tally.skipped) if tally.skipped else text


def cause_sentences(failure: Failure) -> list[str]:
    return [*(tr("Likely cause: {cause}", cause=cause.describe()) for cause in failure.causes), *failure.notes]


def other_cause_sentences(outcome: Outcome) -> list[str]:
    return [tr("Another likely mistake: {cause}", cause=cause.describe()) for cause in outcome.other_causes]


def shown_input(text: str) -> str:
    return text.rstrip() if len(text) <= _MOST_INPUT else tr("({size:,} characters)", size=len(text))


def _section(heading: str, body: str) -> list[str]:
    return [f"{heading}\n{body.rstrip()}"] if body.strip() else []


def _failure_paragraphs(failure: Failure) -> Iterator[str]:
    trial = failure.trial
    yield verdict_sentence(trial)
    yield from cause_sentences(failure)
    if failure.is_smallest:
        heading = tr("This is the smallest input found that fails the same way:")
    else:
        heading = tr("It fails on this input:")
    yield from _section(heading, shown_input(trial.given.text))
    clues = (clue.text + f"\n{shown_input(clue.given.text)}" * (clue.marks is None) for clue in failure.clues)
    yield from _section(tr("Clues:"), "\n".join(clues))
    yield from _section(tr("Its error output:"), harmless(trial.run.errors))
    yield from _section(tr("Why the answer is what it is:"), "\n".join(failure.reasons))


def _paragraphs(outcome: Outcome, go_on: bool) -> Iterator[str]:
    if not outcome.failures:
        yield trn(
            "The 1 case passed, in {seconds:.2f} s.",
            "All {count} cases passed. The slowest took {seconds:.2f} s.",
            outcome.cases,
            seconds=outcome.slowest,
        )
    for number, failure in enumerate(outcome.failures, 1):
        if number > 1:
            yield tr("--- Failure {number} of {count} ---", number=number, count=len(outcome.failures))
        yield from _failure_paragraphs(failure)
    yield from other_cause_sentences(outcome)
    if go_on:
        heading = tr("{passed:,} of {cases:,} cases passed.", passed=outcome.passed, cases=outcome.cases)
        groups = [f"  {each.group.title()}: {tally_text(each)}" for each in outcome.tallies]
        yield "\n".join([heading, *groups] if outcome.failures else groups)
    elif outcome.failures:
        yield tr("Case {number:,} failed, and the check stopped. --all goes on.", number=outcome.first_failed)
    yield " ".join(limit_sentences(outcome))
    yield "\n".join([slow_sentence(outcome), *(growth.sentence() for growth in outcome.growth)]).strip()


def report(outcome: Outcome, go_on: bool) -> str:
    return "\n\n".join(filter(None, _paragraphs(outcome, go_on)))
