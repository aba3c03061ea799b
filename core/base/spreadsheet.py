"""A spreadsheet runs a cell that starts like a formula. An apostrophe in front makes it text."""

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def _needs_guard(text: str) -> bool:
    # A name that already starts with apostrophes gets one more, so that reading can always take one off.
    return text.lstrip("'").lstrip(" ").startswith(_FORMULA_STARTS)


def guarded(text: str) -> str:
    return f"'{text}" if _needs_guard(text) else text


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else cell
