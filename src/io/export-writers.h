/* The writers behind lattice-export.h. */
#pragma once

#include "io/export.h"

typedef gboolean SwExportWriter(const SwLatticeStudy *study, GString *text, const SwTask *task,
                                GError **error);

SwExportWriter sw_export_envelope_loads;
SwExportWriter sw_export_two_mode_loads;
SwExportWriter sw_export_members;
SwExportWriter sw_export_reactions;
SwExportWriter sw_export_foundations;
SwExportWriter sw_export_schedule;
SwExportWriter sw_export_modes;
SwExportWriter sw_export_mode_shapes;
SwExportWriter sw_export_history;
SwExportWriter sw_export_dxf;
SwExportWriter sw_export_vtk;
SwExportWriter sw_export_frame;
SwExportWriter sw_export_s2k;
SwExportWriter sw_export_nodal_loads;
SwExportWriter sw_export_envelope_opensees;
SwExportWriter sw_export_two_mode_opensees;

/* A copy of the study's structure, with the envelope patterns of every level and direction as cases
 * of kind "other", named like "envelope safety_limit X1". Each acts with both signs. They replace
 * those of an earlier export. */
SwStructure *sw_export_whole_model(const SwLatticeStudy *study);

/* Writes a static load, which is given for ground motion along each axis: NULL where no mass can
 * move that way. */
typedef gboolean SwLoadWriter(const SwLatticeStudy *study, SwStaticLoad *const loads[3],
                              GString *text, GError **error);
gboolean sw_export_two_mode_as(SwLoadWriter *write, const SwLatticeStudy *study, GString *text,
                               GError **error);
/* The level's spectrum for ground motion along the axis. */
char *sw_export_describe_level(const SwLevel *level, SwAxis axis);

/* Numbers with a decimal point, each followed by the separator but the last, which end follows. */
void sw_export_numbers(GString *text, const double *values, int count, const char *separator,
                       const char *end);

/* A node's number and position, as four cells of CSV. */
void sw_export_node_cells(GString *csv, const SwFrame *frame, int node);
/* A member's number and its two nodes', as three cells. */
void sw_export_member_cells(GString *csv, const SwFrame *frame, int member);
void sw_export_axis_cell(GString *csv, SwAxis axis);
void sw_export_empty_cells(GString *csv, int count);
/* Appends header cells from names that are split by spaces, each with the prefix before it. */
void sw_export_header_cells(GString *csv, const char *prefix, const char *names);
