// Translates a line, a lattice, a stream and word by word, with a model of corpora/weather.
//
//     cc example.c $(pkg-config --cflags --libs morphst) -o example && ./example weather.mst

#include <morphst.h>
#include <stdio.h>
#include <stdlib.h>

static void must(MorphstStatus status) {
    if (status != MORPHST_STATUS_OK) {
        fprintf(stderr, "error: %s\n", morphst_error());
        exit(1);
    }
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fprintf(stderr, "usage: %s MODEL\n", argv[0]);
        return 2;
    }
    MorphstModel *model;
    MorphstDecoder *decoder;
    const char *text;
    must(morphst_model_open(argv[1], &model));
    must(morphst_decoder_new(model, &decoder));
    must(morphst_translate(decoder, "Bihar Bilbon euria egingo du.", &text));
    printf("text:    %s\n", text);

    // The recogniser heard gero (later) a little better than bero (heat).
    const MorphstArc arcs[] = {
        {0, 1, "bihar", 0, 0},    {1, 2, "bilbon", 0, 0}, {2, 3, "gero", 0.51f, 0},
        {2, 3, "bero", 0.92f, 0}, {3, 4, "egingo", 0, 0}, {4, 5, "du", 0, 0},
    };
    MorphstTranslation best;
    size_t found;
    must(morphst_decode(decoder, arcs, 6, 0, 5, &best, 1, &found));
    printf("lattice: %s -> %s\n", best.transcript, best.text);

    const char *words[] = {"bihar", "bilbon", "euria", "egingo", "du"};
    MorphstStream *stream;
    must(morphst_stream_new(model, &stream));
    printf("stream:  ");
    for (int i = 0; i < 5; i++) {
        must(morphst_stream_push(stream, words[i], &text));
        printf("%s", text);
    }
    must(morphst_stream_finish(stream, &text));
    printf("%s\n", text);

    // A recogniser keeps a prefix in each hypothesis, where it would keep a language model's state.
    MorphstScorer *scorer;
    MorphstPrefix prefix;
    float cost, total = 0;
    must(morphst_scorer_new(model, &scorer));
    must(morphst_scorer_start(scorer, &prefix));
    for (int i = 0; i < 5; i++) {
        must(morphst_scorer_score(scorer, prefix, words[i], &prefix, &cost));
        total += cost;
    }
    must(morphst_scorer_finish(scorer, prefix, &cost, &text));
    printf("scorer:  %s (cost %.2f)\n", text, total + cost);

    morphst_free(scorer);
    morphst_free(stream);
    morphst_free(decoder);
    morphst_free(model);
    return 0;
}
