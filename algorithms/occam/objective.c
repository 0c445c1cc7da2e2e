#include "algorithms/occam/objective.h"

#include <stdlib.h>

#include "algorithms/automata/language.h"
#include "algorithms/automata/memory.h"
#include "algorithms/occam/balance.h"
#include "algorithms/occam/misfit.h"

Objective objective_new(const Sample *words, const Symbol *class_of) {
    const LabelCode code = label_code_new(sample_count_label(words, LABEL_POSITIVE),
                                          sample_count_label(words, LABEL_NEGATIVE));
    const Background background = background_of(words, class_of);
    return (Objective){.words = words,
                       .code = code,
                       .background = background,
                       .word_bits = background.bits,
                       .label_bits = NOISE_BITS + DOUBT_BITS +
                                     group_bits(&code, code.positives, code.negatives)};
}

void objective_free(Objective *objective) {
    label_code_free(&objective->code);
}

static Table table_of(const Automaton *dfa) {
    Automaton whole = complete(dfa);
    Table table = {.class_count = whole.alphabet_size};
    const Edge *edge = whole.edges;
    for (State state = 0; state < whole.state_count; state++) {
        table_add_state(&table, whole.final[state]);
        table.initial = whole.initial[state] ? state : table.initial;
        for (uint32_t symbol = 0; symbol < table.class_count; symbol++) {
            table.next[(size_t)state * table.class_count + symbol] = edge++->target;
        }
    }
    automaton_free(&whole);
    return table;
}

// How much is saved on even words, the negative ones or all, by drawing them from those that have
// their answer. It is 0 for a model whose words would take too long to count.
static double saving_by_balance(const Objective *objective, const Automaton *model,
                                const Label *answers, bool positives_too, Effort *effort) {
    const Sample *words = objective->words;
    const size_t length_count = objective->background.longest + 1;
    const double work_per_state =
        ((double)length_count + WORK_PER_SUBSET) * (words->alphabet_size + 1);
    const uint32_t affordable = (uint32_t)(MOST_COUNTING_WORK / work_per_state);
    const uint32_t limit = model->state_count + MOST_ADDED_SUBSETS;
    Automaton dfa;
    if (model->state_count > affordable ||
        !determinise(model, limit < affordable ? limit : affordable, &dfa)) {
        return 0;
    }
    LengthTally *tallies = allocate_zeroed(length_count, sizeof *tallies);
    for (size_t length = 0; length < length_count; length++) {
        tallies[length].length = (uint32_t)length;
    }
    for (size_t i = 0; i < words->count; i++) {
        tallies[sample_word(words, i).length].count[words->labels[i]][answers[i]] +=
            positives_too || words->labels[i] == LABEL_NEGATIVE;
    }
    double *shares = allocate(words->alphabet_size, sizeof *shares);
    for (uint32_t symbol = 0; symbol < words->alphabet_size; symbol++) {
        shares[symbol] = 1.0 / words->alphabet_size;
    }
    Table table = table_of(&dfa);
    Chances *chances = allocate(length_count, sizeof *chances);
    table_chances(&table, shares, tallies, length_count, chances);
    const double saving = balance_saving(&objective->code, tallies, chances, length_count);
    effort_spend(effort, work_per_state * table.state_count);
    free(chances);
    table_free(&table);
    free(shares);
    free(tallies);
    automaton_free(&dfa);
    return saving;
}

Proposal price(const Objective *objective, Automaton model, double model_bits, Effort *effort) {
    const Sample *words = objective->words;
    Label *answers = allocate(words->count, sizeof *answers);
    classify(&model, words, answers);
    effort_spend(effort, WORK_PER_SYMBOL * (double)words->starts[words->count]);
    const Confusion confusion = confusion_count(words, answers);
    const double misfit =
        misfit_bits(&objective->code, confusion.true_positives, confusion.false_positives);
    const double balanced = objective->background.even_bits + objective->background.class_bits +
                            objective->label_bits -
                            saving_by_balance(objective, &model, answers, true, effort);
    free(answers);
    return (Proposal){.model = model,
                      .model_bits = model_bits,
                      .label_bits = description_bits(0, misfit),
                      .joint_bits = balanced,
                      .joint_account = BALANCED,
                      .errors = confusion.false_positives + confusion.false_negatives};
}

// What the labels of as many new words would cost by the machine. It is taken to err on the same
// share of each label as that of the positive words which it accepts only by having seen them.
static double forecast_label_bits(const Objective *objective, size_t lone_words) {
    const LabelCode *code = &objective->code;
    const size_t missed = lone_words < code->positives ? lone_words : code->positives;
    const double misfit =
        misfit_bits(code, code->positives - missed, missed * code->negatives / code->positives);
    return fmin(description_bits(0, misfit), objective->label_bits - LEAST_TRACE_SAVING);
}

// The negative words come from the background, or evenly from those that the model rejects. A code
// for the whole sample, less what it spends on the labels, is a code for the words. The other
// models may use it too, so that a machine wins by telling the labels apart, and not by knowing the
// words.
Proposal price_traces(Objective *objective, const WalkModel *found, Effort *effort) {
    const Sample *words = objective->words;
    Label *answers = allocate(words->count, sizeof *answers);
    classify(&found->model, words, answers);
    const Confusion confusion = confusion_count(words, answers);
    double bits = found->sample_bits;
    if (objective->code.negatives > 0) {
        const double unrelated = objective->background.negative_bits;
        const double rejected = objective->background.even_negative_bits -
                                saving_by_balance(objective, &found->model, answers, false, effort);
        bits += objective->label_bits + fmin(rejected, unrelated);
        objective->word_bits =
            fmin(objective->word_bits, bits - forecast_label_bits(objective, found->lone_words));
    }
    free(answers);
    return (Proposal){.model = found->model,
                      .label_bits = FLT_MAX,
                      .joint_bits = bits,
                      .joint_account = TRACES,
                      .errors = confusion.false_positives + confusion.false_negatives};
}

void keep_shorter_proposal(const Objective *objective, Proposal *held, Proposal rival) {
    const bool rival_wins = proposal_bits(objective, &rival) < proposal_bits(objective, held);
    automaton_free(rival_wins ? &held->model : &rival.model);
    if (rival_wins) {
        *held = rival;
    }
}
