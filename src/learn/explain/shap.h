/* SHAP values of many points against one background. */
#pragma once

#include <shellwave/explanation.h>

/* points and values are count × inputs. */
void sw_shap_rows(const SwModel *model, const SwMatrix *background, const double *points, int count,
                  double *values);
