#ifndef SCREENS_EDITOR_SIDEBAR_FORM_H
#define SCREENS_EDITOR_SIDEBAR_FORM_H

/* The sidebar's tabs are made of these rows. Each shows a value, lets it be changed, and moves the
 * column on. Only the row that is being typed in keeps any state. Labels are translated already. */

#include "ui/button.h"
#include "ui/text_area.h"
#include "view/heraldry.h"

enum { ROW_HEIGHT = 34, ROW_GAP = 6, BUTTON_TEXT_SIZE = 16 };

/* This is the state of the row that is being typed in, or that last was. */
typedef struct {
    int control;
    bool typing;      /* Clearing this makes the row show its stored value again. */
    Phrase rejection; /* This tells of text that was not kept, even after the row is left. */
    TextField field;
} FormEntry;

typedef struct {
    Ui *ui;
    FormEntry *entry;
    Rect column;
    const char *label; /* The present row has this label, which also names its field. */
    const char *tip;   /* This waits for the next row. */
    bool changed;      /* A row has returned something new. */
    bool rejected; /* A row's text was refused, so all that was typed in it must be taken back. */
    bool entered;  /* Enter has ended the typing in a row. */
} SidebarForm;

void form_entry_clear(FormEntry *entry);

/* Puts the stored value back in a field whose text was refused. The reason stays on show. */
void form_entry_show_stored(FormEntry *entry);

/* Refuses the text that has just been typed in the last row. */
void form_reject(SidebarForm *form, const char *why);

/* Gives a tip to the next row that has a label, or to the next button. */
void form_tip(SidebarForm *form, const char *tip);

Rect form_space(SidebarForm *form, float height);
void form_heading(SidebarForm *form, const char *text);
void form_note(SidebarForm *form, const char *text, Colour colour);

/* Returns the room beside the label. */
Rect form_row(SidebarForm *form, const char *label);

/* The button is as wide as the column. */
bool form_button(SidebarForm *form, const char *label, const char *icon);

bool form_switch(SidebarForm *form, const char *label, bool on);

/* `title` names the present value, which runs from `least` to `most`. */
int form_choice(SidebarForm *form, const char *label, int value, int least, int most,
                const char *title);

/* Shows a row of emblems. Unless `none` is NULL, the first stands for no tribe, and has `none` as
 * its tip. */
int form_tribe(SidebarForm *form, const char *label, const Level *level, int tribe,
               const char *none);

#define FORM_EMBLEM_SIZE 0.55F

/* A card heads rows that fold away. It shows an icon, or else arms. */
typedef struct {
    const char *title, *detail, *icon;
    const Arms *arms;
    bool troubled, unfolded;
} FoldingCard;

/* Returns whether it was pressed. */
bool form_card(SidebarForm *form, FoldingCard card);

typedef enum { UNIT_COUNT, UNIT_LENGTH, UNIT_TICKS } NumberUnit;

typedef struct {
    double least, most, step;
    NumberUnit unit;        /* Ticks are shown and typed as seconds, or as "3:07". */
    const char *when_unset; /* Unless this is NULL, the row can be emptied, which gives `unset`. */
    double unset, usual;    /* The buttons go from `unset` to `usual`. */
} NumberRange;

/* The buttons beside a number move it to the next multiple of `step`. */
NumberRange count_range(int least, int most, int step);
NumberRange time_range(int least, int most, int step);
NumberRange range_or_unset(NumberRange range, const char *when_unset, int unset, int usual);

Phrase form_time_text(int ticks);
double form_number(SidebarForm *form, const char *label, double value, NumberRange range);
void form_int(SidebarForm *form, const char *label, int *value, NumberRange range);

/* Shows a field for a seed, in a box of the caller's. */
int64_t form_seed(SidebarForm *form, Rect box, int64_t seed);

/* These change the text in place. An empty name or story is NULL, and the hint stands in for it. */
void form_title(SidebarForm *form, char **title);
void form_name(SidebarForm *form, const char *label, char **name, const char *hint);
void form_story(SidebarForm *form, const char *label, char **story, int most_bytes,
                const char *hint);

/* `find` returns the index of whatever has an id, or -1. An id that is taken is refused. */
void form_id(SidebarForm *form, char **id, const Level *level,
             int (*find)(const Level *level, const char *id));

#endif
