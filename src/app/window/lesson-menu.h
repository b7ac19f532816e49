/* Opens the lessons, each with its text docked beside the pages. */
#pragma once

#include <adwaita.h>

/* Fills the menu, and adds open-lesson (i, from 0) and close-lesson to the dock's window. */
void sw_lesson_menu_set_up(GMenu *menu, AdwBin *dock);
