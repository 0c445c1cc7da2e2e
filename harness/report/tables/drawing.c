// A table for gnuplot to draw: where each text and rule goes.
#include "harness/report/tables/grid.h"

static const char table_script[] = {
#embed "table.gp" suffix(, 0)
};

static const int MOST_DRAWN_ROWS = 200, LEAST_WIDTH = 520, RULE_GAP = 4;

static const double row_heights[] = {
    [ROW_HEADER] = 22, [ROW_BODY] = 20, [ROW_GROUP_START] = 28, [ROW_CONTINUED] = 13};

// With room for DejaVu Sans, which often stands in for Helvetica.
static double cell_width(const Cell *cell) {
    return 1.1 * width_in_picture(cell->text) *
           (cell->style == STYLE_MUTED ? SMALL_FONT_SIZE : FONT_SIZE);
}

static Extent extent_of(const Extent *extents, size_t column, size_t span) {
    return (Extent){PICTURE_MARGIN + extents[column].left,
                    PICTURE_MARGIN + extents[column + span - 1].right};
}

static void add_rule(Picture *picture, Extent extent, double depth, bool thick) {
    append(picture->data, "%.1f %.1f %.1f %d\n", extent.left, depth, extent.right - extent.left,
           thick);
}

// Returns how far each row's text is from the top of the picture.
static double *add_rules(Picture *picture, const Grid *table, const Extent *extents) {
    const Extent whole = extent_of(extents, 0, table->columns);
    double *depths = scoped_new(double, table->rows->len);
    add_rule(picture, whole, picture->height, true);
    for (size_t i = 0; i < table->rows->len; i++) {
        const GridRow *row = grid_row(table, i);
        if (i == table->header_rows) {
            add_rule(picture, whole, picture->height += 1, false);
            picture->height += RULE_GAP;
        }
        picture->height += row_heights[row->kind];
        depths[i] = picture->height - 10;
        for (size_t column = 0; column < table->columns; column++) {
            if (grid_underlines(table, i, column)) {
                add_rule(picture, extent_of(extents, column, row->cells[column].span),
                         picture->height, false);
            }
        }
    }
    add_rule(picture, whole, picture->height += RULE_GAP, true);
    return depths;
}

Picture *grid_to_picture(const Grid *table) {
    if (table->rows->len > MOST_DRAWN_ROWS) {
        return NULL;
    }
    const Extent *extents = grid_extents(table, cell_width, 18, 6);
    const double width = extents[table->columns - 1].right + 2 * PICTURE_MARGIN;
    Picture *picture = picture_new(table->view, fmax(width, LEAST_WIDTH));
    const double *depths = add_rules(picture, table, extents);
    append(picture->data, "\n\n");
    for (size_t row = 0; row < table->rows->len; row++) {
        const Cell *cells = grid_row(table, row)->cells;
        for (size_t column = 0; column < table->columns; column += cells[column].span) {
            const Cell *cell = &cells[column];
            const Extent extent = extent_of(extents, column, cell->span);
            if (cell->text[0] != '\0') {
                append(picture->data, "%.8g %.8g %u %s\n",
                       extent.left + (extent.right - extent.left) * (int)cell->alignment / 2,
                       depths[row], 3 * cell->style + cell->alignment, as_gnuplot(cell->text));
            }
        }
    }
    return picture_finish(picture, table->notes, table_script);
}
