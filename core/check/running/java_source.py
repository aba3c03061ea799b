"""What a Java file must be called, and which of its classes to run."""

import re
from dataclasses import dataclass

_NOT_CODE = re.compile(r'''//[^\n]*|/\*.*?(?:\*/|\Z)|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*\'''', re.DOTALL)
_LANDMARK = re.compile(
    r"(?P<public>\bpublic\b)|(?<![\w.$])(?:class|interface|enum|record)\s+(?P<type>[\w$]+)"
    r"|(?P<main>\bvoid\s+main\s*\(\s*(?:\)|(?:final\s+)?(?:java\.lang\.)?String\b))|[{};]"
)


@dataclass(frozen=True)
class JavaNames:
    file: str
    """Without `.java`. The compiler insists on the name of the public class."""
    main: str
    """As the launcher wants it, with its package."""


def java_names(source: str) -> JavaNames:
    code = _NOT_CODE.sub(" ", source)
    public, mains = "", []
    blocks: list[str] = []
    """For each open brace, the name of the type that it opens, if any."""
    is_public, declared = False, ""
    for found in _LANDMARK.finditer(code):
        if found["public"]:
            is_public = True
        elif found["type"]:
            declared = found["type"]
            public = public or (declared if is_public and not blocks else "")
        elif found["main"]:
            mains.append("$".join(filter(None, blocks)))
        else:
            blocks = [*blocks, declared] if found[0] == "{" else blocks[:-1] if found[0] == "}" else blocks
            is_public, declared = False, ""
    main = next((name for name in ("Main", public, *mains) if name and name in mains), public or "Main")
    package = re.search(r"\bpackage\s+([\w.$]+)\s*;", code)
    return JavaNames(public or "Main", f"{package[1]}.{main}" if package else main)
