"""A check's outcome in words, for the command line and the window alike."""

import signal

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr, trn
from lootpath.core.check.checking import Outcome, Trial, Verdict
from lootpath.core.check.process import MOST_ERROR_OUTPUT, MOST_OUTPUT, Program
from lootpath.core.explain import Explainer
from lootpath.core.puzzles.solving import solve

_MOST_TOKENS = 12
_MOST_INPUT = 2000
_MOST_REASONS = 6
_FIRST_WINDOWS_FAULT = 0x80000000
_PAST_WINDOWS_FAULTS = 0xF0000000


def harmless(text: str) -> str:
    """A program's output without the control characters that would steer a terminal."""
    return "".join(c if c.isprintable() or c in "\n\t" else "\ufffd" for c in text.replace("\r\n", "\n"))


def _tokens(tokens: tuple[str, ...], first: int) -> str:
    start = 0 if first < _MOST_TOKENS else first
    shown = " ".join(harmless(token[:40]) for token in tokens[start : start + _MOST_TOKENS])
    return ("… " * bool(start) + shown + " …" * (len(tokens) > start + _MOST_TOKENS)) or tr("nothing")


def verdict_sentence(trial: Trial, program: Program) -> str:
    """What the program did, beside the right answer."""
    answers = {"expected": _tokens(trial.expected, trial.culprit), "printed": _tokens(trial.printed, trial.culprit)}
    match trial.verdict:
        case Verdict.RIGHT:
            return tr("Right: the program printed {printed}.", **answers)
        case Verdict.WRONG:
            return tr("Wrong answer: the program printed {printed}, and the answer is {expected}.", **answers)
        case Verdict.CRASHED:
            how = ending(trial.run.status or 0)
            return tr("Crash: the program ended with {ending}. The answer is {expected}.", ending=how, **answers)
        case Verdict.TIMED_OUT:
            return tr(
                "Time-out: the program was stopped after {limit:g} s. The answer is {expected}.",
                limit=program.time_limit,
                **answers,
            )
        case Verdict.FLOODED:
            sizes = {"output": MOST_OUTPUT >> 20, "errors": MOST_ERROR_OUTPUT >> 20}
            return tr(
                "Too much output: the program was stopped after {output} MB of output or {errors} MB of error output. "
                "The answer is {expected}.",
                **sizes,
                **answers,
            )


def reasons(trial: Trial, job: Job) -> list[str]:
    """Why the answer is what it is, for the puzzle at fault."""
    result = solve(trial.case[trial.culprit], job)
    return [explanation.sentence for explanation in Explainer(result).overview(job)][:_MOST_REASONS]


def _section(heading: str, body: str) -> list[str]:
    return [f"{heading}\n{body.rstrip()}"] if body.strip() else []


def cause_sentences(outcome: Outcome) -> list[str]:
    return [tr("Likely cause: {cause}", cause=outcome.cause.describe())] if outcome.cause else []


def report(outcome: Outcome, program: Program, job: Job) -> str:
    if (trial := outcome.failure) is None:
        return trn(
            "The 1 case passed, in {seconds:.2f} s.",
            "All {count} cases passed. The slowest took {seconds:.2f} s.",
            outcome.tried,
            seconds=outcome.slowest,
        )
    if outcome.minimal:
        heading = tr(
            "Case {number:,} failed. This is the smallest input found that fails the same way:", number=outcome.tried
        )
    else:
        heading = tr(
            "Case {number:,} failed. Shrinking it took too long, and was stopped at this input:", number=outcome.tried
        )
    text = trial.text if len(trial.text) <= _MOST_INPUT else tr("({size:,} characters)", size=len(trial.text))
    return "\n\n".join(
        [verdict_sentence(trial, program), *cause_sentences(outcome), *_section(heading, text), *details(trial, job)]
    )


def details(trial: Trial, job: Job) -> list[str]:
    errors = _section(tr("Its error output:"), harmless(trial.run.errors))
    return errors + _section(tr("Why the answer is what it is:"), "\n".join(reasons(trial, job)))


def _windows_faults() -> dict[int, str]:
    """Windows has no signals: a crash is an exit status."""
    return {
        0x80000003: tr("a breakpoint or trap"),
        0xC0000005: tr("an invalid memory access"),
        0xC0000017: tr("a lack of memory"),
        0xC000001D: tr("an illegal instruction"),
        0xC000007B: tr("a DLL that is damaged or made for another processor"),
        0xC000008C: tr("an index out of bounds"),
        0xC000008E: tr("a division by zero"),
        0xC0000094: tr("a division by zero"),
        0xC0000095: tr("an integer overflow"),
        0xC0000096: tr("an illegal instruction"),
        0xC00000FD: tr("a stack overflow"),
        0xC000012D: tr("a lack of memory"),
        0xC0000135: tr("a missing DLL"),
        0xC0000139: tr("a DLL of the wrong version"),
        0xC000013A: tr("an interruption by Ctrl+C"),
        0xC0000142: tr("a DLL that failed to start"),
        0xC0000374: tr("a corrupted heap"),
        0xC0000409: tr("an abort or a buffer overrun"),
        0xC0000417: tr("an invalid argument to the C library"),
        0xE0434352: tr("an uncaught exception"),
        0xE06D7363: tr("an uncaught exception"),
    }


def ending(status: int) -> str:
    """How a process ended, as words that can follow "ended with"."""
    if -status in signal.valid_signals():
        return tr("signal {name}", name=signal.strsignal(-status))
    if fault := _windows_faults().get(status):
        return f"{fault} (0x{status:X})"
    if status >= _PAST_WINDOWS_FAULTS:
        # A status has no sign on Windows, but this is what `return -1` gives.
        return tr("exit status {status}", status=status - (1 << 32))
    return tr("exit status {status}", status=f"0x{status:X}" if status >= _FIRST_WINDOWS_FAULT else status)
