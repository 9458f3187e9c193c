// Calls the function in solution.c on each row of rows.txt, and writes answers.txt.

#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int gametree_row[1 << 17];

// The next row in memory of just its size, so that a bad index is caught.
static int *gametree_read(FILE *rows, int *size) {
    char after = ' ';
    for (*size = 0; after == ' '; ++*size) {
        if (fscanf(rows, "%d%c", &gametree_row[*size], &after) != 2) return NULL;
    }
    return memcpy(malloc(*size * sizeof(int)), gametree_row, *size * sizeof(int));
}

static void gametree_text(FILE *answers, const char *text) { fprintf(answers, "\"%s\"\n", text); }
static void gametree_truth(FILE *answers, bool truth) { fputs(truth ? "true\n" : "false\n", answers); }
static void gametree_number(FILE *answers, long long number) { fprintf(answers, "%lld\n", number); }

#define main own_main
#include "solution.c"
#undef main

int main(void) {
    FILE *rows = fopen("rows.txt", "r"), *answers = fopen("answers.txt", "w");
    for (int size, *row; (row = gametree_read(rows, &size));) {
        __auto_type answer = CALL;
        _Generic(answer, char *: gametree_text, const char *: gametree_text, bool: gametree_truth,
                 default: gametree_number)(answers, answer);
        fflush(answers);
    }
    return 0;
}
