#include "algorithms/automata/sample.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "algorithms/automata/memory.h"

Sample sample_new(uint32_t alphabet_size) {
    return (Sample){.alphabet_size = alphabet_size,
                    .labels = allocate(0, sizeof(Label)),
                    .starts = allocate_zeroed(1, sizeof(uint32_t)),
                    .symbols = allocate(0, sizeof(Symbol))};
}

void sample_free(Sample *sample) {
    free(sample->labels);
    free(sample->starts);
    free(sample->symbols);
    *sample = (Sample){0};
}

void sample_add(Sample *sample, Word word, Label label) {
    if (sample->count == sample->word_capacity) {
        sample->labels =
            reserve(sample->labels, &sample->word_capacity, sample->count + 1, sizeof(Label));
        sample->starts = reallocate(sample->starts, sample->word_capacity + 1, sizeof(uint32_t));
    }
    const size_t start = sample->starts[sample->count];
    const size_t end = start + word.length;
    assert(end <= MAX_SAMPLE_SYMBOLS);
    sample->symbols = reserve(sample->symbols, &sample->symbol_capacity, end, sizeof(Symbol));
    if (word.length > 0) {
        memcpy(sample->symbols + start, word.symbols, word.length * sizeof(Symbol));
    }
    sample->labels[sample->count++] = label;
    sample->starts[sample->count] = (uint32_t)end;
}

size_t sample_count_label(const Sample *sample, Label label) {
    size_t count = 0;
    for (size_t i = 0; i < sample->count; i++) {
        count += sample->labels[i] == label;
    }
    return count;
}

size_t sample_longest(const Sample *sample) {
    size_t longest = 0;
    for (size_t i = 0; i < sample->count; i++) {
        const size_t length = sample_word(sample, i).length;
        longest = length > longest ? length : longest;
    }
    return longest;
}

int word_compare(Word left, Word right) {
    if (left.length != right.length) {
        return left.length < right.length ? -1 : 1;
    }
    for (size_t i = 0; i < left.length; i++) {
        if (left.symbols[i] != right.symbols[i]) {
            return left.symbols[i] < right.symbols[i] ? -1 : 1;
        }
    }
    return 0;
}
