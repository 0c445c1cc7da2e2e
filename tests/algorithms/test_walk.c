// What `walk` learns from the traces of known machines.
#include <string.h>

#include "algorithms/automata/classify.h"
#include "algorithms/automata/edit.h"
#include "algorithms/automata/language.h"
#include "algorithms/walks/strays.h"
#include "algorithms/walks/traces.h"
#include "algorithms/walks/walks.h"
#include "generators/problem.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

enum { LONGEST = 20 };
static const WalkOptions EVERYTHING = {true, true, true};

static Problem traces_of_a_machine(uint32_t instance, uint32_t states, uint32_t alphabet_size,
                                   uint32_t words) {
    const Recipe recipe = {
        .draw = draw_dfa,
        .target = {alphabet_size, states, .edges_per_state = 2, .final_probability = 0.4},
        .words = {.max_length = LONGEST, .distribution = WALKS, .skew = 3},
        .train_count = words,
        .test_count = 600,
        .filters = {0, 1, states * 3 / 4, states}};
    Problem problem;
    assert_true(problem_generate(&recipe, 1, instance, &problem));
    return problem;
}

static WalkModel walk(const Sample *sample, WalkOptions options) {
    return learn_from_walks(sample, options, 1, &(Effort){.allowed = 2e8});
}

static bool finds_target(const Problem *problem, const Sample *sample, WalkOptions options) {
    WalkModel found = walk(sample, options);
    const bool same = compare_languages(&found.model, &problem->target, 1000, NULL) == EQUIVALENT;
    automaton_free(&found.model);
    return same;
}

static void ample_traces_give_the_machine_with_or_without_negative_words(void **state) {
    for (uint32_t instance = 0; instance < 6; instance++) {
        Problem problem = traces_of_a_machine(instance, 8, 3 + instance, 600);
        const WalkOptions options = {.uses_negatives = instance % 2, true, true};
        assert_true(finds_target(&problem, &problem.train, options));
        problem_free(&problem);
    }
}

// The machine is that of (ab)*, and one word leaves it by an edge of its own.
static void a_word_with_an_edge_of_its_own_is_counted_as_lone(void **state) {
    static const char *const SAMPLES[] = {"+ab +abab +ababab +abababab +ababababab",
                                          "+ab +abab +ababab +abababab +ababababab +ababcabab"};
    for (size_t lone = 0; lone < 2; lone++) {
        Sample sample = sample_from_text(3, SAMPLES[lone]);
        WalkModel found = walk(&sample, (WalkOptions){0});
        assert_int_equal(found.lone_words, lone);
        automaton_free(&found.model);
        sample_free(&sample);
    }
}

static void stray_events_are_left_out(void **state) {
    Random random = random_new(1);
    for (uint32_t instance = 0; instance < 3; instance++) {
        Problem problem = traces_of_a_machine(instance, 8, 8, 1200);
        Sample noisy = sample_new(8);
        for (size_t i = 0; i < problem.train.count; i += 2) {
            const Word word = sample_word(&problem.train, i);
            Symbol symbols[LONGEST + 1];
            memcpy(symbols, word.symbols, word.length * sizeof *symbols);
            const size_t length =
                i % 60 == 0 ? edit_at_random(symbols, word.length, 8, &random) : word.length;
            sample_add(&noisy, (Word){symbols, length}, LABEL_POSITIVE);
        }
        assert_true(finds_target(&problem, &noisy, (WalkOptions){.drops_strays = true}));
        assert_false(finds_target(&problem, &noisy, (WalkOptions){0}));
        sample_free(&noisy);
        problem_free(&problem);
    }
}

static void faulty_copies_go_only_if_they_are_most_of_the_words(void **state) {
    enum { LENGTH = 16 };
    for (size_t faults = 2; faults <= LENGTH; faults += LENGTH - 2) {
        Sample sample = sample_from_text(2, "+bbb");
        for (size_t i = 0; i < 100; i++) {
            Symbol symbols[LENGTH] = {0};
            symbols[i % LENGTH] = i < faults;
            sample_add(&sample, (Word){symbols, LENGTH}, LABEL_POSITIVE);
        }
        Lexicon lexicon = lexicon_new(&sample, LABELLED_WORDS);
        assert_int_equal(drop_faulty_copies(&lexicon) > 0, faults == LENGTH);
        assert_int_equal(lexicon.words.count, faults == LENGTH ? 2 : 4);
        lexicon_free(&lexicon);
        sample_free(&sample);
    }
}

static void guesses_win_words_and_let_in_no_known_negative_one(void **state) {
    size_t errors[2] = {0};
    for (uint32_t instance = 0; instance < 8; instance++) {
        Problem problem = traces_of_a_machine(instance, 30, 20, 60);
        WalkModel plain = walk(&problem.train, (WalkOptions){.uses_negatives = true});
        WalkModel guessed =
            walk(&problem.train, (WalkOptions){.uses_negatives = true, .guesses = true});
        assert_true(automaton_is_deterministic(&plain.model));
        assert_int_equal(score(&guessed.model, &problem.train).false_positives,
                         score(&plain.model, &problem.train).false_positives);
        for (size_t i = 0; i < 2; i++) {
            const Confusion test = score(i == 0 ? &plain.model : &guessed.model, &problem.test);
            errors[i] += test.false_negatives + test.false_positives;
        }
        automaton_free(&plain.model);
        automaton_free(&guessed.model);
        problem_free(&problem);
    }
    assert_true(errors[1] < errors[0]);
}

static void random_words_save_next_to_nothing_and_traces_much(void **state) {
    Problem problem = traces_of_a_machine(1, 8, 4, 400);
    Random random = random_new(2);
    Automaton all = any_dfa(&random, 1, 4);
    all.final[0] = true;
    Sample words = random_sample(&random, &all, 200, LONGEST);
    WalkModel of_traces = walk(&problem.train, (WalkOptions){0});
    WalkModel of_words = walk(&words, (WalkOptions){0});
    assert_true(of_traces.bits < 0.7 * of_traces.one_state_bits);
    assert_true(of_words.bits > 0.98 * of_words.one_state_bits);
    // No code gives a random symbol of four in under two bits.
    assert_true(of_words.sample_bits > 2.0 * words.starts[words.count]);
    automaton_free(&of_traces.model);
    automaton_free(&of_words.model);
    automaton_free(&all);
    sample_free(&words);
    problem_free(&problem);
}

static void a_large_sample_is_learned_through_an_excerpt(void **state) {
    Problem problem = traces_of_a_machine(2, 12, 10, 30000);
    Lexicon lexicon = lexicon_new(&problem.train, LABELLED_WORDS);
    Traces traces = traces_new(&lexicon);
    assert_true(traces.count > EXCERPT_NODES);
    assert_true(finds_target(&problem, &problem.train, EVERYTHING));
    traces_free(&traces);
    lexicon_free(&lexicon);
    problem_free(&problem);
}

static void no_effort_still_gives_a_model_of_every_positive_word(void **state) {
    for (uint32_t words = 300; words <= 30000; words *= 100) {
        Problem problem = traces_of_a_machine(2, 12, 10, words);
        WalkModel found = learn_from_walks(&problem.train, (WalkOptions){0}, 1, &(Effort){0});
        assert_int_equal(score(&found.model, &problem.train).false_negatives, 0);
        automaton_free(&found.model);
        problem_free(&problem);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ample_traces_give_the_machine_with_or_without_negative_words),
        cmocka_unit_test(a_word_with_an_edge_of_its_own_is_counted_as_lone),
        cmocka_unit_test(stray_events_are_left_out),
        cmocka_unit_test(faulty_copies_go_only_if_they_are_most_of_the_words),
        cmocka_unit_test(guesses_win_words_and_let_in_no_known_negative_one),
        cmocka_unit_test(random_words_save_next_to_nothing_and_traces_much),
        cmocka_unit_test(a_large_sample_is_learned_through_an_excerpt),
        cmocka_unit_test(no_effort_still_gives_a_model_of_every_positive_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
