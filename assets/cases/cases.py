
# $PASTE
# $BOARDS
# $ADAPT
import random, sys, time, traceback

CASES_EMPTY = -1
CASES_CALLS = {
@u     "u": lambda n: u(n),
@v     "v": lambda n, d: v(n, d),
@pi     "pi": lambda n: pi(n),
@gamma     "gamma": lambda n, length: gamma(n, length),
@won     "won": lambda board: won(board),
@g     "g": lambda board: g(board),
@s     "s": lambda board: s(board),
@h     "h": lambda board: h(board),
}


def cases_say(text):
    encoding = sys.stdout.encoding or "utf-8"
    for sign, spelled in zip("γπℓ⁶⁴⁺ᶜ⁵³²₀₁₂₃→¬−", "gamma pi l ^6 4 + c ^5 3 2 0 1 2 3 -> not -".split()):
        text = text if sign.encode(encoding, "ignore") else text.replace(sign, spelled)
    print(text.replace("\u202f", " ").encode(encoding, "replace").decode(encoding), flush=True)


def cases_read(text):
    if "/" not in text:
        return int(text)
    return [CASES_EMPTY if x == "." else int(x, 16) for x in reversed(text) if x != "/"]


def cases_cells(board):
    cells = ["." if x == CASES_EMPTY else "%x" % x if x in range(16) else "?" for x in board][::-1]
    return "/".join("".join(cells[i:i + 4]) for i in range(0, len(cells), 4))


def cases_result(name, text):
    arguments = [cases_read(x) for x in text.split(", ")]
    try:
        result = CASES_CALLS[name](*arguments)
        if result is None:
            return None
        if name == "pi":
            return "[" + ",".join(str(x) for x in result) + "]"
        if arguments != [cases_read(x) for x in text.split(", ")]:
            return "$ALTERED"
        return cases_cells(result) if name == "gamma" else str(bool(result)).lower() if name == "won" else str(result)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        if isinstance(error, NotImplementedError) or isinstance(error, NameError) and len(frames) == 2:
            return None
        return "%s: %s ($LINE %d)" % (type(error).__name__, error, frames[-1].lineno)


@g # $REFERENCE
@g CASES_LINES = [range(a, a + 4 * d, d) for a, d in zip([0, 4, 8, 12, 0, 1, 2, 3, 0, 3], [1, 1, 1, 1, 4, 4, 4, 4, 5, 3])]
@g
@g
@g def cases_won(board):
@g     lines = [[board[c] for c in line] for line in CASES_LINES]
@g     return any(a & b & c & d or a | b | c | d != 15 for a, b, c, d in lines if CASES_EMPTY not in (a, b, c, d))
@g
@g
@g def cases_children(board):
@g     cells = [c for c in range(16) if board[c] == CASES_EMPTY and not cases_won(board)]
@g     return [(p, [board[:c] + [p] + board[c + 1:] for c in cells]) for p in range(16) if cells and p not in board]
@g
@g
@g def cases_reaches(board, least):
@g     if cases_won(board) or CASES_EMPTY not in board:
@g         return cases_won(board) >= least
@g     return any(not any(cases_reaches(child, 1 - least) for child in row) for _, row in cases_children(board))
@g
@g
@g def cases_value(board):
@g     return str(-1 if not cases_reaches(board, 0) else int(cases_reaches(board, 1)))
@g
@g
@g def cases_descend(board, found):
@g     rows = [(p, [(child, cases_result("g", cases_cells(child))) for child in row]) for p, row in cases_children(board)]
@g     for child, value in [one for _, row in rows for one in row]:
@g         if value != cases_value(child):
@g             return cases_descend(child, value)
@g     cases_say("  $SMALLEST\n  g(%s) = %s, $RECURRENCE %s" % (cases_cells(board), found, cases_value(board)))
@g     for p, row in rows:
@g         cases_say("    P(%d) : %s" % (p, "  ".join("%s = %s" % (cases_cells(child), value) for child, value in row)))
@g
@g
@g def cases_random(count):
@g     source = random.Random(75)
@g     while count:
@g         board = source.sample(range(16), 16)
@g         for c in source.sample(range(16), 6):
@g             board[c] = CASES_EMPTY
@g         if not cases_won(board):
@g             count -= 1
@g             yield cases_cells(board), cases_value(board), "$RANDOM"
@g
@g
def cases_test(name, cases, cause):
    start = time.process_time()
    for passed, (text, expected, tells) in enumerate(cases):
        found = cases_result(name, text)
        if found is None and passed == 0:
            return cases_say("%s $SKIPPED" % name)
        if found != expected and not (name in ("s", "h") and found == str(int(expected) % 10000)):
            cases_say("$FAILED %s(%s)\n  $EXPECTED %s\n  $FOUND %s" % (name, text, expected, found))
            if cause or found != "$ALTERED":
                cases_say("  $FOLLOWS " + cause if cause else "  " + tells)
@g             if name == "g" and not cause and found in ("-1", "0", "1"):
@g                 cases_descend(cases_read(text), found)
            return False
        if time.process_time() - start > $SECONDS:
            cases_say("%s $SLOW %d" % (name, passed + 1))
            break
    return True


def cases_run(functions, cases):
    results = {}
    for name, needs in functions:
        def own():
            yield from (case[1:] for case in cases if case[0] == name)
@g             yield from cases_random(100 if name == "g" else 0)
        cause = next((other for other in needs.split() if results.get(other) is False), None)
        results[name] = cases_test(name, own(), cause)
    passed = [name for name in results if results[name]]
    if passed:
        cases_say("$PASSED " + " ".join(passed))
    if False in results.values() and not hasattr(sys, "ps1"):
        raise SystemExit(1)


cases_run([
$FUNCTIONS
], [
$CASES
])
