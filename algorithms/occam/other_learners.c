// Two searches that are learners in their own right: the majority label, and `beam` with EDSM.
// Beam gets occam's own seed, so with the same work it finds what it would alone.
#include <math.h>
#include <stdlib.h>

#include "algorithms/automata/language.h"
#include "algorithms/automata/memory.h"
#include "algorithms/merging/edsm_model.h"
#include "algorithms/occam/constants.h"
#include "algorithms/occam/search.h"
#include "algorithms/search/search.h"

extern const Learner majority_learner;

typedef struct {
    const OccamProblem *problem;
    Effort *effort;
    Automaton merged; // EDSM's model, for beam
    DfaSearch *beam;
    double hopeful_work;  // that beam may spend without finding anything; 0 until it is known
    double priced_saving; // of the model of beam's that was priced last
    double work_at_gain;  // if that model was convincing
    bool beam_leads;      // over EDSM's model as it was
} Run;

static void *open_run(OccamProblem *problem, Effort *effort, [[maybe_unused]] uint64_t seed) {
    Run *run = allocate(1, sizeof *run);
    *run = (Run){problem, effort};
    return run;
}

static void close_run(void *state) {
    Run *run = state;
    if (run->beam != NULL) {
        dfa_search_free(run->beam);
    }
    automaton_free(&run->merged);
    free(run);
}

static bool propose_majority(void *state, [[maybe_unused]] double wanted, Proposal *proposal) {
    const Run *run = state;
    const Result majority = learner_run(&majority_learner, (Request){&run->problem->words});
    *proposal = price(&run->problem->objective, majority.model, 0, run->effort);
    return false;
}

const Search majority_search = {open_run, propose_majority, NULL, close_run};

static void *open_beam(OccamProblem *problem, Effort *effort, uint64_t seed) {
    const LabelCode *code = &problem->objective.code;
    return code->positives == 0 || code->negatives == 0 ? NULL : open_run(problem, effort, seed);
}

// EDSM's model is proposed as it is, since it may be larger than any that beam can hold.
static bool start_beam(Run *run, Proposal *proposal) {
    const OccamProblem *problem = run->problem;
    if (!merge_states_within(&problem->words, run->effort, &run->merged)) {
        return false;
    }
    const Automaton *dfa = &run->merged;
    const double bits = dfa_bits(dfa->state_count, dfa->edge_count, dfa->alphabet_size);
    *proposal = price(&problem->objective, minimise(dfa), bits, run->effort);
    if (bits < SURE_MODEL_SHARE * problem->objective.label_bits) {
        return false;
    }
    run->beam = dfa_search_new(&problem->words, &(SearchPlan){.effort = run->effort,
                                                              .threads = problem->request->threads,
                                                              .seed = problem->request->seed,
                                                              .proposal = dfa});
    return true;
}

// Beam goes on for as long as the sample's prospects justify, and for as long again as its last
// gain took.
static bool is_hopeful(Run *run) {
    if (run->hopeful_work == 0) {
        run->hopeful_work = run->effort->spent + LEAST_PROSPECTS * run->effort->allowed +
                            dfa_search_hopeful_work(run->beam);
    }
    return run->effort->spent < fmax(run->hopeful_work, 2 * run->work_at_gain);
}

static bool advance_beam(void *state, [[maybe_unused]] double wanted, Proposal *proposal) {
    Run *run = state;
    if (run->beam == NULL) {
        return start_beam(run, proposal);
    }
    const bool goes_on = dfa_search_advance(run->beam);
    SearchResult best = dfa_search_best(run->beam);
    if (best.saved_bits > run->priced_saving) {
        run->priced_saving = best.saved_bits;
        run->work_at_gain = best.found ? run->effort->spent : 0;
        const Objective *objective = &run->problem->objective;
        const Proposal rival = price(objective, best.model, best.model_bits, run->effort);
        run->beam_leads |= proposal_bits(objective, &rival) < proposal_bits(objective, proposal);
        keep_shorter_proposal(objective, proposal, rival);
    } else {
        automaton_free(&best.model);
    }
    return goes_on && is_hopeful(run);
}

static void settle_beam(void *state, Automaton *model) {
    const Run *run = state;
    if (run->beam_leads) {
        automaton_free(model);
        *model = dfa_search_finish(run->beam).model;
    }
}

const Search beam_search = {open_beam, advance_beam, settle_beam, close_run};
