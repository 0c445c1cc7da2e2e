// occam's formulas and its counts of words, against slow ways to the same answers.
#include <math.h>

#include "algorithms/automata/language.h"
#include "algorithms/occam/objective.h"
#include "algorithms/occam/patterns/moves.h"
#include "algorithms/occam/patterns/product.h"
#include "algorithms/occam/patterns/scoring.h"
#include "tests/reference/classify.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

enum { LONGEST_WORD = 12 };

// `ends[n]` says whether the pattern so far matches exactly the first n symbols.
static bool pattern_holds(const Pattern *pattern, ClassSet ignored, Word word) {
    bool ends[LONGEST_WORD + 1] = {true};
    uint32_t match_count = 0;
    for (uint32_t item = 0; item <= pattern->length; item++) {
        const ClassSet gap = gap_classes(pattern, item, ignored, UINT64_MAX);
        for (size_t n = 1; n <= word.length; n++) {
            ends[n] |= ends[n - 1] && ((gap >> word.symbols[n - 1]) & 1);
        }
        if (item < pattern->length) {
            match_count = 0;
            for (size_t n = word.length; n > 0; n--) {
                ends[n] = ends[n - 1] && ((pattern->items[item] >> word.symbols[n - 1]) & 1);
                match_count += ends[n];
            }
            ends[0] = false;
        }
    }
    if (!is_counting(pattern)) {
        return ends[word.length];
    }
    return pattern->modulus > 0 ? match_count % pattern->modulus == pattern->count
                                : match_count >= pattern->count;
}

static bool formula_holds(const Formula *formula, Word word) {
    bool stack[MAX_PATTERNS] = {0};
    size_t depth = 0;
    const Pattern *pattern = formula->patterns;
    for (uint32_t i = 0; i < token_count(formula); i++) {
        if (formula->tokens[i] == PATTERN) {
            stack[depth++] = pattern_holds(pattern, formula->ignored, word) != pattern->is_negated;
            pattern++;
        } else {
            assert_true(depth >= 2);
            depth--;
            stack[depth - 1] = token_holds(formula->tokens[i], stack[depth - 1], stack[depth]);
        }
    }
    assert_int_equal(depth, 1);
    return stack[0];
}

static Formula any_formula(const Sample *words, Random *random) {
    const Mover mover = {words, random, .makes_sets = true};
    const Pattern sprout = sprout_pattern(&mover);
    Formula formula = formula_of(&sprout, 1);
    for (uint32_t left = random_below(random, 30); left > 0; left--) {
        Formula moved = formula;
        formula = move_formula(&mover, &moved) ? moved : formula;
    }
    return formula;
}

static void a_formula_means_the_same_as_slices_and_as_a_dfa(void **state) {
    Random random = random_new(1);
    Automaton labeller = any_dfa(&random, 3, 3);
    Sample sample = random_sample(&random, &labeller, 300, LONGEST_WORD);
    Excerpt excerpt = excerpt_new(&sample, &random);
    Scorer scorer;
    scorer_init(&scorer, &excerpt);
    int compared = 0;
    for (int trial = 0; trial < 300; trial++) {
        const Formula formula = any_formula(&excerpt.words, &random);
        Product product;
        if (product_of(&formula, 3, &product)) {
            Automaton dfa = product_to_automaton(&product, &excerpt);
            const RoughScore estimate = estimate_saving(&scorer, &formula);
            uint32_t errors = 0;
            for (size_t i = 0; i < excerpt.words.count; i++) {
                const Word word = sample_word(&excerpt.words, i);
                const bool expected = formula_holds(&formula, word);
                assert_int_equal(mask_has(&estimate.accepted, i), expected);
                assert_int_equal(reference_classify(&dfa, word), expected);
                errors += expected != excerpt.words.labels[i];
            }
            assert_int_equal(estimate.errors[0] + estimate.errors[1], errors);
            automaton_free(&dfa);
            compared++;
        }
        table_free(&product.table);
    }
    assert_in_range(compared, 250, 300);
    scorer_free(&scorer);
    excerpt_free(&excerpt);
    sample_free(&sample);
    automaton_free(&labeller);
}

// With no error, each word saves the logarithm of its label's share of the words of its length.
static void the_balanced_account_saves_what_listing_the_words_says(void **state) {
    enum { LONGEST = 7 };
    Random random = random_new(2);
    int balanced = 0;
    for (int trial = 0; trial < 40; trial++) {
        Automaton target = any_nfa(&random, 5, 2);
        Sample all = complete_sample(&target, LONGEST);
        double counts[LONGEST + 1][2] = {0};
        for (size_t i = 0; i < all.count; i++) {
            counts[sample_word(&all, i).length][all.labels[i]]++;
        }
        Sample words = sample_new(2);
        double saved[2] = {0};
        for (size_t i = 0; i < all.count; i++) {
            const Word word = sample_word(&all, i);
            const double share = ldexp(counts[word.length][all.labels[i]], -(int)word.length);
            if (random_chance(&random, 0.1 / share)) {
                sample_add(&words, word, all.labels[i]);
                saved[all.labels[i]] -= log2(share);
            }
        }
        Objective objective = objective_new(&words, (Symbol[]){0, 1});
        Proposal proposal = price(&objective, target, 0, &(Effort){.allowed = 1e9});
        assert_int_equal(proposal.errors, 0);
        if (proposal_account(&objective, &proposal) == BALANCED) {
            const LabelCode *code = &objective.code;
            const double saving = fmax(0, saved[0] - group_bits(code, 0, code->negatives)) +
                                  fmax(0, saved[1] - group_bits(code, code->positives, 0));
            const double plain = objective.background.even_bits + objective.label_bits;
            assert_true(fabs(plain - saving - proposal.joint_bits) < 0.01);
            balanced++;
        }
        objective_free(&objective);
        automaton_free(&proposal.model);
        sample_free(&words);
        sample_free(&all);
    }
    assert_in_range(balanced, 5, 40);
}

// Some of very many symbols are frequent by chance, and naming them costs more than it saves.
static void random_words_over_a_large_alphabet_count_as_even(void **state) {
    Random random = random_new(3);
    Automaton labeller = any_dfa(&random, 2, 5000);
    Sample sample = random_sample(&random, &labeller, 200, 12);
    Excerpt excerpt = excerpt_new(&sample, &random);
    const Background background = background_of(&sample, excerpt.class_of);
    assert_true(is_even(&background));
    excerpt_free(&excerpt);
    sample_free(&sample);
    automaton_free(&labeller);
}

// The machine has saved 1,000 bits on the words, and errs on none of them.
static bool traces_beat_a_rule(size_t lone_words) {
    Random random = random_new(4);
    Automaton target = any_dfa(&random, 6, 2);
    Sample words = complete_sample(&target, 8);
    Objective objective = objective_new(&words, (Symbol[]){0, 1});
    Effort effort = {.allowed = 1e9};
    const WalkModel found = {.model = minimise(&target),
                             .sample_bits = objective.background.positive_bits - 1000,
                             .lone_words = lone_words};
    Proposal rule = price(&objective, target, objective.label_bits / 4, &effort);
    Proposal traces = price_traces(&objective, &found, &effort);
    const bool wins = proposal_bits(&objective, &traces) < proposal_bits(&objective, &rule);
    automaton_free(&traces.model);
    automaton_free(&rule.model);
    objective_free(&objective);
    sample_free(&words);
    return wins;
}

static void traces_win_only_if_they_would_label_new_words_well(void **state) {
    assert_true(traces_beat_a_rule(1));
    assert_false(traces_beat_a_rule(50));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_formula_means_the_same_as_slices_and_as_a_dfa),
        cmocka_unit_test(the_balanced_account_saves_what_listing_the_words_says),
        cmocka_unit_test(random_words_over_a_large_alphabet_count_as_even),
        cmocka_unit_test(traces_win_only_if_they_would_label_new_words_well),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
