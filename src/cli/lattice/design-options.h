/* The options that describe a lattice shell, for every command that takes one. */
#pragma once

#include "cli/arguments.h"
#include "form/design.h"

/* Adds the design options to those already declared, parses them all, and fills design, which it
 * initialises in any case. */
gboolean sw_parse_design_options(SwArguments *arguments, int operand_count, SwLatticeDesign *design,
                                 GError **error);
/* The same, for a command whose one operand is the record. */
gboolean sw_parse_record_and_design(SwArguments *arguments, SwLatticeDesign *design,
                                    GError **error);
/* The same for a command that reads a table, whose rows may yet give an option its effect: without
 * the check below. encoding receives that option, or NULL. */
gboolean sw_parse_base_design(SwArguments *arguments, int operand_count, SwLatticeDesign *design,
                              char **encoding, GError **error);

/* Refuses an option of a form or a spectrum that is not in use, and warns of any other that has no
 * effect. */
gboolean sw_check_design_options(const SwArguments *arguments, const SwLatticeDesign *design,
                                 GError **error);
gboolean sw_is_of_another_form(const SwParameter *parameter, const SwLatticeDesign *design);
gboolean sw_is_of_another_spectrum(const SwParameter *parameter, const SwLatticeDesign *design);

/* Prints warnings to standard error. */
void sw_cli_warn_all(const GPtrArray *warnings);
