// The whole search behind `beam`, for any learner to call with a share of its effort.
#pragma once

#include "algorithms/automata/automaton.h"
#include "algorithms/effort.h"

typedef struct {
    Effort *effort;
    uint32_t threads; // at least 1; the result does not depend on it
    uint64_t seed;
    const Automaton *proposal; // NULL, or a DFA to improve on, whose initial state is 0
    bool exact;                // look only for DFAs that fit every label
} SearchPlan;

typedef struct {
    Automaton model;   // complete; the majority label if nothing is shorter
    size_t errors;     // on the distinct words
    size_t words;      // that were read: the distinct ones, or the shortest of a very large sample
    double model_bits; // that describe the model, without its errors
    double saved_bits; // how much shorter than by the majority label it describes their labels
    bool found;        // it saves too much for chance, and for a model that is only partly right
    size_t width;      // of the widest beam that was run
} SearchResult;

// Words may be repeated, and may have both labels. The caller frees the model.
SearchResult search_for_dfa(const Sample *sample, const SearchPlan *plan);

// The same search in steps, for a learner that runs several in turns. The plan is copied, but its
// effort and its proposal must outlive the search.
typedef struct DfaSearch DfaSearch;
DfaSearch *dfa_search_new(const Sample *sample, const SearchPlan *plan);
void dfa_search_free(DfaSearch *search);

// Mends the proposal, or makes one run of the beam. Returns false if there is no more to do.
bool dfa_search_advance(DfaSearch *search);

// The part of its effort that the sample's prospects justify (prospects.h).
double dfa_search_hopeful_work(DfaSearch *search);

// The best so far. The second also settles its doubtful edges, which takes effort.
SearchResult dfa_search_best(const DfaSearch *search);
SearchResult dfa_search_finish(DfaSearch *search);
