// The three searches over small automata. An NFA may be small while its complement's is not, so
// NFAs are searched for both ways round, and it does not matter which label is called positive.
#include <float.h>
#include <stdlib.h>

#include "algorithms/automata/language.h"
#include "algorithms/automata/memory.h"
#include "algorithms/occam/chains/vote.h"
#include "algorithms/occam/search.h"

struct ChainSearch {
    const OccamProblem *problem;
    Effort *effort;
    bool is_swapped;
    Sample words; // the excerpt, with the labels swapped or not
    Tempering tempering;
    uint64_t work_counted;
    double proposed_bits, proposed_model_bits; // of the draw that was last proposed
    const Proposal *proposal;                  // as it stands, or NO_PROPOSAL before the first turn
};

static void *open_search(OccamProblem *problem, Effort *effort, uint64_t seed, const Family *family,
                         bool is_swapped) {
    if (!has_searchable_excerpt(problem)) {
        return NULL;
    }
    const Sample *excerpt = &problem->excerpt.words;
    ChainSearch *search = allocate(1, sizeof *search);
    *search = (ChainSearch){problem,
                            effort,
                            is_swapped,
                            sample_new(excerpt->alphabet_size),
                            .proposed_bits = DBL_MAX,
                            .proposal = &NO_PROPOSAL};
    for (size_t i = 0; i < excerpt->count; i++) {
        sample_add(&search->words, sample_word(excerpt, i), excerpt->labels[i] != is_swapped);
    }
    search->tempering = tempering_new(family, &search->words, seed);
    problem->voters[problem->voter_count++] = search;
    return search;
}

static void *open_nfas(OccamProblem *problem, Effort *effort, uint64_t seed) {
    return open_search(problem, effort, seed, &nfa_family, false);
}

static void *open_complements(OccamProblem *problem, Effort *effort, uint64_t seed) {
    return open_search(problem, effort, seed, &nfa_family, true);
}

static void *open_dfas(OccamProblem *problem, Effort *effort, uint64_t seed) {
    return open_search(problem, effort, seed, &dfa_family, false);
}

static void close_search(void *state) {
    ChainSearch *search = state;
    tempering_free(&search->tempering);
    sample_free(&search->words);
    free(search);
}

// Returns false, and leaves `model` alone, if it is a complement with too many states.
static bool model_of(const ChainSearch *search, const Candidate *candidate, Automaton *model) {
    Automaton nfa = candidate_to_automaton(candidate, &search->problem->excerpt);
    if (!search->is_swapped) {
        *model = nfa;
        return true;
    }
    const uint32_t limit = (uint32_t)MOST_MODEL_EDGES / nfa.alphabet_size + MAX_STATES;
    Automaton dfa;
    const bool fits = determinise(&nfa, limit, &dfa);
    effort_spend(search->effort,
                 (double)WORK_PER_SUBSET * nfa.alphabet_size * (fits ? dfa.state_count : limit));
    automaton_free(&nfa);
    if (fits) {
        Automaton opposite = complete(&dfa);
        for (State state = 0; state < opposite.state_count; state++) {
            opposite.final[state] = !opposite.final[state];
        }
        *model = minimise(&opposite);
        automaton_free(&opposite);
        automaton_free(&dfa);
    }
    return fits;
}

// The best draw is the model. It is charged less if the family as a whole is a shorter code.
static void propose(ChainSearch *search, Proposal *proposal) {
    const Tempering *tempering = &search->tempering;
    Automaton model;
    if (tempering->best_bits < search->proposed_bits &&
        model_of(search, &tempering->best.candidate, &model)) {
        automaton_free(&proposal->model);
        *proposal = price(&search->problem->objective, model, 0, search->effort);
        search->proposed_model_bits = tempering->best.model_bits;
    }
    search->proposed_bits = tempering->best_bits;
    const double excess = tempering->best_bits - tempering_mixture_bits(tempering);
    proposal->model_bits = search->proposed_model_bits - (excess > 0 ? excess : 0);
    search->proposal = proposal;
}

static double bits_of_search(const ChainSearch *search) {
    return search->tempering.family->terms.choice_bits +
           proposal_bits(&search->problem->objective, search->proposal);
}

static bool advance(void *state, [[maybe_unused]] double wanted, Proposal *proposal) {
    ChainSearch *search = state;
    Tempering *tempering = &search->tempering;
    Effort turn = effort_part(search->effort, WORK_PER_TURN + search->effort->spent * TURN_SHARE);
    do {
        tempering_advance(tempering);
        const uint64_t work = tempering->family->work(tempering->chains);
        effort_spend(&turn, (double)(work - search->work_counted));
        search->work_counted = work;
    } while (effort_remains(&turn));
    propose(search, proposal);
    return true;
}

static void settle_by_vote(void *state, Automaton *model) {
    ChainSearch *winner = state;
    const OccamProblem *problem = winner->problem;
    Voter voters[MAX_VOTERS];
    double work = 0;
    for (size_t i = 0; i < problem->voter_count; i++) {
        const ChainSearch *search = problem->voters[i];
        voters[i] =
            (Voter){&search->tempering, odds_of(bits_of_search(search) - bits_of_search(winner)),
                    search->is_swapped != winner->is_swapped};
        work += search->effort->spent;
    }
    const Electorate electorate = {voters, problem->voter_count, &winner->tempering,
                                   &winner->words};
    Effort polishing = effort_part(problem->request->effort, POLISHING_SHARE * work);
    const Candidate chosen = consensus(&electorate, &polishing, &winner->tempering.random);
    Automaton settled;
    if (model_of(winner, &chosen, &settled)) {
        automaton_free(model);
        *model = settled;
    }
}

const Search nfa_search = {open_nfas, advance, settle_by_vote, close_search};
const Search complement_search = {open_complements, advance, settle_by_vote, close_search};
const Search dfa_search = {open_dfas, advance, settle_by_vote, close_search};
