
# $PASTE
# $BOARDS
# $ADAPT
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


def cases_read(text):
    if "/" not in text:
        return int(text)
    return [CASES_EMPTY if x == "." else int(x, 16) for x in reversed(text) if x != "/"]


def cases_write(name, result):
    if name == "won":
        return "true" if result else "false"
    if name == "pi":
        return "[" + ",".join(str(x) for x in result) + "]"
    if name == "gamma":
        cells = ["." if x == CASES_EMPTY else "%x" % x if x in range(16) else "?" for x in result][::-1]
        return "/".join("".join(cells[i:i + 4]) for i in range(0, len(cells), 4))
    return str(result)


def cases_run(cases):
    for name, text, expected, tells in cases:
        arguments = [cases_read(x) for x in text.split(", ")]
        found = "?"
        try:
            found = cases_write(name, CASES_CALLS[name](*arguments))
            if found == expected and arguments != [cases_read(x) for x in text.split(", ")]:
                found, tells = found + " (!)", "$ALTERED"
        finally:
            if found != expected:
                print("$FAILED %s(%s)\n  $EXPECTED %s\n  $FOUND %s\n  %s" % (name, text, expected, found, tells))
        if found != expected:
            raise SystemExit(1)
    print("$PASSED")


cases_run([
$CASES
])
