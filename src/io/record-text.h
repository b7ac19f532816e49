/* What the PEER and K-NET formats share: a header of text, then a block of numbers. */
#pragma once

#include <shellwave/series.h>

/* The first match in the header, ignoring letter case, with ^ and $ at each line; or NULL. */
GMatchInfo *sw_record_search(const char *text, const char *pattern);
double sw_record_matched_number(const GMatchInfo *match, const char *group);
/* Where the line after the match starts. */
const char *sw_record_line_after(const GMatchInfo *match);

/* The numbers from start on, which may touch as in "1.5-2.5", up to the end or the first word that
 * is not one. rest receives that place. Stops once there are more than a motion can hold. */
GArray *sw_record_numbers(const char *start, const char **rest);
/* Fails, naming the line and the word at the place within the text. */
gboolean sw_record_refuse_word(const char *text, const char *place, GError **error);
