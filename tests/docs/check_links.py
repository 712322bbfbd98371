#!/usr/bin/env python3
"""Checks that every relative link in the Markdown files leads to a file and a heading.

usage: tests/docs/check_links.py [FOLDER]
FOLDER is a git checkout, by default this one. Links to other sites are not followed.
"""

import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

FENCE = re.compile(r"^ *(`{3,}).*?^ *\1$", re.DOTALL | re.MULTILINE)
CODE_SPAN = re.compile(r"(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)")
HEADING = re.compile(r"^#{1,6} +(.+)$", re.MULTILINE)
# `[text](target)`, or the definition `[label]: target`.
LINK = re.compile(r"\]\(([^)\s]+)[^)]*\)|^\[[^\]]+\]: +(\S+)")


def prose(page: Path) -> str:
    """The page with its code blocks blanked, so that line numbers stay right."""
    text = page.read_text(encoding="utf-8")
    return FENCE.sub(lambda block: "\n" * block[0].count("\n"), text)


@cache
def anchors(page: Path) -> set[str]:
    """The anchors that GitHub gives to the page's headings."""
    counts = Counter[str]()
    for heading in HEADING.findall(prose(page)):
        text = LINK.sub("", heading).strip().lower()
        counts[re.sub(r"[^\w\- ]", "", text).replace(" ", "-")] += 1
    return {
        f"{anchor}-{repeat}" if repeat else anchor
        for anchor, count in counts.items()
        for repeat in range(count)
    }


def relative_links(page: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(prose(page).splitlines(), start=1):
        for inline, defined in LINK.findall(CODE_SPAN.sub("", line)):
            parts = urlsplit(inline or defined)
            if not parts.scheme and not parts.netloc:
                yield number, inline or defined


def problem(page: Path, link: str, known: set[Path]) -> str | None:
    parts = urlsplit(link)
    target = (page.parent / unquote(parts.path)).resolve() if parts.path else page
    if target not in known:
        return "the repository has no such file"
    has_anchor = parts.fragment and target.suffix == ".md"
    if has_anchor and unquote(parts.fragment) not in anchors(target):
        return "the page has no such heading"
    return None


def repository_files(root: Path) -> set[Path]:
    """What is committed or could be. An ignored file would be missing for a reader."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(command, cwd=root, text=True).split("\0")
    return {root / name for name in names if (root / name).is_file()}


def main() -> int:
    root = Path(sys.argv[1] if sys.argv[1:] else Path(__file__).parents[2]).resolve()
    files = repository_files(root)
    known = files | {folder for file in files for folder in file.parents}
    passed = failed = 0
    for page in sorted(file for file in files if file.suffix == ".md"):
        for line, link in relative_links(page):
            if reason := problem(page, link, known):
                print(f"{page.relative_to(root)}:{line}: {link}: {reason}")
                failed += 1
            else:
                passed += 1
    print(f"{passed} links resolve, and {failed} do not")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main())
