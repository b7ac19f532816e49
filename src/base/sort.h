#pragma once

/* The indices of count values that lie stride apart, from the least value up. Equal values keep
 * their order. */
int *sw_ascending_order(const double *values, int count, int stride);
/* From the greatest value down, again with equal values in their order. */
int *sw_descending_order(const double *values, int count);
