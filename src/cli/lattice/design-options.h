/* The options that describe a lattice shell, for every command that takes one. */
#pragma once

#include "cli/arguments.h"

#include <shellwave/lattice-design.h>

/* Adds --design, --spectrum-unit and one option per parameter to the options already declared,
 * parses them all, and fills design, which it initialises in any case. */
gboolean sw_parse_design_options(SwArguments *arguments, int operand_count, SwLatticeDesign *design,
                                 GError **error);

/* Prints the analysis's warnings to standard error. */
void sw_cli_warn_all(const GPtrArray *warnings);
