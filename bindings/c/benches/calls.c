// The C side of benches/bindings.py, which describes the passes. Usage: calls MODEL TEXT

#include <morphst.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_LINES = 1000, MOST_WORDS = 100 };

static char *lines[MOST_LINES], *words[MOST_LINES][MOST_WORDS + 1];
static int count;

static void must(MorphstStatus status) {
    if (status != MORPHST_STATUS_OK) {
        fprintf(stderr, "error: %s\n", morphst_error());
        exit(1);
    }
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static void read_text(FILE *file) {
    for (size_t size = 0; count < MOST_LINES && getline(&lines[count], &size, file) > 0; count++, size = 0) {
        char *word = strtok(strdup(lines[count]), " \n");
        for (int i = 0; word && i < MOST_WORDS; i++, word = strtok(NULL, " \n")) words[count][i] = word;
    }
}

static double score(MorphstScorer *scorer, int repeats) {
    double started = now();
    for (int line = 0; line < count; line++) {
        MorphstPrefix empty;
        must(morphst_scorer_start(scorer, &empty));
        for (int repeat = 0; repeat < repeats; repeat++) {
            MorphstPrefix prefix = empty;
            float cost;
            for (char **word = words[line]; *word; word++) {
                must(morphst_scorer_score(scorer, prefix, *word, &prefix, &cost));
            }
        }
    }
    return now() - started;
}

int main(int argc, char **argv) {
    FILE *file = argc == 3 ? fopen(argv[2], "r") : NULL;
    if (!file) return 2;
    read_text(file);
    MorphstModel *model;
    MorphstDecoder *decoder;
    MorphstScorer *scorer;
    must(morphst_model_open(argv[1], &model));
    must(morphst_decoder_new(model, &decoder));
    must(morphst_scorer_new(model, &scorer));
    while (getchar() != EOF) {
        double started = now();
        size_t bytes = 0;
        for (int line = 0; line < count; line++) {
            const char *text;
            must(morphst_translate(decoder, lines[line], &text));
            bytes += strlen(text);
        }
        double translating = now() - started, once = score(scorer, 1);
        printf("%zu %.9f %.9f %.9f\n", bytes, translating, once, score(scorer, 21));
        fflush(stdout);
    }
    return 0;
}
