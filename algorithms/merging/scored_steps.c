// The steps of EDSM. Plainly, each step is:
//
//     for each blue node b, in shortlex order:
//         for each red state r, in order of promotion:
//             score(r, b) = how often two equal labels meet when b is folded into r, or CONFLICT
//         if every score(r, b) is CONFLICT:
//             promote b, and end the step
//     merge the first pair (r, b) that has the highest score
//
// tests/reference/red_blue.c does just that. The code here takes the same steps, but scores few of
// the pairs. It keeps the blue nodes in a queue, by a priority that is never below their best
// score:
//   TOP_PRIORITY  while a node might have no merge at all, so that promotions come first;
//   a bound       once one merge is known;
//   its best score, once all have been scored.
// Examining the first node lowers its priority, which may bring another to the front. Once the
// first node has a merge that scores its priority, no other can do better.
#include <assert.h>

#include "algorithms/merging/pair_scores.h"

// Returns whether the step was a merge.
static bool take_step(RedBlue *hypothesis, PairScores *scores) {
    Fringe *fringe = &hypothesis->fringe;
    for (;;) {
        const Blue blue = fringe_first(fringe);
        const Score priority = fringe->blues[blue].priority;
        if (priority == TOP_PRIORITY) {
            if (pair_scores_best(scores, 0).score == CONFLICT) {
                red_blue_promote(hypothesis);
                pair_scores_after_step(scores, blue);
                pair_scores_reopen(scores);
                return false;
            }
            fringe_set_priority(fringe, blue, pair_scores_bound(scores));
            continue;
        }
        const ScoredMerge best = pair_scores_best(scores, priority);
        assert(best.score != CONFLICT && best.score <= priority);
        if (best.score == priority) {
            [[maybe_unused]] const Score score = red_blue_fold(hypothesis, best.red, KEEP_FOLD);
            assert(score == best.score); // a score that was kept is still right
            pair_scores_after_step(scores, blue);
            return true;
        }
        fringe_set_priority(fringe, blue, best.score);
    }
}

void take_scored_steps(RedBlue *hypothesis, size_t merge_limit) {
    PairScores scores = pair_scores_new(hypothesis);
    for (size_t merges = 0; merges < merge_limit && hypothesis->fringe.size > 0;) {
        merges += take_step(hypothesis, &scores);
    }
    pair_scores_free(&scores);
}

void take_scored_steps_within(RedBlue *hypothesis, Effort *effort, double fold_work) {
    PairScores scores = pair_scores_new(hypothesis);
    while (hypothesis->fringe.size > 0 && effort_remains(effort)) {
        hypothesis->folds = hypothesis->skips = 0;
        take_step(hypothesis, &scores);
        effort_spend(effort, fold_work * (double)hypothesis->folds +
                                 4 * (double)(hypothesis->skips + hypothesis->fringe.size));
    }
    pair_scores_free(&scores);
}
