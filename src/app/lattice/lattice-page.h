/* A page of SwLatticeViews, with numbers that change together with them. */
#pragma once

#include "app/workspace/page.h"
#include "figure/lattice/kinds.h"

/* On the worker: the doubles of a table, row by row. May stop short once cancelled. */
typedef GArray *(*SwTabulate)(const SwLatticeSubject *subject, const SwTask *task);

#define SW_TYPE_LATTICE_PAGE (sw_lattice_page_get_type())
G_DECLARE_DERIVABLE_TYPE(SwLatticePage, sw_lattice_page, SW, LATTICE_PAGE, SwPage)

struct _SwLatticePageClass {
    SwPageClass parent_class;
    SwTabulate tabulate; /* may be NULL */
    /* A NULL subject empties the page. The study may lack any part, and the table may be NULL. */
    void (*show)(SwLatticePage *page, const SwLatticeSubject *subject, const GArray *table);
};

/* Fills a panel with one group of the design's parameters, which is named by one of them. */
void sw_lattice_page_bind_group(SwPage *page, GtkWidget *panel, const char *parameter);
