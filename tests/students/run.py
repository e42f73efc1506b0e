#!/usr/bin/env python3
"""Runs the worked solutions, and faulty programs, through `cases` and `check` with the real compilers.

Usage: run.py QUARTO_LAB [U0...]

`check` is measured on faulty programs only for each U0 given, since how far a slow one gets depends on the machine.
solution.c is a candidate's plain program, with no table. Each line of bugs.tsv is a function, a piece of that program,
and what a candidate typed in its place.
"""
import json, os, pathlib, re, subprocess, sys, tempfile, time

HERE = pathlib.Path(__file__).parent
LAB, SEEDS = sys.argv[1], sys.argv[2:]
PLAIN = (HERE / "solution.c").read_text()
BUGS = [line.split("\t") for line in (HERE / "bugs.tsv").read_text().splitlines()]
# In the worked solutions.
FAULTS = {
    "python": [("gamma", "range(length)", "range(length - 1)"), ("g", " or entry >> 4 != s[1]", "")],
    "ocaml": [("pi", "d = 0 to 15", "d = 0 to 14"), ("g", "if value < beta then min", "if true then min")],
    "c": [
        ("u", "#define TERMS 3200032", "#define TERMS 3200016"),
        ("g", " || entry >> 4 != s.low", ""),
        ("g", "entry >> 4 != s.low", "(uint32_t)(entry >> 4) != (uint32_t)s.low"),
        ("g", "key = code(board);", "key = code(board), key.high &= 255;"),
        ("g", "key = code(board);", "key = code(board), key.high &= ~255;"),
        ("g", "value > alpha && value", "value"),
        ("g", "value < beta && value", "value"),
        ("g", "known, best, alpha", "known, -best, alpha"),
    ],
}
EXTENSIONS = {"python": "py", "ocaml": "ml", "c": "c"}


def run(*command, encoding="utf-8", **options):
    return subprocess.run(command, capture_output=True, encoding=encoding, timeout=300, **options)


def lab(*words):
    return run(LAB, *words, "--lang", "fr", check=True).stdout


def changed(source, right, typed):
    assert right in source, right
    return source.replace(right, typed)


def before(dialect, comment):
    """The worked solution, up to the comment that starts so."""
    head, _ = re.split(r"(?m)^\S+ " + comment, lab("solution", "--for", dialect))
    return head


def build(dialect, source, folder, *flags):
    """The command that runs `source`."""
    file = folder / f"solution.{EXTENSIONS[dialect]}"
    file.write_text(source, encoding="utf-8")
    if dialect == "python":
        return [sys.executable, file]
    compiler = ["gcc", "-O2", *flags] if dialect == "c" else ["ocamlopt"]
    result = run(*compiler, file, "-o", folder / "solution")
    assert result.returncode == 0, result.stderr
    return [folder / "solution"]


def failures(result):
    return re.findall(r"(?m)^ÉCHEC\s: (\w+)\(", result.stdout)


def try_solutions(folder):
    for dialect in EXTENSIONS:
        source, expected = lab("solution", "--for", dialect), "33 of 33 right"
        if dialect == "python":
            source, expected = changed(source, "\nanswer(9,", "\n# answer(9,"), "30 of 33 right, 3 missing"
        command = build(dialect, source, folder, "-std=c99", "-pedantic", "-Wall", "-Werror")
        start = time.time()
        marks = run(LAB, "check", "2027", "-", input=run(*command, "2027", check=True).stdout).stderr
        assert marks.strip() == expected, marks
        print(f"{dialect}: the worked solution has {expected} in {time.time() - start:.1f} s")


def try_cases(folder):
    for dialect, faults in FAULTS.items():
        source, tests = before(dialect, "Les réponses"), lab("cases", "--for", dialect)
        result = run(*build(dialect, source + tests, folder, "-Wall", "-Werror"))
        assert result.returncode == 0 and "u v pi gamma won g s h" in result.stdout, result
        if dialect == "c":
            faults = [(source, *fault) for fault in faults] + [(PLAIN, *bug) for bug in BUGS if bug[0] != "count"]
        else:
            faults = [(source, *fault) for fault in faults]
        for program, function, right, typed in faults:
            result = run(*build(dialect, changed(program, right, typed) + tests, folder))
            assert result.returncode == 1 and failures(result)[0] == function, (right, typed, result)
        print(f"{dialect}: {len(faults)} faults are each found in their own function")


def try_where_students_are(folder):
    for dialect in ["python", "c"]:
        result = run(*build(dialect, before(dialect, "Question 6") + lab("cases", "--for", dialect), folder))
        assert result.returncode == 0 and "g est ignorée" in result.stdout and "gamma won" in result.stdout, result

    faulty = changed(before("python", "Question 6"), "range(length)", "range(min(length, 15))")
    faulty = changed(faulty, "for line in LINES)", "for line in LINES[1:])")
    pipe = {"env": {**os.environ, "PYTHONIOENCODING": "cp1252"}, "encoding": "cp1252"}
    result = run(*build("python", faulty + lab("cases"), folder), **pipe)
    assert failures(result) == ["gamma", "won"] and not result.stderr, result

    faulty = changed(before("c", "Les réponses"), "best = -1;\n    for (int line", "best = 0;\n    for (int line")
    result = run(*build("c", faulty + lab("cases", "--for", "c"), folder))
    assert "mais la récurrence donne -1" in result.stdout, result

    faulty = changed(before("ocaml", "Question 3"), "d = 0 to 15", "d = 0 to 14")
    typed = faulty + lab("cases", "--for", "ocaml", "--function", "pi") + ";;\n6 * 7;;\n"
    result = run("ocaml", input=typed)
    assert "ÉCHEC" in result.stdout and "int = 42" in result.stdout, result

    assert "__int128" not in lab("cases", "--for", "c", "--function", "u,v,pi,gamma,won,g")
    print("the cases run on half a program, through a Windows-1252 pipe, and in the OCaml toplevel")


def try_check(folder):
    wrong = named = false = slowest = 0
    for function, right, typed in BUGS:
        command = build("c", changed(PLAIN, right, typed), folder, "-DSHEET")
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
        for attempt in [try_solutions, try_cases, try_where_students_are]:
            attempt(pathlib.Path(folder))
        if SEEDS:
            try_check(pathlib.Path(folder))
