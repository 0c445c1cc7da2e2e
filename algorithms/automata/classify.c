// Three ways to run an automaton, chosen by their cost. A DFA is walked in a table. A dense NFA has
// a bitset of targets for each state and symbol. Anything else is run in lanes, many words at once.
#include "algorithms/automata/classify.h"

#include <assert.h>
#include <stdlib.h>

#include "algorithms/automata/bit_matrix.h"
#include "algorithms/automata/lanes.h"
#include "algorithms/automata/memory.h"

// A table may have this many cells for each edge that it holds or symbol that it will read.
static constexpr int CELLS_PER_ITEM = 8;
// Memory that may go to a table beyond what the edges justify.
static constexpr int MOST_SPARE_CELLS = 1 << 22;

static bool worth_building(double cells, const Automaton *automaton, const Sample *words) {
    const double for_words = (double)words->starts[words->count] * CELLS_PER_ITEM;
    return cells <= (double)automaton->edge_count * CELLS_PER_ITEM +
                        (for_words < MOST_SPARE_CELLS ? for_words : MOST_SPARE_CELLS);
}

// Row 0 is a sink, and state q is row q + 1. A cell holds the offset of a row. After the symbols
// come a column for every unknown symbol and one that says whether the state is final.
enum { EXTRA_COLUMNS = 2 };

static void classify_by_table(const Automaton *dfa, const Sample *words, Label *predictions) {
    const uint32_t unknown = dfa->alphabet_size;
    const uint32_t final = unknown + 1;
    const uint32_t width = dfa->alphabet_size + EXTRA_COLUMNS;
    uint32_t *table = allocate_zeroed(((size_t)dfa->state_count + 1) * width, sizeof *table);
    for (const Edge *edge = dfa->edges; edge < dfa->edges + dfa->edge_count; edge++) {
        table[(edge->source + 1) * width + edge->symbol] = (edge->target + 1) * width;
    }
    uint32_t start = 0;
    for (State state = 0; state < dfa->state_count; state++) {
        const uint32_t row = (state + 1) * width;
        start = dfa->initial[state] ? row : start;
        table[row + final] = dfa->final[state];
    }
    for (size_t index = 0; index < words->count; index++) {
        const Word word = sample_word(words, index);
        uint32_t row = start;
        for (size_t i = 0; i < word.length; i++) {
            row = table[row + (word.symbols[i] < unknown ? word.symbols[i] : unknown)];
        }
        predictions[index] = (Label)table[row + final];
    }
    free(table);
}

enum { INITIAL, FINAL, CURRENT, NEXT, SET_COUNT };

static bool rows_accept(const Automaton *nfa, const BitMatrix *targets, const BitMatrix *sets,
                        Word word) {
    const size_t blocks = sets->blocks;
    const Bits *current = row_of(sets, INITIAL);
    for (size_t i = 0; i < word.length; i++) {
        if (word.symbols[i] >= nfa->alphabet_size) {
            return false;
        }
        Bits *next = row_of(sets, CURRENT + i % 2);
        unite_rows((RowSeries){targets, (size_t)word.symbols[i] * nfa->state_count, 1}, current,
                   next);
        current = next;
    }
    return bitset_meets(current, row_of(sets, FINAL), blocks);
}

static void classify_by_rows(const Automaton *nfa, const Sample *words, Label *predictions) {
    const size_t state_count = nfa->state_count;
    BitMatrix targets = bit_matrix_new(nfa->alphabet_size * state_count, state_count);
    for (const Edge *edge = nfa->edges; edge < nfa->edges + nfa->edge_count; edge++) {
        bitset_add(row_of(&targets, edge->symbol * state_count + edge->source), edge->target);
    }
    BitMatrix sets = bit_matrix_new(SET_COUNT, state_count);
    for (State state = 0; state < state_count; state++) {
        if (nfa->initial[state]) {
            bitset_add(row_of(&sets, INITIAL), state);
        }
        if (nfa->final[state]) {
            bitset_add(row_of(&sets, FINAL), state);
        }
    }
    for (size_t index = 0; index < words->count; index++) {
        predictions[index] = rows_accept(nfa, &targets, &sets, sample_word(words, index));
    }
    bit_matrix_free(&targets);
    bit_matrix_free(&sets);
}

// Rows pay for each symbol of each word; lanes pay for each edge, but once for a whole batch. The
// unit is one edge followed in lanes, and the weights are rough fits to timings of learned models.
static bool rows_beat_lanes(const Automaton *nfa, const Sample *words) {
    const size_t longest = sample_longest(words);
    // Batches hold words of like length, so only one is paid for at the longest.
    const double lane_steps = (double)words->starts[words->count] / LANE_COUNT + (double)longest;
    const double states = nfa->state_count;
    const double per_symbol = 8 + states * (1 + states / 1024) / 6;
    return words->starts[words->count] * per_symbol <
           lane_steps * (4 * states + (double)nfa->edge_count);
}

void classify(const Automaton *automaton, const Sample *words, Label *predictions) {
    assert(automaton->first_edge[automaton->state_count] == automaton->edge_count); // it is sealed
    const double cells =
        (automaton->state_count + 1.0) * (automaton->alphabet_size + EXTRA_COLUMNS);
    const double blocks = (double)bitset_blocks(automaton->state_count);
    if (cells <= UINT32_MAX && worth_building(cells, automaton, words) &&
        automaton_is_deterministic(automaton)) {
        classify_by_table(automaton, words, predictions);
    } else if (worth_building(cells * blocks, automaton, words) &&
               rows_beat_lanes(automaton, words)) {
        classify_by_rows(automaton, words, predictions);
    } else {
        classify_in_lanes(automaton, words, predictions);
    }
}

Confusion confusion_count(const Sample *sample, const Label *predictions) {
    size_t counts[LABEL_UNKNOWN + 1][2] = {0};
    for (size_t i = 0; i < sample->count; i++) {
        counts[sample->labels[i]][predictions[i]]++;
    }
    return (Confusion){.true_positives = counts[LABEL_POSITIVE][LABEL_POSITIVE],
                       .true_negatives = counts[LABEL_NEGATIVE][LABEL_NEGATIVE],
                       .false_positives = counts[LABEL_NEGATIVE][LABEL_POSITIVE],
                       .false_negatives = counts[LABEL_POSITIVE][LABEL_NEGATIVE]};
}

Confusion score(const Automaton *automaton, const Sample *sample) {
    Label *predictions = allocate(sample->count, sizeof *predictions);
    classify(automaton, sample, predictions);
    const Confusion confusion = confusion_count(sample, predictions);
    free(predictions);
    return confusion;
}
