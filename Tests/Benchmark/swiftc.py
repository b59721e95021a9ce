"""What users wait for swiftc to do, as ratios of CPU time. Fails on a miss.

Usage: swiftc.py [FORMC], after .ci/package and FORMC_THOROUGH=1 swift test, which builds the stand-in for iOS.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from measure import cpu_seconds, formc_path

FORMC = formc_path(sys.argv)
ROOT = Path(__file__).resolve().parents[2]
STAND_IN = ROOT / ".build/stand-in/iOS"
FIELDS = 250
BUILD_ROUNDS = 3
missed = []


def toggles(count):
    return "\n".join(f"toggle t{n}; if t{n} {{ field f{n} }}" for n in range(count))


def ladder(count):
    options = "; ".join(f"option o{n}" for n in range(count))
    return f"picker kind {{ {options} }}\n" + " else ".join(f"if kind == o{n} {{ field f{n} }}" for n in range(count))


def typecheck_seconds(body):
    Path("A.form").write_text(f"form A {{\n{body}\n}}")
    subprocess.run([FORMC, "gen", "--views", "A.form", "-o", "A.swift"], check=True)
    command = ["swiftc", "-frontend", "-typecheck", "-swift-version", "6", "-target", "x86_64-apple-ios15.0-simulator"]
    command += ["-I", STAND_IN, "-module-cache-path", STAND_IN / "cache", "A.swift"]
    return min(cpu_seconds(command) for _ in range(3))


def build_seconds(name, has_plugin):
    """A clean debug build of a package with one form."""
    sources = Path(name, "Sources/App")
    sources.mkdir(parents=True)
    (sources / "Empty.swift").touch()
    shutil.copy(ROOT / "Specs/SignUp.form", sources if has_plugin else name)
    if not has_plugin:
        subprocess.run([FORMC, "gen", "--swiftui", f"{name}/SignUp.form", "-o", sources / "Forms.swift"], check=True)
    dependency = f'.package(name: "formc", path: "{ROOT}")' if has_plugin else ""
    plugin = '.plugin(name: "FormcBuildPlugin", package: "formc")' if has_plugin else ""
    Path(name, "Package.swift").write_text(f"""// swift-tools-version: 6.1
        import PackageDescription
        let package = Package(
          name: "App", dependencies: [{dependency}], targets: [.target(name: "App", plugins: [{plugin}])])""")
    return cpu_seconds(["swift", "build", "--package-path", name, "--manifest-cache", "none"])


def rebuild_seconds(name, has_library):
    """A debug build after one of twenty checked-in forms has changed. Each has a file, as `gen -o` writes them."""
    specs, sources = Path(name, "Specs"), Path(name, "Sources/App")
    specs.mkdir(parents=True)
    sources.mkdir(parents=True)
    dependency = f'.package(name: "formc", path: "{ROOT}")' if has_library else ""
    product = '.product(name: "FormcRuntime", package: "formc")' if has_library else ""
    Path(name, "Package.swift").write_text(f"""// swift-tools-version: 6.1
        import PackageDescription
        let package = Package(
          name: "App", dependencies: [{dependency}], targets: [.target(name: "App", dependencies: [{product}])])""")

    def build(edits):
        for n in range(20):
            fields = "; ".join(f"field f{index} {{ required }}" for index in range(10 + (edits if n == 0 else 0)))
            (specs / f"F{n}.form").write_text(f"form F{n} {{ {fields} }}")
        subprocess.run([FORMC, "gen", "--views", *["--runtime"] * has_library, specs, "-o", sources], check=True)
        return cpu_seconds(["swift", "build", "--package-path", name, "-Xswiftc", f"-I{STAND_IN.parent / 'host'}"])

    build(0)
    return statistics.median(build(edits) for edits in range(1, 4))


def report(name, seconds, base, target):
    print(f"| {name} | {seconds:.1f} s / {base:.1f} s | {seconds / base:.1f}× | {target}× |", flush=True)
    if seconds / base > target:
        missed.append(name)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    print("| Wait | CPU time | Ratio | Target |\n|---|---|---|---|")
    one = typecheck_seconds(toggles(1))
    report(f"Type-checking {FIELDS} fields under toggles, against one", typecheck_seconds(toggles(FIELDS)), one, 5)
    report(f"Type-checking a ladder over {FIELDS} options, against that", typecheck_seconds(ladder(FIELDS)), one, 5)
    # One build can be off by a fifth on a shared host, so the two take turns.
    rounds = [(build_seconds(f"Plugin{n}", True), build_seconds(f"CheckedIn{n}", False)) for n in range(BUILD_ROUNDS)]
    with_plugin, checked_in = map(statistics.median, zip(*rounds))
    report("A clean build with the plugin, against checked-in output", with_plugin, checked_in, 8)
    edits = [rebuild_seconds(name, has_library) for name, has_library in [("Library", True), ("Embedded", False)]]
    report("A build after an edit to one spec of twenty, with the library against without", *edits, 1)

if missed:
    sys.exit("Over the target: " + "; ".join(missed))
