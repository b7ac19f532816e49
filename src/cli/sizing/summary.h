/* The two forms in which "size" prints its schedule. */
#pragma once

#include "study/sizing/sizing.h"

void sw_sizing_print_json(const SwSizing *sizing);
void sw_sizing_print_text(const SwSizing *sizing);
