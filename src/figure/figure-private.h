/* What each type of figure builds on. A type's struct starts with an SwFigure. */
#pragma once

#include "figure/painter.h"

/* The area is what is left below the caption. Any but draw may be NULL. In a trial, draw lays out
 * and reports to the painter how well it fits. */
typedef struct {
    void (*draw)(const SwFigure *figure, const SwPainter *painter, SwRect area);
    void (*pick)(const SwFigure *figure, const SwPainter *painter, SwRect area, SwPoint pointer,
                 SwPick *pick);
    void (*write_csv)(const SwFigure *figure, GString *csv);
    void (*clear)(SwFigure *figure);
} SwFigureType;

struct SwFigure {
    const SwFigureType *type;
    SwCaption caption;
    const char *plain_title;
    gboolean is_3d;
    double duration;
    double step;
    double still_time;
    double extra_height; /* units that it gets in a column of a grid, before the rest is shared */
    GPtrArray *blocks;   /* memory that lives as long as the figure */
};

/* size is that of the type's struct, which is returned full of zeros. */
SwFigure *sw_figure_new(const SwFigureType *type, gsize size, const SwCaption *caption);

/* Copies that live as long as the figure. Each gives NULL for NULL. */
gpointer sw_figure_keep(SwFigure *figure, gconstpointer data, gsize count, gsize item_size);
const char *sw_figure_keep_text(SwFigure *figure, const char *text);
const char *const *sw_figure_keep_texts(SwFigure *figure, const char *const *texts, int count);
void sw_figure_keep_colour_scale(SwFigure *figure, SwColourScale *scale);

/* sw_figure_fit() for an area of a page: lowers the painter's unit. */
void sw_figure_fit_in(const SwFigure *figure, SwPainter *painter, SwRect area);
/* With its caption, as part of something larger. */
void sw_figure_draw_in(const SwFigure *figure, const SwPainter *painter, SwRect area);
void sw_figure_pick_in(const SwFigure *figure, const SwPainter *painter, SwRect area,
                       SwPoint pointer, SwPick *pick);

/* Lines of a tooltip. */
void sw_tooltip_add(GString *tooltip, const char *line);
void sw_tooltip_add_item(GString *tooltip, SwItem item);
void sw_tooltip_add_value(GString *tooltip, const char *label, const char *value, const char *unit);

/* CSV cells with the text of markup. */
void sw_csv_markup(GString *csv, const char *markup);
void sw_csv_label(GString *csv, const char *label, const char *unit);
