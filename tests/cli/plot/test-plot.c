#include "../../figure/figure-support.h"

#include "figure/lattice/kinds.h"
#include "io/document.h"

#define SHELL "--nx 8 --ny 6"

/* Returns the path of what was written. */
static char *plot(const char *words, const char *name)
{
    char *path = test_scratch_path(name);
    g_autoptr(CliRun) run = cli_run("%s " SHELL " -o '%s'", words, path);
    g_assert_cmpint(run->status, ==, 0);
    return path;
}

static Image *read_png(const char *path, int width, int height)
{
    Image *image = cairo_image_surface_create_from_png(path);
    g_assert_cmpint(cairo_image_surface_get_width(image), ==, width);
    g_assert_cmpint(cairo_image_surface_get_height(image), ==, height);
    return image;
}

/* What another program prints about a file; it must accept it. */
static char *ask(const char *program, const char *path, const char *last)
{
    const char *const argv[] = {program, path, last, NULL};
    g_autoptr(GError) error = NULL;
    g_autoptr(GSubprocess) child = g_subprocess_newv(argv, G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error);
    g_assert_no_error(error);
    char *text = NULL;
    g_assert_true(g_subprocess_communicate_utf8(child, NULL, NULL, &text, NULL, NULL));
    g_assert_true(g_subprocess_get_successful(child));
    return text;
}

static void test_formats(void)
{
    g_autofree char *png = plot("plot moments --size 500x320 --dark", "a.PNG");
    g_autoptr(Image) image = read_png(png, 500, 320);
    g_assert_cmphex(image_pixel(image, 499, 319), ==, 0x1e1e1e);
    g_autofree char *svg = plot("plot modes --view plan", "a.svg");
    g_autofree char *drawing = ask("xmllint", svg, NULL);
    g_assert_nonnull(strstr(drawing, "viewBox=\"0 0 600 375\""));
    g_autofree char *pdf = plot("plot moments", "a.pdf");
    g_autofree char *text = ask("pdftotext", pdf, "-");
    g_assert_nonnull(strstr(text, "CQC moment (kN·m)"));
    g_autofree char *csv = plot("plot range --vary nx", "a.csv");
    g_autofree char *table = test_read_file(csv);
    g_assert_nonnull(strstr(table, "Series,Panels along nX,Period (s)"));
}

static void test_mode_image(void)
{
    g_autofree char *path = plot("plot mode-image", "raw.png");
    g_autoptr(Image) image = read_png(path, 50, 100);
    g_auto(SwLatticeDesign) design;
    sw_lattice_design_init(&design);
    design.nx = 8;
    design.ny = 6;
    g_autoptr(SwLatticeAnalysis) analysis = sw_lattice_analyse(&design, NULL, NULL);
    g_autofree SwModeImage *exact = g_new(SwModeImage, SW_DOMINANT_COUNT);
    sw_mode_images_paint_exact(exact, analysis);
    for (int y = 0; y < 100; y++) {
        for (int x = 0; x < 50; x++) {
            const float *rgb = exact[y < 50 ? SW_MODE_A : SW_MODE_B].pixels[(49 - y % 50) * 50 + x];
            for (int channel = 0; channel < 3; channel++)
                g_assert_cmpfloat_with_epsilon(
                    (double)(image_pixel(image, x, y) >> (16 - 8 * channel) & 0xff),
                    255.0 * rgb[channel], 0.5001);
        }
    }
}

static void test_all(void)
{
    g_autofree char *folder = plot("plot all --size 400x260", "new/folder");
    g_assert_cmpint(test_count_files(folder), ==, 2 * SW_LATTICE_FIGURE_COUNT + 1);
}

static int count_in(const char *data, gsize size, const char *wanted)
{
    int count = 0;
    for (gsize i = 0; i + strlen(wanted) <= size; i++)
        count += memcmp(data + i, wanted, strlen(wanted)) == 0;
    return count;
}

static void test_animations(void)
{
    g_autofree char *path = plot("plot mode --size 200x150", "a.gif");
    g_autofree char *gif = NULL;
    gsize size = 0;
    g_assert_true(g_file_get_contents(path, &gif, &size, NULL));
    g_assert_cmpmem(gif, 10, "GIF89a\xc8\0\x96\0", 10);
    g_assert_cmpint(count_in(gif, size, "NETSCAPE2.0"), ==, 1); /* it loops */
    g_assert_cmpint(count_in(gif, size, "\x21\xf9\x04"), >=,
                    49); /* cgif may merge two like frames */

    g_autofree char *folder = plot("plot mode --size 200x150 --frames", "frames");
    g_assert_cmpint(test_count_files(folder), ==, 50);
    g_autofree char *frame_path = g_build_filename(folder, "frame-0026.png", NULL);
    g_autofree char *still_path = plot("plot mode --size 200x150 --time 1", "still.png");
    g_autoptr(Image) frame = read_png(frame_path, 200, 150);
    g_autoptr(Image) still = read_png(still_path, 200, 150);
    g_assert_cmpfloat(image_difference(frame, still), ==, 0);
}

static void test_pinned(void)
{
    g_auto(SwDocument) document;
    sw_document_init(&document);
    g_autofree char *design = test_scratch_path("pinned" SW_DOCUMENT_EXTENSION);
    g_assert_true(sw_document_write(&document, design, NULL));
    g_autofree char *words = g_strdup_printf("plot moments --pin '%s'", design);
    g_autofree char *path = plot(words, "pinned.csv");
    g_autofree char *table = test_read_file(path);
    g_assert_nonnull(strstr(table, "\nPinned,"));
}

static char *plot_numbers(const char *words)
{
    g_autofree char *path = plot(words, "numbers.csv");
    return test_read_file(path);
}

static void test_case_and_combination(void)
{
    g_autofree char *dead = plot_numbers("plot load-case --snow 1000");
    g_autofree char *named = plot_numbers("plot load-case --snow 1000 --case dead");
    g_autofree char *snow = plot_numbers("plot load-case --snow 1000 --case 'snow half -Y'");
    g_assert_cmpstr(dead, ==, named);
    g_assert_cmpstr(dead, !=, snow);

    g_autofree char *all = plot_numbers("plot utilisation --snow 1000");
    g_autofree char *by_name = plot_numbers("plot utilisation --snow 1000 --under g+s");
    g_autofree char *by_number = plot_numbers("plot utilisation --snow 1000 --under 2");
    g_assert_cmpstr(by_name, ==, by_number);
    g_assert_cmpstr(by_name, !=, all);
}

/* The last cell of the row that starts so. */
static double cell_of(const char *csv, const char *start)
{
    const char *row = strstr(csv, start);
    g_assert_nonnull(row);
    g_autofree char *line = g_strndup(row + 1, strcspn(row + 1, "\n"));
    return g_ascii_strtod(strrchr(line, ',') + 1, NULL);
}

static void test_collapse(void)
{
    static const char *const options[] = {"", "--elastic", "--case earthquake --two-mode"};
    for (gsize i = 0; i < G_N_ELEMENTS(options); i++) {
        g_autoptr(CliRun) run = cli_run("collapse --nx 6 --ny 4 --json %s", options[i]);
        g_autoptr(JsonNode) json = cli_run_json(run);
        const double factor = json_number_at(json, "load_factor");
        g_autoptr(CliRun) curve =
            cli_run("plot collapse --nx 6 --ny 4 -o - --format csv %s", options[i]);
        g_autoptr(CliRun) depths =
            cli_run("plot imperfection --nx 6 --ny 4 -o - --format csv %s", options[i]);
        g_autoptr(CliRun) shape =
            cli_run("plot collapse-shape --nx 6 --ny 4 -o - --format csv %s", options[i]);
        assert_close(cell_of(curve->out, "\nCollapse,"), factor, 1e-9);
        assert_close(cell_of(depths->out, "\nThis design,"), factor, 1e-9);
        g_assert_nonnull(strstr(shape->out, "uz (m)"));
    }
}

static void test_report(void)
{
    g_autofree char *path = plot(
        "report --title '体育館 <b>&amp;' --tube-diameter 0.1 --tube-thickness 0.002", "r.pdf");
    g_autofree char *text = ask("pdftotext", path, "-");
    const char *const expected[] = {
        "体育館 <b>&amp;",      "Assumptions",       "The utilisation is above 1 in",
        "G + K (safety limit)", "Checks worked out", "Envelope load",
        "Time history"};
    for (gsize i = 0; i < G_N_ELEMENTS(expected); i++)
        g_assert_nonnull(strstr(text, expected[i]));
    const int pages = count_in(text, strlen(text), "\f");
    g_autofree char *last = g_strdup_printf("Page %d of %d", pages, pages);
    g_assert_nonnull(strstr(text, last));

    g_autoptr(CliRun) run =
        cli_run("analyse " SHELL " --tube-diameter 0.1 --tube-thickness 0.002 --json");
    g_autoptr(JsonNode) json = cli_run_json(run);
    g_autofree char *period = g_strdup_printf("%.4f", json_number_at(json, "mode_a.period_s"));
    g_assert_nonnull(strstr(text, period));
}

static void test_odd_record_name(void)
{
    const char *name = "=<b>地震 &amp; \"co\" %s";
    g_autofree char *record = test_scratch_file(name, "0,0\n0.05,100\n0.1,-200\n0.15,0\n");
    g_autofree char *words = g_strdup_printf("plot history --unit gal --record '%s'", record);
    g_autofree char *pdf = plot(words, "a.pdf");
    g_autofree char *text = ask("pdftotext", pdf, "-");
    g_assert_nonnull(strstr(text, name));
    g_autofree char *svg = plot(words, "a.svg");
    g_autofree char *drawing = ask("xmllint", svg, NULL);
    g_assert_null(strstr(drawing, "<b>"));
}

static void test_refusals(void)
{
    static const char *const cases[][3] = {
        {"plot nonsense", "no.png", "no kind of figure"},
        {"plot modes", "no.jpeg", "must end in"},
        {"plot modes --size 90000x100", "no.png", "from 100 to 8000"},
        {"plot modes --size big", "no.png", "like 1600x1000"},
        {"plot modes --view below", "no.png", "below"},
        {"plot mode --mode 9999", "no.png", "must be from 1 to"},
        {"plot load-case --case crane", "no.png", "The roof has: “dead”"},
        {"plot utilisation --under G+Q", "no.png", "G + K (safety limit)"},
        {"plot modes --under 1", "no.png", "Only “utilisation”"},
        {"plot mode-image", "no.svg", ".png"},
        {"plot moments", "no.gif", "not an animation"},
        {"plot moments --frames", "no", "not an animation"},
        {"plot range --vary direction", "no.png", "takes a number"},
        {"plot modes --elastic", "no.png", "go only with"},
        {"plot collapse --two-mode", "no.png", "needs an earthquake"},
        {"plot collapse --under 1", "no.png", "--case"},
        {"plot imperfection --case hail", "no.png", "no load case"},
        {"plot all --format bmp", "no", "png, svg or pdf"},
        {"plot modes", "missing/no.png", "Cannot write"},
        {"report", "no.txt", ".pdf"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = test_scratch_path(cases[i][1]);
        g_autoptr(CliRun) run = cli_run("%s " SHELL " -o '%s'", cases[i][0], path);
        cli_assert_refused(run, cases[i][2]);
        g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/plot/formats", test_formats);
    g_test_add_func("/plot/mode-image", test_mode_image);
    g_test_add_func("/plot/all", test_all);
    g_test_add_func("/plot/animations", test_animations);
    g_test_add_func("/plot/pinned", test_pinned);
    g_test_add_func("/plot/case-and-combination", test_case_and_combination);
    g_test_add_func("/plot/collapse", test_collapse);
    g_test_add_func("/plot/report", test_report);
    g_test_add_func("/plot/odd-record-name", test_odd_record_name);
    g_test_add_func("/plot/refusals", test_refusals);
    return g_test_run();
}
