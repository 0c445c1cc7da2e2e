// Learning a machine from its traces. docs/walk.md has the method.
#pragma once

#include "algorithms/automata/automaton.h"
#include "algorithms/effort.h"

typedef struct {
    bool uses_negatives, drops_strays, guesses;
} WalkOptions;

typedef struct {
    Automaton model; // the caller frees it

    // The code length of the machine that the search found, and of the sample's different positive
    // words as walks through it; and the same for a machine of one state. The difference is the
    // evidence that the words are traces. Both damp the counts of shared prefixes.
    double bits, one_state_bits;
    // The same without damping or negative words, so that it can be set against any other code for
    // the different positive words.
    double sample_bits;
    // The different positive words that use an edge or an ending that no other does. About as large
    // a share of new words need one that the machine lacks (Good and Turing).
    size_t lone_words;
    uint32_t strays, guesses;
} WalkModel;

// The sample may have any labels, repeats and contradictions. Their order does not matter.
WalkModel learn_from_walks(const Sample *sample, WalkOptions options, uint64_t seed,
                           Effort *effort);
