#include "frame/collapse/tube.h"

#include "base/simd.h"

void sw_fibres_init(SwFibres *fibres, const SwSection *section, const SwYieldingTube *tube,
                    double hardening)
{
    *fibres = (SwFibres){.yield_strain = INFINITY, .hardening = hardening};
    if (tube == NULL || !(tube->yield_stress > 0 && tube->thickness > 0))
        return;
    fibres->yield_strain = tube->yield_stress / section->young_modulus;
    fibres->outer_radius = tube->outer_diameter / 2;
    const double middle = (tube->outer_diameter - tube->thickness) / 2;
    const double offset = tube->thickness / sqrt(12);
    const double gyration = (middle * middle + 3 * offset * offset) / 2; /* I / A of the annulus */
    const double scales[] = {sqrt(section->inertia_y / section->area / gyration),
                             sqrt(section->inertia_z / section->area / gyration)};
    fibres->reach = (middle + offset) * fmax(scales[0], scales[1]);
    for (int f = 0; f < SW_FIBRES; f++) {
        const double radius = f % 2 == 0 ? middle + offset : middle - offset;
        const double angle = 2 * G_PI * f / SW_FIBRES;
        fibres->rigidity[f] = section->young_modulus * section->area / SW_FIBRES * radius / middle;
        fibres->lever[0][f] = scales[0] * radius * sin(angle);
        fibres->lever[1][f] = -scales[1] * radius * cos(angle);
    }
}

static inline double fibre_strain(const SwFibres *fibres, SwSectionVector strain, int f)
{
    return strain.at[0] + fibres->lever[0][f] * strain.at[1] + fibres->lever[1][f] * strain.at[2];
}

SW_WIDEST_LOOP void sw_fibres_respond(const SwFibres *fibres, SwSectionVector strain,
                                      const double plastic[SW_FIBRES], double stiffening,
                                      SwSectionResponse *response)
{
    const double limit = fibres->yield_strain;
    const double hardening = fibres->hardening;
    double forces[SW_FIBRES];
    double moduli[SW_FIBRES];
    for (int f = 0; f < SW_FIBRES; f++) {
        const double total = fibre_strain(fibres, strain, f);
        const double trial = total - plastic[f];
        const double capped = trial < limit ? trial : limit;
        const double elastic = capped > -limit ? capped : -limit;
        forces[f] = fibres->rigidity[f] * ((1 - hardening) * elastic + hardening * total);
        moduli[f] = elastic == trial ? 1 : hardening + stiffening;
    }
    double n = 0, my = 0, mz = 0, xx = 0, xy = 0, xz = 0, yy = 0, yz = 0, zz = 0;
#pragma omp simd reduction(+ : n, my, mz, xx, xy, xz, yy, yz, zz)
    for (int f = 0; f < SW_FIBRES; f++) {
        const double y = fibres->lever[0][f];
        const double z = fibres->lever[1][f];
        const double stiffness = moduli[f] * fibres->rigidity[f];
        n += forces[f];
        my += forces[f] * y;
        mz += forces[f] * z;
        xx += stiffness;
        xy += stiffness * y;
        xz += stiffness * z;
        yy += stiffness * y * y;
        yz += stiffness * y * z;
        zz += stiffness * z * z;
    }
    *response = (SwSectionResponse){.forces = {.at = {n, my, mz}},
                                    .stiffness = {{xx, xy, xz}, {xy, yy, yz}, {xz, yz, zz}}};
}

void sw_fibres_commit(const SwFibres *fibres, SwSectionVector strain, double plastic[SW_FIBRES])
{
    for (int f = 0; f < SW_FIBRES; f++) {
        const double total = fibre_strain(fibres, strain, f);
        plastic[f] = CLAMP(plastic[f], total - fibres->yield_strain, total + fibres->yield_strain);
    }
}
