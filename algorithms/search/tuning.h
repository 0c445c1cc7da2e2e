// Every number that decides what the search finds. The values, and the reason for each, are in
// tuning.c.
#pragma once

enum {
    MOST_BLUES = 256,                // the others hold few words, and would widen every row
    MOST_SEARCHED_SYMBOLS = 3000000, // past this, the search reads only the shortest words
    MOST_CELLS = 1 << 28,            // in one thread's grid
    MOST_BEAM_ENTRIES = 1 << 28,     // in the tables of one step's hypotheses
    MOST_BRANCHES = 12,              // blues that one hypothesis's children decide
    MOST_TRIES = 3,                  // of one blue's choices, weighed in a greedy step
    FARTHEST_LABEL = 7,              // along one word; a wrong merge seldom agrees on so many
    FIRST_REDS = 15,                 // among which the first merges of a learnable DFA come
    NOISE_LEVELS = 4,
};

typedef struct {
    double rate;        // of flipped labels
    double width_share; // of a round's width
} NoiseLevel;

typedef struct {
    // Weighing a hypothesis, and choosing blues.
    double labels_per_bit, size_doubt, size_reach, least_reach, most_synchrony, leaning_bits;
    double branch_sum, branch_luck, branch_span;
    // One run.
    double window, floor_margin, sunk_bits, narrowing_from, narrowing_bits, least_width;
    double runaway_bits;
    // The rounds.
    NoiseLevel noise[NOISE_LEVELS];
    double first_width, least_run_width, widening, most_width;
    double full_effort_bits, small_sample_bits, ending_share;
    // Judging a sample.
    double ample_refutation, suffix_bits, halving_bits;
    // Judging a model.
    double noise_bits, chance_bits, convincing_share, same_bits, clustered_bits, promising_bits;
    // Completing a hypothesis.
    double sure_bits, sure_loss, collapse_bits, attempt_work;
    // Mending.
    double least_ruin, most_ruin, least_rare, most_rare, least_suspicion, blame_share;
    double ruin_tries, growth, growth_states;
    double luck, least_noise, most_noise, few_errors, exact_share;
    double patience, least_patience, trial_patience, noisy_patience, sparse_share, proposal_power;
    // Settling doubts.
    double least_polling, wander_bits, attempts_per_visit, votes_per_visit, sweeps_per_vote;
    double spare_states, most_users, hopeless_bits;
    double probes_per_word, splice_chance, voters_followed, state_price;
    // The exact search.
    double first_turn, turn_growth, beam_share, lower_bound_share;
} Tuning;

extern const Tuning tuning;
