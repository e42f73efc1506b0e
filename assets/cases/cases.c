
/* $PASTE
   $BOARDS
   $ADAPT
@u      unsigned long long u(int n)
@v      int v(int n, int d)
@pi      void pi(int n, int x[16])
@gamma      void gamma_board(int n, int length, int board[16])
@won      int won(int board[16])
@g      int g(int board[16])
@s      unsigned __int128 s(int board[16])
@h      unsigned __int128 h(int board[16])
*/
#include <stdio.h>
#include <string.h>

void cases_decimal(char *out, unsigned __int128 x) {
    *out = 0;
    if (x >= 10) cases_decimal(out, x / 10);
    sprintf(out + strlen(out), "%d", (int)(x % 10));
}

void cases_list(char *out, const int x[16]) {
    for (int i = 0; i < 16; i++) out += sprintf(out, "%c%d", i ? ',' : '[', x[i]);
    strcpy(out, "]");
}

void cases_cells(char *out, const int x[16]) {
    for (int c = 15; c >= 0; c--) {
        *out++ = x[c] < -1 || x[c] > 15 ? '?' : ".0123456789abcdef"[x[c] + 1];
        if (c % 4 == 0) *out++ = c ? '/' : 0;
    }
}

static void cases_call(const char *name, const char *text, int x[16], char *out) {
    int n = 0, d = 0;
    sscanf(text, "%d, %d", &n, &d);
    (void)x;
@u     if (!strcmp(name, "u")) sprintf(out, "%lld", (long long)u(n));
@v     if (!strcmp(name, "v")) sprintf(out, "%d", (int)v(n, d));
@pi     if (!strcmp(name, "pi")) { pi(n, x); cases_list(out, x); }
@gamma     if (!strcmp(name, "gamma")) { gamma_board(n, d, x); cases_cells(out, x); }
@won     if (!strcmp(name, "won")) strcpy(out, won(x) ? "true" : "false");
@g     if (!strcmp(name, "g")) sprintf(out, "%d", (int)g(x));
@s     if (!strcmp(name, "s")) cases_decimal(out, s(x));
@h     if (!strcmp(name, "h")) cases_decimal(out, h(x));
}

static const char *const cases_table[][4] = {
$CASES
};

int main(void) {
    for (size_t i = 0; i < sizeof cases_table / sizeof *cases_table; i++) {
        const char *const *row = cases_table[i];
        int board[16] = {0}, has_board = strchr(row[1], '/') != NULL;
        char found[256], after[20];
        for (int c = 0; has_board && c < 16; c++) {
            char x = row[1][15 - c + (15 - c) / 4];
            board[c] = x == '.' ? -1 : x <= '9' ? x - '0' : x - 'a' + 10;
        }
        cases_call(row[0], row[1], board, found);
        cases_cells(after, board);
        if (strcmp(found, row[2]) || (has_board && strcmp(after, row[1]))) {
            printf("$FAILED %s(%s)\n  $EXPECTED %s\n  $FOUND %s\n  %s\n", row[0], row[1], row[2], found,
                   strcmp(found, row[2]) ? row[3] : "$ALTERED");
            return 1;
        }
    }
    puts("$PASSED");
    return 0;
}
