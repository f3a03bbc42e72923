// morphst: morpheme-based speech translation with finite-state transducers.
//
// - Strings are UTF-8 and end in NUL. An array must be as long as its count says.
// - A string that a call gives belongs to the handle, and lasts until the next call on that handle.
// - Null pointers, and handles that are stale or of another kind, are refused with a status.
// - Free every handle with morphst_free().

#ifndef MORPHST_H
#define MORPHST_H

// Generated: change the Rust source, then run `MORPHST_BLESS=1 cargo test -p morphst-c`.

#include <stddef.h>
#include <stdint.h>

// The outcome of a call. After a failure, morphst_error() gives the cause and the remedy.
typedef enum MorphstStatus {
  // Success.
  MORPHST_STATUS_OK = 0,
  // The data is malformed, or past a limit.
  MORPHST_STATUS_INPUT = 1,
  // The model is cut, damaged, or of another version.
  MORPHST_STATUS_MODEL = 2,
  // An argument is null or out of range.
  MORPHST_STATUS_USAGE = 3,
  // A file could not be read.
  MORPHST_STATUS_IO = 4,
  // A handle or prefix is null, stale, of another kind, or in use on another thread.
  MORPHST_STATUS_HANDLE = 5,
  // A fault in morphst. The handle that was in use can now only be freed.
  MORPHST_STATUS_INTERNAL = 6,
} MorphstStatus;

// Translates whole utterances, on one thread at a time. Keep it: it reuses its memory.
typedef struct MorphstDecoder MorphstDecoder;

// Recognises and translates a stream of CTC scores in one search, on one thread at a time.
typedef struct MorphstListener MorphstListener;

// A translation model. Any number of threads may share it.
typedef struct MorphstModel MorphstModel;

// Scores source words one by one in place of a language model, on one thread at a time.
// Costs are negative natural logarithms, on the scale of an acoustic model's.
typedef struct MorphstScorer MorphstScorer;

// Translates an endless stream of words in bounded memory, on one thread at a time.
typedef struct MorphstStream MorphstStream;

// An arc of a lattice. Costs are negative natural logarithms.
typedef struct MorphstArc {
  // Nodes may have any numbers, in any order.
  uint32_t from;
  uint32_t to;
  // NULL for silence.
  const char *word;
  float acoustic;
  float language;
} MorphstArc;

// One translation of an utterance.
typedef struct MorphstTranslation {
  const char *text;
  // The source words that were translated.
  const char *transcript;
  // Lower is better.
  float cost;
} MorphstTranslation;

// The source words read so far. It lasts until its scorer is started again.
typedef uint64_t MorphstPrefix;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Makes a decoder.
enum MorphstStatus morphst_decoder_new(const struct MorphstModel *model, struct MorphstDecoder **out);

// Translates a line of text.
enum MorphstStatus morphst_translate(struct MorphstDecoder *decoder, const char *line, const char **text);

// Translates the lattice of paths from node `start` to node `end`. Writes up to `capacity`
// (1 to 10,000) distinct translations to `results`, best first, and their number to `found`.
enum MorphstStatus morphst_decode(struct MorphstDecoder *decoder,
                                  const struct MorphstArc *arcs,
                                  size_t count,
                                  uint32_t start,
                                  uint32_t end,
                                  struct MorphstTranslation *results,
                                  size_t capacity,
                                  size_t *found);

// Frees a handle of any kind, with the results that it gave. Handles may be freed in any order:
// a decoder keeps its model alive. Like free(), it does nothing with NULL.
enum MorphstStatus morphst_free(const void *handle);

// Opens a model file.
enum MorphstStatus morphst_model_open(const char *path, struct MorphstModel **out);

// Copies a model from the bytes of its file.
enum MorphstStatus morphst_model_from_bytes(const uint8_t *bytes, size_t length, struct MorphstModel **out);

// A new handle on the same model, which searches about twice as fast for a small loss.
enum MorphstStatus morphst_model_fast(const struct MorphstModel *model, struct MorphstModel **out);

// A new handle on the same model, whose streams give their words sooner for a small loss.
enum MorphstStatus morphst_model_prompt(const struct MorphstModel *model, struct MorphstModel **out);

// A new handle on the same model, which searches with a beam from 0 to 100.
enum MorphstStatus morphst_model_with_beam(const struct MorphstModel *model,
                                           float beam,
                                           struct MorphstModel **out);

// A new handle on the same model, which always translates sources[i] as targets[i].
enum MorphstStatus morphst_model_with_glossary(const struct MorphstModel *model,
                                               const char *const *sources,
                                               const char *const *targets,
                                               size_t count,
                                               struct MorphstModel **out);

// Makes a scorer.
enum MorphstStatus morphst_scorer_new(const struct MorphstModel *model, struct MorphstScorer **out);

// Frees all earlier prefixes, and gives the empty one. Call it for each utterance.
enum MorphstStatus morphst_scorer_start(struct MorphstScorer *scorer, MorphstPrefix *prefix);

// Reads a word. The cost is the change in the best translation's cost, and may be negative.
// Repeated calls are looked up, and give the same prefix.
enum MorphstStatus morphst_scorer_score(struct MorphstScorer *scorer,
                                        MorphstPrefix prefix,
                                        const char *word,
                                        MorphstPrefix *next,
                                        float *cost);

// Gives the cost of ending the sentence here, and its translation. The prefix stays usable.
enum MorphstStatus morphst_scorer_finish(struct MorphstScorer *scorer,
                                         MorphstPrefix prefix,
                                         float *cost,
                                         const char **text);

// Prefixes with equal keys have nearly the same future, so a search may keep only the best.
enum MorphstStatus morphst_scorer_key(struct MorphstScorer *scorer, MorphstPrefix prefix, uint64_t *key);

// The message of this thread's last failure, or "". It lasts until the thread's next failure.
const char *morphst_error(void);

// The library's version, such as "0.1.0".
const char *morphst_version(void);

// Makes a stream.
enum MorphstStatus morphst_stream_new(const struct MorphstModel *model, struct MorphstStream **out);

// Takes one or more whole words, and gives the text that has become certain, which may be "".
// The texts of a stream, end to end, are its translation.
enum MorphstStatus morphst_stream_push(struct MorphstStream *stream, const char *words, const char **text);

// Gives the rest of the translation. The stream is then ready for another utterance.
enum MorphstStatus morphst_stream_finish(struct MorphstStream *stream, const char **text);

// Makes a listener for an acoustic model whose labels spell words. `labels` names each column of
// its scores, and `frame_seconds` is 0.02 for wav2vec2.
enum MorphstStatus morphst_listener_new(const struct MorphstModel *model,
                                        const char *const *labels,
                                        size_t count,
                                        double frame_seconds,
                                        struct MorphstListener **out);

// Takes `frames` rows of `columns` logits, probabilities or log-probabilities, and gives the text
// that has become certain.
enum MorphstStatus morphst_listener_push(struct MorphstListener *listener,
                                         const float *scores,
                                         size_t frames,
                                         size_t columns,
                                         const char **text);

// Gives the rest of the translation. The listener is then ready for another utterance.
enum MorphstStatus morphst_listener_finish(struct MorphstListener *listener, const char **text);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MORPHST_H */
