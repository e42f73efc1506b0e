#!/usr/bin/env python3
"""Runs candidates' programs, right and faulty, through `cases` and `check` with the real compilers.

Usage: run.py QUARTO_LAB [U0...]

`check` is measured only for each U0 given, since how far a slow program gets depends on the machine.
Each line of bugs.tsv is a function, a piece of solution.c, and what a candidate typed in its place.
"""
import json, pathlib, subprocess, sys, tempfile, time

HERE = pathlib.Path(__file__).parent
LAB, SEEDS = sys.argv[1], sys.argv[2:]
BUGS = [line.split("\t") for line in (HERE / "bugs.tsv").read_text().splitlines()]
FAULTS = {
    "python": [("won", "[3, 6, 9, 12]", "[3, 6, 9, 13]"), ("h", "for mask in range(16)", "for mask in range(15)")],
    "ocaml": [("pi", "d = 0 to 15", "d = 0 to 14"), ("g", "+ 1)), alpha, beta in", "+ 1)) in")],
    "c": [bug for bug in BUGS if bug[0] != "count"],
}
SOURCES = {"python": "solution.py", "ocaml": "solution.ml", "c": "solution.c"}


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


def solution(dialect, right="", typed=""):
    source = (HERE / SOURCES[dialect]).read_text()
    assert right in source, right
    return source.replace(right, typed)


def build(dialect, source, folder, *flags):
    """The command that runs `source`."""
    file = folder / SOURCES[dialect]
    file.write_text(source, encoding="utf-8")
    if dialect != "c":
        return [{"python": sys.executable, "ocaml": "ocaml"}[dialect], file]
    run("gcc", "-O1", *flags, file, "-o", folder / "solution", check=True)
    return [folder / "solution"]


def try_cases(folder):
    for dialect, faults in FAULTS.items():
        tests = run(LAB, "cases", "--for", dialect, "--lang", "fr", check=True).stdout
        start = time.time()
        result = run(*build(dialect, solution(dialect) + tests, folder, "-Wall", "-Werror"))
        assert result.returncode == 0 and "réussis" in result.stdout, result
        print(f"{dialect}: a right solution passes in {time.time() - start:.1f} s")
        for function, right, typed in faults:
            result = run(*build(dialect, solution(dialect, right, typed) + tests, folder))
            assert result.returncode == 1 and f" {function}(" in result.stdout.splitlines()[0], (typed, result)
        print(f"{dialect}: {len(faults)} faults are each stopped at their own function")


def try_check(folder):
    wrong = named = false = slowest = 0
    for function, right, typed in BUGS:
        command = build("c", solution("c", right, typed), folder, "-DSHEET")
        for u0 in SEEDS:
            # Like its author, we give up on a program that takes too long, and keep what it has printed.
            sheet = run("timeout", "4", *command, u0).stdout
            start = time.time()
            marks = run(LAB, "check", u0, "-", "--format", "json", input=sheet).stdout
            slowest = max(slowest, time.time() - start)
            marks = [json.loads(line) for line in marks.splitlines()]
            if any(mark["mark"] == "wrong" for mark in marks):
                functions = {mark["function"] for mark in marks if "function" in mark}
                wrong += 1
                named += functions == {function}
                false += bool(functions - {function})
                print(u0, function, typed, "->", sorted({slip for mark in marks for slip in mark["slips"]}))
    print(f"{wrong} wrong sheets: {named} named, {false} falsely; the slowest check took {slowest:.2f} s")
    assert false == 0 and 4 * named >= 3 * wrong


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        try_cases(pathlib.Path(folder))
        if SEEDS:
            try_check(pathlib.Path(folder))
