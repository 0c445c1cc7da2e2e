// Until every search has had the work that it deserves:
//     give a turn to the one that has had the least, for what it deserves
// The shortest proposal wins.
#include "algorithms/occam/contest.h"

#include <float.h>
#include <math.h>

#include "algorithms/occam/constants.h"

typedef struct {
    const char *name;
    const Search *search;
    Terms terms;
} Entrant;

// The first wins a tie, and each has its first turn in this order.
static const Entrant ENTRANTS[] = {
    {"the majority label", &majority_search, MAJORITY_TERMS},
    {"the search over NFAs", &nfa_search, NFA_TERMS},
    {"the search over NFAs for the complement", &complement_search, NFA_TERMS},
    {"the search over small DFAs", &dfa_search, DFA_TERMS},
    {"the search over patterns", &pattern_search, PATTERN_TERMS},
    {"walk", &walk_search, WALK_TERMS},
    {"EDSM and beam", &beam_search, BEAM_TERMS},
};
enum { ENTRANT_COUNT = sizeof ENTRANTS / sizeof *ENTRANTS };

typedef struct {
    const Entrant *entrant;
    const Objective *objective;
    void *state;
    Effort effort;
    double most_work; // for a sample of this size
    bool has_started, is_done;
    Proposal proposal;
    double bits_at_progress, work_at_progress;
} Entry;

typedef struct {
    Entry entries[ENTRANT_COUNT];
    double label_bits;
} Contest;

static double bits_of_entry(const Entry *entry) {
    return entry->entrant->terms.choice_bits + proposal_bits(entry->objective, &entry->proposal);
}

static double clamp(double value, double least, double most) {
    return value < least ? least : value > most ? most : value;
}

static Entry *leader_of(Contest *contest) {
    Entry *leader = contest->entries;
    for (Entry *entry = leader; entry < contest->entries + ENTRANT_COUNT; entry++) {
        leader = bits_of_entry(entry) < bits_of_entry(leader) ? entry : leader;
    }
    return leader;
}

// How things stand for the searches that are not in the lead.
typedef struct {
    const Entry *leader;
    double saved;    // bits, against the majority label
    double room;     // the share of the labels' bits that the leader has not saved
    double patience; // the share of a budget that is worth spending with no progress
} Standing;

static Standing standing_of(Contest *contest) {
    const Entry *leader = leader_of(contest);
    const double saved = bits_of_entry(contest->entries) - bits_of_entry(leader);
    // The more bits a finished model saves, the less likely it is that another saves even more.
    const bool is_finished = leader->proposal.errors == 0 || leader->is_done;
    const double patience = PATIENCE_AFTER_FIT * odds_of(saved / PATIENCE_HALVING_BITS);
    return (Standing){leader, saved, clamp(1 - saved / contest->label_bits, 0, 1),
                      is_finished ? clamp(patience, LEAST_PATIENCE, 1) : 1};
}

// Among the searches that gain by degrees.
static double share_by_lead(const Contest *contest, const Entry *entry) {
    double total = 0;
    for (const Entry *rival = contest->entries; rival < contest->entries + ENTRANT_COUNT; rival++) {
        if (rival->entrant->terms.is_gradual) {
            total += odds_of(TRUST_IN_LEAD * (bits_of_entry(rival) - bits_of_entry(entry)));
        }
    }
    return 1 / total;
}

// What a search has saved, as a share of what the leader has.
static double nearness_of(const Contest *contest, const Standing *standing, const Entry *entry) {
    const double saved = bits_of_entry(contest->entries) - bits_of_entry(entry);
    return standing->saved > 0 ? clamp(saved / standing->saved, 0, 1) : 1;
}

// A search that shows nothing until it succeeds deserves work while there is room for it to win,
// and about as much as the leader if it is close behind.
static double work_by_room(const Contest *contest, const Standing *standing, const Entry *entry) {
    const double hope = clamp((standing->room - NO_ROOM) / (AMPLE_ROOM - NO_ROOM), 0, 1);
    const double share = clamp(hope * hope, LEAST_HOPE, 1) * standing->patience;
    const double nearness = nearness_of(contest, standing, entry);
    const double to_gain = standing->leader->is_done ? clamp(standing->room / NO_ROOM, 0, 1) : 1;
    const double as_rival = nearness * nearness * to_gain * standing->leader->effort.spent;
    return entry == standing->leader ? entry->most_work
                                     : clamp(as_rival, share * entry->most_work, entry->most_work);
}

// One that gains by degrees deserves work by its lead, and for as long as it keeps gaining.
static double work_by_gain(const Contest *contest, const Standing *standing, const Entry *entry) {
    const double nearness = nearness_of(contest, standing, entry);
    // The leader may be finished and still be beaten. If it makes errors, or is a model of traces,
    // which can mimic any uneven words, a search that is close behind may pass it. If it is large,
    // its own search may find a tighter one.
    const Proposal *leading = &standing->leader->proposal;
    const double loose_bits = entry->entrant->terms.loose_bits;
    const bool may_tighten = entry == standing->leader && loose_bits > 0;
    const double doubt = leading->errors > 0 || leading->joint_account == TRACES
                             ? nearness * nearness
                         : may_tighten ? leading->model_bits / loose_bits
                                       : 0;
    const double patience =
        clamp(standing->patience + RIVAL_PATIENCE * nearness + doubt * doubt, 0, 1);
    const double share = share_by_lead(contest, entry) * patience +
                         LEAST_SHARE_OF_WORK * clamp(standing->room * standing->room, patience, 1);
    const double wait = WAIT_AFTER_PROGRESS * clamp(nearness / CONTENDING_SHARE, 0, 1);
    return clamp(share * entry->most_work + wait * entry->work_at_progress, 0, entry->most_work);
}

// Against the words alone, whose code another search may shorten at any time.
static double net_bits_of(const Entry *entry) {
    return bits_of_entry(entry) - entry->objective->word_bits;
}

static void take_turn(Entry *entry, double wanted) {
    entry->has_started = true;
    entry->is_done = !entry->entrant->search->advance(entry->state, wanted, &entry->proposal);
    if (net_bits_of(entry) < entry->bits_at_progress - PROGRESS_BITS) {
        entry->bits_at_progress = net_bits_of(entry);
        entry->work_at_progress = entry->effort.spent;
    }
}

// The least goes first. Work counts against the root of what is deserved, so that a cheap search
// has its chance before a costly one has gone far. A large model that leads with no error is
// finished first, since the others may then need no more.
static double place_in_queue(const Standing *standing, const Entry *entry, double deserved) {
    const bool is_nearly_done = entry == standing->leader && !entry->entrant->terms.is_gradual &&
                                entry->proposal.errors == 0;
    return is_nearly_done ? 0 : entry->effort.spent / sqrt(deserved);
}

// Returns false if no search deserves one.
static bool give_turn(Contest *contest) {
    const Standing standing = standing_of(contest);
    Entry *chosen = NULL;
    double least_place = DBL_MAX;
    double wanted = 0;
    for (Entry *entry = contest->entries; entry < contest->entries + ENTRANT_COUNT; entry++) {
        if (entry->is_done || !effort_remains(&entry->effort)) {
            continue;
        }
        if (!entry->has_started) {
            take_turn(entry, 0);
            return true;
        }
        const double deserved = entry->entrant->terms.is_gradual
                                    ? work_by_gain(contest, &standing, entry)
                                    : work_by_room(contest, &standing, entry);
        const double place = place_in_queue(&standing, entry, deserved);
        if (entry->effort.spent < deserved && place < least_place) {
            chosen = entry;
            least_place = place;
            wanted = deserved - entry->effort.spent;
        }
    }
    if (chosen != NULL) {
        take_turn(chosen, wanted);
    }
    return chosen != NULL;
}

static void enter(Entry *entry, const Entrant *entrant, OccamProblem *problem, uint64_t seed) {
    Effort *whole = problem->request->effort;
    const Terms *terms = &entrant->terms;
    const double work = terms->work * whole->allowed / WORK_PER_EFFORT;
    const double size = clamp(problem->objective.label_bits / terms->full_at_bits, 0, 1);
    *entry = (Entry){.entrant = entrant,
                     .objective = &problem->objective,
                     .effort = effort_part(whole, work),
                     .most_work = work * odds_of(-terms->power * bits_of(size)),
                     .proposal = NO_PROPOSAL,
                     .bits_at_progress = FLT_MAX};
    entry->state = entrant->search->open(problem, &entry->effort, seed);
    entry->is_done = entry->state == NULL;
}

Verdict hold_contest(OccamProblem *problem) {
    Contest contest = {.label_bits = problem->objective.label_bits};
    for (size_t i = 0; i < ENTRANT_COUNT; i++) {
        enter(&contest.entries[i], &ENTRANTS[i], problem, seed_derive(problem->request->seed, i));
    }
    take_turn(contest.entries, 0); // so that there is a model, however soon the user stops it
    while (effort_remains(problem->request->effort) && give_turn(&contest)) {
    }

    Entry *winner = leader_of(&contest);
    if (winner->entrant->search->settle != NULL && !problem->request->effort->stopped) {
        winner->entrant->search->settle(winner->state, &winner->proposal.model);
    }
    const Verdict verdict = {winner->proposal, winner->entrant->name, bits_of_entry(winner),
                             bits_of_entry(contest.entries) - bits_of_entry(winner)};
    for (Entry *entry = contest.entries; entry < contest.entries + ENTRANT_COUNT; entry++) {
        if (entry->state != NULL) {
            entry->entrant->search->close(entry->state);
        }
        if (entry != winner) {
            automaton_free(&entry->proposal.model);
        }
    }
    return verdict;
}
