#include <stdlib.h>

#include "algorithms/automata/memory.h"
#include "algorithms/occam/chains/motif.h"
#include "algorithms/occam/chains/nfa_chain.h"

typedef struct {
    NfaSpace space;
    NfaChain of[MAX_CHAINS];
} Chains;

static Draw draw_of(const NfaSpace *space, const Candidate *candidate, WordTally accepted) {
    Draw draw = {*candidate, accepted};
    candidate_trim(&draw.candidate);
    draw.model_bits = candidate_bits(&draw.candidate, &space->prior);
    return draw;
}

static Draw draw_chain(const void *state, uint32_t chain) {
    const Chains *chains = state;
    return draw_of(&chains->space, &chains->of[chain].candidate, chains->of[chain].accepted);
}

// The first chain starts from the best motif, if that is shorter than the empty automaton.
static void *open_chains(const Sample *words, [[maybe_unused]] Random *random) {
    Chains *chains = allocate_aligned(sizeof *chains / alignof(Chains), alignof(Chains));
    NfaSpace *space = &chains->space;
    nfa_space_init(space, words);
    const Candidate motif = best_motif(words, &space->code, &space->prior);
    for (uint32_t chain = 0; chain < MAX_CHAINS; chain++) {
        nfa_chain_start(&chains->of[chain], space, chain == 0 ? &motif : &(Candidate){0});
    }
    const Draw guess = draw_chain(chains, 0);
    const Draw empty = draw_chain(chains, 1);
    if (draw_bits(&space->code, &guess) >= draw_bits(&space->code, &empty)) {
        chains->of[0] = chains->of[1];
    }
    return chains;
}

static void close_chains(void *state) {
    Chains *chains = state;
    nfa_space_free(&chains->space);
    free(chains);
}

static void step_chain(void *state, uint32_t chain, double coldness, Random *random) {
    Chains *chains = state;
    nfa_chain_step(&chains->of[chain], &chains->space, coldness, random);
}

static Misfit misfit_of_chain(const void *state, uint32_t chain) {
    const Chains *chains = state;
    const double bits = tally_bits(&chains->space.code, chains->of[chain].accepted);
    return (Misfit){bits, bits == 0};
}

// Removes each link whose cost is more than it saves.
static void prune(void *state, Draw *draw) {
    NfaSpace *space = &((Chains *)state)->space;
    for (uint32_t link = draw->candidate.link_count; link-- > 0;) {
        if (link >= draw->candidate.link_count) {
            continue;
        }
        Candidate smaller = draw->candidate;
        candidate_take_link(&smaller, link);
        const Draw pruned = draw_of(space, &smaller, nfa_space_tally(space, &smaller));
        if (draw_bits(&space->code, &pruned) < draw_bits(&space->code, draw)) {
            *draw = pruned;
        }
    }
}

static uint64_t work_of_chains(const void *state) {
    return ((const Chains *)state)->space.slices.work;
}

const Family nfa_family = {NFA_TERMS,       NFA_LADDER, open_chains, close_chains,  step_chain,
                           misfit_of_chain, draw_chain, prune,       work_of_chains};
