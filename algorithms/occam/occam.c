// The learner to pick when nothing is known about the data. Several searches propose models, each
// is priced by the bits for itself and the whole sample (objective.h), the work goes to the
// searches that are gaining (contest.c), and the shortest description wins. docs/occam.md has more.
#include <stdio.h>

#include "algorithms/automata/word_set.h"
#include "algorithms/occam/constants.h"
#include "algorithms/occam/contest.h"
#include "algorithms/occam/traces.h"

static const char *const ACCOUNTS[] = {
    [LABELLED] = "the model only labels the words",
    [BALANCED] = "the words were drawn evenly from each label",
    [TRACES] = "the positive words are traces of the model",
};

bool has_searchable_excerpt(const OccamProblem *problem) {
    const Sample *words = &problem->excerpt.words;
    const size_t positives = sample_count_label(words, LABEL_POSITIVE);
    return positives > 0 && positives < words->count && words->starts[words->count] > 0;
}

static Result learn_occam(const Request *request) {
    Random random = random_new(request->seed);
    OccamProblem problem = {.request = request,
                            .words = with_majority_labels(request->sample, ONE_COPY)};
    problem.excerpt = excerpt_new(&problem.words, &random);
    problem.objective = objective_new(&problem.words, problem.excerpt.class_of);
    try_traces_as_background(&problem);
    const Verdict verdict = hold_contest(&problem);
    const Account account = proposal_account(&problem.objective, &verdict.winner);
    objective_free(&problem.objective);
    excerpt_free(&problem.excerpt);
    sample_free(&problem.words);

    Result result = {.model = verdict.winner.model,
                     .figures = {{"bits", verdict.bits}, {"savedBits", verdict.saved_bits}}};
    if (verdict.saved_bits > 0) {
        snprintf(result.message, sizeof result.message,
                 "the shortest account is that %s, %.0f bits under the majority label; found by %s",
                 ACCOUNTS[account], verdict.saved_bits, verdict.finder);
    } else {
        snprintf(result.message, sizeof result.message,
                 "no model describes the sample in fewer bits than the majority label");
    }
    return result;
}

const Learner occam_learner = {
    .name = "occam",
    .help = "searches for the model that describes the sample in the fewest bits",
    .parameters = {EFFORT_PARAMETER("the most work to spend; 1 is up to about a minute")},
    .figures = {{"bits", "the cost of the model and of the sample's words and labels"},
                {"savedBits", "how much shorter that is than with the majority label"}},
    .uses_threads = true,
    .work_per_effort = WORK_PER_EFFORT,
    .learn = learn_occam,
};
