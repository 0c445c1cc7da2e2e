// The search over formulas. A turn is:
//     start from a short pattern, or from the best formula less one of its patterns, and climb
//     while that gains:
//         pick a label, and set aside those of its words that the formula gets right
//         climb from a short pattern on the rest, join the result to the formula, and climb again
// Without the second step, a union of rare patterns could not grow: a new one is common at first,
// and so costs the words of the others all that they had saved.
#include <float.h>
#include <stdlib.h>

#include "algorithms/automata/memory.h"
#include "algorithms/coding/metropolis.h"
#include "algorithms/occam/constants.h"
#include "algorithms/occam/patterns/moves.h"
#include "algorithms/occam/patterns/product.h"
#include "algorithms/occam/patterns/scoring.h"
#include "algorithms/occam/search.h"

typedef struct {
    RoughScore estimate;
    Formula formula;
    double model_bits, saving;
} Scored;

typedef struct {
    Scorer scorer;
    Scored best[2]; // by the balanced account, and by the labels alone
    const OccamProblem *problem;
    Effort *effort;
    ClassPrior prior;
    Random random;
    double counting_work;
} PatternSearch;

static double net_bits(const Scored *scored) {
    return scored->model_bits - scored->saving;
}

static uint32_t error_count(const Scored *scored) {
    return scored->estimate.errors[0] + scored->estimate.errors[1];
}

static void estimate(PatternSearch *search, Scored *scored) {
    scored->estimate = estimate_saving(&search->scorer, &scored->formula);
    scored->model_bits = formula_bits(&scored->formula, &search->prior);
    scored->saving = scored->estimate.saving;
}

static void count_exactly(PatternSearch *search, Scored *scored) {
    const uint64_t before = search->scorer.slices.work;
    if (!search->scorer.by_labels && scored->formula.pattern_count > 1 &&
        scored->saving > -FLT_MAX) {
        scored->saving = exact_saving(&search->scorer, &scored->formula);
    }
    search->counting_work += (double)(search->scorer.slices.work - before);
}

// Metropolis's rule. Counting a product's words is slow, so it is mostly left out for a move that
// the estimate already turns down.
static void step(PatternSearch *search, const Mover *mover, double heat, Scored *current) {
    Scored next;
    next.formula = current->formula;
    search->scorer.slices.work += WORK_PER_STEP;
    if (!move_formula(mover, &next.formula)) {
        return;
    }
    estimate(search, &next);
    const double luck = -bits_of(1 - random_unit(&search->random));
    const double least_gain = heat * ((next.model_bits - current->model_bits) / MODEL_HEAT - luck);
    const bool is_affordable = search->counting_work < COUNTING_SHARE * search->effort->spent;
    if (next.estimate.saving - current->estimate.saving >= least_gain ||
        (is_affordable && error_count(&next) <= error_count(current))) {
        count_exactly(search, &next);
        if (next.saving - current->saving >= least_gain) {
            *current = next;
        }
    }
}

static bool spend(PatternSearch *search) {
    const double work = (double)search->scorer.slices.work;
    search->scorer.slices.work = 0;
    return effort_spend(search->effort, work);
}

// Returns the best formula on the way. Each climb draws its own heat, since no one suits all
// samples.
static Scored climb(PatternSearch *search, const Formula *start) {
    const Sample *words = &search->problem->excerpt.words;
    const Mover mover = {words, &search->random, random_chance(&search->random, SET_CHANCE)};
    const double heat_span = search->scorer.by_labels
                                 ? LABEL_HEAT_BITS
                                 : bits_of(1 + (double)words->count / WORDS_PER_HEAT);
    const double heat = odds_of(-heat_span * random_unit(&search->random));
    Scored current = {.formula = *start};
    estimate(search, &current);
    count_exactly(search, &current);
    Scored best = current;
    const uint32_t patience = CLIMB_STEPS + CLIMB_STEPS_PER_CLASS * words->alphabet_size;
    for (uint32_t idle = 0; spend(search) && idle < patience; idle++) {
        step(search, &mover, heat, &current);
        if (net_bits(&current) < net_bits(&best)) {
            idle = net_bits(&current) < net_bits(&best) - 1 ? 0 : idle;
            best = current;
        }
    }
    return best;
}

static Scored climb_afresh(PatternSearch *search, const Formula *beside) {
    const Sample *words = &search->problem->excerpt.words;
    const Pattern sprout = sprout_pattern(&(Mover){words, &search->random});
    ClassSet ignored =
        formula_ignores(beside) ? beside->ignored : all_classes(words->alphabet_size);
    for (uint32_t i = 0; i < sprout.length && !formula_ignores(beside); i++) {
        ignored &= ~sprout.items[i];
    }
    const Formula start = formula_of(&sprout, ignored);
    return climb(search, &start);
}

// The formula, joined to one for the words of one label that it gets wrong.
static Formula cover_errors(PatternSearch *search, const Scored *scored) {
    Scorer *scorer = &search->scorer;
    const bool label = random_below(&search->random, error_count(scored)) >=
                       scored->estimate.errors[LABEL_NEGATIVE];
    const WordMask all = scorer->in_play;
    for (uint32_t block = 0; block < scorer->slices.block_count; block++) {
        const Lanes accepted = scored->estimate.accepted.blocks[block];
        const Lanes positive = scorer->slices.positive.blocks[block];
        scorer->in_play.blocks[block] &= label ? ~(accepted & positive) : accepted | positive;
    }
    Formula formula = scored->formula;
    const bool was_by_labels = scorer->by_labels;
    scorer->by_labels |= random_chance(&search->random, LABELS_ONLY_CHANCE);
    const Formula other = climb_afresh(search, &formula).formula;
    scorer->by_labels = was_by_labels;
    scorer->in_play = all;
    if (formula.pattern_count + other.pattern_count <= MAX_PATTERNS) {
        if (formula_ignores(&other)) {
            formula.ignored = other.ignored & (formula_ignores(&formula) ? formula.ignored : ~0ULL);
        }
        formula_join(&formula, token_count(&formula) - 1, label ? OR : AND, &other);
    }
    return formula;
}

static Scored start_turn(PatternSearch *search, const Scored *best) {
    Scored start = *best;
    Random *random = &search->random;
    if (start.formula.pattern_count == 0 || random_chance(random, RESTART_CHANCE)) {
        return climb_afresh(search, &(Formula){0});
    }
    if (start.formula.pattern_count == 1 || !random_chance(random, DROP_CHANCE)) {
        return climb(search, &start.formula);
    }
    do {
        formula_drop(&start.formula, random_below(random, start.formula.pattern_count));
    } while (start.formula.pattern_count > 1 && random_chance(random, DROP_AGAIN_CHANCE));
    estimate(search, &start);
    count_exactly(search, &start);
    return error_count(&start) > 0 && random_chance(random, COVER_FIRST_CHANCE)
               ? start
               : climb(search, &start.formula);
}

static void propose(PatternSearch *search, const Scored *best, Proposal *proposal) {
    const OccamProblem *problem = search->problem;
    Product product;
    if (product_of(&best->formula, problem->excerpt.words.alphabet_size, &product) &&
        (double)product.table.state_count * problem->words.alphabet_size < MOST_PRODUCT_EDGES) {
        const Automaton model = product_to_automaton(&product, &problem->excerpt);
        Proposal rival = price(&problem->objective, model, best->model_bits, search->effort);
        // Words that are only likelier than others to have the rare label make the sample shorter,
        // but giving them that label would do worse than the majority.
        const LabelCode *code = &problem->objective.code;
        if (rival.errors < code->positives && rival.errors < code->negatives) {
            keep_shorter_proposal(&problem->objective, proposal, rival);
        } else {
            automaton_free(&rival.model);
        }
    }
    table_free(&product.table);
}

static bool advance(void *state, [[maybe_unused]] double wanted, Proposal *proposal) {
    PatternSearch *search = state;
    // On uneven words the balanced account rewards patterns for what both labels have in common.
    const Objective *objective = &search->problem->objective;
    search->scorer.by_labels = proposal_account(objective, proposal) != BALANCED &&
                               !is_even(&objective->background) &&
                               random_chance(&search->random, LABELS_TURN_CHANCE);
    Scored *best = &search->best[search->scorer.by_labels];
    Scored current = start_turn(search, best);
    for (bool gains = true; gains && error_count(&current) > 0 && spend(search);) {
        const Formula joined = cover_errors(search, &current);
        const Scored next = climb(search, &joined);
        gains = net_bits(&next) < net_bits(&current) - PROGRESS_BITS;
        current = net_bits(&next) < net_bits(&current) ? next : current;
    }
    if (net_bits(&current) < net_bits(best)) {
        *best = current;
        propose(search, best, proposal);
    }
    return true;
}

static void *open_search(OccamProblem *problem, Effort *effort, uint64_t seed) {
    if (!has_searchable_excerpt(problem)) {
        return NULL;
    }
    const size_t alignment = alignof(PatternSearch);
    PatternSearch *search = allocate_aligned(sizeof *search / alignment, alignment);
    *search = (PatternSearch){.best = {{.model_bits = FLT_MAX}, {.model_bits = FLT_MAX}},
                              .problem = problem,
                              .effort = effort,
                              .prior = class_prior_new(problem->excerpt.words.alphabet_size),
                              .random = random_new(seed)};
    scorer_init(&search->scorer, &problem->excerpt);
    return search;
}

static void close_search(void *state) {
    PatternSearch *search = state;
    scorer_free(&search->scorer);
    free(search);
}

const Search pattern_search = {open_search, advance, NULL, close_search};
