#include <string.h>

#include "harness/formats/automata/jflap.h"
#include "harness/formats/automata/reader.h"
#include "harness/formats/text.h"
#include "harness/formats/xml.h"

typedef struct {
    Draft *draft;
    GString *text;          // of the element that is open
    State state;            // whose element is open, or NO_STATE
    char *from, *to, *read; // of the transition that is open
    GPtrArray *shown_names; // by state; NULL for one that only a transition has named so far
    bool has_type, has_whole_labels;
} Parser;

static bool open_state(Parser *parser, const char *id, const char *name, GError **error) {
    Draft *draft = parser->draft;
    if (id == NULL) {
        return fail_at(error, *draft->position, "the state has no id");
    }
    parser->state = draft_state(draft, id);
    g_ptr_array_set_size(parser->shown_names, (int)draft->automaton.state_count);
    void **shown = &parser->shown_names->pdata[parser->state];
    if (*shown != NULL) {
        return fail_at(error, *draft->position, "two states have the id '%.60s'", id);
    }
    *shown = name != NULL ? g_strdup(name) : g_strconcat("q", id, NULL);
    return true;
}

static void start_element([[maybe_unused]] GMarkupParseContext *context, const char *element,
                          const char **names, const char **values, void *data, GError **error) {
    Parser *parser = data;
    g_string_truncate(parser->text, 0);
    if (strcmp(element, "state") == 0 && parser->has_type) {
        open_state(parser, xml_attribute(names, values, "id"), xml_attribute(names, values, "name"),
                   error);
    } else if (strcmp(element, "automaton") == 0) {
        parser->has_whole_labels = xml_attribute(names, values, JFLAP_WHOLE_LABELS) != NULL;
    } else if (strcmp(element, "initial") == 0 && parser->state != NO_STATE) {
        parser->draft->automaton.initial[parser->state] = true;
    } else if (strcmp(element, "final") == 0 && parser->state != NO_STATE) {
        parser->draft->automaton.final[parser->state] = true;
    }
}

static bool add_character(Draft *draft, State source, gunichar character, State target,
                          GError **error) {
    char name[8] = {0};
    g_unichar_to_utf8(character, name);
    return draft_add_edge(draft, source, name, target, error);
}

// JFLAP takes any label with a [ in it for a range of characters.
static bool add_range(Draft *draft, State source, const char *label, State target, GError **error) {
    glong length = 0;
    g_autofree gunichar *range = g_utf8_to_ucs4_fast(label, -1, &length);
    if (length != 5 || range[0] != '[' || range[2] != '-' || range[4] != ']' ||
        range[1] > range[3]) {
        return fail_at(error, *draft->position, "expected a range such as [0-9], but found '%.60s'",
                       label);
    }
    for (gunichar character = range[1]; character <= range[3]; character++) {
        if (!add_character(draft, source, character, target, error)) {
            return false;
        }
    }
    return true;
}

// A label of several characters needs a new state after each but the last.
static bool add_word(Parser *parser, State source, const char *label, State target,
                     GError **error) {
    Draft *draft = parser->draft;
    for (; *label != '\0'; label = g_utf8_next_char(label)) {
        State next = target;
        if (*g_utf8_next_char(label) != '\0') {
            next = draft_add_state(draft, "");
            g_ptr_array_set_size(parser->shown_names, (int)next);
            g_ptr_array_add(parser->shown_names, g_strdup("(within a label)"));
        }
        if (!add_character(draft, source, g_utf8_get_char(label), next, error)) {
            return false;
        }
        source = next;
    }
    return true;
}

static bool close_transition(Parser *parser, GError **error) {
    Draft *draft = parser->draft;
    g_autofree char *from = g_steal_pointer(&parser->from);
    g_autofree char *to = g_steal_pointer(&parser->to);
    g_autofree char *read = g_steal_pointer(&parser->read);
    g_autofree char *label = compose(read != NULL ? read : "");
    if (from == NULL || to == NULL || label == NULL) {
        return fail_at(error, *draft->position,
                       label == NULL ? NOT_UTF8 : "the transition lacks <from> or <to>");
    }
    const State source = draft_state(draft, g_strstrip(from));
    const State target = draft_state(draft, g_strstrip(to));
    if (label[0] == '\0') {
        return draft_add_edge(draft, source, NULL, target, error);
    }
    if (strchr(label, '[') != NULL) {
        return add_range(draft, source, label, target, error);
    }
    return parser->has_whole_labels ? draft_add_edge(draft, source, label, target, error)
                                    : add_word(parser, source, label, target, error);
}

static void keep_text(const Parser *parser, char **kept) {
    g_free(*kept);
    *kept = g_strdup(parser->text->str);
}

static void end_element([[maybe_unused]] GMarkupParseContext *context, const char *element,
                        void *data, GError **error) {
    Parser *parser = data;
    if (strcmp(element, "from") == 0) {
        keep_text(parser, &parser->from);
    } else if (strcmp(element, "to") == 0) {
        keep_text(parser, &parser->to);
    } else if (strcmp(element, "read") == 0) {
        keep_text(parser, &parser->read);
    } else if (strcmp(element, "transition") == 0) {
        close_transition(parser, error);
    } else if (strcmp(element, "state") == 0) {
        parser->state = NO_STATE;
    } else if (strcmp(element, "type") == 0) {
        const char *type = g_strstrip(parser->text->str);
        parser->has_type =
            strcmp(type, "fa") == 0 ||
            fail_at(error, *parser->draft->position,
                    "this JFLAP file is of the type '%.60s', not a finite automaton", type);
    }
}

static void take_text([[maybe_unused]] GMarkupParseContext *context, const char *text, gsize length,
                      void *data, [[maybe_unused]] GError **error) {
    g_string_append_len(((Parser *)data)->text, text, (gssize)length);
}

static bool check_states(const Parser *parser, GError **error) {
    const Draft *draft = parser->draft;
    const char *file = draft->position->file;
    if (!parser->has_type) {
        return fail(error, "%s: there is no <type>fa</type>; save it as a .jff file from JFLAP 7",
                    file);
    }
    bool has_initial = false;
    g_ptr_array_set_size(parser->shown_names, (int)draft->automaton.state_count);
    for (State state = 0; state < draft->automaton.state_count; state++) {
        if (parser->shown_names->pdata[state] == NULL) {
            return fail(error, "%s: a transition names the state '%.60s', which the file lacks",
                        file, (const char *)draft->state_names->pdata[state]);
        }
        has_initial |= draft->automaton.initial[state];
    }
    return has_initial || fail(error, "%s: no state is marked as initial", file);
}

static bool read_jflap(LineReader *lines, Draft *draft, GError **error) {
    static const GMarkupParser callbacks = {start_element, end_element, take_text};
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(GPtrArray) shown_names = g_ptr_array_new_with_free_func(g_free);
    Parser parser = {.draft = draft, .text = text, .state = NO_STATE, .shown_names = shown_names};
    const bool was_read =
        xml_parse(lines, &callbacks, &parser, error) && check_states(&parser, error);
    g_free(parser.from);
    g_free(parser.to);
    g_free(parser.read);
    g_hash_table_remove_all(draft->states);
    g_ptr_array_unref(draft->state_names);
    draft->state_names = g_steal_pointer(&shown_names);
    return was_read;
}

static bool recognise_jflap(const char *const *first_lines) {
    g_autofree char *text = g_strjoinv("", (char **)first_lines);
    return g_strchug(text)[0] == '<' && strstr(text, "<structure") != NULL;
}

const AutomatonReader jflap_reader = {"jflap", recognise_jflap, read_jflap};
