
/* $PASTE
   $BOARDS
   $ADAPT
@u      unsigned long long u(int n)
@v      int v(int n, int d)
@pi      void pi(int n, int x[16])
@gamma      void gamma_board(int n, int length, int board[16])
@won      int won(int board[16])
@g      int g(int board[16])
@s      int s(int board[16])
@h      int h(int board[16])
@s,h    $WIDE
*/
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* $WEAK */
#ifdef __ELF__
#pragma GCC diagnostic ignored "-Wimplicit-function-declaration"
#define CASES_CALL(word, f, arguments, write) \
    if (!strcmp(name, word)) { \
        (void)sizeof((f arguments, 0)); \
        __asm__(".weak " #f); \
        void (*volatile is_written)(void) = (void (*)(void))f; \
        if (is_written) write(f arguments); \
    }
#else
#define CASES_CALL(word, f, arguments, write) if (!strcmp(name, word)) write(f arguments);
#endif
#define CASES_NUMBER(result) sprintf(out, "%lld", (long long)(result))
#define CASES_TRUTH(result) strcpy(out, (result) ? "true" : "false")
#define CASES_LIST(result) ((result), cases_list(out, x))
#define CASES_CELLS(result) ((result), cases_cells(out, x))
@s,h #define CASES_CODE(result) cases_decimal(out, result)
@s,h #ifdef __SIZEOF_INT128__
@s,h typedef unsigned __int128 cases_code;
@s,h #else
@s,h typedef unsigned long long cases_code;
@s,h #endif
@s,h
@s,h void cases_decimal(char *out, cases_code x) {
@s,h     *out = 0;
@s,h     if (x >= 10) cases_decimal(out, x / 10);
@s,h     sprintf(out + strlen(out), "%d", (int)(x % 10));
@s,h }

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

void cases_board(const char *text, int x[16]) {
    for (int c = 0; c < 16; c++) {
        char sign = text[15 - c + (15 - c) / 4];
        x[c] = sign == '.' ? -1 : sign <= '9' ? sign - '0' : sign - 'a' + 10;
    }
}

static const char *cases_name, *cases_text, *cases_tells;

static void cases_crash(int number) {
    (void)number;
    printf("$FAILED %s(%s)\n  $CRASHED\n  %s\n", cases_name, cases_text, cases_tells);
    _Exit(1);
}

static void cases_result(const char *name, const char *text, char *out) {
    int n = 0, d = 0, x[16] = {0}, has_board = strchr(text, '/') != NULL;
    char after[20];
    if (has_board) cases_board(text, x);
    else sscanf(text, "%d, %d", &n, &d);
    cases_name = name, cases_text = text, *out = 0;
@u     CASES_CALL("u", u, (n), CASES_NUMBER)
@v     CASES_CALL("v", v, (n, d), CASES_NUMBER)
@pi     CASES_CALL("pi", pi, (n, x), CASES_LIST)
@gamma     CASES_CALL("gamma", gamma_board, (n, d, x), CASES_CELLS)
@won     CASES_CALL("won", won, (x), CASES_TRUTH)
@g     CASES_CALL("g", g, (x), CASES_NUMBER)
@s     CASES_CALL("s", s, (x), CASES_CODE)
@h     CASES_CALL("h", h, (x), CASES_CODE)
    cases_cells(after, x);
    if (has_board && strcmp(after, text)) strcpy(out, "$ALTERED");
}

@g /* $REFERENCE */
@g static int cases_won(const int x[16]) {
@g     static const int first[] = {0, 4, 8, 12, 0, 1, 2, 3, 0, 3}, step[] = {1, 1, 1, 1, 4, 4, 4, 4, 5, 3};
@g     for (int line = 0; line < 10; line++) {
@g         const int *p = x + first[line], d = step[line], some = p[0] | p[d] | p[2 * d] | p[3 * d];
@g         if (some >= 0 && (some != 15 || (p[0] & p[d] & p[2 * d] & p[3 * d]))) return 1;
@g     }
@g     return 0;
@g }
@g
@g static int cases_free(const int x[16]) {
@g     int pieces = 0xffff;
@g     for (int c = 0; c < 16; c++) pieces &= x[c] < 0 ? 0xffff : ~(1 << x[c]);
@g     return cases_won(x) ? 0 : pieces;
@g }
@g
@g static int cases_reaches(int x[16], int least) {
@g     int pieces = cases_free(x);
@g     if (!pieces) return cases_won(x) >= least;
@g     for (int p = 0; p < 16; p++) {
@g         int is_refuted = !(pieces >> p & 1);
@g         for (int c = 0; c < 16 && !is_refuted; c++)
@g             if (x[c] < 0) x[c] = p, is_refuted = cases_reaches(x, 1 - least), x[c] = -1;
@g         if (!is_refuted) return 1;
@g     }
@g     return 0;
@g }
@g
@g static const char *cases_value(int x[16]) { return !cases_reaches(x, 0) ? "-1" : cases_reaches(x, 1) ? "1" : "0"; }
@g
@g static void cases_descend(int x[16], const char *found) {
@g     char report[4096] = "", text[20], value[256];
@g     for (int p = 0; p < 16; p++) {
@g         if (!(cases_free(x) >> p & 1)) continue;
@g         sprintf(report + strlen(report), "\n    P(%d) :", p);
@g         for (int c = 0; c < 16; c++) {
@g             if (x[c] >= 0) continue;
@g             x[c] = p;
@g             cases_cells(text, x);
@g             cases_result("g", text, value);
@g             if (strcmp(value, cases_value(x))) { cases_descend(x, value); return; }
@g             sprintf(report + strlen(report), " %s = %.2s ", text, value);
@g             x[c] = -1;
@g         }
@g     }
@g     cases_cells(text, x);
@g     printf("  $SMALLEST\n  g(%s) = %s, $RECURRENCE %s%s\n", text, found, cases_value(x), report);
@g }
@g
@g static void cases_random(int x[16]) {
@g     do {
@g         for (int c = 0, k; c < 16; c++) k = rand() % (c + 1), x[c] = c, x[c] = x[k], x[k] = c;
@g         for (int empty = 0, c; empty < 6;) c = rand() % 16, empty += x[c] >= 0, x[c] = -1;
@g     } while (cases_won(x));
@g }
@g
static const char *const cases_functions[][2] = {
$FUNCTIONS
};

static const char *const cases_table[][4] = {
$CASES
};

enum cases_verdict { CASES_PASSED, CASES_FAILED, CASES_SKIPPED };

static enum cases_verdict cases_try(const char *const row[4], const char *cause) {
    char found[256], remainder[8];
    size_t length = strlen(row[2]);
    cases_tells = row[3];
    cases_result(row[0], row[1], found);
    sprintf(remainder, "%d", atoi(row[2] + (length > 4 ? length - 4 : 0)) % 10000);
    if (!*found) return CASES_SKIPPED;
    if (!strcmp(found, row[2]) || (strchr("sh", *row[0]) && !strcmp(found, remainder))) return CASES_PASSED;
    printf("$FAILED %s(%s)\n  $EXPECTED %s\n  $FOUND %s\n", row[0], row[1], row[2], found);
    if (cause) printf("  $FOLLOWS %s\n", cause);
    else if (strcmp(found, "$ALTERED")) printf("  %s\n", row[3]);
@g     if (!cause && !strcmp(row[0], "g") && strlen(found) <= 2) {
@g         int x[16];
@g         cases_board(row[1], x);
@g         cases_descend(x, found);
@g     }
    return CASES_FAILED;
}

static enum cases_verdict cases_test(const char *name, const char *cause) {
    enum cases_verdict verdict = CASES_PASSED;
    clock_t end = clock() + $SECONDS * CLOCKS_PER_SEC;
    int passed = 0;
    for (size_t i = 0; i < sizeof cases_table / sizeof *cases_table && !verdict && clock() < end; i++)
        if (!strcmp(cases_table[i][0], name)) verdict = cases_try(cases_table[i], cause), passed++;
    if (!verdict && clock() >= end) printf("%s $SLOW %d\n", name, passed);
@g     for (int i = 0, x[16]; i < 10000 && !verdict && !strcmp(name, "g") && clock() < end; i++) {
@g         char text[20];
@g         cases_random(x);
@g         cases_cells(text, x);
@g         verdict = cases_try((const char *const[]){"g", text, cases_value(x), "$RANDOM"}, cause);
@g     }
    if (verdict == CASES_SKIPPED) printf("%s $SKIPPED\n", name);
    return verdict;
}

int main(void) {
    enum cases_verdict verdicts[8];
    char passed[64] = "";
    int status = 0;
    setvbuf(stdout, NULL, _IONBF, 0);
    signal(SIGSEGV, cases_crash), signal(SIGFPE, cases_crash);
    for (size_t i = 0; i < sizeof cases_functions / sizeof *cases_functions; i++) {
        const char *cause = NULL;
        for (size_t j = i; j-- > 0;) {
            char word[16];
            sprintf(word, " %.8s ", cases_functions[j][0]);
            if (verdicts[j] == CASES_FAILED && strstr(cases_functions[i][1], word)) cause = cases_functions[j][0];
        }
        verdicts[i] = cases_test(cases_functions[i][0], cause);
        status |= verdicts[i] == CASES_FAILED;
        if (verdicts[i] == CASES_PASSED) strcat(strcat(passed, " "), cases_functions[i][0]);
    }
    if (*passed) printf("$PASSED%s\n", passed);
    return status;
}
