// Labelled words over the symbols 0 ... alphabet_size - 1, stored end to end.
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef uint16_t Symbol;
enum { MAX_ALPHABET_SIZE = 65535, MAX_SAMPLE_SYMBOLS = 2000000000 };

typedef uint8_t Label;
enum { LABEL_NEGATIVE = 0, LABEL_POSITIVE = 1, LABEL_UNKNOWN = 2 };

// A view of symbols that something else owns.
typedef struct {
    const Symbol *symbols;
    size_t length;
} Word;

typedef struct {
    uint32_t alphabet_size;
    size_t count;
    Label *labels;
    uint32_t *starts; // word i is symbols[starts[i]] up to symbols[starts[i + 1]]
    Symbol *symbols;
    size_t word_capacity, symbol_capacity;
} Sample;

Sample sample_new(uint32_t alphabet_size);
void sample_free(Sample *sample);

// Copies the word. The caller keeps the sample within MAX_SAMPLE_SYMBOLS.
void sample_add(Sample *sample, Word word, Label label);

size_t sample_count_label(const Sample *sample, Label label);

// The length of the longest word, or 0 if there is none.
size_t sample_longest(const Sample *sample);

static inline Word sample_word(const Sample *sample, size_t index) {
    return (Word){sample->symbols + sample->starts[index],
                  sample->starts[index + 1] - sample->starts[index]};
}

// Shortlex order: shorter words first, then by symbol. Negative, zero or positive, like strcmp.
int word_compare(Word left, Word right);
