/* The keys of a design file, other than its parameters' names. */
#pragma once

#define SW_FORMAT_NAME "shellwave-design"

#define SW_KEY_FORMAT "format"
#define SW_KEY_VERSION "version"
#define SW_KEY_LATTICE "lattice"
#define SW_KEY_GRIDSHELL "gridshell"
#define SW_KEY_SPECTRUM_TABLE "spectrum_table"
#define SW_KEY_RECORD "record"
#define SW_KEY_NAME "name"
#define SW_KEY_PERIODS "period_s"
#define SW_KEY_STEP "dt_s"
#define SW_KEY_ACCELERATIONS "acceleration_m_s2"
#define SW_KEY_MODEL "model"
#define SW_KEY_GROUP_TUBES "group_tubes"
#define SW_KEY_COMBINATIONS "combinations"
#define SW_KEY_GROUP "group"
#define SW_KEY_DIAMETER "outer_diameter_m"
#define SW_KEY_THICKNESS "thickness_m"
