#include "io/drawing/convert.h"

#include "base/error.h"
#include "io/drawing/box-tree.h"
#include "io/drawing/stages.h"
#include "io/question.h"

#include <glib/gi18n-lib.h>

#define FARTHEST 1e12 /* from the origin, in the file's unit */
/* m: outside these a file's own unit is not believed, since programs write a default. */
#define SMALLEST_SIZE 1.0
#define LARGEST_SIZE 600.0
#define TOLERANCE 0.01       /* m, at most */
#define TOLERANCE_SHARE 0.01 /* of the median stroke */
#define NEAR_MISS 5          /* tolerances */
/* A roof shows nearly all of its nodes from above, and clearly more area than from the side. */
#define SEEN_NODES 0.9
#define CLEARLY_MORE 1.5

void sw_note(GPtrArray *notes, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_ptr_array_add(notes, g_strdup_vprintf(format, values));
    va_end(values);
}

static SwVec3 end_of(const SwDrawing *drawing, const SwDrawnStroke *stroke, int end)
{
    return g_array_index(drawing->points, SwVec3, stroke->point[end]);
}

static int compare_lengths(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* In the file's unit. */
typedef struct {
    SwVec3 extent;
    double median_length;
} Size;

static gboolean measure(const SwDrawing *drawing, const char *omissions, Size *size, GError **error)
{
    for (guint p = 0; p < drawing->points->len; p++)
        if (!(sw_vec3_length(g_array_index(drawing->points, SwVec3, p)) < FARTHEST))
            return sw_fail(error, SW_ERROR_LIMIT, _("A point lies more than %g from the origin"),
                           FARTHEST);
    SwBox box = sw_box_empty();
    g_autoptr(GArray) lengths = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint s = 0; s < drawing->strokes->len; s++) {
        const SwDrawnStroke *stroke = &g_array_index(drawing->strokes, SwDrawnStroke, s);
        const double length =
            sw_vec3_length(sw_vec3_sub(end_of(drawing, stroke, 1), end_of(drawing, stroke, 0)));
        if (length == 0)
            continue;
        g_array_append_val(lengths, length);
        sw_box_include(&box, end_of(drawing, stroke, 0));
        sw_box_include(&box, end_of(drawing, stroke, 1));
    }
    if (lengths->len == 0 && *omissions != '\0')
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("The drawing has no lines and no mesh. Left out: %s"), omissions);
    if (lengths->len == 0)
        return sw_fail(error, SW_ERROR_FORMAT, _("The drawing has no lines and no mesh"));
    g_array_sort(lengths, compare_lengths);
    *size = (Size){.extent = sw_vec3_sub(box.high, box.low),
                   .median_length = g_array_index(lengths, double, lengths->len / 2)};
    return TRUE;
}

static gboolean choose_unit(const SwDrawing *drawing, SwLengthUnit asked, SwVec3 extent,
                            SwModelReading *reading, GError **error)
{
    const double unit = asked != SW_LENGTH_FROM_FILE ? sw_length_unit_metres(asked) : drawing->unit;
    if (unit == 0)
        return sw_ask(error, SW_QUESTION_UNIT,
                      _("The file names no unit of length. The drawing measures %g × %g × %g"),
                      extent.x, extent.y, extent.z);
    const double size = unit * fmax(extent.x, fmax(extent.y, extent.z));
    const gboolean is_likely = size >= SMALLEST_SIZE && size <= LARGEST_SIZE;
    if (!is_likely && asked == SW_LENGTH_FROM_FILE)
        return sw_ask(error, SW_QUESTION_UNIT,
                      _("In the unit that the file names, the model would be %g m across. Say "
                        "which unit it is drawn in"),
                      size);
    if (!is_likely)
        sw_note(reading->notes, _("The model is %g m across: check the unit."), size);
    if (drawing->unit != 0 && drawing->unit != unit)
        sw_note(reading->notes, _("The file’s own unit, which is %g m, is overruled."),
                drawing->unit);
    reading->unit = unit;
    return TRUE;
}

/* About X, so that it is not mirrored. */
static void turn_y_up(SwFrame *frame)
{
    for (int n = 0; n < frame->node_count; n++) {
        const SwVec3 at = frame->nodes[n].position;
        frame->nodes[n].position = sw_vec3(at.x, 0 - at.z, at.y);
    }
}

/* What is seen of a structure from above. */
typedef struct {
    double area; /* in plan */
    double node_share;
} Sight;

static gboolean look_down(const SwStructure *structure, SwUpAxis up, Sight *sight,
                          const SwTask *task, GError **error)
{
    g_autoptr(SwStructure) turned = sw_structure_new(NULL, sw_frame_copy(structure->frame));
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    if (up == SW_UP_Y)
        turn_y_up(turned->frame);
    if (!sw_structure_add_cells(turned, notes, task, error))
        return FALSE;
    for (guint f = 0; f < turned->faces->len; f++)
        sight->area +=
            sw_face_normal(turned->frame, &g_array_index(turned->faces, SwFace, f)).z / 2;
    g_autofree double *areas = sw_structure_node_areas(turned);
    for (int n = 0; n < turned->frame->node_count; n++)
        sight->node_share += (areas[n] > 0) / (double)turned->frame->node_count;
    return TRUE;
}

static gboolean is_roof(const Sight *above, const Sight *beside)
{
    return above->node_share >= SEEN_NODES && above->area > CLEARLY_MORE * beside->area;
}

/* OBJ does not say what is up. Only a roof's shape does: flat lines may be a grid or a truss. */
static gboolean find_up_axis(const SwStructure *structure, gboolean is_flat,
                             SwModelReading *reading, const SwTask *task, GError **error)
{
    Sight y = {0};
    Sight z = {0};
    if (!look_down(structure, SW_UP_Y, &y, task, error) ||
        !look_down(structure, SW_UP_Z, &z, task, error))
        return FALSE;
    if ((is_flat && structure->faces->len == 0) || is_roof(&y, &z) == is_roof(&z, &y))
        return sw_ask(error, SW_QUESTION_AXIS,
                      _("Neither the file nor its shape says which axis points up"));
    reading->up = is_roof(&y, &z) ? SW_UP_Y : SW_UP_Z;
    sw_note(reading->notes, _("%s is taken as up, since only so is the shape a roof."),
            reading->up == SW_UP_Y ? "Y" : "Z");
    return TRUE;
}

/* A byte that did not fit the encoding has become U+FFFD, which matters only in a name. */
static gboolean check_names(const SwStructure *structure, GError **error)
{
    for (int g = 0; g < structure->frame->section_count; g++)
        if (strstr(structure->groups[g].name, "\xef\xbf\xbd") != NULL)
            return sw_ask(error, SW_QUESTION_ENCODING,
                          _("The name of a layer is not in UTF-8. Name the file’s encoding"));
    return TRUE;
}

/* Ends that were meant to meet, and do not, would leave the frame too soft with no other sign. */
static gboolean check_gaps(const SwFrame *frame, gboolean may_ask, SwModelReading *reading,
                           GError **error)
{
    const SwNearMiss miss = sw_frame_find_near_miss(frame, NEAR_MISS * reading->tolerance);
    if (miss.node < 0)
        return TRUE;
    const SwVec3 at = frame->nodes[miss.node].position;
    g_autofree char *fact =
        g_strdup_printf(_("Node %d at (%.3f, %.3f, %.3f) m misses a member by only %.1f mm"),
                        miss.node + 1, at.x, at.y, at.z, 1e3 * miss.gap);
    if (may_ask)
        return sw_ask(error, SW_QUESTION_TOLERANCE,
                      _("%s. Say within what distance ends are to be merged"), fact);
    sw_note(reading->notes, _("%s, and is not joined to it."), fact);
    return TRUE;
}

static gboolean has_supports(const SwFrame *frame)
{
    for (int n = 0; n < frame->node_count; n++)
        if (sw_node_is_support(&frame->nodes[n]))
            return TRUE;
    return FALSE;
}

static char *list_omissions(const SwDrawing *drawing)
{
    GString *list = g_string_new(NULL);
    for (guint i = 0; i < drawing->omissions->len; i++)
        g_string_append_printf(list, "%s%s", i > 0 ? "; " : "",
                               (const char *)drawing->omissions->pdata[i]);
    return g_string_free(list, FALSE);
}

gboolean sw_drawing_convert(SwDrawing *drawing, const SwModelRequest *request,
                            SwModelReading *reading, const SwTask *task, GError **error)
{
    g_autofree char *omissions = list_omissions(drawing);
    Size size = {0};
    reading->names_unit = drawing->unit != 0;
    if (!measure(drawing, omissions, &size, error))
        return FALSE;
    if (*omissions != '\0')
        sw_note(reading->notes, _("Left out: %s."), omissions);
    if (!choose_unit(drawing, request->unit, size.extent, reading, error))
        return FALSE;
    for (guint p = 0; p < drawing->points->len; p++) {
        SwVec3 *point = &g_array_index(drawing->points, SwVec3, p);
        *point = sw_vec3_scale(*point, reading->unit);
    }
    reading->tolerance = request->tolerance;
    if (reading->tolerance == 0)
        reading->tolerance = fmin(TOLERANCE, TOLERANCE_SHARE * size.median_length * reading->unit);

    g_autoptr(SwStructure) structure =
        sw_drawing_weld(drawing, reading->tolerance, reading->notes, task, error);
    if (structure == NULL || !check_names(structure, error))
        return FALSE;
    const gboolean is_flat =
        fmin(size.extent.y, size.extent.z) * reading->unit <= reading->tolerance;
    reading->up = request->up;
    if (reading->up == SW_UP_FROM_FILE && reading->format == SW_MODEL_DXF)
        reading->up = SW_UP_Z;
    if (reading->up == SW_UP_FROM_FILE && !find_up_axis(structure, is_flat, reading, task, error))
        return FALSE;
    if (reading->up == SW_UP_Y)
        turn_y_up(structure->frame);
    /* A mesh may have small faces on purpose. */
    if (!check_gaps(structure->frame, request->tolerance == 0 && structure->faces->len == 0,
                    reading, error))
        return FALSE;
    if (structure->faces->len == 0 &&
        !sw_structure_add_cells(structure, reading->notes, task, error))
        return FALSE;
    if (!has_supports(structure->frame))
        sw_structure_add_pins(structure, reading->tolerance, reading->notes);
    reading->structure = g_steal_pointer(&structure);
    return TRUE;
}
