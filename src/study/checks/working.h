/* One member's check, written out so that it can be followed by hand. */
#pragma once

#include "study/checks/checks.h"

/* All are Pango markup, translated. A heading has only its label. */
typedef struct {
    char *label;
    char *formula; /* with the numbers put in; or NULL */
    char *value;   /* with its unit; or NULL */
    gboolean failed;
} SwWorkingLine;

/* Of SwWorkingLine, for the member under one arrangement. */
GArray *sw_member_working_new(const SwLatticeChecks *checks, const SwLatticeModel *model,
                              int member, int arrangement);
