#include "algorithms/occam/traces.h"

#include <math.h>
#include <stdlib.h>

#include "algorithms/automata/memory.h"
#include "algorithms/automata/word_set.h"
#include "algorithms/occam/constants.h"
#include "algorithms/walks/walks.h"

static uint32_t common_divisor(uint32_t left, uint32_t right) {
    while (right != 0) {
        const uint32_t remainder = left % right;
        left = right;
        right = remainder;
    }
    return left;
}

// `walk` tells stray events by their rarity, so it needs the repeats. Only their proportions are
// kept, so that writing every line twice changes nothing.
static Sample in_lowest_terms(const Sample *sample) {
    uint32_t *copies = allocate_zeroed(2 * sample->count, sizeof *copies);
    WordSet seen = word_set_new(sample, sample->count);
    for (size_t i = 0; i < sample->count; i++) {
        copies[2 * word_set_add(&seen, i) + sample->labels[i]]++;
    }
    uint32_t divisor = 0;
    for (size_t i = 0; i < 2 * sample->count; i++) {
        divisor = common_divisor(divisor, copies[i]);
    }
    Sample reduced = sample_new(sample->alphabet_size);
    for (size_t i = 0; i < 2 * sample->count; i++) {
        for (uint32_t copy = 0; copy < copies[i]; copy += divisor) {
            sample_add(&reduced, sample_word(sample, i / 2), i % 2);
        }
    }
    word_set_free(&seen);
    free(copies);
    return reduced;
}

// It gets occam's own seed, so with the same work it finds what it would alone.
static WalkModel run_walk(const OccamProblem *problem, const Sample *sample, Effort *effort) {
    const WalkOptions options = {.uses_negatives = true, .drops_strays = true, .guesses = true};
    return learn_from_walks(sample, options, problem->request->seed, effort);
}

static double trial_work(const OccamProblem *problem, double per_symbol, double most_share) {
    const double budget = WALK_TERMS.work * problem->request->effort->allowed / WORK_PER_EFFORT;
    return fmin(per_symbol * problem->words.starts[problem->words.count], most_share * budget);
}

// Lowers `bits` to the cost, as walks, of the negative words or of all of them.
static void try_as_traces(const OccamProblem *problem, bool positives_too, double *bits) {
    Sample sample = in_lowest_terms(problem->request->sample);
    Sample traces = sample_new(sample.alphabet_size);
    for (size_t i = 0; i < sample.count; i++) {
        if (positives_too || sample.labels[i] == LABEL_NEGATIVE) {
            sample_add(&traces, sample_word(&sample, i), LABEL_POSITIVE);
        }
    }
    Effort effort = effort_part(problem->request->effort,
                                trial_work(problem, BACKGROUND_PER_SYMBOL, QUICK_TRIAL_SHARE));
    WalkModel found = run_walk(problem, &traces, &effort);
    *bits = found.sample_bits < *bits ? found.sample_bits : *bits;
    automaton_free(&found.model);
    sample_free(&traces);
    sample_free(&sample);
}

void try_traces_as_background(OccamProblem *problem) {
    Objective *objective = &problem->objective;
    Background *background = &objective->background;
    if (objective->code.positives == 0 || objective->code.negatives == 0 || is_even(background)) {
        return;
    }
    try_as_traces(problem, true, &objective->word_bits);
    // If that saved much, each label may have a machine of its own.
    if (objective->word_bits < background->bits - objective->label_bits) {
        try_as_traces(problem, false, &background->negative_bits);
    }
}

// Where every symbol is as likely as another, a walk stops by chance, so its lengths have a long
// tail.
static bool may_be_traces(const OccamProblem *problem) {
    const Background *background = &problem->objective.background;
    const double words = (double)problem->words.count;
    const double symbols = problem->words.starts[problem->words.count];
    const double stopping_bits = bits_of_subset((size_t)(words + symbols), (size_t)words);
    const double walking_bits = stopping_bits + symbols * bits_of(problem->words.alphabet_size);
    return !is_even(background) || walking_bits < background->even_bits + WALK_LENGTH_BITS * words;
}

typedef struct {
    OccamProblem *problem;
    Effort *effort;
    Sample sample; // in lowest terms
} WalkSearch;

static void *open_search(OccamProblem *problem, Effort *effort, [[maybe_unused]] uint64_t seed) {
    if (problem->objective.code.positives == 0 || !may_be_traces(problem)) {
        return NULL;
    }
    WalkSearch *search = allocate(1, sizeof *search);
    *search = (WalkSearch){problem, effort, in_lowest_terms(problem->request->sample)};
    return search;
}

static void close_search(void *state) {
    WalkSearch *search = state;
    sample_free(&search->sample);
    free(search);
}

// It cannot be resumed, so each turn starts again with several times the work. The first is a short
// trial. It gives up when the positive words are clearly no shorter as traces.
static bool advance(void *state, double wanted, Proposal *proposal) {
    const WalkSearch *search = state;
    OccamProblem *problem = search->problem;
    const Background *background = &problem->objective.background;
    const double share = is_even(background) ? QUICK_TRIAL_SHARE : WALK_TRIAL_SHARE;
    const double least =
        trial_work(problem, WALK_TRIAL_PER_SYMBOL, share) + WALK_GROWTH * search->effort->spent;
    Effort turn = effort_part(search->effort, wanted > least ? wanted : least);
    const bool is_last = turn.allowed > search->effort->allowed / 2;
    const WalkModel found = run_walk(problem, &search->sample, &turn);
    const Proposal rival = price_traces(&problem->objective, &found, search->effort);
    keep_shorter_proposal(&problem->objective, proposal, rival);
    const double slack = is_even(background) ? 0 : WALK_TRIAL_SLACK * background->positive_bits;
    return !is_last && turn.spent > turn.allowed / 2 &&
           (found.sample_bits < background->positive_bits + slack ||
            rival.joint_bits < background->bits + problem->objective.label_bits);
}

const Search walk_search = {open_search, advance, NULL, close_search};
