// One job on a file, as a user of the library would do it: jobs JOB MODEL FILE [LABEL...]
// For `scores`, each line of the file names a matrix of raw floats.

#define _POSIX_C_SOURCE 200809L

#include <morphst.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(MorphstStatus status) {
    if (status) {
        fprintf(stderr, "%s\n", morphst_error());
        exit(1);
    }
}

static const char *stream_words(MorphstStream *stream, char *line) {
    const char *text;
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " ")) {
        check(morphst_stream_push(stream, word, &text));
        fputs(text, stdout);
    }
    check(morphst_stream_finish(stream, &text));
    return text;
}

static const char *stream_scores(MorphstListener *listener, const char *path, size_t columns) {
    const char *text;
    float scores[50 * columns];
    FILE *file = fopen(path, "rb");
    if (!file) exit(1);
    for (size_t frames; (frames = fread(scores, columns * sizeof(float), 50, file));) {
        check(morphst_listener_push(listener, scores, frames, columns, &text));
        fputs(text, stdout);
    }
    fclose(file);
    check(morphst_listener_finish(listener, &text));
    return text;
}

int main(int count, char **arguments) {
    FILE *file = count < 4 ? NULL : fopen(arguments[3], "r");
    if (!file) return 2;
    MorphstModel *model;
    MorphstDecoder *decoder = NULL;
    MorphstStream *stream = NULL;
    MorphstListener *listener = NULL;
    size_t columns = count - 4, room = 0;
    check(morphst_model_open(arguments[2], &model));
    if (!strcmp(arguments[1], "lines")) {
        check(morphst_decoder_new(model, &decoder));
    } else if (!strcmp(arguments[1], "stream")) {
        check(morphst_stream_new(model, &stream));
    } else {
        check(morphst_listener_new(model, (const char *const *)arguments + 4, columns, 0.02, &listener));
    }
    for (char *line = NULL; getline(&line, &room, file) > 0;) {
        const char *text = "";
        line[strcspn(line, "\n")] = 0;
        if (decoder) check(morphst_translate(decoder, line, &text));
        if (stream) text = stream_words(stream, line);
        if (listener) text = stream_scores(listener, line, columns);
        puts(text);
    }
}
