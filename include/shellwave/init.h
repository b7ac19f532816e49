#pragma once

/* Call once before anything else. Binds the translations, lets malloc keep freed memory at hand,
 * and holds OpenBLAS to one thread: Shellwave runs independent jobs side by side, which is faster
 * at these matrix sizes. */
void sw_init(void);
