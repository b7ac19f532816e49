/* A frame file's section: a tube or general values, and its material. */
#include "io/frame-file-reader.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

static gboolean read_tube(SwFrameReader *reader, json_t *tube, int index, GError **error)
{
    static const char *const keys[] = {"outer_diameter_m", "thickness_m", NULL};
    double diameter = 0;
    double thickness = 0;
    if (!sw_json_check_keys(tube, keys, error) ||
        !sw_json_get_number(tube, keys[0], &diameter, error) ||
        !sw_json_get_number(tube, keys[1], &thickness, error) ||
        !sw_frame_check_value(keys[0], diameter, SW_POSITIVE, error) ||
        !sw_frame_check_value(keys[1], thickness, SW_POSITIVE, error))
        return FALSE;
    if (thickness > diameter / 2)
        return sw_fail(error, SW_ERROR_FORMAT,
                       _("A wall of %g m is thicker than half the diameter of %g m"), thickness,
                       diameter);
    sw_structure_set_tube(reader->structure, index, diameter, thickness);
    return TRUE;
}

static gboolean read_section_values(SwFrameReader *reader, const json_t *object, int index,
                                    GError **error)
{
    SwSection *section = &reader->structure->frame->sections[index];
    SwGroup *group = &reader->structure->groups[index];
    const gboolean is_tube = group->outer_diameter > 0;
    const gboolean sized = is_tube || sw_json_has(object, "area_m2");
    if (!sized && !reader->stored)
        return sw_fail(error, SW_ERROR_FORMAT, _("It needs a “tube”, or “area_m2” and the rest"));
    const gboolean general = sized && !is_tube;
    const gboolean weighs = sized && reader->structure->self_weight;
    const SwFrameField fields[] = {
        {.key = "young_modulus_Pa",
         .value = &section->young_modulus,
         .sign = SW_POSITIVE,
         .required = !reader->stored},
        {.key = "shear_modulus_Pa",
         .value = &section->shear_modulus,
         .sign = SW_POSITIVE,
         .required = !reader->stored},
        {.key = "density_kg_m3",
         .value = &group->density,
         .sign = SW_NOT_NEGATIVE,
         .required = weighs},
        {.key = "yield_stress_Pa", .value = &group->yield_stress, .sign = SW_NOT_NEGATIVE},
        {.key = "area_m2", .value = &section->area, .sign = SW_POSITIVE},
        {.key = "iy_m4",
         .value = &section->inertia_y,
         .sign = SW_NOT_NEGATIVE,
         .required = general},
        {.key = "iz_m4",
         .value = &section->inertia_z,
         .sign = SW_NOT_NEGATIVE,
         .required = general},
        {.key = "j_m4",
         .value = &section->torsion_constant,
         .sign = SW_NOT_NEGATIVE,
         .required = general},
        {.key = "shear_area_y_m2", .value = &section->shear_area_y, .sign = SW_NOT_NEGATIVE},
        {.key = "shear_area_z_m2", .value = &section->shear_area_z, .sign = SW_NOT_NEGATIVE},
        {.key = "section_modulus_y_m3", .value = &group->modulus_y, .sign = SW_NOT_NEGATIVE},
        {.key = "section_modulus_z_m3", .value = &group->modulus_z, .sign = SW_NOT_NEGATIVE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(fields); i++)
        if (!sw_frame_read_field(object, fields[i], error))
            return FALSE;
    if (is_tube && !sw_json_has(object, "section_modulus_y_m3"))
        group->modulus_y = 2 * section->inertia_y / group->outer_diameter;
    if (is_tube && !sw_json_has(object, "section_modulus_z_m3"))
        group->modulus_z = 2 * section->inertia_z / group->outer_diameter;
    return TRUE;
}

static gboolean read_role(const json_t *object, SwGroup *group, GError **error)
{
    const char *name = sw_group_role_names[SW_ROLE_MEMBER];
    if (sw_json_has(object, "role") && !sw_json_get_text(object, "role", &name, error))
        return FALSE;
    for (group->role = 0; group->role < SW_ROLE_COUNT; group->role++)
        if (g_ascii_strcasecmp(name, sw_group_role_names[group->role]) == 0)
            return TRUE;
    g_autofree char *names = g_strjoinv(", ", (GStrv)sw_group_role_names);
    return sw_fail(error, SW_ERROR_FORMAT, _("%s must be one of %s, not “%s”"), "role", names,
                   name);
}

gboolean sw_frame_read_section(SwFrameReader *reader, json_t *object, int index, GError **error)
{
    static const char *const keys[] = {"name",
                                       "young_modulus_Pa",
                                       "shear_modulus_Pa",
                                       "density_kg_m3",
                                       "yield_stress_Pa",
                                       "role",
                                       "tube",
                                       "area_m2",
                                       "iy_m4",
                                       "iz_m4",
                                       "j_m4",
                                       "shear_area_y_m2",
                                       "shear_area_z_m2",
                                       "section_modulus_y_m3",
                                       "section_modulus_z_m3",
                                       NULL};
    const char *name = "";
    json_t *tube = NULL;
    if (!sw_json_check_keys(object, keys, error) ||
        !sw_json_get_text(object, "name", &name, error) ||
        !sw_json_get_object(object, "tube", &tube, error))
        return FALSE;
    SwGroup *group = &reader->structure->groups[index];
    group->name = g_strdup(name);
    if (!g_hash_table_insert(reader->groups, group->name, group))
        return sw_frame_refuse_used_name(name, error);
    if (tube != NULL && !read_tube(reader, tube, index, error))
        return sw_json_fail_within("tube", error);
    return read_role(object, group, error) && read_section_values(reader, object, index, error);
}
