#include "algorithms/walks/outline.h"

#include <stdlib.h>
#include <string.h>

#include "algorithms/automata/edit.h"
#include "algorithms/automata/memory.h"

Outline outline_new(const Machine *machine, const StateCode *code) {
    const size_t size = (size_t)machine->state_count * code->alphabet_size;
    const uint32_t part_count = machine->arc_count + machine->state_count;
    const Outline outline = {machine, code->alphabet_size, part_count,
                             allocate(size, sizeof(uint32_t)), allocate(part_count, sizeof(bool))};
    memset(outline.arc_at, 0xff, size * sizeof(uint32_t));
    for (uint32_t i = 0; i < machine->arc_count; i++) {
        outline.arc_at[machine->arcs[i].source * code->alphabet_size + machine->arcs[i].symbol] = i;
        outline.kept[i] = true;
    }
    for (State state = 0; state < machine->state_count; state++) {
        outline.kept[ending_part(&outline, state)] = state_accepts(code, &machine->tallies[state]);
    }
    return outline;
}

void outline_free(Outline *outline) {
    free(outline->arc_at);
    free(outline->kept);
    *outline = (Outline){0};
}

WordPath outline_run(const Outline *outline, Word word, uint32_t *parts) {
    WordPath run = {0};
    for (; run.length < word.length; run.length++) {
        const uint32_t arc =
            outline->arc_at[run.state * outline->alphabet_size + word.symbols[run.length]];
        if (arc == NO_ARC || !outline->kept[arc]) {
            return run;
        }
        parts[run.length] = arc;
        run.state = outline->machine->arcs[arc].target;
    }
    parts[run.length] = ending_part(outline, run.state);
    run.accepted = outline->kept[parts[run.length]];
    return run;
}

WordBuffers buffers_for(const Lexicon *lexicon) {
    const size_t room = sample_longest(&lexicon->words) + MOST_EDITS + 1;
    return (WordBuffers){allocate(room, sizeof(Symbol)), allocate(room, sizeof(uint32_t))};
}

void buffers_free(WordBuffers *buffers) {
    free(buffers->symbols);
    free(buffers->parts);
    *buffers = (WordBuffers){0};
}

Word edited_copy(Word word, unsigned edits, uint32_t alphabet_size, WordBuffers *buffers,
                 Random *random) {
    size_t length = word.length;
    memcpy(buffers->symbols, word.symbols, length * sizeof(Symbol));
    for (unsigned edit = 0; edit < edits && edit < MOST_EDITS; edit++) {
        length = edit_at_random(buffers->symbols, length, alphabet_size, random);
    }
    return (Word){buffers->symbols, length};
}

uint32_t edits_for_each_word(const Sample *words, double symbols) {
    const double copies = symbols / (words->starts[words->count] + (double)words->count);
    return copies < 1 ? 1 : copies > EDITS_PER_WORD ? EDITS_PER_WORD : (uint32_t)copies;
}
