#include <stdlib.h>
#include <string.h>

#include "algorithms/automata/classify.h"
#include "algorithms/automata/language.h"
#include "algorithms/automata/memory.h"
#include "tests/support/learning.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"

static Automaton learn(const Sample *sample, double effort) {
    return learn_with("occam", sample, "effort", effort);
}

static void assert_learns(const Automaton *target, const Sample *sample, double effort) {
    Automaton model = learn(sample, effort);
    assert_int_equal(compare_languages(target, &model, 100000, NULL), EQUIVALENT);
    automaton_free(&model);
}

static void assert_predicts(uint32_t alphabet_size, const char *training_text,
                            const char *expected_text) {
    Sample training = sample_from_text(alphabet_size, training_text);
    Sample expected = sample_from_text(alphabet_size, expected_text);
    Automaton model = learn(&training, 0.05);
    assert_fits(&model, &expected);
    automaton_free(&model);
    sample_free(&training);
    sample_free(&expected);
}

// The words in which a symbol below `set_size` stands that far from the end, or from the start.
static Automaton positional_target(uint32_t alphabet_size, uint32_t set_size, State distance,
                                   bool from_end) {
    Automaton target = automaton_new(distance + 2, alphabet_size);
    target.initial[0] = target.final[distance + 1] = true;
    for (uint32_t symbol = 0; symbol < alphabet_size; symbol++) {
        const State loop = from_end ? 0 : distance + 1;
        automaton_add_edge(&target, loop, (Symbol)symbol, loop);
        for (State state = 0; state <= distance; state++) {
            if (symbol < set_size || state != (from_end ? 0 : distance)) {
                automaton_add_edge(&target, state, (Symbol)symbol, state + 1);
            }
        }
    }
    automaton_seal(&target);
    return target;
}

static void flip_labels(Sample *sample, double chance, Random *random) {
    for (size_t i = 0; i < sample->count; i++) {
        sample->labels[i] ^= random_chance(random, chance);
    }
}

static void identifies_a_target_from_a_complete_sample(void **state) {
    Random random = random_new(1);
    for (int trial = 0; trial < 12; trial++) {
        Automaton target = trial % 2 ? any_dfa(&random, 5, 2) : any_nfa(&random, 3, 2);
        Sample sample = complete_sample(&target, 9);
        assert_learns(&target, &sample, 0.05);
        automaton_free(&target);
        sample_free(&sample);
    }
}

static void identifies_a_small_dfa_from_few_long_words(void **state) {
    Random random = random_new(2);
    for (int trial = 0; trial < 4; trial++) {
        Automaton target = any_dfa(&random, 4, 2);
        Sample sample = random_sample(&random, &target, 150, 30);
        assert_learns(&target, &sample, 0.05);
        automaton_free(&target);
        sample_free(&sample);
    }
}

static void sees_through_flipped_labels(void **state) {
    Random random = random_new(3);
    for (int trial = 0; trial < 4; trial++) {
        Automaton target = trial % 2 ? any_dfa(&random, 4, 2) : positional_target(2, 1, 4, true);
        Sample sample = random_sample(&random, &target, trial < 2 ? 600 : 5000, 20);
        flip_labels(&sample, 0.08, &random);
        assert_learns(&target, &sample, 0.03);
        automaton_free(&target);
        sample_free(&sample);
    }
}

static void gives_the_same_model_in_any_order_of_the_words(void **state) {
    Random random = random_new(4);
    for (int trial = 0; trial < 4; trial++) {
        Automaton target = any_nfa(&random, 8, trial < 2 ? 2 : 3);
        Sample sample = random_sample(&random, &target, trial % 2 ? 80 : 1500, 12);
        flip_labels(&sample, 0.1, &random);
        Sample reversed = sample_new(sample.alphabet_size);
        for (size_t i = sample.count; i-- > 0;) {
            sample_add(&reversed, sample_word(&sample, i), sample.labels[i]);
        }
        Automaton first = learn(&sample, 0.01);
        Automaton second = learn(&reversed, 0.01);
        assert_identical(&first, &second);
        automaton_free(&first);
        automaton_free(&second);
        automaton_free(&target);
        sample_free(&sample);
        sample_free(&reversed);
    }
}

// Every decision of the searches feeds this number, so it changes with the method. It must not
// change with the compiler, its options or the processor.
static void gives_the_same_model_on_every_machine(void **state) {
    Random random = random_new(5);
    Automaton target = positional_target(2, 1, 2, true);
    Sample sample = random_sample(&random, &target, 100, 20);
    flip_labels(&sample, 0.15, &random);
    Automaton model = learn(&sample, 0.03);
    uint64_t digest = model.state_count;
    for (const Edge *edge = model.edges; edge < model.edges + model.edge_count; edge++) {
        digest = seed_derive(digest, edge->source << 16 | edge->target << 8 | edge->symbol);
    }
    assert_in_range(model.state_count, 4, 32);
    assert_int_equal(digest, 0x0fee784b520b0584U);
    automaton_free(&model);
    automaton_free(&target);
    sample_free(&sample);
}

static void fits_tiny_samples(void **state) {
    static const char *const SAMPLES[] = {"+a -b", "+ -a -aa", "+bba -a", "- +a +b",
                                          "+ +aa +aaaa -a -aaa -b"};
    for (size_t i = 0; i < sizeof SAMPLES / sizeof *SAMPLES; i++) {
        assert_predicts(2, SAMPLES[i], SAMPLES[i]);
    }
}

static void follows_the_more_frequent_label_of_a_contradictory_word(void **state) {
    assert_predicts(2, "+a +a +a +a +a -a -b -b -b -b -b +b", "+a -b");
    assert_predicts(2, "+a -a", "-a");
    assert_predicts(0, "+ + -", "+");
}

static void gives_the_only_label_to_every_word(void **state) {
    assert_predicts(2, "+a +ab", "+ +bb");
    assert_predicts(2, "-a -ab", "- -bb");
    assert_predicts(2, "", "- -a");
}

static void learns_a_set_of_symbols_at_a_position(void **state) {
    Random random = random_new(6);
    Automaton target = positional_target(20, 4, 9, false);
    Sample sample = random_sample(&random, &target, 800, 25);
    assert_learns(&target, &sample, 0.02);
    automaton_free(&target);
    sample_free(&sample);
}

static void takes_more_symbols_than_it_has_classes(void **state) {
    Random random = random_new(7);
    Automaton target = positional_target(3000, 2, 1, true);
    Sample sample = sample_new(3000);
    for (int i = 0; i < 400; i++) {
        Symbol symbols[6];
        for (size_t position = 0; position < 6; position++) {
            symbols[position] =
                (Symbol)random_below(&random, random_chance(&random, 0.7) ? 5 : 3000);
        }
        sample_add(&sample, (Word){symbols, random_below(&random, 7)}, LABEL_UNKNOWN);
    }
    classify(&target, &sample, sample.labels);
    assert_learns(&target, &sample, 0.02);
    automaton_free(&target);
    sample_free(&sample);
}

static void takes_edsms_result_for_a_target_too_large_to_search(void **state) {
    Random random = random_new(8);
    Automaton target = any_dfa(&random, 60, 2);
    Sample sample = complete_sample(&target, 14);
    assert_learns(&target, &sample, 0.01);
    automaton_free(&target);
    sample_free(&sample);
}

static void takes_a_word_of_a_million_symbols(void **state) {
    enum { LENGTH = 1000000 };
    Automaton target = positional_target(2, 1, 0, true);
    Sample sample = complete_sample(&target, 5);
    Symbol *symbols = allocate_zeroed(LENGTH, sizeof *symbols);
    sample_add(&sample, (Word){symbols, LENGTH}, LABEL_POSITIVE);
    assert_learns(&target, &sample, 0.02);
    free(symbols);
    automaton_free(&target);
    sample_free(&sample);
}

static Sample random_words(Random *random, uint32_t alphabet_size, size_t count, uint32_t length) {
    Sample sample = sample_new(alphabet_size);
    Symbol symbols[64];
    for (size_t i = 0; i < count; i++) {
        for (size_t position = 0; position < length; position++) {
            symbols[position] = (Symbol)random_below(random, alphabet_size);
        }
        sample_add(&sample, (Word){symbols, length}, (Label)random_below(random, 2));
    }
    return sample;
}

static void seldom_fits_coin_flips(void **state) {
    Random random = random_new(9);
    int fitted = 0;
    for (int trial = 0; trial < 20; trial++) {
        Sample sample = random_words(&random, 2, 100, 15);
        Automaton model = learn(&sample, 0.02);
        fitted += model.state_count > 1;
        automaton_free(&model);
        sample_free(&sample);
    }
    assert_in_range(fitted, 0, 1);
}

// Two fifths of the words that end in symbol 0 are positive, and none of the others.
static void rejects_words_that_are_only_likelier_to_be_positive(void **state) {
    Random random = random_new(16);
    Sample sample = random_words(&random, 4, 1000, 10);
    for (size_t i = 0; i < sample.count; i++) {
        sample.labels[i] = sample_word(&sample, i).symbols[9] == 0 && random_chance(&random, 0.4);
    }
    Automaton model = learn(&sample, 0.01);
    const Confusion confusion = score(&model, &sample);
    assert_in_range(confusion.false_positives + confusion.false_negatives, 0,
                    sample_count_label(&sample, LABEL_POSITIVE));
    automaton_free(&model);
    sample_free(&sample);
}

static void gives_the_same_model_with_every_line_twice(void **state) {
    Random random = random_new(10);
    for (int trial = 0; trial < 3; trial++) {
        Automaton target = any_nfa(&random, 6, 2);
        Sample sample = random_sample(&random, &target, 150, 10);
        flip_labels(&sample, 0.1, &random);
        Sample doubled = sample_new(2);
        for (size_t i = 0; i < 2 * sample.count; i++) {
            sample_add(&doubled, sample_word(&sample, i / 2), sample.labels[i / 2]);
        }
        Automaton first = learn(&sample, 0.01);
        Automaton second = learn(&doubled, 0.01);
        assert_identical(&first, &second);
        automaton_free(&first);
        automaton_free(&second);
        automaton_free(&target);
        sample_free(&sample);
        sample_free(&doubled);
    }
}

static void learns_a_language_and_its_complement_alike(void **state) {
    Random random = random_new(11);
    Automaton target = positional_target(2, 1, 5, true);
    Sample sample = random_sample(&random, &target, 300, 20);
    Sample unseen = random_sample(&random, &target, 2000, 30);
    for (int turn = 0; turn < 2; turn++) {
        Automaton model = learn(&sample, 0.05);
        assert_fits(&model, &unseen);
        automaton_free(&model);
        flip_labels(&sample, 1, &random);
        flip_labels(&unseen, 1, &random);
    }
    automaton_free(&target);
    sample_free(&sample);
    sample_free(&unseen);
}

// Every positive word has `aaaa`, and no negative one has `aaa`, so the labels allow either rule.
static void prefers_the_smaller_language_on_a_balanced_sample(void **state) {
    enum { SYMBOLS = 16, LENGTH = 12, RUN = 4 };
    Random random = random_new(12);
    Automaton target = automaton_new(RUN + 1, SYMBOLS);
    target.initial[0] = target.final[RUN] = true;
    for (State seen = 0; seen <= RUN; seen++) {
        for (uint32_t symbol = 0; symbol < SYMBOLS; symbol++) {
            const State next = seen == RUN ? RUN : symbol == 0 ? seen + 1 : 0;
            automaton_add_edge(&target, seen, (Symbol)symbol, next);
        }
    }
    automaton_seal(&target);
    Sample sample = random_words(&random, SYMBOLS, 200, LENGTH);
    for (size_t i = 0; i < sample.count; i += 2) {
        const size_t first = sample.starts[i] + random_below(&random, LENGTH - RUN + 1);
        memset(sample.symbols + first, 0, RUN * sizeof(Symbol));
    }
    classify(&target, &sample, sample.labels);
    assert_learns(&target, &sample, 0.2);
    automaton_free(&target);
    sample_free(&sample);
}

// Of (a(b|c)*d)+, which is all that the words show.
static void learns_a_machine_from_its_traces_alone(void **state) {
    Random random = random_new(13);
    Sample sample = sample_new(4);
    for (int trace = 0; trace < 200; trace++) {
        Symbol symbols[200];
        size_t length = 0;
        do {
            symbols[length++] = 0;
            for (int left = 20; left > 0 && random_chance(&random, 0.6); left--) {
                symbols[length++] = (Symbol)(1 + random_below(&random, 2));
            }
            symbols[length++] = 3;
        } while (length < 150 && random_chance(&random, 0.5));
        sample_add(&sample, (Word){symbols, length}, LABEL_POSITIVE);
    }
    Sample expected = sample_from_text(4, "+ad +acccbbbcbcdadadabd -a -abc -bd -add -aad -adb");
    Automaton model = learn(&sample, 0.1);
    assert_fits(&model, &expected);
    automaton_free(&model);
    sample_free(&sample);
    sample_free(&expected);
}

// All the words are traces of one machine, which says nothing about their labels.
static void finds_the_rule_that_labels_a_log(void **state) {
    enum { STATES = 40, SYMBOLS = 16, LONGEST = 60 };
    Random random = random_new(15);
    Automaton machine = any_dfa(&random, STATES, SYMBOLS);
    Sample sample = sample_new(SYMBOLS);
    for (int trace = 0; trace < 400; trace++) {
        Symbol symbols[LONGEST];
        size_t length = 0;
        for (State at = 0; length < LONGEST && (at % 4 != 1 || random_chance(&random, 0.7));) {
            symbols[length] =
                (Symbol)((at + (at / SYMBOLS + 2) * random_below(&random, 3)) % SYMBOLS);
            at = machine.edges[at * SYMBOLS + symbols[length++]].target;
        }
        sample_add(&sample, (Word){symbols, length}, LABEL_UNKNOWN);
    }
    Automaton parity = automaton_new(2, SYMBOLS);
    parity.initial[0] = parity.final[1] = true;
    for (uint32_t edge = 0; edge < 2 * SYMBOLS; edge++) {
        const State source = edge / SYMBOLS;
        const Symbol symbol = edge % SYMBOLS;
        automaton_add_edge(&parity, source, symbol, symbol == 0 ? 1 - source : source);
    }
    automaton_seal(&parity);
    classify(&parity, &sample, sample.labels);
    assert_learns(&parity, &sample, 0.5);
    automaton_free(&parity);
    automaton_free(&machine);
    sample_free(&sample);
}

// As in a protein family: each word is one of a few ancestors with a symbol or two changed. A
// machine that walks through the positive words saves many bits, but rejects the new mutants.
static void finds_the_rule_that_labels_families_of_similar_words(void **state) {
    enum { SYMBOLS = 20, LENGTH = 8, ANCESTORS = 8, SITE = 3 };
    Random random = random_new(17);
    Automaton target = positional_target(SYMBOLS, SYMBOLS / 2, SITE, false);
    Sample ancestors = random_words(&random, SYMBOLS, ANCESTORS, LENGTH);
    Sample samples[2];
    for (Sample *sample = samples; sample < samples + 2; sample++) {
        *sample = sample_new(SYMBOLS);
        for (size_t i = 0; i < 600; i++) {
            sample_add(sample, sample_word(&ancestors, i % ANCESTORS), LABEL_UNKNOWN);
            Symbol *symbols = sample->symbols + sample->starts[i];
            for (int change = 0; change < 2; change++) {
                const uint32_t position = random_below(&random, LENGTH);
                symbols[position] = (Symbol)random_below(&random, SYMBOLS);
            }
        }
        classify(&target, sample, sample->labels);
    }
    flip_labels(&samples[0], 0.05, &random);
    Automaton model = learn(&samples[0], 0.2);
    const Confusion confusion = score(&model, &samples[1]);
    assert_in_range(confusion.false_positives + confusion.false_negatives, 0, 30);
    automaton_free(&model);
    automaton_free(&target);
    sample_free(&ancestors);
    sample_free(&samples[0]);
    sample_free(&samples[1]);
}

static void finds_a_sparse_target_that_edsm_misses(void **state) {
    Random random = random_new(14);
    Automaton target = any_dfa(&random, 26, 2);
    Sample sample = random_words(&random, 2, 700, 11);
    classify(&target, &sample, sample.labels);
    Sample unseen = random_words(&random, 2, 1000, 11);
    classify(&target, &unseen, unseen.labels);
    Automaton greedy = learn_with("edsm", &sample, NULL, 0);
    Automaton model = learn(&sample, 0.3);
    const Confusion by_edsm = score(&greedy, &unseen);
    const Confusion by_occam = score(&model, &unseen);
    assert_in_range(by_edsm.false_positives + by_edsm.false_negatives, 200, 1000);
    assert_in_range(by_occam.false_positives + by_occam.false_negatives, 0, 20);
    automaton_free(&greedy);
    automaton_free(&model);
    automaton_free(&target);
    sample_free(&sample);
    sample_free(&unseen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(identifies_a_target_from_a_complete_sample),
        cmocka_unit_test(identifies_a_small_dfa_from_few_long_words),
        cmocka_unit_test(sees_through_flipped_labels),
        cmocka_unit_test(gives_the_same_model_in_any_order_of_the_words),
        cmocka_unit_test(gives_the_same_model_on_every_machine),
        cmocka_unit_test(fits_tiny_samples),
        cmocka_unit_test(follows_the_more_frequent_label_of_a_contradictory_word),
        cmocka_unit_test(gives_the_only_label_to_every_word),
        cmocka_unit_test(learns_a_set_of_symbols_at_a_position),
        cmocka_unit_test(takes_more_symbols_than_it_has_classes),
        cmocka_unit_test(takes_edsms_result_for_a_target_too_large_to_search),
        cmocka_unit_test(takes_a_word_of_a_million_symbols),
        cmocka_unit_test(seldom_fits_coin_flips),
        cmocka_unit_test(rejects_words_that_are_only_likelier_to_be_positive),
        cmocka_unit_test(gives_the_same_model_with_every_line_twice),
        cmocka_unit_test(learns_a_language_and_its_complement_alike),
        cmocka_unit_test(prefers_the_smaller_language_on_a_balanced_sample),
        cmocka_unit_test(learns_a_machine_from_its_traces_alone),
        cmocka_unit_test(finds_the_rule_that_labels_a_log),
        cmocka_unit_test(finds_the_rule_that_labels_families_of_similar_words),
        cmocka_unit_test(finds_a_sparse_target_that_edsm_misses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
