"""Hostile inputs under a 2 GiB cap, and how CPU time grows with size. Usage: stress.py [FORMC]."""

import os
import random
import sys
import tempfile
from pathlib import Path

from measure import cpu_seconds, formc_path, peak_mebibytes, run_capped

FORMC = formc_path(sys.argv)
SPEC_COMMANDS = [["check"], ["gen", "--views"], ["gen", "--json"], ["gen", "--xcstrings"], ["fmt", "--check"], ["walk"]]
SPEC_COMMANDS += [["preview", "-o", "-"]]
SWIFT_COMMANDS = [["audit"], ["import"]]


def each(count, line, separator="\n"):
    return separator.join(line.format(n=n, m=n + 1) for n in range(count))


def form(body):
    return f"form A {{\n{body}\n}}\n"


def bomb(count):
    """Pairs drawn at random, which no order of the variables keeps together."""
    draw = random.Random(1)
    pairs = " || ".join(f"a{n // 3} && a{draw.randrange(count)}" for n in range(count * 3))
    return form(f"{each(count, 'input a{n}')}\nif {pairs} {{ field y }}")


def backwards(count):
    """A valid chain that jumps to the last field and links its way back."""
    links = each(count, "field f{m} {{ next: f{n} }}")
    return form(
        f"allow: backwardJump; toggle t; if t {{\nfield a {{ next: f{count} }}\nfield f0 {{ next: none }}\n{links}\n}}"
    )


def view(body, name="A"):
    return f"struct {name}: View {{\n@FocusState var at: Int?\nvar body: some View {{ Form {{\n{body}\n}} }}\n}}\n"


TYPED = 'field p{n} {{ pattern: /[A-Z]{{2}}\\d+/, limit: 9 }}; field m{n} {{ mask: "##/##", advance }}'
CHOSEN = "date d{n} {{ parts: day, required, range: today... }}; picker p{n} {{ options: app }}"
TESTED = (
    "field n{n} {{ value: integer }}; date a{n}; date b{n} {{ range: a{n}... }}; "
    'if n{n} > 5 {{ field f{n} {{ required: n{n} < 9, length: ...n{n} }} }}; rule b{n} > a{n} "No."'
)
LINKED = 'TextField("F{n}", text: $f{n}).focused($at, equals: {n}).onSubmit {{ at = {m} }}'

HOSTILE = {
    "a 65 MiB file": lambda: "//" + "x" * (65 << 20),
    "63 MiB of line ends": lambda: "\n" * (63 << 20) + "x",
    "63 MiB of comments": lambda: "#\n" * (63 << 19) + form("field a"),
    "100,000 nested ifs": lambda: form("input a\n" + "if a {" * 100000),
    "100,000 parentheses": lambda: form("input a; if " + "(" * 100000),
    "100,000 !s": lambda: form("input a; if " + "!" * 100000 + "a { field x }"),
    "100,000 terms": lambda: form("input a; input b; if " + each(50000, "a && b", " || ") + " { field x }"),
    "100,000 variables": lambda: form(
        each(100000, "input a{n}") + f"\nif {each(100000, 'a{n}', ' || ')} {{ field x }}"
    ),
    "a diagram bomb": lambda: bomb(200),
    "5,000 links to one field": lambda: form(each(5000, "field f{n}") + "\n" + each(5000, "field g{n} {{ next: f0 }}")),
    "a 99-digit number": lambda: form("field a { length: " + "9" * 99 + " }"),
    "9,000 unknown names": lambda: form(each(9000, "field address{n} {{ next: adress{m} }}")),
    "a megabyte label": lambda: form('field a "' + "é" * 500000 + '" { oops }'),
    "a megabyte name": lambda: form("field " + "aB" * 500000),
    "60 doubling groups": lambda: (
        "group G0 { field a }\n" + each(60, "group G{m} {{ use a: G{n}; use b: G{n} }}") + "\n" + form("use a: G60")
    ),
    "a circle of 10,000 groups": lambda: (
        each(10000, "group G{n} {{ use a: G{m} }}") + "\ngroup G10000 { use a: G0 }\n" + form("use a: G0")
    ),
    "a megabyte of junk": lambda: form("?, " * 333333),
    "100,000 groups in a pattern": lambda: form("field a { pattern: /" + "(" * 100000 + "/ }"),
    "counts of counts": lambda: form("field a { pattern: /" + "(" * 30 + "a" + "){9999}" * 30 + "/ }"),
    "a megabyte mask": lambda: form('field a { mask: "' + "#-" * 500000 + '" }'),
    "5,000 tests of one number": lambda: form(
        "field n { value: decimal }\n" + each(5000, "if n == {n} {{ field f{n} }}")
    ),
    "a lock of 1,000 fields": lambda: form(
        each(1000, "field f{n} {{ enabled: f{m}.isEmpty }}") + "\nfield f1000 { enabled: f0.isEmpty }"
    ),
    "a row of 1,000 numbers": lambda: form(
        each(1001, "field n{n} {{ value: integer, return: stay }}")
        + f"\nfield a {{ submit: go }}; if {each(1000, 'n{n} > n{m}', ' && ')} {{ field b }}"
    ),
    "2,000 lengths of one text": lambda: form(
        "field t\n" + each(1000, "if t.count > {n}00 && t.bytes < {m}000 {{ field f{n} {{ submit: go }} }}")
    ),
    "100,000 terms in a rule": lambda: form(
        "field a; field b; rule " + each(50000, "a.count > {n} && a != b", " || ") + ' "No."'
    ),
    "100,000 former names": lambda: form(f"field a {{ was: [{each(100000, 'b{n}', ', ')}] }}"),
}

GROWING = {
    "forms": (500, lambda n: each(n, "form F{n} {{ field a; field b; toggle t; if t {{ field c }} }}")),
    "fields": (999, lambda n: form(each(n, "field f{n} {{ submit: next, next: f{m} }}") + f"\nfield f{n}")),
    "backward links": (999, backwards),
    "toggles": (999, lambda n: form(each(n, "toggle t{n}; if t{n} {{ field f{n} {{ required }} }} // note"))),
    "repeats": (500, lambda n: form(each(n, "repeat r{n} {{ grow, field f{n} }}"))),
    "uses": (300, lambda n: "group G { toggle t; field a; if t { field b } }\n" + form(each(n, "use u{n}: G"))),
    "reads of a long input": (
        499,
        lambda n: (
            f"group G {{ input on\n{each(n, 'if on {{ field f{n} }}')} }}\n"
            + form(f"{each(n, 'toggle t{n}')}\nuse g: G {{ on: {each(n, 't{n}', ' || ')} }}")
        ),
    ),
    "rows": (5000, lambda n: form(f"repeat r {{ rows: {n}..., field a; field b }}")),
    "patterns and masks": (499, lambda n: form(each(n, TYPED))),
    "dates and pickers": (499, lambda n: form(each(n, CHOSEN) + "\nfield last")),
    "tests and rules": (333, lambda n: form(each(n, TESTED))),
    "sections and slots": (999, lambda n: form(each(n, "section s{n} {{ slot p{n}; field f{n} {{ was: g{n} }} }}"))),
    "errors": (999, lambda n: form(each(n, "field f{n} {{ keybaord: x }}"))),
    "line length": (999, lambda n: form(each(n, 'field f{n} "' + "x" * 100 + '"', "; "))),
}

HOSTILE_SWIFT = {
    "100,000 nested braces": lambda: view("VStack {" * 100000),
    "100,000 modifiers": lambda: view('TextField("", text: $a)' + ".padding()" * 100000),
    "100,000 interpolations": lambda: view("Text(" + '"\\(' * 100000),
    "views in a circle": lambda: "".join(view(f"{each(2, LINKED)}\nV{(n + 1) % 1000}()", f"V{n}") for n in range(1000)),
    "60 doubling wrappers": lambda: (
        view(each(1, LINKED), "V0") + "".join(view(f"V{n}()\nV{n}()", f"V{n + 1}") for n in range(60))
    ),
}

GROWING_SWIFT = {
    "views": (200, lambda n: "".join(view(each(3, LINKED), f"V{index}") for index in range(n))),
    "fields of a view": (30, lambda n: view(each(n, LINKED))),
    "conditions of a view": (30, lambda n: view(each(n, "if c{n} {{ " + LINKED + " }}"))),
}


def heading(title, commands):
    print(f"\n{title:28}" + "".join(f"{' '.join(command[:2]):>16}" for command in commands))


def count_unanswered(inputs, file, commands):
    heading("CPU seconds", commands)
    failures = 0
    for name, make in inputs.items():
        Path(file).write_text(make())
        results = [run_capped([FORMC, *command, file], memory=2 << 30) for command in commands]
        failures += sum(seconds > 10 or status not in (0, 1) for seconds, status in results)
        print(f"{name:28}" + "".join(f"{seconds:9.2f} exit {status}" for seconds, status in results), flush=True)
    return failures


def growth(command, file, size, make, rounds):
    """How many times the CPU time and the memory grow, from the least of some runs at each size."""
    line, costs = [FORMC, *command, file], []
    for count in (size, size * 10):
        Path(file).write_text(make(count))
        costs.append((min(cpu_seconds(line, may_fail=True) for _ in range(rounds)), peak_mebibytes(line)))
    return [large / small for small, large in zip(*costs, strict=True)]


def count_too_steep(inputs, file, commands):
    heading("Time, memory at 10× size", commands)
    failures = 0
    for name, (size, make) in inputs.items():
        ratios = [growth(command, file, size, make, rounds=1) for command in commands]
        # Load can double one run, so a miss is measured again with more care.
        ratios = [
            growth(command, file, size, make, rounds=5) if max(pair) > 16 else pair
            for command, pair in zip(commands, ratios, strict=True)
        ]
        failures += sum(max(pair) > 16 for pair in ratios)
        print(f"{name:28}" + "".join(f"{time:9.1f}× {memory:4.1f}×" for time, memory in ratios), flush=True)
    return failures


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    failures = count_unanswered(HOSTILE, "A.form", SPEC_COMMANDS) + count_too_steep(GROWING, "A.form", SPEC_COMMANDS)
    failures += count_unanswered(HOSTILE_SWIFT, "A.swift", SWIFT_COMMANDS)
    failures += count_too_steep(GROWING_SWIFT, "A.swift", SWIFT_COMMANDS)
sys.exit(1 if failures else 0)
