#include "cli/sizing/summary.h"

#include "cli/output.h"
#include "study/sizing/lines.h"

#define GAP 2 /* between columns */

static void add_json_row(SwJson *json, const SwSizing *sizing, int index)
{
    const SwLatticeChecks *checks = sizing->study->checks;
    const SwGroup *group = &sizing->study->analysis->model->structure->groups[index];
    const SwScheduleRow *row = &sizing->schedule->rows[index];
    const SwGroupChecks *checked = &checks->overall->groups[index];
    sw_json_begin_object(json, NULL);
    sw_json_string(json, "group", group->name);
    sw_json_string(json, "name", sw_catalogue_find_name(sizing->catalogue, sw_group_tube(group)));
    sw_json_number(json, "outer_diameter_m", group->outer_diameter);
    sw_json_number(json, "thickness_m", group->thickness);
    sw_json_integer(json, "members", row->count);
    sw_json_number(json, "length_m", row->length);
    sw_json_number(json, "longest_m", row->longest);
    sw_json_number(json, "mass_kg", row->mass);
    sw_json_number(json, "mass_per_plan_area_kg_m2", row->mass / sizing->schedule->plan_area);
    sw_json_number(json, "utilisation", checked->utilisation);
    sw_json_string(
        json, "governing",
        sw_arrangement_name(checks, checks->overall->members[checked->worst_member].arrangement));
    sw_json_end(json);
}

void sw_sizing_print_json(const SwSizing *sizing)
{
    const SwLatticeChecks *checks = sizing->study->checks;
    g_autoptr(SwJson) json = sw_json_begin();
    sw_json_string(json, "catalogue", sizing->catalogue->title);
    sw_json_number(json, "steel_mass_kg", sizing->study->analysis->model->steel_mass);
    sw_json_number(json, "sized_mass_kg", sizing->mass);
    sw_json_number(json, "plan_area_m2", sizing->schedule->plan_area);
    sw_json_number(json, "mass_per_plan_area_kg_m2", sizing->mass / sizing->schedule->plan_area);
    sw_json_boolean(json, "passes", checks->verdict.passes);
    sw_json_number(json, "max_utilisation", checks->overall->utilisation);
    sw_json_string(json, "governing", checks->verdict.governing);
    sw_json_string(json, "cause", checks->verdict.cause);
    sw_json_begin_array(json, "schedule");
    for (int g = 0; g < sizing->count; g++)
        add_json_row(json, sizing, sizing->groups[g]);
    sw_json_end(json);
    sw_json_print(json);
}

void sw_sizing_print_text(const SwSizing *sizing)
{
    g_autoptr(GPtrArray) rows = sw_sizing_tabulate(sizing);
    int widths[SW_SCHEDULE_COLUMNS] = {0};
    for (guint i = 0; i < rows->len; i++)
        for (int column = 0; column < SW_SCHEDULE_COLUMNS; column++)
            widths[column] =
                MAX(widths[column], sw_cli_text_width(((GStrv)rows->pdata[i])[column]));
    sw_cli_end_progress();
    for (guint i = 0; i < rows->len; i++) {
        for (int column = 0; column < SW_SCHEDULE_COLUMNS; column++) {
            const char *text = ((GStrv)rows->pdata[i])[column];
            const int padding = GAP + widths[column] - sw_cli_text_width(text);
            if (column < SW_SCHEDULE_TEXT_COLUMNS)
                g_print("%s%*s", text, padding, "");
            else
                g_print("%*s%s", padding, "", text);
        }
        g_print("\n");
    }
    g_autofree char *summary = sw_sizing_describe(sizing);
    g_print("\n%s\n", summary);
}
