$title
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

@1
$terms
#define M 4294967291u
#define TERMS 3200032
uint32_t u0 = 75, terms[TERMS];

uint64_t u(int n) {
    if (terms[0] != u0) {
        terms[0] = u0;
        for (int i = 1; i < TERMS; i++) terms[i] = (uint64_t)69070 * terms[i - 1] % M;
    }
    return terms[n];
}

int v(int n, int d) { return (d + 1) * u(16 * n + d) / M; }

void question1(char part, int n) { printf("1%c (%d, %d)\n", part, (int)(u(n) % 10000), v(n, 15)); }

@2
$board
void pi(int n, int x[16]) {
    for (int d = 0; d < 16; d++) x[d] = 0;
    for (int d = 0; d < 16; d++) {
        int k = v(n, d);
        x[d] = x[k];
        x[k] = d;
    }
}

void gamma_board(int n, int length, int board[16]) {
    int pieces[16], cells[16];
    pi(2 * n, pieces);
    pi(2 * n + 1, cells);
    for (int d = 0; d < 16; d++) board[cells[d]] = d < length ? pieces[d] : -1;
}

void print_piece(int p, const char *end) { printf("(%d,%d,%d,%d)%s", p >> 3, p >> 2 & 1, p >> 1 & 1, p & 1, end); }

void question2(char part, int n) {
    int board[16];
    gamma_board(n, 16, board);
    printf("2%c ", part);
    print_piece(board[0], ", ");
    print_piece(board[15], "\n");
}

@3
$traits
const int LINES[10][4] = {{0, 1, 2, 3}, {4, 5, 6, 7},  {8, 9, 10, 11}, {12, 13, 14, 15}, {0, 4, 8, 12},
                          {1, 5, 9, 13}, {2, 6, 10, 14}, {3, 7, 11, 15}, {0, 5, 10, 15},   {3, 6, 9, 12}};

int traits(int p) { return p | (15 - p) << 4; }

$shared
int shared(const int board[16], int line, int count) {
    int common = 255;
    for (int i = 0; i < 4; i++) {
        int p = board[LINES[line][i]];
        if (p >= 0) {
            common &= traits(p);
            count--;
        }
    }
    return count == 0 ? common : 0;
}

void question3(char part, int last) {
    int board[16], count = 0;
    for (int n = 0; n <= last; n++) {
        gamma_board(n, 16, board);
        count += shared(board, 0, 4) != 0;
    }
    printf("3%c %d\n", part, count);
}

@4
$won
int won(int board[16]) {
    for (int line = 0; line < 10; line++)
        if (shared(board, line, 4)) return 1;
    return 0;
}

void question4(char part, int last) {
    int board[16], count = 0;
    for (int n = 0; n <= last; n++) {
        gamma_board(n, 16, board);
        count += won(board);
    }
    printf("4%c %d\n", part, count);
}

@5
$stop
void question5(char part, int n) {
    int board[16], pieces[16], length = 0;
    do gamma_board(n, ++length, board);
    while (length < 16 && !won(board));
    pi(2 * n, pieces);
    printf("5%c %d, ", part, length);
    print_piece(pieces[length - 1], "\n");
}

@6
$recurrence
int plain_g(int board[16]) {
    if (won(board)) return 1;
    int used = 0, best = -1;
    for (int c = 0; c < 16; c++)
        if (board[c] >= 0) used |= 1 << board[c];
    if (used == 0xffff) return 0;
    for (int p = 0; p < 16; p++) {
        if (used >> p & 1) continue;
        int held = -1;
        for (int c = 0; c < 16; c++) {
            if (board[c] >= 0) continue;
            board[c] = p;
            int value = plain_g(board);
            board[c] = -1;
            if (value > held) held = value;
        }
        if (-held > best) best = -held;
    }
    return best;
}

void question6(char part, int d) {
    int board[16], count = 0, least = 0;
    for (int n = 100; n >= 0; n--) {
        gamma_board(n, d, board);
        if (!won(board) && plain_g(board) == 1) {
            count++;
            least = n;
        }
    }
    printf(count ? "6%c %d, %d\n" : "6%c %d\n", part, count, least);
}

@8
$code
typedef struct { uint64_t high, low; } Code;
#define LOW_LIMIT ((uint64_t)1 << 56)

Code code(const int board[16]) {
    Code s = {0, 0};
    for (int c = 0; c < 16; c++) {
        if (board[c] < 0) continue;
        s.high += (uint64_t)1 << (8 + c);
        if (c < 14) s.low += (uint64_t)board[c] << 4 * c;
        else s.high += (uint64_t)board[c] << 4 * (c - 14);
    }
    return s;
}

$remainder
int modulo(Code s, int m) { return (s.high * (LOW_LIMIT % m) + s.low) % m; }

int s(int board[16]) { return modulo(code(board), 10000); }

void question8(char part, int n, int length) {
    int board[16];
    gamma_board(n, length, board);
    printf("8%c %d\n", part, s(board));
}

@9
$table
#define SLOTS 16777259
uint64_t table[SLOTS];
typedef struct { int lower, upper; } Bounds;

Bounds recall(Code s) {
    uint64_t entry = table[modulo(s, SLOTS)];
    if (entry == 0 || entry >> 4 != s.low) return (Bounds){-1, 1};
    return (Bounds){(int)(entry >> 2 & 3) - 2, (int)(entry & 3) - 2};
}

$bounds
void remember(Code s, Bounds known, int value, int alpha, int beta) {
    if (value > alpha && value > known.lower) known.lower = value;
    if (value < beta && value < known.upper) known.upper = value;
    table[modulo(s, SLOTS)] = s.low << 4 | (known.lower + 2) << 2 | (known.upper + 2);
}

@7
$pruning
int search(int board[16], int used, int empty, int alpha, int beta) {
    if (empty == 0) return 0;
    $deadly
    int deadly = 0, best = -1;
    for (int line = 0; line < 10; line++) deadly |= shared(board, line, 3);
    $lookup
    Code key = {0, 0};
    Bounds known = {-1, 1};
    if (empty >= 4) {
        key = code(board);
        known = recall(key);
        if (known.lower >= beta || known.lower == known.upper) return known.lower;
        if (known.upper <= alpha) return known.upper;
    }
    for (int p = 0; p < 16 && best < beta; p++) {
        if (used >> p & 1 || traits(p) & deadly) continue;
        $window
        int enough = -(best > alpha ? best : alpha), held = -1;
        for (int c = 0; c < 16 && held < enough; c++) {
            if (board[c] >= 0) continue;
            board[c] = p;
            int value = search(board, used | 1 << p, empty - 1, held > -beta ? held : -beta, enough);
            board[c] = -1;
            if (value > held) held = value;
        }
        if (-held > best) best = -held;
    }
    if (empty >= 4) remember(key, known, best, alpha, beta);
    return best;
}

int g(int board[16]) {
    int used = 0, empty = 0;
    for (int c = 0; c < 16; c++) {
        if (board[c] < 0) empty++;
        else used |= 1 << board[c];
    }
    return won(board) ? 1 : search(board, used, empty, -1, 1);
}

void count_values(const char *part, int d, int last) {
    int board[16], counts[3] = {0, 0, 0};
    for (int n = 0; n <= last; n++) {
        gamma_board(n, d, board);
        if (!won(board)) counts[g(board) + 1]++;
    }
    printf("%s (%d, %d, %d)\n", part, counts[0], counts[1], counts[2]);
}

@10
$relabel
Code relabelled(const int board[16]) {
    int top = 15, words[4] = {0, 0, 0, 0}, image[16];
    while (top > 0 && board[top] < 0) top--;
    for (int k = 0; k < 4; k++) {
        for (int c = 0; c < 16; c++)
            if (board[c] >= 0) words[k] |= ((board[c] ^ board[top]) >> k & 1) << c;
        for (int j = k; j > 0 && words[j] > words[j - 1]; j--) {
            int word = words[j];
            words[j] = words[j - 1];
            words[j - 1] = word;
        }
    }
    for (int c = 0; c < 16; c++) {
        image[c] = board[c] < 0 ? -1 : 0;
        for (int k = 0; k < 4; k++) image[c] |= (words[k] >> c & 1) << k;
    }
    return code(image);
}

$symmetries
const int ORDERS[8][4] = {{0, 1, 2, 3}, {0, 2, 1, 3}, {1, 0, 3, 2}, {1, 3, 0, 2},
                          {2, 0, 3, 1}, {2, 3, 0, 1}, {3, 1, 2, 0}, {3, 2, 1, 0}};

Code normal(const int board[16]) {
    Code least = code(board);
    for (int k = 0; k < 32; k++) {
        int image[16];
        for (int c = 0; c < 16; c++) {
            int i = ORDERS[k / 4][c / 4], j = ORDERS[k / 4][c % 4];
            if (k & 1) j = 3 - j;
            image[k & 2 ? 4 * j + i : 4 * i + j] = board[c];
        }
        Code s = relabelled(image);
        if (s.high < least.high || (s.high == least.high && s.low < least.low)) least = s;
    }
    return least;
}

int h(int board[16]) { return modulo(normal(board), 10000); }

void question10(char part, int n) {
    int boards[3][16], lengths[3] = {1, 6, 15};
    for (int k = 0; k < 3; k++) gamma_board(n, lengths[k], boards[k]);
    printf("10%c (%d, %d, %d)\n", part, h(boards[0]), h(boards[1]), h(boards[2]));
}

@11
$equivalent
void question11(char part, int d, int last) {
    int board[16], count = 0;
    gamma_board(42, d, board);
    Code reference = normal(board);
    for (int n = 0; n <= last; n++) {
        gamma_board(n, d, board);
        Code s = normal(board);
        count += s.high == reference.high && s.low == reference.low;
    }
    printf("11%c %d\n", part, count);
}

@
$main
int main(int argc, char **argv) {
    if (argc > 1) u0 = strtoul(argv[1], NULL, 10);
    printf("u0 = %lu\n", (unsigned long)u0);
    question1('a', 2), question1('b', 100), question1('c', 10000);
    question2('a', 0), question2('b', 2), question2('c', 1000);
    question3('a', 3), question3('b', 100), question3('c', 10000);
    question4('a', 10), question4('b', 1000), question4('c', 10000);
    question5('a', 0), question5('b', 30), question5('c', 60);
    question6('a', 15), question6('b', 14), question6('c', 12);
    count_values("7a", 11, 100), count_values("7b", 10, 100), count_values("7c", 9, 100);
    question8('a', 30, 1), question8('b', 0, 6), question8('c', 0, 15);
    question10('a', 0), question10('b', 30), question10('c', 60);
    question11('a', 1, 100), question11('b', 2, 10000), question11('c', 3, 10000);
    count_values("9a", 10, 100000), count_values("9b", 9, 10000), count_values("9c", 8, 100);
    return 0;
}
