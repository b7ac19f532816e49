/* How a lattice roof's design values depend on each other. Each rule takes an SwLatticeDesign. */
#pragma once

#include "form/design.h"

#define SW_DEFAULT_FINISHES 1000 /* Pa */

/* When a value acts. */
gboolean sw_rule_is_vault(gconstpointer values);
gboolean sw_rule_is_dome(gconstpointer values);
gboolean sw_rule_has_arc(gconstpointer values);
gboolean sw_rule_takes_angle(gconstpointer values);
gboolean sw_rule_has_tube(gconstpointer values);
gboolean sw_rule_sizes_diameter(gconstpointer values);
gboolean sw_rule_sizes_wall(gconstpointer values);
gboolean sw_rule_has_faces(gconstpointer values);
gboolean sw_rule_takes_finishes(gconstpointer values);
gboolean sw_rule_includes_steel(gconstpointer values);
gboolean sw_rule_has_steel(gconstpointer values);
gboolean sw_rule_has_bearings(gconstpointer values);
gboolean sw_rule_has_columns(gconstpointer values);
gboolean sw_rule_has_concrete_columns(gconstpointer values);
gboolean sw_rule_has_steel_columns(gconstpointer values);
gboolean sw_rule_sizes_columns(gconstpointer values);
gboolean sw_rule_sizes_steel_columns(gconstpointer values);
gboolean sw_rule_sizes_beam(gconstpointer values);
gboolean sw_rule_takes_snow_load(gconstpointer values);
gboolean sw_rule_has_snow_depth(gconstpointer values);
gboolean sw_rule_has_wind(gconstpointer values);
gboolean sw_rule_checks_by_eurocode(gconstpointer values);
gboolean sw_rule_lacks_vertical(gconstpointer values);
gboolean sw_rule_uses_japan(gconstpointer values);
gboolean sw_rule_uses_eurocode(gconstpointer values);
gboolean sw_rule_uses_asce(gconstpointer values);
gboolean sw_rule_uses_asce_vertical(gconstpointer values);
gboolean sw_rule_uses_gb(gconstpointer values);
gboolean sw_rule_lacks_record(gconstpointer values);

/* What stating a value implies. */
void sw_rule_forget_rise(gpointer values);
void sw_rule_restore_finishes(gpointer values);
void sw_rule_forget_snow_depth(gpointer values);
void sw_rule_add_steel(gpointer values);
void sw_rule_include_steel(gpointer values);
