// What `beam` finds, and what it says when it finds nothing.
#include <string.h>

#include "algorithms/automata/classify.h"
#include "algorithms/automata/parallel.h"
#include "algorithms/registry.h"
#include "algorithms/search/beam_run.h"
#include "algorithms/search/mending.h"
#include "algorithms/search/prospects.h"
#include "generators/problem.h"
#include "tests/support/learning.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

enum { TEST_WORDS = 1000 };

static Problem problem_of(uint32_t states, uint32_t alphabet_size, uint32_t words, double noise,
                          uint32_t instance) {
    const Recipe recipe = {
        .draw = draw_dfa,
        .target = {.alphabet_size = alphabet_size, .states = states, .final_probability = 0.5},
        .words = {0, alphabet_size == 2 ? 13 : 7, UNIFORM_WORD},
        .train_count = words,
        .test_count = TEST_WORDS,
        .noise = noise,
        .filters = {0.3, 0.7, states / 2, UINT32_MAX}};
    Problem problem;
    assert_true(problem_generate(&recipe, 5, instance, &problem));
    return problem;
}

static size_t errors_of(const Automaton *model, const Sample *sample) {
    const Confusion confusion = score(model, sample);
    return confusion.false_positives + confusion.false_negatives;
}

static Result run_beam_learner(const Sample *sample, Effort *effort, uint32_t threads) {
    const Result result = learner_run(
        learner_find("beam"), (Request){.sample = sample, .threads = threads, .effort = effort});
    assert_int_equal(result.status, LEARNED);
    return result;
}

static bool found(const Result *result) {
    return result_figure(result, "found")->value == 1;
}

// Returns how many of the problems EDSM fails on.
static uint32_t assert_learns(uint32_t states, uint32_t alphabet_size, uint32_t words,
                              double noise) {
    uint32_t failures = 0;
    for (uint32_t instance = 0; instance < 2; instance++) {
        Problem problem = problem_of(states, alphabet_size, words, noise, instance);
        Effort effort = {.allowed = 1e11};
        Result result = run_beam_learner(&problem.train, &effort, 1);
        assert_true(found(&result) && effort.spent < effort.allowed / 20);
        assert_in_range(errors_of(&result.model, &problem.test), 0, TEST_WORDS / 20);
        assert_in_range(result.model.state_count, 1, states);
        assert_true(noise > 0 || errors_of(&result.model, &problem.train) == 0);
        Automaton merged = learn_with("edsm", &problem.train, NULL, 0);
        failures += errors_of(&merged, &problem.test) > TEST_WORDS / 5;
        automaton_free(&merged);
        automaton_free(&result.model);
        problem_free(&problem);
    }
    return failures;
}

static void it_solves_sparse_samples_that_edsm_cannot(void **state) {
    assert_true(assert_learns(36, 2, 700, 0) >= 1);
    assert_true(assert_learns(10, 4, 600, 0) >= 1);
}

static void it_is_not_told_the_noise(void **state) {
    assert_true(assert_learns(16, 2, 1500, 0.1) >= 1);
}

static void a_wide_search_gives_one_model_on_any_number_of_threads(void **state) {
    for (uint32_t instance = 0; instance < 2; instance++) {
        Problem problem = problem_of(36, 2, instance == 0 ? 600 : 300, 0, instance);
        Effort efforts[] = {{.allowed = 2e9}, {.allowed = 2e9}};
        Result one = run_beam_learner(&problem.train, &efforts[0], 1);
        Result three = run_beam_learner(&problem.train, &efforts[1], 3);
        assert_identical(&one.model, &three.model);
        assert_true(efforts[0].spent == efforts[1].spent);
        assert_true(instance == 0 || result_figure(&one, "width")->value > 128);
        automaton_free(&one.model);
        automaton_free(&three.model);
        problem_free(&problem);
    }
}

static void coin_flips_get_the_majority_label(void **state) {
    for (uint32_t instance = 0; instance < 5; instance++) {
        Problem problem = problem_of(4, 2, 150, 0.5, instance);
        Effort effort = {.allowed = 1e10};
        Result result = run_beam_learner(&problem.train, &effort, 1);
        assert_false(found(&result));
        assert_non_null(strstr(result.message, "found no DFA"));
        assert_true(result_figure(&result, "savedBits")->value == 0);
        assert_true(result.model.state_count == 1 || strstr(result.message, "EDSM") != NULL);
        automaton_free(&result.model);
        problem_free(&problem);
    }
}

static void mending_repairs_wrong_edges(void **state) {
    Problem problem = problem_of(30, 2, 1500, 0, 0);
    WordIndex index = word_index_new(&problem.train, SIZE_MAX);
    PartialDfa target = partial_dfa_of(&problem.target);
    Fit right = fit_new(&index, &target);
    partial_dfa_copy(&target, &right.dfa);
    target.next[9] = target.next[14] = target.next[20] = 1;
    Fit fit = fit_new(&index, &target);
    assert_true(fit.errors > 100);

    Effort effort = {.allowed = 1e10};
    Crew crew = crew_new(&index, 1, &effort);
    Prior prior = prior_new(1500, 2);
    mend(&crew, &fit, &(Mending){.prior = &prior, .patience = 100});
    assert_true(fit.errors == 0 && fit.bits <= right.bits);
    prior_free(&prior);
    crew_free(&crew);
    fit_free(&fit);
    fit_free(&right);
    partial_dfa_free(&target);
    word_index_free(&index);
    problem_free(&problem);
}

// Its best hypothesis is for a while over a hundred times lighter than all that it has left out.
static void a_run_is_not_given_up_while_its_whole_beam_has_weight(void **state) {
    const Recipe recipe = {.draw = draw_abbadingo,
                           .target = {.alphabet_size = 2, .states = 64},
                           .words = {0, abbadingo_max_length(64), UNIFORM_WORD},
                           .train_count = 1521,
                           .filters = NO_FILTERS};
    enum { INSTANCE = 85, WIDTH = 64 };
    Problem problem;
    assert_true(problem_generate(&recipe, 1000, INSTANCE, &problem));
    WordIndex index = word_index_new(&problem.train, SIZE_MAX);
    Prior prior = prior_new(label_bits_of(&index), 2);
    Crew crew = crew_new(&index, 1, &(Effort){.allowed = 1e10});
    const Assumptions assumed = {evidence_new(&index, 0), &prior, seed_derive(7, INSTANCE)};
    BeamOutcome outcome = run_beam(&crew, &assumed, WIDTH);
    assert_true(outcome.ran_away);
    partial_dfa_free(&outcome.dfa);
    crew_free(&crew);
    prior_free(&prior);
    word_index_free(&index);
    problem_free(&problem);
}

static double prospects_on(uint32_t states, uint32_t alphabet_size, uint32_t length, double noise,
                           uint32_t instance) {
    const Recipe recipe = {
        .draw = draw_dfa,
        .target = {.alphabet_size = alphabet_size, .states = states, .final_probability = 0.5},
        .words = {0, length, UNIFORM_WORD},
        .train_count = 4000,
        .noise = noise,
        .filters = NO_FILTERS};
    Problem problem;
    assert_true(problem_generate(&recipe, 5, instance, &problem));
    WordIndex index = word_index_new(&problem.train, SIZE_MAX);
    Crew crew = crew_new(&index, 1, &(Effort){.allowed = 1e9});
    const double prospects = prospects_of(&index, crew.benches);
    crew_free(&crew);
    word_index_free(&index);
    problem_free(&problem);
    return prospects;
}

static void prospects_are_poor_for_random_labels_and_for_words_that_share_nothing(void **state) {
    for (uint32_t instance = 0; instance < 4; instance++) {
        assert_true(prospects_on(150, 2, 17, 0, instance) == 1);
        assert_true(prospects_on(150, 2, 17, 0.5, instance) < 0.1);
        assert_true(prospects_on(10, 20, 12, 0, instance) < 0.01);
    }
}

static void note_worker(void *workers, size_t round, uint32_t worker) {
    ((uint32_t *)workers)[round] += 1 + worker;
}

static void a_parallel_loop_runs_each_round_once(void **state) {
    uint32_t workers[1000] = {0};
    parallel_for(1, 1000, note_worker, workers);
    parallel_for(4, 0, note_worker, workers);
    parallel_for(4, 999, note_worker, workers);
    for (size_t round = 0; round < 999; round++) {
        assert_in_range(workers[round], 2, 5);
    }
    assert_int_equal(workers[999], 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_solves_sparse_samples_that_edsm_cannot),
        cmocka_unit_test(it_is_not_told_the_noise),
        cmocka_unit_test(a_wide_search_gives_one_model_on_any_number_of_threads),
        cmocka_unit_test(coin_flips_get_the_majority_label),
        cmocka_unit_test(mending_repairs_wrong_edges),
        cmocka_unit_test(a_run_is_not_given_up_while_its_whole_beam_has_weight),
        cmocka_unit_test(prospects_are_poor_for_random_labels_and_for_words_that_share_nothing),
        cmocka_unit_test(a_parallel_loop_runs_each_round_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
