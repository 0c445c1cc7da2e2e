//     take each different word once, and drop faulty copies of frequent ones  (lexicon, strays)
//     until two runs end with about the same code length                      (search)
//         build a machine by a beam of red-blue merges                        (rebuild)
//         many times: forget some edges, rebuild, and keep the result or not  (improve)
//     strike out the edges that stray events would explain                    (strays)
//     guess at the edges that the sample was too small to show                (guesses)
#include "algorithms/walks/walks.h"

#include "algorithms/automata/language.h"
#include "algorithms/automata/size.h"
#include "algorithms/walks/guesses.h"
#include "algorithms/walks/search.h"
#include "algorithms/walks/strays.h"

static size_t count_lone_words(const Machine *counted, const Outline *outline, const Sample *words,
                               uint32_t *parts) {
    size_t count = 0;
    for (size_t i = 0; i < words->count; i++) {
        if (words->labels[i] == LABEL_POSITIVE) {
            const WordPath path = outline_run(outline, sample_word(words, i), parts);
            bool is_lone = counted->tallies[path.state].ends == 1;
            for (size_t position = 0; position < path.length; position++) {
                is_lone |= counted->arcs[parts[position]].weight == 1;
            }
            count += is_lone;
        }
    }
    return count;
}

// Sets `sample_bits` and `lone_words`. Every positive word of the lexicon runs through the machine.
static void recount(const Machine *machine, const StateCode *code, const Lexicon *lexicon,
                    WalkModel *result) {
    Outline outline = outline_new(machine, code);
    WordBuffers buffers = buffers_for(lexicon);
    Machine counted = {0};
    machine_copy(&counted, machine);
    for (State state = 0; state < counted.state_count; state++) {
        counted.tallies[state] = (StateCounts){.degree = machine->tallies[state].degree};
    }
    for (uint32_t i = 0; i < counted.arc_count; i++) {
        counted.arcs[i].weight = 0;
    }
    for (size_t i = 0; i < lexicon->words.count; i++) {
        if (lexicon->words.labels[i] != LABEL_POSITIVE) {
            continue;
        }
        const WordPath path = outline_run(&outline, sample_word(&lexicon->words, i), buffers.parts);
        for (size_t position = 0; position < path.length; position++) {
            Arc *arc = &counted.arcs[buffers.parts[position]];
            arc->weight++;
            counted.tallies[arc->source].visits++;
            counted.tallies[arc->source].departures++;
        }
        counted.tallies[path.state].visits++;
        counted.tallies[path.state].ends++;
    }
    Weights weights = code->weights;
    double work = 0;
    fit_weights(&counted, code->alphabet_size, &weights, &work);
    StateCode refitted = state_code_new(&weights, code->alphabet_size, 0);
    result->sample_bits = machine_bits(&counted, &refitted, &work);
    result->lone_words = count_lone_words(&counted, &outline, &lexicon->words, buffers.parts);
    state_code_free(&refitted);
    machine_free(&counted);
    buffers_free(&buffers);
    outline_free(&outline);
}

// Not sealed.
static Automaton automaton_of(const Outline *outline) {
    const Machine *machine = outline->machine;
    Automaton model = automaton_new(machine->state_count, outline->alphabet_size);
    model.initial[0] = true;
    for (State state = 0; state < machine->state_count; state++) {
        model.final[state] = outline->kept[ending_part(outline, state)];
    }
    for (uint32_t i = 0; i < machine->arc_count; i++) {
        if (outline->kept[i]) {
            automaton_add_edge(&model, machine->arcs[i].source, machine->arcs[i].symbol,
                               machine->arcs[i].target);
        }
    }
    return model;
}

// From the machine that the workshop holds.
static void make_acceptor(Workshop *workshop, const Lexicon *lexicon, WalkOptions options,
                          WalkModel *result) {
    Outline outline = outline_new(&workshop->site.machine, &workshop->code);
    const bool has_arcs = workshop->site.machine.arc_count > 0;
    if (options.drops_strays && has_arcs) {
        result->strays = strike_strays(&outline, lexicon, &workshop->random);
    }
    Automaton whole = automaton_of(&outline);
    if (options.guesses && has_arcs) {
        result->guesses = add_guesses(&whole, &outline, lexicon, workshop);
    }
    automaton_seal(&whole);
    Automaton useful = useful_part(&whole);
    if (automaton_is_deterministic(&useful)) {
        result->model = minimise(&useful);
        automaton_free(&useful);
    } else {
        result->model = useful;
    }
    automaton_free(&whole);
    outline_free(&outline);
}

WalkModel learn_from_walks(const Sample *sample, WalkOptions options, uint64_t seed,
                           Effort *effort) {
    Lexicon lexicon = lexicon_new(sample, options.uses_negatives ? LABELLED_WORDS : POSITIVE_WORDS);
    const double faulty_bits = options.drops_strays ? drop_faulty_copies(&lexicon) : 0;
    Traces traces = traces_new(&lexicon);
    Workshop workshop;
    workshop_open(&workshop, &traces, seed, effort);
    FittedMachine fit = {0};
    fit_one_state(&workshop, &fit);
    WalkModel result = {.one_state_bits = fit.bits};
    search_machine(&workshop, &lexicon, &fit);
    result.bits = fit.bits;
    workshop_load(&workshop, &fit);
    recount(&workshop.site.machine, &workshop.code, &lexicon, &result);
    result.sample_bits += faulty_bits;
    make_acceptor(&workshop, &lexicon, options, &result);
    machine_free(&fit.machine);
    workshop_close(&workshop);
    traces_free(&traces);
    lexicon_free(&lexicon);
    return result;
}
