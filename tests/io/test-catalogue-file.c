/* The standard catalogues, and a user's as people save it. */
#include "support.h"

#include "io/catalogue-file.h"

static SwCatalogue *parse(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return sw_catalogue_parse(bytes, error);
}

/* The weights per metre are those that the standards' tables print. */
static void test_standards(void)
{
    const struct {
        int count;
        double lightest;
        double heaviest;
        SwTubeFinish finish;
    } expected[] = {
        [SW_STANDARD_JIS] = {.count = 128,
                             .lightest = 0.972,
                             .heaviest = 539,
                             .finish = SW_TUBES_COLD_FORMED},
        [SW_STANDARD_EN10210] = {
            .count = 168, .lightest = 1.20, .heaviest = 194, .finish = SW_TUBES_HOT_FINISHED}};
    for (SwStandard standard = 0; standard < SW_STANDARD_COUNT; standard++) {
        g_autoptr(SwCatalogue) catalogue = sw_catalogue_new_standard(standard);
        const int count = sw_catalogue_count(catalogue);
        g_assert_cmpint(count, ==, expected[standard].count);
        g_assert_cmpint(catalogue->finish, ==, expected[standard].finish);
        assert_close(SW_STEEL_DENSITY * sw_tube_area(sw_catalogue_tube(catalogue, 0)),
                     expected[standard].lightest, 2e-3);
        assert_close(SW_STEEL_DENSITY * sw_tube_area(sw_catalogue_tube(catalogue, count - 1)),
                     expected[standard].heaviest, 2e-3);
        for (int i = 1; i < count; i++)
            g_assert_cmpfloat(sw_tube_area(sw_catalogue_tube(catalogue, i - 1)), <=,
                              sw_tube_area(sw_catalogue_tube(catalogue, i)));
    }
}

static void test_spellings(void)
{
    const char *const texts[] = {
        "diameter (mm),wall (mm)\n114.3,6.35\n50.8,2.54\n",
        "D,t\n50.8,2.54\n114.3,6.35\n114.3,6.35\n",
        "outer_diameter_m,thickness_m\n0.0508,0.00254\n0.1143,0.00635\n",
        "OD,WT\n0.0508,0.00254\n0.1143,0.00635\n",
        "Outside diameter D [in],Wall thickness t [in],ID (in)\n2,0.1,1.8\n4.5,0.25,4\n",
        "\xef\xbb\xbfOur stock\n\nThickness;Dia.\ncm;mm\n0,254;50,8\n0,635;114,3\n",
        "外径 D（mm）\t厚さ t（mm）\t単位質量\n50.8\t2.54\t3.02\n114.3\t6.35\t16.9\n",
        "Outer diameter (D),Wall (t),inner diameter\n50.8,2.54,45.72\n114.3,6.35,101.6\n",
        "D (mm),t (mm)\nmm,mm\n50.8,2.54\n114.3,6.35\n",
        "Ø (mm),t\n50.8,2.54\n114.3,6.35\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(SwCatalogue) catalogue = parse(texts[i], &error);
        g_assert_no_error(error);
        g_assert_cmpint(sw_catalogue_count(catalogue), ==, 2);
        g_assert_cmpfloat(sw_catalogue_tube(catalogue, 0).diameter, ==, 0.0508);
        g_assert_cmpfloat(sw_catalogue_tube(catalogue, 0).thickness, ==, 0.00254);
        g_assert_cmpfloat(sw_catalogue_tube(catalogue, 1).diameter, ==, 0.1143);
        g_assert_cmpfloat(sw_catalogue_tube(catalogue, 1).thickness, ==, 0.00635);
    }
}

static void test_names(void)
{
    g_autoptr(SwCatalogue) catalogue = parse("名称,外径,肉厚\nP-1,114.3,4.5\n,60.5,2.3\n", NULL);
    g_assert_null(sw_catalogue_find_name(catalogue, sw_catalogue_tube(catalogue, 0)));
    g_assert_cmpstr(sw_catalogue_find_name(catalogue, sw_catalogue_tube(catalogue, 1)), ==, "P-1");
}

static void assert_refused(const char *text, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SwCatalogue) catalogue = parse(text, &error);
    g_assert_null(catalogue);
    if (strstr(error->message, cause) == NULL)
        g_error("“%s” lacks “%s”", error->message, cause);
}

static void test_refusals(void)
{
    assert_refused("a,b\n114.3,4.5\n", "“a”, 2 “b”");
    assert_refused("114.3,4.5\n60.5,2.3\n", "needs columns headed");
    assert_refused("D,d,t\n114.3,105.3,4.5\n", "Several columns could be the outer diameter");
    assert_refused("D,t,wall\n114.3,4.5,4.5\n", "Several columns could be the wall");
    assert_refused("D,t\n4.5,0.25\n", "“D” states no unit");
    assert_refused("D (m),t\n0.1143,4.5\n", "“t” states no unit");
    assert_refused("D (cm),t (mm)\nmm,mm\n114.3,4.5\n", "“D (cm) (mm)”");
    assert_refused("D (kg),t (mm)\n114.3,4.5\n", "“D (kg)” cannot be turned");
    assert_refused("D,t\n114.3,4.5\n\n60,30\n", "Line 4: No tube of 60.0 mm");
    assert_refused("D,t\n114.3,4.5\n0,3\n", "Line 3");
    assert_refused("D,t\n114.3,4.5\n60.5,-3\n", "Line 3");
    assert_refused("D,t\n114.3,4.5\n5000,30\n", "Line 3");
    assert_refused("D,t\n114.3,4.5\n60.5,thin\n", "Line 3");
    g_autoptr(GString) text = g_string_new("D,t\n");
    for (int i = 0; i < SW_CATALOGUE_MAX_ROWS; i++)
        g_string_append_printf(text, "%d,5\n", 50 + i);
    g_autoptr(SwCatalogue) largest = parse(text->str, NULL);
    g_assert_cmpint(sw_catalogue_count(largest), ==, SW_CATALOGUE_MAX_ROWS);
    assert_refused(g_string_append(text, "40,5\n")->str, "at most 1000");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/catalogue/standards", test_standards);
    g_test_add_func("/catalogue/spellings", test_spellings);
    g_test_add_func("/catalogue/names", test_names);
    g_test_add_func("/catalogue/refusals", test_refusals);
    return g_test_run();
}
