/* The options that say which load is raised and how, and the runs that they ask for. */
#pragma once

#include "cli/arguments.h"
#include "study/collapse/runs.h"

typedef struct {
    char *name; /* or NULL */
    gboolean two_mode;
    gboolean elastic;
} SwRaisingOptions;

/* --case, with this untranslated help, --two-mode and --elastic. */
void sw_raising_options_add(SwRaisingOptions *options, SwArguments *arguments,
                            const char *case_help);
void sw_raising_options_clear(SwRaisingOptions *options);

typedef struct {
    SwLatticeModel *model;
    SwCollapseCase *item;
    SwCollapseRunsRequest request;
    SwCollapseRuns *runs;
} SwRaising;

/* Fills a raising that is all zeros. Clear it even on failure. */
gboolean sw_raising_run(SwRaising *raising, const SwLatticeDesign *design,
                        const SwRaisingOptions *options, SwFollow follow, GError **error);
/* Of the load that stood least. */
gboolean sw_raising_vary_imperfection(const SwRaising *raising, SwSensitivity *sensitivity,
                                      GError **error);
/* For output that does not say so itself. */
void sw_raising_warn_of_no_collapse(const SwRaising *raising);
void sw_raising_clear(SwRaising *raising);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwRaising, sw_raising_clear)
