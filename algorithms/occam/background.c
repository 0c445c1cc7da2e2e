#include "algorithms/occam/background.h"

#include <stdlib.h>

#include "algorithms/automata/memory.h"
#include "algorithms/coding/code_length.h"
#include "algorithms/occam/constants.h"
#include "algorithms/occam/excerpt.h"

// What a symbol's frequency may depend on. Positions past the last context share it.
typedef enum { NOTHING, LAST_SYMBOL, POSITION, CONTEXT_KINDS } ContextKind;
enum { CONTEXT_COUNT = MAX_CLASSES + 1 };

typedef struct {
    uint32_t of[CONTEXT_KINDS][CONTEXT_COUNT][MAX_CLASSES];
    uint32_t *lengths;
} Counts;

// Laplace's rule: the order of the things counted makes no difference.
static double counted_bits(const uint32_t *counts, size_t kinds) {
    size_t total = 0;
    double bits = 0;
    for (size_t i = 0; i < kinds; i++) {
        total += counts[i];
        bits -= bits_of_factorial(counts[i]);
    }
    return total == 0 ? 0
                      : bits + bits_of_factorial(total + kinds - 1) - bits_of_factorial(kinds - 1);
}

static void count_words(Counts *counts, const Sample *words, Label label, const Symbol *class_of) {
    for (size_t i = 0; i < words->count; i++) {
        if (words->labels[i] != label) {
            continue;
        }
        const Word word = sample_word(words, i);
        counts->lengths[word.length]++;
        Symbol last = MAX_CLASSES;
        for (size_t position = 0; position < word.length; position++) {
            const Symbol symbol = class_of[word.symbols[position]];
            counts->of[NOTHING][0][symbol]++;
            counts->of[LAST_SYMBOL][last][symbol]++;
            counts->of[POSITION][position < MAX_CLASSES ? position : MAX_CLASSES][symbol]++;
            last = symbol;
        }
    }
}

// They were picked for being frequent in this very sample.
static double class_bits(uint32_t alphabet_size) {
    return alphabet_size > MAX_CLASSES ? bits_of_subset(alphabet_size, MAX_CLASSES - 1) : 0;
}

// The cost of the words counted so far: by each kind of context, and last with even symbols.
static void price_counts(const Counts *counts, uint32_t alphabet_size, size_t longest,
                         double bits[CONTEXT_KINDS + 1]) {
    const uint32_t class_count = alphabet_size < MAX_CLASSES ? alphabet_size : MAX_CLASSES;
    const double length_bits =
        2 * bits_of((double)longest + 1) + counted_bits(counts->lengths, longest + 1);
    const double shared_class_bits =
        counts->of[NOTHING][0][MAX_CLASSES - 1] * bits_of(alphabet_size - class_count + 1);
    for (ContextKind kind = 0; kind < CONTEXT_KINDS; kind++) {
        bits[kind] = CONTEXT_BITS + length_bits + class_bits(alphabet_size) + shared_class_bits;
        for (size_t context = 0; context < CONTEXT_COUNT; context++) {
            bits[kind] += counted_bits(counts->of[kind][context], class_count);
        }
    }
    bits[CONTEXT_KINDS] = length_bits;
    for (uint32_t symbol = 0; symbol < class_count; symbol++) {
        bits[CONTEXT_KINDS] += counts->of[NOTHING][0][symbol] * bits_of(alphabet_size);
    }
}

Background background_of(const Sample *words, const Symbol *class_of) {
    const size_t longest = sample_longest(words);
    Counts *counts = allocate_zeroed(1, sizeof *counts);
    counts->lengths = allocate_zeroed(longest + 1, sizeof *counts->lengths);
    double positive[CONTEXT_KINDS + 1];
    double all[CONTEXT_KINDS + 1];
    count_words(counts, words, LABEL_POSITIVE, class_of);
    price_counts(counts, words->alphabet_size, longest, positive);
    count_words(counts, words, LABEL_NEGATIVE, class_of);
    price_counts(counts, words->alphabet_size, longest, all);
    free(counts->lengths);
    free(counts);

    // With no negative word, any order among the symbols is the language's own.
    const size_t kinds = sample_count_label(words, LABEL_NEGATIVE) > 0 ? CONTEXT_KINDS : 1;
    size_t best = CONTEXT_KINDS;
    for (size_t kind = 0; kind < kinds; kind++) {
        best = all[kind] < all[best] ? kind : best;
    }
    return (Background){.even_bits = all[CONTEXT_KINDS],
                        .bits = all[best],
                        .positive_bits = positive[best],
                        .negative_bits = all[best] - positive[best],
                        .even_negative_bits = all[CONTEXT_KINDS] - positive[CONTEXT_KINDS],
                        .class_bits = class_bits(words->alphabet_size),
                        .longest = longest};
}
