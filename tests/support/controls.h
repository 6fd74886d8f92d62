#ifndef SUPPORT_CONTROLS_H
#define SUPPORT_CONTROLS_H

/* Finds the controls of the last frame by their names. */

#include "support/support.h"
#include "ui/ui.h"

/* Returns the first control with this name, or NO_CONTROL. */
static inline int control_find(const Ui *ui, const char *name)
{
    for (int i = 0; i < ui->controls.count; i++)
        if (strcmp(ui->controls.items[i].name, name) == 0)
            return i;
    return NO_CONTROL;
}

/* Does the same, but fails the test and lists the names if there is none. */
static inline int control_index(const Ui *ui, const char *name)
{
    int found = control_find(ui, name);
    for (int i = 0; found == NO_CONTROL && i < ui->controls.count; i++)
        print_message("There is \"%s\"\n", ui->controls.items[i].name);
    if (found == NO_CONTROL)
        fail_msg("no control is named \"%s\"", name);
    return found;
}

static inline const UiControl *control_named(const Ui *ui, const char *name)
{
    return &ui->controls.items[control_index(ui, name)];
}

#endif
