// At each step every hypothesis is weighed and branches (branching.c). Its children's weights are
// estimated from its own, and the heaviest children are the next step's hypotheses.
#include "algorithms/search/beam_run.h"

#include <stdlib.h>

#include "algorithms/automata/memory.h"
#include "algorithms/automata/parallel.h"
#include "algorithms/coding/logarithm.h"
#include "algorithms/search/branching.h"

// Neighbours, weighed on one thread from the edges that they share.
static constexpr int FAMILY_SIZE = 32;
static constexpr int FAMILIES_AT_ONCE = 128; // between two looks at the effort
// In a narrower beam, neighbours differ too much to share their rows.
static constexpr int LEAST_SHARING = 256;
static constexpr int GRADES_PER_BIT = 32; // children are ranked no finer than this
static constexpr int GRADES = 64 * GRADES_PER_BIT;
static constexpr double NO_WEIGHT = -1e30;

// Each hypothesis is its number of states and then its table. Relatives are neighbours.
typedef struct {
    size_t count, stride;
    Red *tables;
    size_t capacity;
} Generation;

typedef struct {
    double weight;
    size_t member;
} Leader;

typedef struct {
    Children children;
    Branches branches[FAMILY_SIZE];
    Leader open, complete; // the heaviest hypothesis with blues, and without
    double work;
} Family;

typedef struct {
    Crew *crew;
    const Assumptions *assumed;
    Generation generation, spare;
    Family *families;
    size_t family_count, first_family;
    double floor; // no lighter child is listed
    // The logarithms of the total weight of the last step's children that were kept, and of all
    // steps' children that were left out.
    double kept, lost;
    bool crowded;
} Beam;

static PartialDfa member_of(const Beam *beam, size_t member) {
    Red *record = beam->generation.tables + member * beam->generation.stride;
    return (PartialDfa){record[0], beam->crew->index->words.alphabet_size, record + 1};
}

static void place_shared_edges(const Beam *beam, size_t first, size_t end, Workbench *bench) {
    PartialDfa *shared = &bench->dfa, dfa = member_of(beam, first);
    partial_dfa_copy(shared, &dfa);
    for (size_t member = first + 1; member < end; member++) {
        dfa = member_of(beam, member);
        shared->state_count =
            dfa.state_count < shared->state_count ? dfa.state_count : shared->state_count;
        for (uint32_t edge = 0, edges = partial_dfa_edges(shared); edge < edges; edge++) {
            shared->next[edge] |= (Red) - (shared->next[edge] != dfa.next[edge]);
        }
    }
    place_words(&bench->placement, beam->crew->index, shared, NULL);
}

static void weigh_family(void *context, size_t round, uint32_t worker) {
    const Beam *beam = context;
    Workbench *bench = &beam->crew->benches[worker];
    Family *family = &beam->families[beam->first_family + round];
    const size_t first = (beam->first_family + round) * FAMILY_SIZE, count = beam->generation.count;
    const size_t end = first + FAMILY_SIZE < count ? first + FAMILY_SIZE : count;
    family->children.count = 0;
    family->open = family->complete = (Leader){NO_WEIGHT};
    place_shared_edges(beam, first, end, bench);
    if (beam->generation.count >= LEAST_SHARING) {
        share_rows(&bench->weigher.evaluation, &bench->placement);
    }
    for (size_t member = first; member < end; member++) {
        const PartialDfa dfa = member_of(beam, member);
        const Weigher *weigher = &bench->weigher;
        if (!weigh(&bench->weigher, beam->assumed, &dfa, &bench->placement)) {
            continue;
        }
        Leader *leader = weigher->evaluation.blue_count > 0 ? &family->open : &family->complete;
        if (weigher->weight > leader->weight) {
            *leader = (Leader){weigher->weight, member};
        }
        if (weigher->evaluation.blue_count > 0) {
            const uint8_t parent = (uint8_t)(member - first);
            family->branches[parent] =
                list_children(weigher, beam->floor, parent, &family->children);
        }
    }
    share_rows(&bench->weigher.evaluation, NULL);
    family->work = take_work(bench) + STEP_WORK * (double)bench->placement.steps;
}

// Returns false if the effort ended first.
static bool weigh_generation(Beam *beam, Leader *open, Leader *complete) {
    *open = *complete = (Leader){NO_WEIGHT};
    beam->family_count = (beam->generation.count + FAMILY_SIZE - 1) / FAMILY_SIZE;
    for (size_t first = 0; first < beam->family_count; first += FAMILIES_AT_ONCE) {
        const size_t left = beam->family_count - first;
        const size_t count = left < FAMILIES_AT_ONCE ? left : FAMILIES_AT_ONCE;
        beam->first_family = first;
        parallel_for(beam->crew->threads, count, weigh_family, beam);
        double work = 0;
        for (const Family *family = beam->families + first; family < beam->families + first + count;
             family++) {
            *open = family->open.weight > open->weight ? family->open : *open;
            *complete = family->complete.weight > complete->weight ? family->complete : *complete;
            work += family->work;
        }
        if (!effort_spend(beam->crew->effort, work)) {
            return false;
        }
    }
    return true;
}

// 0 is the best. No child is heavier than its parent, but for rounding.
static size_t grade_of(const Child *child, double top) {
    const double below = (top - child->weight) * GRADES_PER_BIT;
    return below < 0 ? 0 : below < GRADES - 1 ? (size_t)below : GRADES - 1;
}

// Turns the number of children of each grade into the number of them to keep.
static void share_places(Beam *beam, uint32_t *places, size_t width, double top) {
    const size_t grades = (size_t)(tuning.window * GRADES_PER_BIT);
    double kept = 0, lost = 0, cut = top - tuning.window;
    for (size_t grade = 0; grade < GRADES; grade++) {
        const size_t room = grade < grades ? width : 0;
        if (places[grade] > room) {
            lost += (double)(places[grade] - room) * odds_of((double)grade / GRADES_PER_BIT);
            if (grade < grades && top - (double)grade / GRADES_PER_BIT > cut) {
                cut = top - (double)grade / GRADES_PER_BIT;
                beam->crowded = true;
            }
            places[grade] = (uint32_t)room;
        }
        if (places[grade] > 0) {
            kept += places[grade] * odds_of((double)grade / GRADES_PER_BIT);
            width -= places[grade];
        }
    }
    beam->kept = kept > 0 ? top + bits_of(kept) : NO_WEIGHT;
    if (lost > 0) {
        const double bits = top + bits_of(lost), more = bits > beam->lost ? bits : beam->lost;
        beam->lost = more + bits_of(odds_of(more - bits) + odds_of(more - beam->lost));
    }
    beam->floor = cut - tuning.floor_margin;
}

static void breed(Beam *beam, size_t width, double top) {
    uint32_t places[GRADES] = {0};
    size_t listed = 0;
    for (const Family *family = beam->families; family < beam->families + beam->family_count;
         family++) {
        for (size_t i = 0; i < family->children.count; i++) {
            places[grade_of(&family->children.items[i], top)]++;
        }
        listed += family->children.count;
    }
    uint32_t most_states = 0;
    for (size_t member = 0; member < beam->generation.count; member++) {
        const uint32_t states = member_of(beam, member).state_count;
        most_states = states > most_states ? states : most_states;
    }
    Generation next = beam->spare;
    next.count = 0;
    next.stride =
        1 + (size_t)(most_states + MOST_BRANCHES) * beam->crew->index->words.alphabet_size;
    width = width < MOST_BEAM_ENTRIES / next.stride ? width : MOST_BEAM_ENTRIES / next.stride;
    share_places(beam, places, width, top);
    next.tables = reserve(next.tables, &next.capacity,
                          (listed < width ? listed : width) * next.stride + 1, sizeof(Red));
    for (size_t number = 0; number < beam->family_count; number++) {
        const Family *family = &beam->families[number];
        for (size_t i = 0; i < family->children.count; i++) {
            const Child *child = &family->children.items[i];
            if (places[grade_of(child, top)] > 0) {
                places[grade_of(child, top)]--;
                const PartialDfa parent = member_of(beam, number * FAMILY_SIZE + child->parent);
                Red *record = next.tables + next.count++ * next.stride;
                PartialDfa dfa = {.next = record + 1, .capacity = next.stride};
                partial_dfa_copy(&dfa, &parent);
                become_child(&dfa, &family->branches[child->parent], *child);
                record[0] = (Red)dfa.state_count;
            }
        }
    }
    beam->spare = beam->generation;
    beam->generation = next;
}

static void record(BeamOutcome *outcome, const Beam *beam, Leader leader) {
    const PartialDfa dfa = member_of(beam, leader.member);
    partial_dfa_copy(&outcome->dfa, &dfa);
    outcome->weight = leader.weight;
}

// A run that is well ahead of chance needs fewer hypotheses.
static size_t narrowed(size_t width, double weight) {
    const double lead = weight - tuning.narrowing_from;
    const double narrow =
        (double)width * odds_of(lead / tuning.narrowing_bits) + tuning.least_width;
    return lead > 0 && narrow < (double)width ? (size_t)narrow : width;
}

BeamOutcome run_beam(Crew *crew, const Assumptions *assumed, size_t width) {
    BeamOutcome outcome = {partial_dfa_new(crew->index->words.alphabet_size), NO_WEIGHT};
    const size_t family_count = width / FAMILY_SIZE + 1, edges = partial_dfa_edges(&outcome.dfa);
    Beam beam = {.crew = crew,
                 .assumed = assumed,
                 .generation = {1, edges + 1, allocate(edges + 1, sizeof(Red)), edges + 1},
                 .families = allocate_zeroed(family_count, sizeof(Family)),
                 .floor = -1000,
                 .lost = NO_WEIGHT};
    beam.generation.tables[0] = 1;
    memcpy(beam.generation.tables + 1, outcome.dfa.next, edges * sizeof(Red));

    double best_complete = NO_WEIGHT;
    for (bool going = true; going;) {
        Leader open, complete;
        going = weigh_generation(&beam, &open, &complete);
        outcome.weighed += beam.generation.count;
        if (complete.weight > best_complete) {
            best_complete = complete.weight;
            record(&outcome, &beam, complete);
        }
        outcome.ran_away = open.weight > tuning.runaway_bits && open.weight > best_complete;
        if (outcome.ran_away || (best_complete == NO_WEIGHT && open.weight > outcome.weight)) {
            record(&outcome, &beam, open);
        }
        going = going && !outcome.ran_away && open.weight > NO_WEIGHT &&
                open.weight > best_complete - tuning.window;
        if (going) {
            breed(&beam, narrowed(width, open.weight), open.weight);
            // The whole beam counts, since even the true path is light among many like it.
            going = beam.kept > beam.lost - tuning.sunk_bits;
        }
    }
    outcome.crowded = beam.crowded;
    outcome.complete = !outcome.ran_away && best_complete > NO_WEIGHT;
    for (size_t i = 0; i < family_count; i++) {
        free(beam.families[i].children.items);
    }
    free(beam.families);
    free(beam.generation.tables);
    free(beam.spare.tables);
    return outcome;
}
