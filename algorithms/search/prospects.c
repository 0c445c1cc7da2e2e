#include "algorithms/search/prospects.h"

#include <math.h>

#include "algorithms/coding/logarithm.h"
#include "algorithms/search/leanings.h"
#include "algorithms/search/tuning.h"

// A merge has evidence only if the words below two nodes share suffixes, which long words over many
// symbols do not. This is the share of merges near the root that the labels forbid.
static double share_of_refuted_merges(const WordIndex *index, Workbench *bench) {
    const Evidence evidence = evidence_new(index, 0);
    Evaluation *evaluation = &bench->weigher.evaluation;
    PartialDfa *tree = &bench->dfa;
    tree->state_count = 0;
    tree->alphabet_size = index->words.alphabet_size;
    partial_dfa_add_state(tree);
    for (;;) {
        if (!evaluate(evaluation, &evidence, tree, NULL) || evaluation->blue_count == 0) {
            return 0;
        }
        if (tree->state_count >= FIRST_REDS) {
            break;
        }
        for (uint32_t blue = 0; blue < evaluation->blue_count && tree->state_count < FIRST_REDS;
             blue++) {
            partial_dfa_decide(tree, evaluation->blues[blue].edge, tree->state_count);
        }
    }
    const uint32_t blues =
        evaluation->blue_count < FIRST_REDS ? evaluation->blue_count : FIRST_REDS;
    // Blues count as targets too, since words of one length share suffixes only at one depth.
    uint32_t merges = 0, refuted = 0;
    for (uint32_t blue = 0; blue < blues; blue++) {
        for (uint32_t target = 0; target < FIRST_REDS + blue; target++, merges++) {
            refuted += merge_scores(evaluation, blue)[target] == FORBIDDEN;
        }
    }
    return (double)refuted / merges;
}

// How much shorter the labels are when each is guessed from the other words that end alike. Even a
// DFA too large to find makes that a gain, and random labels make it a loss.
static double bits_saved_by_suffixes(const WordIndex *index) {
    const double share = positive_share(index);
    double gains[MARKS];
    for (uint32_t leaning = 0; leaning < LEANINGS; leaning++) {
        const double guess = leaning_share(share, leaning);
        gains[mark_of(leaning, LABEL_POSITIVE)] = bits_of(guess / share);
        gains[mark_of(leaning, LABEL_NEGATIVE)] = bits_of((1 - guess) / (1 - share));
    }
    const Prefix *root = index->prefixes;
    double bits = 0;
    for (uint32_t tail = root->first_tail; tail < root->first_tail + root->tail_count; tail++) {
        bits += gains[index->tail_marks[tail]];
    }
    return bits;
}

double prospects_of(const WordIndex *index, Workbench *bench) {
    const double overlap = fmin(1, share_of_refuted_merges(index, bench) / tuning.ample_refutation);
    const double missing = fmax(0, tuning.suffix_bits - bits_saved_by_suffixes(index));
    return overlap * overlap * odds_of(missing / tuning.halving_bits);
}
