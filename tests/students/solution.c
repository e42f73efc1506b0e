/* A candidate's solution. It prints its sheet for the u0 that it is given, unless tests are pasted below it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
typedef unsigned long long word;
typedef unsigned __int128 code;
const word M = 4294967291ULL;
word u0 = 75, terms[3300000];

word u(int n) {
    if (!terms[1]) {
        terms[0] = u0;
        for (int i = 1; i < 3300000; i++) terms[i] = 69070 * terms[i - 1] % M;
    }
    return terms[n];
}
int v(int n, int d) { return (d + 1) * u(16 * n + d) / M; }
void pi(int n, int x[16]) {
    memset(x, 0, 16 * sizeof *x);
    for (int d = 0; d < 16; d++) { int k = v(n, d); x[d] = x[k]; x[k] = d; }
}
void gamma_board(int n, int length, int b[16]) {
    int pieces[16], cells[16];
    pi(2 * n, pieces); pi(2 * n + 1, cells);
    for (int c = 0; c < 16; c++) b[c] = -1;
    for (int d = 0; d < length; d++) b[cells[d]] = pieces[d];
}
int line(int b[16], int first, int step) {
    int ones = 15, zeros = 15;
    for (int i = 0; i < 4; i++) {
        int p = b[first + i * step];
        if (p < 0) return 0;
        ones &= p; zeros &= ~p;
    }
    return ones || zeros;
}
int won(int b[16]) {
    for (int i = 0; i < 4; i++) if (line(b, 4 * i, 1) || line(b, i, 4)) return 1;
    return line(b, 0, 5) || line(b, 3, 3);
}
int search(int b[16], int used, int alpha, int beta);
int hold(int b[16], int used, int p, int alpha, int beta) {
    int most = -1;
    for (int c = 0; c < 16 && most < beta; c++) if (b[c] < 0) {
        b[c] = p;
        int value = search(b, used | 1 << p, most > alpha ? most : alpha, beta);
        b[c] = -1;
        if (value > most) most = value;
    }
    return most;
}
int search(int b[16], int used, int alpha, int beta) {
    if (won(b)) return 1;
    if (used == 65535) return 0;
    int best = -1;
    for (int p = 0; p < 16 && best < beta; p++) if (!(used >> p & 1)) {
        int value = -hold(b, used, p, -beta, -(best > alpha ? best : alpha));
        if (value > best) best = value;
    }
    return best;
}
int g(int b[16]) {
    int used = 0;
    for (int c = 0; c < 16; c++) if (b[c] >= 0) used |= 1 << b[c];
    return search(b, used, -1, 1);
}
code s(int b[16]) {
    code sum = 0;
    for (int c = 0; c < 16; c++) if (b[c] != -1) sum += ((code)1 << (64 + c)) + ((code)b[c] << 4 * c);
    return sum;
}
code relabelled(int b[16]) {
    int top = 15, out[16];
    word w[4] = {0};
    while (top > 0 && b[top] < 0) top--;
    for (int k = 0; k < 4; k++) for (int c = 0; c < 16; c++) if (b[c] >= 0) w[k] |= ((b[c] ^ b[top]) >> k & 1) << c;
    for (int i = 0; i < 4; i++) for (int k = 0; k < 3; k++) if (w[k] < w[k + 1]) { word t = w[k]; w[k] = w[k + 1]; w[k + 1] = t; }
    for (int c = 0; c < 16; c++) {
        out[c] = b[c] < 0 ? -1 : 0;
        for (int k = 0; k < 4; k++) out[c] |= (w[k] >> c & 1) << k;
    }
    return s(out);
}
code h(int b[16]) {
    int moves[4][4] = {{0, 1, 2, 3}, {0, 2, 1, 3}, {1, 0, 3, 2}, {1, 3, 0, 2}}, image[16];
    code least = -1;
    for (int m = 0; m < 4; m++) for (int square = 0; square < 8; square++) {
        for (int c = 0; c < 16; c++) {
            int i = moves[m][c / 4], j = moves[m][c % 4];
            if (square & 1) i = 3 - i;
            if (square & 2) j = 3 - j;
            image[square & 4 ? 4 * j + i : 4 * i + j] = b[c];
        }
        code found = relabelled(image);
        if (found < least) least = found;
    }
    return least;
}

#ifdef SHEET
#define EACH(question, ...) for (int part = 0, list[] = {__VA_ARGS__}, x; part < 3 && (x = list[part], printf("\n%d%c ", question, 'a' + part)); part++)
int b[16];
void piece(int p) { printf(" (%d,%d,%d,%d)", p >> 3 & 1, p >> 2 & 1, p >> 1 & 1, p & 1); }
int main(int count, char **words) {
    setvbuf(stdout, 0, _IOLBF, 0);
    u0 = count > 1 ? strtoull(words[1], 0, 10) : u0;
    EACH(1, 2, 100, 10000) printf("%d; %d", (int)(u(x) % 10000), v(x, 15));
    EACH(2, 0, 2, 1000) { gamma_board(x, 16, b); piece(b[0]); piece(b[15]); }
    EACH(3, 3, 100, 10000) { int rows = 0; for (int n = 0; n <= x; n++) { gamma_board(n, 16, b); rows += line(b, 0, 1); } printf("%d", rows); }
    EACH(4, 10, 1000, 10000) { int wins = 0; for (int n = 0; n <= x; n++) { gamma_board(n, 16, b); wins += won(b); } printf("%d", wins); }
    EACH(5, 0, 30, 60) {
        int length = 0, order[16];
        do gamma_board(x, ++length, b); while (length < 16 && !won(b));
        pi(2 * x, order); printf("%d", length); piece(order[length - 1]);
    }
    EACH(6, 15, 14, 12) {
        int forced = 0, first = -1;
        for (int n = 0; n <= 100; n++) { gamma_board(n, x, b); if (!won(b) && g(b) == 1 && !forced++) first = n; }
        printf(forced ? "%d; %d" : "%d", forced, first);
    }
    EACH(7, 11, 10, 9) {
        int by[3] = {0};
        for (int n = 0; n < 101; n++) { gamma_board(n, x, b); if (!won(b)) by[g(b) + 1]++; }
        printf("%d; %d; %d", by[0], by[1], by[2]);
    }
    EACH(8, 1, 6, 15) { gamma_board(part ? 0 : 30, x, b); printf("%d", (int)(s(b) % 10000)); }
    EACH(10, 0, 30, 60) for (int k = 0; k < 3; k++) { gamma_board(x, (int[]){1, 6, 15}[k], b); printf("%s%d", k ? "; " : "", (int)(h(b) % 10000)); }
    EACH(11, 100, 10000, 10000) {
        int same = 0;
        gamma_board(42, part + 1, b);
        code reference = h(b);
        for (int n = 0; n <= x; n++) { gamma_board(n, part + 1, b); same += h(b) == reference; }
        printf("%d", same);
    }
    puts("");
}
#endif
