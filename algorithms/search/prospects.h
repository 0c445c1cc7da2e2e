// Whether a long search over large DFAs is likely to pay, judged before it starts. It matters to a
// learner that has other searches to spend its effort on.
#pragma once

#include "algorithms/search/crew.h"

// From 0, if a wider beam is unlikely to help, to 1. Overwrites the bench's hypothesis.
double prospects_of(const WordIndex *index, Workbench *bench);
