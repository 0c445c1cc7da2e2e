// Mend the proposal, if there is one. Then, until a model is found or the effort is spent:
//     for each level of noise:
//         run a beam, with the blues in a new order (beam_run.c)
//         if it ran away: complete its best hypothesis (completion.c), and mend that (mending.c)
//     widen the beams
// Then settle the edges that are still in doubt (consensus.c).
#include "algorithms/search/search.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "algorithms/automata/memory.h"
#include "algorithms/coding/logarithm.h"
#include "algorithms/search/beam_run.h"
#include "algorithms/search/completion.h"
#include "algorithms/search/mending.h"
#include "algorithms/search/prospects.h"
#include "algorithms/search/ruin.h"
#include "algorithms/search/tuning.h"

struct DfaSearch {
    SearchPlan plan; // its proposal is NULL once that has been taken
    WordIndex index;
    Effort searching; // the part of the plan's effort that the sample deserves
    Crew crew;
    Prior priors[NOISE_LEVELS];
    double majority_bits;
    uint64_t seeds_drawn;

    Fit best;
    bool confirmed; // a second run has ended at about that model, and its errors look like noise

    double round_width;
    size_t level;               // of the round's next run
    bool crowded;               // a wider round than this one could do better
    size_t widest;              // of the runs so far
    double peaks[NOISE_LEVELS]; // the weights from which runs have been completed
};

static double saved_bits(const DfaSearch *search, const Fit *fit) {
    return search->majority_bits - fit->bits;
}

static bool has_one_label(const DfaSearch *search) {
    return search->index.positives == 0 || search->index.positives == search->index.words.count;
}

static bool is_convincing(const DfaSearch *search, const Fit *fit) {
    const double saved = saved_bits(search, fit);
    return saved > tuning.chance_bits && saved > tuning.convincing_share * fit->model_bits;
}

// A model with training errors may be right about noisy labels, or partly right about clean ones.
static bool is_done(const DfaSearch *search) {
    return is_convincing(search, &search->best) && (search->best.errors == 0 || search->confirmed);
}

static uint64_t next_seed(DfaSearch *search) {
    return seed_derive(search->plan.seed, search->seeds_drawn++);
}

static Mending mending_of(DfaSearch *search, double patience) {
    return (Mending){.prior = &search->priors[0],
                     .patience = (uint32_t)patience,
                     .exact = search->plan.exact,
                     .seed = next_seed(search)};
}

// The smaller a model is for its sample, the less of it can be wrong. That holds all the more if
// EDSM could find it.
static double patience_for(const DfaSearch *search, const Fit *fit) {
    const double sparseness = fit->model_bits / search->majority_bits / tuning.sparse_share;
    const double power = search->widest == 0 ? tuning.proposal_power : 1;
    return tuning.least_patience +
           tuning.patience * (sparseness < 1 ? odds_of(-power * bits_of(sparseness)) : 1);
}

static void consider(DfaSearch *search, Fit fit) {
    const double gap = fit.bits - search->best.bits;
    if (gap < tuning.same_bits) {
        EdgeUse use = edge_use_new(&search->index, &fit.dfa);
        search->confirmed = gap > -tuning.same_bits && use.clustering < tuning.clustered_bits;
        edge_use_free(&use);
    }
    if (search->plan.exact && search->best.errors > 0) {
        search->best.bits = fit.bits + 1;
    }
    keep_shorter(&search->best, fit);
}

static void take_proposal(DfaSearch *search, const Automaton *proposal) {
    const WordIndex *index = &search->index;
    if (proposal->state_count + 1 >= most_reds(index->words.alphabet_size)) {
        return;
    }
    PartialDfa dfa = partial_dfa_of(proposal);
    Fit fit = fit_new(index, &dfa);
    partial_dfa_free(&dfa);
    if (is_convincing(search, &fit)) {
        const Mending mending = mending_of(search, patience_for(search, &fit));
        mend(&search->crew, &fit, &mending);
    }
    consider(search, fit);
    search->confirmed = false;
}

// Completes and mends what a run has left. A run that did not run away gets a short trial first.
static void finish_run(DfaSearch *search, const BeamOutcome *outcome, double noise) {
    Workbench *bench = &search->crew.benches[0];
    const double tolerance = search->plan.exact           ? 0
                             : noise > tuning.least_noise ? noise
                                                          : tuning.least_noise;
    const Assumptions assumed = {evidence_new(&search->index, tolerance), &search->priors[0]};
    partial_dfa_copy(&bench->dfa, &outcome->dfa);
    // An exact completion cannot be forced to merge, and would pile up states to no end.
    const bool has_rival = search->plan.exact && search->best.errors == 0;
    const uint32_t most_states = has_rival ? search->best.dfa.state_count + 1 : MAX_REDS;
    const bool completed = complete_greedily(bench, &(Completion){&assumed, most_states});
    effort_spend(search->crew.effort, take_work(bench));
    if (!completed) {
        return;
    }
    Fit fit = fit_new(&search->index, &bench->dfa);
    Mending mending = mending_of(search, tuning.trial_patience);
    mend(&search->crew, &fit, &mending);
    if (saved_bits(search, &fit) > 0 && fit.bits < search->best.bits - tuning.same_bits) {
        const double for_noise = fit.errors > 0 ? tuning.noisy_patience : 0;
        mending = mending_of(search, patience_for(search, &fit) + for_noise);
        mend(&search->crew, &fit, &mending);
    }
    consider(search, fit);
}

static double beam_work_left(const DfaSearch *search) {
    const Effort *effort = &search->searching;
    return effort_remains(search->plan.effort)
               ? (1 - tuning.ending_share) * effort->allowed - effort->spent
               : 0;
}

static void run_at_level(DfaSearch *search, size_t level, size_t width) {
    Effort effort = effort_part(&search->searching, beam_work_left(search));
    Crew crew = search->crew;
    crew.effort = &effort;
    const double noise = tuning.noise[level].rate;
    const Assumptions assumed = {evidence_new(crew.index, noise), &search->priors[level],
                                 next_seed(search)};
    BeamOutcome outcome = run_beam(&crew, &assumed, width);
    search->widest = width > search->widest ? width : search->widest;
    search->crowded |= outcome.crowded;

    // A run that sank is worth completing only if it got further than those before it.
    const bool promising = outcome.weight > search->peaks[level] + tuning.promising_bits;
    if (promising) {
        search->peaks[level] = outcome.weight;
    }
    if (!effort.stopped &&
        (outcome.ran_away || promising || (outcome.complete && outcome.weight > 0))) {
        finish_run(search, &outcome, noise);
    }
    partial_dfa_free(&outcome.dfa);
}

static bool is_over(const DfaSearch *search) {
    return has_one_label(search) || is_done(search) || beam_work_left(search) <= 0 ||
           search->round_width > tuning.most_width;
}

// Many runs that widen slowly beat a few wide ones, since the order of the blues decides by several
// bits how far the truth falls behind.
static void take_next_run(DfaSearch *search) {
    const double width = search->round_width * tuning.noise[search->level].width_share;
    if (width >= tuning.least_run_width) {
        run_at_level(search, search->level, (size_t)width);
    } else {
        search->crowded = true;
    }
    search->level = search->plan.exact ? 0 : (search->level + 1) % NOISE_LEVELS;
    if (search->level == 0) {
        search->round_width = search->crowded ? search->round_width * tuning.widening : DBL_MAX;
        search->crowded = false;
    }
}

bool dfa_search_advance(DfaSearch *search) {
    if (search->plan.proposal != NULL && !has_one_label(search)) {
        take_proposal(search, search->plan.proposal);
        search->plan.proposal = NULL;
    } else if (!is_over(search)) {
        take_next_run(search);
    }
    return !is_over(search);
}

double dfa_search_hopeful_work(DfaSearch *search) {
    const double prospects = prospects_of(&search->index, search->crew.benches);
    effort_spend(search->crew.effort, take_work(search->crew.benches));
    return prospects * search->searching.allowed;
}

// Frees `whole`.
static SearchResult result_of(const DfaSearch *search, WholeDfa whole) {
    const SearchResult result = {.model = automaton_of_table(&whole.dfa, whole.accepts),
                                 .errors = search->best.errors,
                                 .words = search->index.words.count,
                                 .model_bits = search->best.model_bits,
                                 .saved_bits = saved_bits(search, &search->best),
                                 .found =
                                     has_one_label(search) || is_convincing(search, &search->best),
                                 .width = search->widest};
    whole_dfa_free(&whole);
    return result;
}

SearchResult dfa_search_best(const DfaSearch *search) {
    return result_of(search, fill_gaps(&search->index, &search->best));
}

SearchResult dfa_search_finish(DfaSearch *search) {
    WholeDfa whole = fill_gaps(&search->index, &search->best);
    const double attempts = patience_for(search, &search->best);
    if (!search->plan.exact && saved_bits(search, &search->best) > 0 &&
        attempts >= tuning.least_polling) {
        Crew crew = search->crew;
        crew.effort = search->plan.effort;
        const Mending mending = mending_of(search, attempts);
        settle_doubts(&crew, &search->best, &mending, &whole);
    }
    return result_of(search, whole);
}

static Fit majority_fit(const WordIndex *index) {
    PartialDfa one_state = partial_dfa_new(index->words.alphabet_size);
    memset(one_state.next, 0, one_state.alphabet_size * sizeof *one_state.next);
    const Fit fit = fit_new(index, &one_state);
    partial_dfa_free(&one_state);
    return fit;
}

// A small sample can reveal only a small model, for which a narrow beam is enough.
static double deserved_share(double label_bits) {
    const double size = label_bits / tuning.full_effort_bits;
    const double small = label_bits / tuning.small_sample_bits;
    return (size < 1 ? size : 1) * (small < 1 ? small : 1);
}

DfaSearch *dfa_search_new(const Sample *sample, const SearchPlan *plan) {
    DfaSearch *search = allocate(1, sizeof *search);
    *search = (DfaSearch){.plan = *plan,
                          .index = word_index_new(sample, MOST_SEARCHED_SYMBOLS),
                          .round_width = tuning.first_width};
    const WordIndex *index = &search->index;
    for (size_t level = 0; level < NOISE_LEVELS; level++) {
        const double kept = 1 - entropy(tuning.noise[level].rate);
        search->priors[level] = prior_new(kept * label_bits_of(index), sample->alphabet_size);
    }
    search->best = majority_fit(index);
    search->majority_bits = search->best.bits;
    const double share = plan->exact ? 1 : deserved_share(search->majority_bits);
    const double left = plan->effort->allowed - plan->effort->spent;
    search->searching = effort_part(plan->effort, left * share);
    search->crew = crew_new(index, plan->threads, &search->searching);
    return search;
}

void dfa_search_free(DfaSearch *search) {
    for (size_t level = 0; level < NOISE_LEVELS; level++) {
        prior_free(&search->priors[level]);
    }
    fit_free(&search->best);
    crew_free(&search->crew);
    word_index_free(&search->index);
    free(search);
}

SearchResult search_for_dfa(const Sample *sample, const SearchPlan *plan) {
    DfaSearch *search = dfa_search_new(sample, plan);
    while (dfa_search_advance(search)) {
    }
    const SearchResult result = dfa_search_finish(search);
    dfa_search_free(search);
    return result;
}
