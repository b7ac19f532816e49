/* The roof's geometry and mode shapes: DXF, VTK and CSV. */
#include "io/export-writers.h"

#include "io/csv.h"

enum {
    MAX_SHAPES = SW_DOMINANT_COUNT + SW_STUDY_LOWEST_MODES,
    VTK_LINE = 3,
};

typedef struct {
    char name[32];
    double period;
    SwVec3 *translations; /* per node; the largest is 1 */
} Shape;

/* Modes A and B, then the longest of all symmetry classes. */
typedef struct {
    int count;
    Shape items[MAX_SHAPES];
} Shapes;

static void shapes_clear(Shapes *shapes)
{
    for (int i = 0; i < shapes->count; i++)
        g_free(shapes->items[i].translations);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Shapes, shapes_clear)

static void add_shape(Shapes *shapes, const char *name, double period, const SwNodeVector *field,
                      int nodes)
{
    Shape *shape = &shapes->items[shapes->count++];
    *shape = (Shape){.period = period, .translations = g_new(SwVec3, nodes)};
    g_strlcpy(shape->name, name, sizeof shape->name);
    double largest = 0;
    for (int i = 0; i < nodes; i++)
        largest = MAX(largest, sw_vec3_length(field[i].linear));
    for (int i = 0; i < nodes; i++)
        shape->translations[i] = sw_vec3_scale(field[i].linear, 1 / largest);
}

static void find_shapes(Shapes *shapes, const SwLatticeStudy *study)
{
    const SwLatticeAnalysis *analysis = study->analysis;
    const SwModes *lowest = study->lowest;
    const int nodes = analysis->model->frame->node_count;
    for (SwDominant i = SW_MODE_A; i < SW_DOMINANT_COUNT; i++)
        add_shape(shapes, i == SW_MODE_A ? "mode_a" : "mode_b", analysis->dominant[i].peak.period,
                  analysis->dominant[i].shape, nodes);
    g_autofree SwNodeVector *field = g_new(SwNodeVector, nodes);
    for (int i = 0; i < lowest->count; i++) {
        g_autofree char *name = g_strdup_printf("lowest_%02d", i + 1);
        sw_modes_shape(lowest, i, field);
        add_shape(shapes, name, sw_modes_period(lowest, i), field, nodes);
    }
}

gboolean sw_export_mode_shapes(const SwLatticeStudy *study, GString *text, const SwTask *task,
                               GError **error)
{
    g_auto(Shapes) shapes = {0};
    find_shapes(&shapes, study);
    sw_export_header_cells(text, "", "mode period_s node x_m y_m z_m ux uy uz");
    sw_csv_end_row(text);
    const SwFrame *frame = study->analysis->model->frame;
    for (const Shape *shape = shapes.items; shape < shapes.items + shapes.count; shape++) {
        for (int node = 0; node < frame->node_count; node++) {
            sw_csv_text(text, shape->name);
            sw_csv_number(text, shape->period);
            sw_export_node_cells(text, frame, node);
            sw_csv_numbers(text, shape->translations[node].at, 3);
            sw_csv_end_row(text);
        }
    }
    return TRUE;
}

static void write_vtk_grid(const SwFrame *frame, GString *text)
{
    g_string_append_printf(text, "POINTS %d double\n", frame->node_count);
    for (int i = 0; i < frame->node_count; i++)
        sw_export_numbers(text, frame->nodes[i].position.at, 3, " ", "\n");
    g_string_append_printf(text, "CELLS %d %d\n", frame->member_count, 3 * frame->member_count);
    for (int i = 0; i < frame->member_count; i++)
        g_string_append_printf(text, "2 %d %d\n", frame->members[i].node[0],
                               frame->members[i].node[1]);
    g_string_append_printf(text, "CELL_TYPES %d\n", frame->member_count);
    for (int i = 0; i < frame->member_count; i++)
        g_string_append_printf(text, "%d\n", VTK_LINE);
}

static void write_vtk_forces(GString *text, const char *prefix, const SwFrameState *peaks)
{
    g_string_append_printf(text, "%s_axial_N 1 %d double\n", prefix, peaks->member_count);
    for (int i = 0; i < peaks->member_count; i++)
        sw_export_numbers(text, &peaks->forces[i].at[SW_AXIAL], 1, "", "\n");
    g_string_append_printf(text, "%s_moment_Nm 1 %d double\n", prefix, peaks->member_count);
    for (int i = 0; i < peaks->member_count; i++)
        sw_export_numbers(text, &(double){sw_member_moment(&peaks->forces[i])}, 1, "", "\n");
}

gboolean sw_export_vtk(const SwLatticeStudy *study, GString *text, const SwTask *task,
                       GError **error)
{
    g_auto(Shapes) shapes = {0};
    find_shapes(&shapes, study);
    const SwFrame *frame = study->analysis->model->frame;
    const SwLatticeChecks *checks = study->checks;
    const SwLevels levels = sw_lattice_design_levels(&study->analysis->model->design);
    g_string_append_printf(text,
                           "# vtk DataFile Version 3.0\nShellwave mode shapes, lengths in metres; "
                           "cqc_ forces are along %c at the level %s\n"
                           "ASCII\nDATASET UNSTRUCTURED_GRID\nFIELD periods %d\n",
                           "XYZ"[study->analysis->response->direction],
                           levels.items[levels.own].key, shapes.count);
    for (int i = 0; i < shapes.count; i++) {
        g_string_append_printf(text, "%s_period_s 1 1 double\n", shapes.items[i].name);
        sw_export_numbers(text, &shapes.items[i].period, 1, "", "\n");
    }
    write_vtk_grid(frame, text);

    g_string_append_printf(text, "POINT_DATA %d\nFIELD shapes %d\n", frame->node_count,
                           shapes.count);
    for (int i = 0; i < shapes.count; i++) {
        g_string_append_printf(text, "%s 3 %d double\n", shapes.items[i].name, frame->node_count);
        for (int node = 0; node < frame->node_count; node++)
            sw_export_numbers(text, shapes.items[i].translations[node].at, 3, " ", "\n");
    }
    g_string_append_printf(text, "CELL_DATA %d\nFIELD forces %d\n", frame->member_count,
                           2 * (1 + checks->level_count));
    write_vtk_forces(text, "cqc", study->analysis->response->cqc);
    for (int i = 0; i < checks->level_count; i++) {
        g_autofree char *prefix = g_strconcat(checks->levels[i].earthquake.key, "_peak", NULL);
        write_vtk_forces(text, prefix, checks->levels[i].seismic);
    }
    return TRUE;
}

/* A DXF file is pairs of lines: a group code, then its value. */
static void write_dxf_point(GString *text, int first_code, SwVec3 point)
{
    for (SwAxis axis = SW_X; axis <= SW_Z; axis++) {
        g_string_append_printf(text, "%d\n", first_code + 10 * (int)axis);
        sw_export_numbers(text, &point.at[axis], 1, "", "\n");
    }
}

gboolean sw_export_dxf(const SwLatticeStudy *study, GString *text, const SwTask *task,
                       GError **error)
{
    const SwFrame *frame = study->analysis->model->frame;
    g_string_append(text, "0\nSECTION\n2\nHEADER\n"
                          "9\n$ACADVER\n1\nAC1009\n" /* release 12, which every program reads */
                          "9\n$INSUNITS\n70\n6\n"    /* metres */
                          "0\nENDSEC\n0\nSECTION\n2\nENTITIES\n");
    for (int i = 0; i < frame->member_count; i++) {
        g_string_append(text, "0\nLINE\n8\nMEMBERS\n");
        write_dxf_point(text, 10, frame->nodes[frame->members[i].node[0]].position);
        write_dxf_point(text, 11, frame->nodes[frame->members[i].node[1]].position);
    }
    for (int i = 0; i < frame->node_count; i++) {
        if (!sw_node_is_support(&frame->nodes[i]))
            continue;
        g_string_append(text, "0\nPOINT\n8\nSUPPORTS\n");
        write_dxf_point(text, 10, frame->nodes[i].position);
    }
    g_string_append(text, "0\nENDSEC\n0\nEOF\n");
    return TRUE;
}
