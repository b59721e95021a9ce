"""CPU time of `check` on forms of 100 questions, in many orders. Usage: questions.py [FORMC]."""

import itertools
import os
import random
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import formc_path

FORMC = formc_path(sys.argv)
COUNT = 100
TARGET_SECONDS = 0.1

# How a variable is declared, and how it is tested.
KINDS = {
    "toggles": (r"toggle \1", r"\1"),
    "pickers": (r"picker \1 { option no, option maybe, option yes }", r"\1 == yes"),
}


def each(numbers, text, separator="\n"):
    """`#` stands for a question's number, `<A>` for a test of its variable, and `[A]` for the declaration."""
    text = re.sub(r"([AB])([>\]])", r"\1#\2", text)
    return separator.join(text.replace("#", str(number)) for number in numbers)


# The part of a form that tests each A with its B.
PAIRINGS = {
    "questionnaire": lambda ns: each(ns, "if <A> { [B]; if <B> { field f# } }"),
    "questionnaire, labelled": lambda ns: each(ns, "if <A> { [B]; if <B> { field f# { submit: next } } }"),
    "questionnaire, hidden answers read": lambda ns: (
        each(ns, "if <A> { [B] }") + f"\nif {each(ns, '<A> && <B>', ' || ')} {{ field y }}"
    ),
    "one condition": lambda ns: f"if {each(ns, '<A> && <B>', ' || ')} {{ field y }}",
    "one condition, inverted": lambda ns: f"if {each(ns, '(<A> || <B>)', ' && ')} {{ field y }}",
    "one enabled": lambda ns: f"field y {{ enabled: {each(ns, '<A> && <B>', ' || ')} }}",
    "an if for each": lambda ns: each(ns, "if <A> && <B> { field f# }"),
    "if and enabled": lambda ns: each(ns, "if <A> { field f# { enabled: <B> } }"),
    "if and autofocus": lambda ns: each(ns, "if <A> { field f# { autofocus: <B> } }"),
    "ladder": lambda ns: each(ns, "if <A> && <B> { field f# }", " else "),
    "ladder, labelled": lambda ns: each(ns, "if <A> && <B> { field f# { submit: next } }", " else "),
    "nested ladder": lambda ns: each(ns, "if <A> { if <B> { field f# } }", " else "),
}

# The part that tests all of one side, and so tempts a checker to part the pairs.
SURVEYS = [
    lambda ns: f"if {each(ns, '<A>', ' || ')} {{ field x }} else {{ field z }}",
    lambda ns: f"if {each(ns, '<A>', ' || ')} || {each(ns, '<B>', ' || ')} {{ field x }} else {{ field z }}",
    lambda ns: f"field x {{ enabled: {each(ns, '<A>', ' || ')} }}",
    lambda ns: each(ns, "if <A> { field x# }", " else "),
    lambda ns: each(ns, "if <A> { field x# }"),
]


def spec(pairing, survey, kind, orders, is_survey_first):
    pairs = pairing(orders[0])
    declarations = [each(orders[1], "[A]"), "" if "[B" in pairs else each(orders[1], "[B]")]
    parts = [survey(orders[1]), pairs] if is_survey_first else [pairs, survey(orders[1])]
    text = "\n".join(["form Survey {", "submit: send", "field name { submit: next }", *declarations, *parts, "}"])
    return re.sub(r"<(\w+)>", kind[1], re.sub(r"\[(\w+)\]", kind[0], text))


def cpu_seconds(text):
    """Infinite if the form is not decided."""
    Path("A.form").write_text(text)
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run([FORMC, "check", "A.form"], capture_output=True, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    errors = set(re.findall(r": error: .*\[(\w+)\]$", result.stderr, re.MULTILINE))
    assert result.returncode in (0, 1) and errors <= {"nextGoesNowhere", "limit"}, result.stderr
    return float("inf") if "limit" in errors else after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


natural = list(range(COUNT))
shuffled = random.Random(1).sample(natural, COUNT)
ORDERS = [(natural, natural), (natural, natural[::-1]), (natural, shuffled), (shuffled, natural)]

failures = 0
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    print(f"{'Milliseconds, median and worst':36}" + "".join(f"{name:>16}" for name in KINDS))
    for name, pairing in PAIRINGS.items():
        cells = ""
        for kind in KINDS.values():
            variants = itertools.product(SURVEYS, ORDERS, [False, True])
            times = sorted(cpu_seconds(spec(pairing, survey, kind, *rest)) for survey, *rest in variants)
            failures += times[-1] > TARGET_SECONDS
            cells += f"{times[len(times) // 2] * 1000:10.0f}{times[-1] * 1000:6.0f}"
        print(f"{name:36}{cells}", flush=True)
sys.exit(1 if failures else 0)
