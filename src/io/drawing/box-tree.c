#include "io/drawing/box-tree.h"

/* Branches are stored before their halves, so a search only ever moves forward. */
typedef struct {
    SwBox box;
    int item; /* −1 unless it is a leaf */
    int end;  /* the place after all that is below it */
} Branch;

struct SwBoxTree {
    int count;
    Branch *branches;
};

SwBox sw_box_around(SwVec3 a, SwVec3 b, double margin)
{
    SwBox box = {.low = a, .high = a};
    sw_box_include(&box, b);
    const SwVec3 room = sw_vec3(margin, margin, margin);
    return (SwBox){.low = sw_vec3_sub(box.low, room), .high = sw_vec3_add(box.high, room)};
}

typedef struct {
    double key;
    int index;
} Item;

static int compare_items(const void *first, const void *second)
{
    const Item *a = first;
    const Item *b = second;
    return a->key != b->key ? (a->key > b->key) - (a->key < b->key) : a->index - b->index;
}

/* Halves the items along the axis on which their low corners spread most. */
static void grow(SwBoxTree *tree, const SwBox *boxes, Item *items, int count)
{
    Branch *branch = &tree->branches[tree->count++];
    *branch = (Branch){.box = sw_box_empty(), .item = count == 1 ? items[0].index : -1};
    for (int i = 0; i < count; i++)
        sw_box_include(&branch->box, boxes[items[i].index].low);
    const SwVec3 spread = sw_vec3_sub(branch->box.high, branch->box.low);
    SwAxis axis = spread.x >= spread.y ? SW_X : SW_Y;
    if (spread.z > spread.at[axis])
        axis = SW_Z;
    for (int i = 0; i < count; i++) {
        sw_box_include(&branch->box, boxes[items[i].index].high);
        items[i].key = boxes[items[i].index].low.at[axis];
    }
    if (count > 1) {
        qsort(items, count, sizeof *items, compare_items);
        grow(tree, boxes, items, count / 2);
        grow(tree, boxes, items + count / 2, count - count / 2);
    }
    branch->end = tree->count;
}

SwBoxTree *sw_box_tree_new(const SwBox *boxes, int count)
{
    SwBoxTree *tree = g_new0(SwBoxTree, 1);
    tree->branches = g_new(Branch, 2 * count);
    g_autofree Item *items = g_new(Item, count);
    for (int i = 0; i < count; i++)
        items[i].index = i;
    if (count > 0)
        grow(tree, boxes, items, count);
    return tree;
}

SwBoxTree *sw_box_tree_of_points(const SwVec3 *points, int count)
{
    g_autofree SwBox *boxes = g_new(SwBox, count);
    for (int i = 0; i < count; i++)
        boxes[i] = (SwBox){.low = points[i], .high = points[i]};
    return sw_box_tree_new(boxes, count);
}

void sw_box_tree_free(SwBoxTree *tree)
{
    g_free(tree->branches);
    g_free(tree);
}

static gboolean meet(const SwBox *a, const SwBox *b)
{
    for (int axis = 0; axis < 3; axis++)
        if (a->low.at[axis] > b->high.at[axis] || b->low.at[axis] > a->high.at[axis])
            return FALSE;
    return TRUE;
}

int sw_box_search_next(SwBoxSearch *search)
{
    while (search->place < search->tree->count) {
        const Branch *branch = &search->tree->branches[search->place];
        const gboolean is_met = meet(&branch->box, &search->box);
        search->place = is_met ? search->place + 1 : branch->end;
        if (is_met && branch->item >= 0)
            return branch->item;
    }
    return -1;
}
