"""The code of docs/tutorial.md, run as a reader runs it, against the real binary."""

import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from ..server import environment

PAGE = Path("docs/tutorial.md").read_text(encoding="utf-8")


class Step(NamedTuple):
    """The reader's file after a step, and all that it prints."""

    program: str
    output: str


def read_steps():
    """Each `python` block adds to the file, and an `output` block has its new lines."""
    blocks = re.findall(
        r"^```(python|output)\n(.*?)^```$", PAGE, re.DOTALL | re.MULTILINE
    )
    assert [kind for kind, _ in blocks] == ["python", "output"] * (len(blocks) // 2)
    texts = [text for _, text in blocks]
    return [
        Step("\n".join(texts[0:end:2]), "".join(texts[1:end:2]))
        for end in range(2, len(texts) + 1, 2)
    ]


STEPS = read_steps()
WHOLE = STEPS[-1]


@pytest.fixture
def run(server, tmp_path):
    def run(program, *flags, typed=""):
        (tmp_path / "duel.py").write_text(program, encoding="utf-8")
        finished = subprocess.run(
            [sys.executable, "duel.py", *flags],
            cwd=tmp_path,
            env=environment(DEFILADE_ENDPOINT=server.endpoint),
            input=typed,
            capture_output=True,
            check=False,
            text=True,
            timeout=120,
        )
        assert finished.returncode == 0, finished.stderr
        assert "Traceback" not in finished.stderr
        return finished.stdout

    return run


def changed(old, new):
    assert old in WHOLE.program
    return WHOLE.program.replace(old, new)


def test_each_step_prints_what_the_page_shows(run):
    # All on one server, as for a reader: each run has to free the session's id.
    for step in STEPS:
        assert run(step.program) == step.output
    assert "hero takes low cover" in WHOLE.output
    assert "bot dies" in WHOLE.output


def test_the_watched_fight_is_the_same_fight(run):
    prompt = re.search(r'input\("(.*)"\)', WHOLE.program)[1]
    output = run(changed("time.sleep(3 * DT)", "time.sleep(0)"), "--watch", typed="\n")
    assert prompt in output
    assert output.replace(prompt, "") == WHOLE.output


def test_a_lower_wall_is_no_cover(run):
    assert "`z=50`" in PAGE
    assert "COVER_PHASE_COVER" not in run(changed("z=110", "z=50"))


def test_without_aiming_the_wall_stops_the_shots(run):
    program = changed("aim=True, ", "").replace("aim=True", "")
    assert "hero hits bot" not in run(program)


def test_a_stronger_rifle_kills_in_two_hits(run):
    tuning = re.search(r"`(tuning=.*?)`", PAGE)[1]
    output = run(changed("actors=[hero]", f"actors=[hero], {tuning}"))
    assert output.count("hero hits bot") == 2
    assert "bot dies" in output
