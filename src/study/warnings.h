#pragma once

#include "study/study.h"

/* Fills the warnings of a study that has all its parts. */
void sw_study_collect_warnings(SwLatticeStudy *study);
