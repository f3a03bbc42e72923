// The C interface on a model of corpora/weather: right answers, and a status for every misuse.

#include <math.h>
#include <morphst.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) \
    ((condition) ? (void)0 \
                 : (fprintf(stderr, "line %d: %s (%s)\n", __LINE__, #condition, morphst_error()), exit(1)))
#define GIVES(status, call) EXPECT((call) == MORPHST_STATUS_##status)

// A pair of the corpus's test set.
static const char SOURCE[] = "Atzo bi litro bildu ziren hegoaldeko estazioan.";
static const char TARGET[] = "Ayer se recogieron dos litros en la estación del sur.";
static const char *const WORDS[] = {"atzo", "bi", "litro", "bildu", "ziren", "hegoaldeko", "estazioan"};

static void *translates(void *model) {
    MorphstDecoder *decoder;
    const char *text;
    GIVES(OK, morphst_decoder_new(model, &decoder));
    GIVES(OK, morphst_translate(decoder, SOURCE, &text));
    EXPECT(strcmp(text, TARGET) == 0);
    GIVES(OK, morphst_translate(decoder, "", &text));
    EXPECT(*text == 0);
    GIVES(OK, morphst_free(decoder));
    return NULL;
}

static void threads_share_a_model(MorphstModel *model) {
    pthread_t threads[3];
    for (int i = 0; i < 3; i++) EXPECT(pthread_create(&threads[i], NULL, translates, model) == 0);
    for (int i = 0; i < 3; i++) EXPECT(pthread_join(threads[i], NULL) == 0);
}

static void opens_bytes(const char *path) {
    FILE *file = fopen(path, "rb");
    EXPECT(file && fseek(file, 0, SEEK_END) == 0);
    size_t length = (size_t)ftell(file);
    uint8_t *bytes = malloc(length);
    rewind(file);
    EXPECT(fread(bytes, 1, length, file) == length);
    fclose(file);
    MorphstModel *model;
    GIVES(MODEL, morphst_model_from_bytes(bytes, length / 2, &model));
    GIVES(OK, morphst_model_from_bytes(bytes, length, &model));
    free(bytes);
    translates(model);
    GIVES(OK, morphst_free(model));
}

static void refuses_bad_handles_and_pointers(MorphstModel *model) {
    MorphstModel *missing = model;
    MorphstDecoder *decoder, *later;
    const char *text;
    GIVES(IO, morphst_model_open("no such model", &missing));
    EXPECT(missing == NULL && strstr(morphst_error(), "no such model"));
    GIVES(USAGE, morphst_model_open(NULL, &missing));
    GIVES(USAGE, morphst_model_with_beam(model, NAN, &missing));
    GIVES(HANDLE, morphst_decoder_new(NULL, &decoder));
    GIVES(USAGE, morphst_decoder_new(model, NULL));
    GIVES(OK, morphst_decoder_new(model, &decoder));
    GIVES(USAGE, morphst_translate(decoder, NULL, &text));
    GIVES(USAGE, morphst_translate(decoder, SOURCE, NULL));
    GIVES(INPUT, morphst_translate(decoder, "Iru\xf1" "ea", &text));
    GIVES(HANDLE, morphst_translate((MorphstDecoder *)model, SOURCE, &text));
    GIVES(OK, morphst_free(decoder));
    GIVES(OK, morphst_decoder_new(model, &later));
    GIVES(HANDLE, morphst_translate(decoder, SOURCE, &text));
    GIVES(HANDLE, morphst_free(decoder));
    GIVES(OK, morphst_free(later));
    GIVES(OK, morphst_free(NULL));
}

static void a_decoder_outlives_its_glossed_model(MorphstModel *model) {
    const char *source = "Atlantis", *target = "la Atlántida", *text;
    MorphstModel *fast, *prompt, *glossed;
    MorphstDecoder *decoder;
    GIVES(OK, morphst_model_fast(model, &fast));
    GIVES(OK, morphst_model_prompt(fast, &prompt));
    GIVES(OK, morphst_model_with_glossary(prompt, &source, &target, 1, &glossed));
    GIVES(OK, morphst_decoder_new(glossed, &decoder));
    GIVES(OK, morphst_free(glossed));
    GIVES(OK, morphst_free(fast));
    GIVES(OK, morphst_free(prompt));
    GIVES(OK, morphst_translate(decoder, "Bihar Atlantis euria egingo du.", &text));
    EXPECT(strstr(text, target));
    GIVES(OK, morphst_free(decoder));
}

static void decodes_lattices(MorphstModel *model) {
    const MorphstArc arcs[] = {
        {70, 9, "bihar", 0, 0}, {9, 8, NULL, 0, 0},     {8, 7, "euria", 0, 0}, {8, 7, "elurra", 0, 0},
        {7, 6, "egingo", 0, 0}, {6, 4000000000u, "du", 0, 0}, {6, 9, "cycle", 0, 0},
    };
    MorphstDecoder *decoder;
    MorphstTranslation results[2];
    size_t found;
    GIVES(OK, morphst_decoder_new(model, &decoder));
    GIVES(OK, morphst_decode(decoder, arcs, 6, 70, 4000000000u, results, 2, &found));
    EXPECT(found == 2 && results[0].cost <= results[1].cost && strcmp(results[0].text, results[1].text) != 0);
    EXPECT(strncmp(results[0].transcript, "bihar e", 7) == 0);
    GIVES(INPUT, morphst_decode(decoder, arcs, 7, 70, 4000000000u, results, 2, &found));
    GIVES(USAGE, morphst_decode(decoder, arcs, 6, 70, 4000000000u, results, 0, &found));
    GIVES(USAGE, morphst_decode(decoder, arcs, 6, 70, 4000000000u, NULL, 2, &found));
    GIVES(OK, morphst_decode(decoder, NULL, 0, 0, 0, results, 2, &found));
    EXPECT(found == 1 && *results[0].text == 0);
    GIVES(OK, morphst_free(decoder));
}

static void prefixes_last_until_the_next_start(MorphstModel *model) {
    MorphstScorer *scorer, *other;
    MorphstPrefix prefix, next;
    uint64_t key;
    float cost;
    const char *text;
    GIVES(OK, morphst_scorer_new(model, &scorer));
    GIVES(OK, morphst_scorer_new(model, &other));
    GIVES(HANDLE, morphst_scorer_score(scorer, 0, "atzo", &next, &cost));
    GIVES(OK, morphst_scorer_start(scorer, &prefix));
    GIVES(OK, morphst_scorer_start(other, &next));
    for (int i = 0; i < 7; i++) GIVES(OK, morphst_scorer_score(scorer, prefix, WORDS[i], &prefix, &cost));
    GIVES(OK, morphst_scorer_key(scorer, prefix, &key));
    GIVES(OK, morphst_scorer_finish(scorer, prefix, &cost, &text));
    EXPECT(isfinite(cost) && strstr(text, "dos litros"));
    GIVES(HANDLE, morphst_scorer_key(other, prefix, &key));
    GIVES(OK, morphst_scorer_start(scorer, &next));
    GIVES(HANDLE, morphst_scorer_finish(scorer, prefix, &cost, &text));
    GIVES(OK, morphst_free(scorer));
    GIVES(OK, morphst_free(other));
}

static void streams_words(MorphstModel *model) {
    MorphstStream *stream;
    char whole[200] = "";
    const char *text;
    GIVES(OK, morphst_stream_new(model, &stream));
    GIVES(OK, morphst_stream_push(stream, SOURCE, &text));
    strncat(whole, text, 99);
    GIVES(OK, morphst_stream_finish(stream, &text));
    EXPECT(strcmp(strncat(whole, text, 99), TARGET) == 0);
    GIVES(OK, morphst_free(stream));
}

static void listens(MorphstModel *model) {
    enum { COLUMNS = 28 };
    char letters[26][2] = {{0}}, whole[400] = "";
    const char *labels[COLUMNS] = {"<pad>", "|"}, *text;
    for (int i = 0; i < 26; i++) {
        letters[i][0] = (char)('a' + i);
        labels[2 + i] = letters[i];
    }
    MorphstListener *listener;
    GIVES(OK, morphst_listener_new(model, labels, COLUMNS, 0.02, &listener));
    for (const char *letter = "atzo bi litro bildu ziren hegoaldeko estazioan"; *letter; letter++) {
        float logits[2][COLUMNS] = {{0}, {12}};
        logits[0][*letter == ' ' ? 1 : 2 + *letter - 'a'] = 12;
        GIVES(OK, morphst_listener_push(listener, logits[0], 2, COLUMNS, &text));
        strncat(whole, text, sizeof whole - strlen(whole) - 1);
    }
    GIVES(OK, morphst_listener_finish(listener, &text));
    EXPECT(strstr(strncat(whole, text, sizeof whole - strlen(whole) - 1), "dos litros"));
    const float wrong[COLUMNS] = {1, 2, 3, NAN};
    GIVES(INPUT, morphst_listener_push(listener, wrong, 1, 3, &text));
    GIVES(INPUT, morphst_listener_push(listener, wrong, 1, COLUMNS, &text));
    GIVES(USAGE, morphst_listener_push(listener, wrong, SIZE_MAX, COLUMNS, &text));
    GIVES(OK, morphst_free(listener));
}

int main(int argc, char **argv) {
    MorphstModel *model;
    EXPECT(argc == 2);
    GIVES(OK, morphst_model_open(argv[1], &model));
    threads_share_a_model(model);
    opens_bytes(argv[1]);
    refuses_bad_handles_and_pointers(model);
    a_decoder_outlives_its_glossed_model(model);
    decodes_lattices(model);
    prefixes_last_until_the_next_start(model);
    streams_words(model);
    listens(model);
    GIVES(OK, morphst_free(model));
    printf("morphst %s: all checks passed\n", morphst_version());
    return 0;
}
