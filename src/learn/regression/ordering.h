#pragma once

/* The indices of count values that lie stride apart, from the least value up. Equal values keep
 * their order. */
int *sw_ascending_order(const double *values, int count, int stride);
