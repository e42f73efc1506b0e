$title
import sys
from itertools import permutations

@1
$terms
M = 2**32 - 5
U0 = int(sys.argv[1]) if len(sys.argv) > 1 else 75
TERMS = [U0]
for _ in range(3200031):
    TERMS.append(69070 * TERMS[-1] % M)


def u(n):
    return TERMS[n]


def v(n, d):
    return (d + 1) * u(16 * n + d) // M


def question1(n):
    return u(n) % 10000, v(n, 15)


@2
$board
def pi(n):
    x = [0] * 16
    for d in range(16):
        k = v(n, d)
        x[d] = x[k]
        x[k] = d
    return x


def gamma(n, length):
    board = [-1] * 16
    pieces, cells = pi(2 * n), pi(2 * n + 1)
    for d in range(length):
        board[cells[d]] = pieces[d]
    return board


def bits(p):
    return p >> 3, p >> 2 & 1, p >> 1 & 1, p & 1


def question2(n):
    board = gamma(n, 16)
    return bits(board[0]), bits(board[15])


@3
$traits
LINES = [[4 * i + j for j in range(4)] for i in range(4)] + [[4 * i + j for i in range(4)] for j in range(4)]
LINES += [[0, 5, 10, 15], [3, 6, 9, 12]]
TRAITS = [p | (15 - p) << 4 for p in range(16)]


$shared
def shared(board, line, count):
    common = 255
    for c in line:
        if board[c] >= 0:
            common &= TRAITS[board[c]]
            count -= 1
    return common if count == 0 else 0


def question3(last):
    return sum(shared(gamma(n, 16), LINES[0], 4) != 0 for n in range(last + 1))


@4
$won
def won(board):
    return any(shared(board, line, 4) for line in LINES)


def question4(last):
    return sum(won(gamma(n, 16)) for n in range(last + 1))


@5
$stop
def question5(n):
    length = next(k for k in range(17) if k == 16 or won(gamma(n, k)))
    return length, bits(pi(2 * n)[length - 1])


@6
$recurrence
def plain_g(board):
    if won(board):
        return 1
    cells = [c for c in range(16) if board[c] < 0]

    def held(p):
        return max(plain_g(board[:c] + [p] + board[c + 1:]) for c in cells)

    return max((-held(p) for p in range(16) if p not in board), default=0)


def question6(d):
    wins = [n for n in range(101) if not won(gamma(n, d)) and plain_g(gamma(n, d)) == 1]
    return (len(wins), wins[0]) if wins else 0


@8
$code
def code(board):
    high = low = 0
    for c, p in enumerate(board):
        if p >= 0:
            high += 1 << (8 + c)
            if c < 14:
                low += p << 4 * c
            else:
                high += p << 4 * (c - 14)
    return high, low


$remainder
def modulo(s, m):
    return (s[0] * (2**56 % m) + s[1]) % m


def s(board):
    return modulo(code(board), 10000)


def question8(n, length):
    return s(gamma(n, length))


@9
$table
SLOTS = 16777259
TABLE = [0] * SLOTS


def recall(s):
    entry = TABLE[modulo(s, SLOTS)]
    if entry == 0 or entry >> 4 != s[1]:
        return -1, 1
    return (entry >> 2 & 3) - 2, (entry & 3) - 2


$bounds
def remember(s, lower, upper, value, alpha, beta):
    if value > alpha:
        lower = max(lower, value)
    if value < beta:
        upper = min(upper, value)
    TABLE[modulo(s, SLOTS)] = s[1] << 4 | (lower + 2) << 2 | (upper + 2)


@7
$pruning
def search(board, pieces, cells, alpha, beta):
    if not cells:
        return 0
    $deadly
    deadly = 0
    for line in LINES:
        deadly |= shared(board, line, 3)
    safe = [p for p in pieces if not TRAITS[p] & deadly]
    $lookup
    key = code(board) if safe and len(cells) >= 4 else None
    if key:
        lower, upper = recall(key)
        if lower >= beta or lower == upper:
            return lower
        if upper <= alpha:
            return upper
    best = -1
    for p in safe:
        $window
        enough, held = -max(best, alpha), -1
        for c in cells:
            board[c] = p
            held = max(held, search(board, pieces - {p}, cells - {c}, max(held, -beta), enough))
            board[c] = -1
            if held >= enough:
                break
        best = max(best, -held)
        if best >= beta:
            break
    if key:
        remember(key, lower, upper, best, alpha, beta)
    return best


def g(board):
    cells = {c for c in range(16) if board[c] < 0}
    return 1 if won(board) else search(board, set(range(16)) - set(board), cells, -1, 1)


def count_values(d, last):
    boards = (gamma(n, d) for n in range(last + 1))
    values = [g(board) for board in boards if not won(board)]
    return values.count(-1), values.count(0), values.count(1)


@10
$relabel
def relabelled(placed):
    top = max(placed, default=(0, 0))[1]
    words = [sum(((p ^ top) >> k & 1) << c for c, p in placed) for k in range(4)]
    words.sort(reverse=True)
    image = [-1] * 16
    for c, _ in placed:
        image[c] = sum((words[k] >> c & 1) << k for k in range(4))
    return code(image)


$symmetries
ORDERS = [order for order in permutations(range(4)) if order[0] + order[3] == 3]
RHOS = [[4 * i + j for i in order for j in columns] for order in ORDERS for columns in (order, order[::-1])]
RHOS += [[c % 4 * 4 + c // 4 for c in rho] for rho in RHOS]


def normal(board):
    placed = [(c, p) for c, p in enumerate(board) if p >= 0]
    return min(relabelled([(rho[c], p) for c, p in placed]) for rho in RHOS)


def h(board):
    return modulo(normal(board), 10000)


def question10(n):
    return tuple(h(gamma(n, length)) for length in (1, 6, 15))


@11
$equivalent
def question11(d, last):
    reference = normal(gamma(42, d))
    return sum(normal(gamma(n, d)) == reference for n in range(last + 1))


@
$main
def answer(number, question, *parts):
    for letter, parameters in zip("abc", parts):
        print(f"{number}{letter}", question(*parameters), flush=True)


print("u0 =", U0)
answer(1, question1, [2], [100], [10000])
answer(2, question2, [0], [2], [1000])
answer(3, question3, [3], [100], [10000])
answer(4, question4, [10], [1000], [10000])
answer(5, question5, [0], [30], [60])
answer(6, question6, [15], [14], [12])
answer(7, count_values, [11, 100], [10, 100], [9, 100])
answer(8, question8, [30, 1], [0, 6], [0, 15])
answer(10, question10, [0], [30], [60])
answer(11, question11, [1, 100], [2, 10000], [3, 10000])
answer(9, count_values, [10, 100000], [9, 10000], [8, 100])
