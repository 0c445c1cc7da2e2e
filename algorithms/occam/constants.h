// The numbers that decide occam's result. docs/occam.md says what they were tuned on. The limits on
// sizes, which follow from the width of a word or a vector, are beside the types that they bound.
#pragma once

#include <stdint.h>

// clang-format off

// The objective, in bits.
static constexpr int NOISE_BITS = 2;   // that some label is wrong; low, so a chain can go between fits
static constexpr int DOUBT_BITS = 6;   // more when models are compared, since most samples are clean
static constexpr int CONTEXT_BITS = 2; // to say which background code is used, if it is not the even one
static constexpr int LEAST_TRACE_SAVING = 12; // for traces with too few negative words to show their worth

// The terms on which a search competes. Work is in units of about a processor cycle.
typedef struct {
    double choice_bits;         // to say that the model is of its kind; they keep out chance fits
    double work;                // the most that it may spend at an effort of 1
    double full_at_bits, power; // cheaper labels get that part of the work, to this power
    bool is_gradual;            // a model that is partly right shows that it is on its way
    double loose_bits; // if it leads with a fit this large, a tighter one is worth all its work
} Terms;

// Enough work to price it.
static constexpr Terms MAJORITY_TERMS = {0, 1e9, 1, 0};
// Few labels single out only small automata, and where both kinds fit, NFAs predict better.
static constexpr Terms NFA_TERMS = {2, 4e9, 100, 1.3, true};
static constexpr Terms DFA_TERMS = {5, 3e9, 100, 1.3, true};
// Few words say little about their balance.
static constexpr Terms PATTERN_TERMS = {4, 1.5e10, 1000, 1.6, true, 150};
// These two get the work that they have alone, but on few labels the small DFAs do beam's job.
static constexpr Terms WALK_TERMS = {4, 6.2e9, 1, 0};
static constexpr Terms BEAM_TERMS = {4, 5e10, 700, 5};
static constexpr double WORK_PER_EFFORT = 8.5e10; // their sum, and a little for the vote

// Sharing the work. Patience is the share of a budget that is spent with no progress.
static constexpr double TRUST_IN_LEAD = 0.3;         // early costs are rough, so a lead counts for this
static constexpr double LEAST_SHARE_OF_WORK = 0.04;  // so that a search that is behind can catch up
static constexpr double NO_ROOM = 0.25;              // of the labels' cost left: no large model can win...
static constexpr double AMPLE_ROOM = 0.75;           // ...and with this, the leader has missed the target
static constexpr double LEAST_HOPE = 0.01;           // of its budget, for a large model that seems to have no room
static constexpr int PROGRESS_BITS = 8;              // the least gain that counts as progress
static constexpr double WAIT_AFTER_PROGRESS = 1.5;   // times the work that the last progress took
static constexpr double CONTENDING_SHARE = 0.25;     // of the leader's saving; less earns a shorter wait
static constexpr int PATIENCE_AFTER_FIT = 2;         // if the leader is finished, but saves nothing...
static constexpr int PATIENCE_HALVING_BITS = 25;     // ...and half as much for each saving of this size...
static constexpr double LEAST_PATIENCE = 0.002;      // ...down to this...
static constexpr double RIVAL_PATIENCE = 0.01;       // ...and this more for a search that is level with it
static constexpr double SURE_MODEL_SHARE = 0.03;     // of the labels' bits: so small a model of EDSM's needs no mending
static constexpr double LEAST_PROSPECTS = 0.005;     // of beam's budget, which finds the easy targets of any kind
static constexpr double WORK_PER_TURN = 2e6;         // of a search over small automata
static constexpr double TURN_SHARE = 0.03;           // of its work so far, on top of that
static constexpr double WALK_TRIAL_PER_SYMBOL = 1e4; // enough work to show whether the words are traces...
static constexpr double WALK_TRIAL_SHARE = 0.06;     // ...up to this part of walk's budget...
static constexpr double QUICK_TRIAL_SHARE = 0.02;    // ...or this, on even words and for the background
static constexpr double WALK_TRIAL_SLACK = 0.1;      // on uneven words it may lose by this part, and still go on
static constexpr double BACKGROUND_PER_SYMBOL = 5e4; // a trial on all the words gets more, having no second turn
static constexpr int WALK_LENGTH_BITS = 2;           // for each word: lengths that cost a walk so much more are no walk's
static constexpr int WALK_GROWTH = 3;                // so that its earlier runs cost a third of its last at most

// Pricing a model.
static constexpr int WORK_PER_SYMBOL = 8;         // to classify a sample
static constexpr int WORK_PER_SUBSET = 150;       // to find one edge by the subset construction
static constexpr int MOST_ADDED_SUBSETS = 200;    // an NFA that grows by more is priced by its labels alone...
static constexpr double MOST_COUNTING_WORK = 3e7; // ...as is a model whose words take longer than this to count
static constexpr int MOST_MODEL_EDGES = 100000;   // of the DFA for the complement of an NFA
static constexpr double MOST_PRODUCT_EDGES = 3e6; // of the DFA for a formula

// The prior on NFAs.
static constexpr double LINKS_PER_STATE = 1.8;     // about what the papers' random targets have
static constexpr double ENDPOINT_BITS = 0.5;       // to make a state initial or final
static constexpr double STATE_BITS = 1.5;          // for each state beyond the fewest
static constexpr int FEWEST_NFA_STATES = 12;       // idle ones included: new structure grows from those
static constexpr double FULL_SET_WEIGHT = 0.5;     // of a link on every class, against a link on one
static constexpr double BOTH_OF_TWO_WEIGHT = 0.06; // with two classes, two links serve as well

// The moves of an NFA chain. The rest of the steps flip initial or final states.
static constexpr double LINK_MOVING_SHARE = 0.45;        // of the steps: move a link by the forecast
static constexpr double LINK_CHANGING_SHARE = 0.92;      // those, and the steps that alter a link blindly
static constexpr int NEW_LINK_TICKETS = 3;               // in the draw of the link to move; each old link has one
static constexpr double END_ALTERING_SHARE = 0.4;        // of alterations: move an end, and leave the classes
static constexpr double END_ALTERING_SHARE_OF_TWO = 0.8; // with two classes, there is little else
static constexpr double CLASS_REDRAWING_SHARE = 0.3;     // of the others: draw new classes, not flip one
static constexpr int SPARE_STATES = 4;                   // idle ones added to the automaton that a chain starts from
static constexpr int MOTIF_SPARE_STATES = 5;             // that the longest first guess leaves room for
static constexpr double PRUNING_CHANCE = 0.25;           // that a draw loses its needless links, which is slow

// The moves of a DFA chain, in percent of the steps. The rest redirect one edge.
static constexpr int RESIZING_MOVES = 4;
static constexpr int INITIAL_STATE_MOVES = 3;
static constexpr int FEWEST_DFA_STATES = 4;    // unreachable ones included
static constexpr int CLASSES_PAID_AT_ONCE = 4; // of a new state's edges, or it is never tried

// Tempering. A coldness of 1 draws from the posterior, and much hotter chains ignore the labels.
typedef struct {
    uint32_t chain_count, steps_per_round;
    double coldest, hottest;
} Ladder;

static constexpr Ladder NFA_LADDER = {.chain_count = 2, .steps_per_round = 32, .coldest = 1.05, .hottest = 0.8};
static constexpr Ladder DFA_LADDER = {.chain_count = 3, .steps_per_round = 256, .coldest = 1.1, .hottest = 0.7};
static constexpr int LADDER_WORDS = 100;            // more make costs steeper, so the top chain gets hotter...
static constexpr int LADDER_ROOT = 5;               // ...by this root of their number
static constexpr int MOST_WORK_PER_CHAIN = 1000000; // so that chains on long words still trade
static constexpr int WORK_PER_STEP = 100;           // for drawing a move, beside running the words

// The estimate of the labels' cost under a whole family.
static constexpr double ANNEALING_SHARE = 0.2;     // of the ladder's work
static constexpr int FIRST_ANNEALING_STEPS = 1000; // few, so that the first estimate comes soon
static constexpr double ANNEALING_GROWTH = 1.15;   // from run to run; larger samples need slower cooling
static constexpr double FORGETTING_SHARE = 0.15;   // of a run's steps, at a coldness of 0

// The code for patterns, in bits.
static constexpr int PATTERN_BITS = 3;    // its operator, whether it is negated, and that it is there
static constexpr double ITEM_BITS = 0.5;  // that another item follows
static constexpr int ANCHOR_BITS = 3;     // an end at which not everything may come
static constexpr int GAP_CHANGE_BITS = 3; // a gap unlike the one before it
static constexpr int COUNT_BITS = 2;      // that one match is not enough, beside the number
static constexpr int MODULUS_BITS = 5;    // that the count wraps round, beside where

// The search over patterns.
static constexpr int CLIMB_STEPS = 250;           // a climb ends after so many steps with no gain...
static constexpr int CLIMB_STEPS_PER_CLASS = 15;  // ...and these, since more symbols give more moves to try
static constexpr int MODEL_HEAT = 3;              // a climb divides the model's bits by it, so patterns sprout
static constexpr int WORDS_PER_HEAT = 25;         // and the sample's by up to its words over this
static constexpr double RESTART_CHANCE = 0.4;     // that a turn starts afresh, and not from the best formula
static constexpr double DROP_CHANCE = 0.7;        // that one which does start from it first drops a pattern
static constexpr double DROP_AGAIN_CHANCE = 0.5;  // since two wrong patterns may hold each other in place
static constexpr double COVER_FIRST_CHANCE = 0.5; // that the errors this makes are covered at once
static constexpr double LABELS_TURN_CHANCE = 0.7; // that a turn goes by labels, while they give the best price
static constexpr double LABELS_ONLY_CHANCE = 0.5; // that a cover is sought by labels, for variety
static constexpr int LABEL_HEAT_BITS = 2;         // such a climb counts them by up to 2 to this power less
static constexpr double XOR_CHANCE = 0.15;        // that a new pattern is joined by XOR
static constexpr double SET_CHANCE = 0.3;         // that a climb may make sets, which can blur two patterns
static constexpr double COUNTING_SHARE = 0.4;     // of the work, for gains that only an exact count shows
static constexpr double OWN_SYMBOL_CHANCE = 0.5;  // that a new item repeats one, as in many patterns
static constexpr int LONGEST_SPROUT = 4;          // of the stretches of a word from which patterns start

// The excerpt. A block of words costs as much as its longest, so very long words are left out.
static constexpr int ALWAYS_SHORT_ENOUGH = 64;
static constexpr int LONGEST_IN_MEDIANS = 4;
static constexpr int RARE_LABEL_PARTS = 8; // the rarer label may fill one of this many parts of the room

// The vote.
static constexpr int PROBES_PER_REAL_WORD = 6;      // the rest are made up, since draws agree on real ones
static constexpr double SPLICING_CHANCE = 0.5;      // at each symbol, that a probe goes on from another word
static constexpr double LINK_LOSS = 0.15;           // the probes that a link must put right to earn its place
static constexpr double CLOSE_ENOUGH_SHARE = 0.005; // of the probes: so near a draw is not polished
static constexpr double POLISHING_SHARE = 0.1;      // of the searches' work
static constexpr double POLISHING_COLDNESS = 1.2;   // above 1: it seeks the closest, not a fair draw
static constexpr int STEPS_BETWEEN_LOOKS = 8;       // of polishing; a look at the vote costs several
