"""How a process ended, in words, and its output made safe to show."""

import signal

from lootpath.core.base.translation import tr

_FIRST_WINDOWS_FAULT = 0x80000000
_PAST_WINDOWS_FAULTS = 0xF0000000


def harmless(text: str) -> str:
    """A program's output without the control characters that would steer a terminal."""
    return "".join(c if c.isprintable() or c in "\n\t" else "\ufffd" for c in text.replace("\r\n", "\n"))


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
