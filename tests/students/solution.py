"""A candidate's plain solution: no pruning, and all 12,288 symmetries for h."""
from itertools import permutations

U0, M = 75, 2**32 - 5
LINES = [[4 * i + j for j in range(4)] for i in range(4)] + [[4 * i + j for i in range(4)] for j in range(4)]
LINES += [[0, 5, 10, 15], [3, 6, 9, 12]]
ORDERS = [p for p in permutations(range(4)) if p[0] + p[3] == 3]
RHOS = [[4 * r[c // 4] + q[c % 4] for c in range(16)] for r in ORDERS for q in (r, r[::-1])]
RHOS += [[rho[c % 4 * 4 + c // 4] for c in range(16)] for rho in RHOS]
PIS = [[sum((k >> p[i] & 1) << i for i in range(4)) ^ mask for k in range(16)] for p in permutations(range(4)) for mask in range(16)]


def u(n):
    return U0 * pow(69070, n, M) % M


def v(n, d):
    return (d + 1) * u(16 * n + d) // M


def pi(n):
    x = [0] * 16
    for d in range(16):
        x[d] = x[v(n, d)]
        x[v(n, d)] = d
    return x


def gamma(n, length):
    board = [-1] * 16
    for piece, cell in list(zip(pi(2 * n), pi(2 * n + 1)))[:length]:
        board[cell] = piece
    return board


def won(board):
    for line in LINES:
        a, b, c, d = [board[cell] for cell in line]
        if -1 not in (a, b, c, d) and (a & b & c & d or a | b | c | d != 15):
            return True
    return False


def g(board):
    if won(board):
        return 1
    cells = [c for c in range(16) if board[c] == -1]
    hold = lambda p: max(g(board[:c] + [p] + board[c + 1:]) for c in cells)
    return max((-hold(p) for p in range(16) if p not in board), default=0)


def s(board):
    return sum(2 ** (64 + c) + k * 2 ** (4 * c) for c, k in enumerate(board) if k != -1)


def h(board):
    return min(s([-1 if board[c] == -1 else relabel[board[c]] for c in rho]) for rho in RHOS for relabel in PIS)
