// Those that were tuned were tuned on generated problems with seed 1000: Abbadingo-style ones of 32
// to 128 states, random DFAs with a tenth of the labels flipped, and labelled traces. Weights are
// in bits.
#include "algorithms/search/tuning.h"

const Tuning tuning = {
    // Weighing a hypothesis.
    .labels_per_bit = 2.6, // about the fewest with which a bit of a DFA can still be found
    .size_doubt = 4,       // the prior of a size falls so much for each doubling away from that
    .size_reach = 16,      // the largest size is so many times that,
    .least_reach = 64,     // and so many states more, for a small sample
    .most_synchrony = 0.9, // no suffix, however long, is trusted to settle a label by itself
    .leaning_bits = 0.3,   // between two leanings, so that they span odds of 1:5 to 4:1

    // Choosing blues. A blue's urgency is the logarithm of its words, plus
    .branch_sum = 0.25, // this share of its lookahead,
    .branch_luck = 0.5, // and up to this much by chance; more makes the average run worse
    .branch_span = 0.5, // children decide only the blues this near the most urgent

    // One run.
    .window = 24,         // a hypothesis this far behind the best is never kept
    .floor_margin = 10,   // the lightest one kept hardly ever falls more in one step
    .sunk_bits = 10,      // give up this far under all that was left out; no good run fell so far
    .narrowing_from = 40, // a weight that chance does not reach
    .narrowing_bits = 8,  // above it, the width halves for every so many
    .least_width = 16,    // but stays wide enough to outlast a weak choice
    .runaway_bits = 150,  // from here, greedy steps and mending do as well as a beam

    // The rounds. A noise level also finds targets with half or twice its noise. Clean labels get
    // most of the width, because a run that assumes them sinks fast when they are not.
    .noise = {{0, 1}, {0.1, 1.0 / 5}, {0.03, 1.0 / 20}, {0.22, 1.0 / 20}},
    .first_width = 4,
    .least_run_width = 3,     // a noise level waits until its share is this wide
    .widening = 1.3,          // so the last five rounds are all within a factor of three
    .most_width = 4e6,        // a few gigabytes
    .full_effort_bits = 4000, // fewer bits of labels get effort in proportion,
    .small_sample_bits = 600, // and below this in proportion to the square
    .ending_share = 0.07,     // of the effort, kept for mending what the last run finds

    // Judging a sample, for occam.
    .ample_refutation = 0.2, // of the first merges; the sparsest samples that we solve refute more
    .suffix_bits = 10,       // nearly every random DFA saves more, and random labels save less
    .halving_bits = 4,       // each such shortfall halves the prospects

    // Judging a model.
    .noise_bits = 12,        // to say that labels can be wrong; about the cost of a rare state
    .chance_bits = 30,       // that, and odds of 250,000 to 1 against a fit by chance
    .convincing_share = 0.5, // of its own bits, which a model must save; a half-right one does not
    .same_bits = 10,         // two models this close are taken as one find
    .clustered_bits = 8,     // evidence that errors gather on one edge, which noise would not do
    .promising_bits = 20,    // a sunken run is completed if it beat those before it by this

    // Completing a hypothesis.
    .sure_bits = 0.05,   // a choice with 97% of the weight is taken along with others like it,
    .sure_loss = 10,     // unless together they lose this much
    .collapse_bits = 15, // under its peak, further states would only hide a wrong edge
    .attempt_work = 4e9, // a second or two, so that the observer is not kept waiting

    // Mending. Each attempt draws its own rates, since small and large repairs are both needed.
    .least_ruin = 0.01,     // the chance that any edge is forgotten is between this
    .most_ruin = 0.25,      // and this
    .least_rare = 0.03,     // an edge is rare below a share of the mean use between this
    .most_rare = 0.6,       // and this
    .least_suspicion = 0.2, // the least chance that a rare or blamed edge is forgotten
    .blame_share = 0.15,    // of an edge's words, which must be wrong because of it
    .ruin_tries = 4,        // to leave at least half of the states
    .growth = 1.25,        // an attempt is given up at so many times the states that it began with,
    .growth_states = 4,    // and so many more
    .luck = 0.5,           // attempts must differ, but mostly take the likeliest choice
    .least_noise = 0.01,   // lets a right merge through that a wrong edge elsewhere contradicts
    .most_noise = 0.3,     // beyond it the labels say nothing about a merge
    .few_errors = 0.01,    // with a smaller share of errors the labels may be clean,
    .exact_share = 0.5,    // and this share of the attempts assume so
    .patience = 500,       // attempts in a row without a gain, on a sparse sample
    .least_patience = 4,   // on a dense one, where EDSM is nearly always right
    .trial_patience = 30,  // to see whether a run's result is worth more
    .noisy_patience = 125, // more with errors, which hide a wrong edge
    .sparse_share = 0.3,   // a sample is sparse if the model takes this share of its labels' bits
    .proposal_power = 16,  // below that, patience with EDSM's model falls as this power

    // Settling doubts.
    .least_polling = 50,      // with less patience than this, too little is in doubt
    .wander_bits = 12,        // visits may start from about one state more than the best
    .attempts_per_visit = 10, // most attempts change little
    .votes_per_visit = 4,     // 200 votes on a sparse sample
    .sweeps_per_vote = 3,     // neighbouring sweeps vote much alike
    .spare_states = 2,        // about as many of a target's states leave no trace in the sample
    .most_users = 40,         // an edge that more words follow is not in doubt
    .hopeless_bits = 12,      // a target this far behind the best is never drawn
    .probes_per_word = 8,     // so an edge that one word uses has a few probes
    .splice_chance = 0.33,    // at each symbol; keeps short patterns, yet makes most probes new
    .voters_followed = 4,     // one descent cannot make two changes that only help together
    .state_price = 0.2,       // the errors, on as many new words, that one more state must save

    // The exact search.
    .first_turn = 1e7,         // a few milliseconds, which proves most small samples
    .turn_growth = 4,          // so the beam's earlier turns cost a third of its last
    .beam_share = 0.5,         // of each turn, for a smaller upper bound
    .lower_bound_share = 0.15, // of the effort, kept to raise the lower bound if no proof comes
};
