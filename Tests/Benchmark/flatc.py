"""formc against flatc, on equivalent inputs. Usage: flatc.py [FORMC], after .ci/package. Fails on a miss."""

import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from measure import formc_path, peak_mebibytes, run

FORMC = formc_path(sys.argv)
TRAITS = [("emailAddress", "emailAddress", "never"), ("givenName", "asciiCapable", "words")]
# The most that formc may take of flatc's time, by the number of files.
TARGETS = {1: 2.0, 200: 1.0, 2000: 1.0}


def write_inputs(count):
    """A form or a table in each file, of ten fields with a label and three attributes. Returns the two lists."""
    shutil.rmtree("in", ignore_errors=True)
    os.mkdir("in")
    for number in range(count):
        form = [f"form Form{number} {{"]
        table = [f'attribute "{name}";' for name in ["label", "content", "keyboard", "capitalization"]]
        table.append(f"table Form{number} {{")
        for index in range(10):
            pairs = list(zip(["content", "keyboard", "capitalization"], TRAITS[index % 2], strict=True))
            bare = ", ".join(f"{key}: {value}" for key, value in pairs)
            quoted = ", ".join(f'{key}: "{value}"' for key, value in pairs)
            form.append(f'  field field{index} "Label {index}" {{ {bare} }}')
            table.append(f'  field{index}: string (label: "Label {index}", {quoted});')
        Path(f"in/Form{number}.form").write_text("\n".join([*form, "}"]))
        Path(f"in/Form{number}.fbs").write_text("\n".join([*table, "}"]))
    return ([f"in/Form{number}.{suffix}" for number in range(count)] for suffix in ["form", "fbs"])


def compare(count, task, commands, rounds, target):
    """Takes turns, so that both tools meet the same noise. Returns whether formc met the target."""
    times = [[], []]
    sizes = [0, 0]
    for _ in range(rounds):
        for index, command in enumerate(commands):
            shutil.rmtree("out", ignore_errors=True)
            os.mkdir("out")
            seconds, status = run(command)
            assert status == 0, command
            times[index].append(seconds)
            sizes[index] = sum(path.stat().st_size for path in Path("out").iterdir())
    ours, theirs = (statistics.median(each) for each in times)
    memory = " / ".join(f"{peak_mebibytes(command):.0f}" for command in commands)
    output = " / ".join(f"{size / 1000:,.0f}" for size in sizes) if sizes[0] else "-"
    timing = f"{ours * 1000:.1f} / {theirs * 1000:.1f} | {ours / theirs:.2f}× | {target}×"
    print(f"| {count:,} | {task} | {timing} | {memory} | {output} |")
    return ours / theirs <= target


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    print("| Files | Task | ms, formc / flatc | Ratio | Target | Peak MiB | Output, kB |")
    print("|---|---|---|---|---|---|---|")
    missed = []
    for count, rounds in [(1, 101), (200, 101), (2000, 7)]:
        specs, schemas = write_inputs(count)
        for task, ours, theirs in [("check", ["check"], "-b"), ("gen", ["gen", "--swift", "-o", "out"], "--swift")]:
            commands = [[FORMC, *ours, *specs], ["flatc", theirs, "-o", "out", *schemas]]
            if not compare(count, task, commands, rounds, TARGETS[count]):
                missed.append(f"{task} at {count:,} files")

if missed:
    sys.exit("Over the target: " + "; ".join(missed))
