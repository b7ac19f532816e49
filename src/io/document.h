/* What a design file holds: one design of each structure, as versioned JSON. */
#pragma once

#include "form/design.h"
#include "gridshell/design.h"

#define SW_DOCUMENT_EXTENSION ".shellwave"
#define SW_DOCUMENT_VERSION 3
#define SW_DOCUMENT_MAX_FILE_SIZE 256000000

typedef struct {
    SwLatticeDesign lattice;
    SwGridshellDesign gridshell;
} SwDocument;

void sw_document_init(SwDocument *document); /* the defaults */
void sw_document_init_copy(SwDocument *document, const SwDocument *source);
void sw_document_clear(SwDocument *document);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SwDocument, sw_document_clear)
gboolean sw_document_equal(const SwDocument *a, const SwDocument *b);

/* These two replace an initialised document, and leave it as it was if they fail. */
gboolean sw_document_read(SwDocument *document, const char *path, GError **error);
gboolean sw_document_parse(SwDocument *document, GBytes *bytes, GError **error);

/* Before one structure is saved to path: takes the designs that are already there, so that the
 * other is kept. Fails if the file is something else. */
gboolean sw_document_read_if_present(SwDocument *document, const char *path, GError **error);

gboolean sw_document_write(const SwDocument *document, const char *path, GError **error);
GBytes *sw_document_to_bytes(const SwDocument *document);
