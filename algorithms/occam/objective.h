// The one objective: the bits for a model and for the whole sample, words and labels, under the
// account of how the sample arose that makes them fewest.
#pragma once

#include <float.h>
#include <math.h>

#include "algorithms/coding/code_length.h"
#include "algorithms/effort.h"
#include "algorithms/occam/background.h"
#include "algorithms/walks/walks.h"

typedef enum {
    LABELLED, // the words have nothing to do with the model, which only labels them
    BALANCED, // each word was drawn evenly from those of its label and its length
    TRACES,   // the positive words are walks through the model
} Account;

typedef struct {
    const Sample *words; // no two alike
    LabelCode code;
    Background background;
    double word_bits;  // the shortest code for the words alone: the background, or one by walks
    double label_bits; // of the labels with no model
} Objective;

// `class_of` maps the symbols to at most MAX_CLASSES classes.
Objective objective_new(const Sample *words, const Symbol *class_of);
void objective_free(Objective *objective);

// A model and its price. The first account's is kept without the words, since `word_bits` may fall.
typedef struct {
    Automaton model;
    double model_bits;
    double label_bits; // given the words and the model
    double joint_bits; // of the words and the labels, by `joint_account`
    Account joint_account;
    size_t errors; // on the words
} Proposal;

static constexpr Proposal NO_PROPOSAL = {.label_bits = FLT_MAX, .joint_bits = FLT_MAX};

static inline Account proposal_account(const Objective *objective, const Proposal *proposal) {
    return proposal->joint_bits < objective->word_bits + proposal->label_bits
               ? proposal->joint_account
               : LABELLED;
}

static inline double proposal_bits(const Objective *objective, const Proposal *proposal) {
    return proposal->model_bits +
           fmin(proposal->joint_bits, objective->word_bits + proposal->label_bits);
}

// By the first two accounts. The proposal owns the model.
Proposal price(const Objective *objective, Automaton model, double model_bits, Effort *effort);

// By the third, which may also lower `word_bits`. The proposal owns the model.
Proposal price_traces(Objective *objective, const WalkModel *found, Effort *effort);

// Frees the model of the longer one, or on a tie the rival's.
void keep_shorter_proposal(const Objective *objective, Proposal *held, Proposal rival);
