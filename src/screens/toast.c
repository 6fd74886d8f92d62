#include "screens/toast.h"

#include "gfx/text_layout.h"
#include "gfx/vector.h"
#include "ui/panel.h"

enum { NOTICE_WIDTH = 700, NOTICE_TOP = 96, NEWS_ABOVE_BOTTOM = 122, PADDING = 14, ICON = 28 };
enum { NEWS_SIZE = 18 };

#define FADE_SECONDS 0.3F
#define LETTERS_A_SECOND 22.0F

static float reading_time(const char *text)
{
    return 1.6F + (float)strlen(text) / LETTERS_A_SECOND;
}

void toast_news(Toast *toast, const char *text, Colour colour)
{
    toast->news = phrase("%s", text);
    toast->news_colour = colour;
    toast->news_seconds = reading_time(text);
    toast->news_placed = false;
}

Rect toast_news_box(const Toast *toast, Ui *ui)
{
    Rect window = ui->canvas->bounds;
    vec2s usual = VEC2(window.w / 2, window.h - NEWS_ABOVE_BOTTOM);
    return ui_caption_box(ui, toast->news_placed ? toast->news_centre : usual, toast->news.text,
                          NEWS_SIZE);
}

void toast_place_news(Toast *toast, Rect box)
{
    toast->news_placed = true;
    toast->news_centre = rect_centre(box);
}

void toast_dismiss_news(Toast *toast)
{
    toast->news_seconds = 0;
}

void toast_notice(Toast *toast, const Error *notice)
{
    toast->notice = *notice;
    toast->notice_seconds = reading_time(notice->message);
}

bool toast_holds_notice(const Toast *toast)
{
    return toast->notice_seconds > 0;
}

static void draw_notice(Ui *ui, const char *text)
{
    Canvas *canvas = ui->canvas;
    TextStyle type = PLAIN(16, COLOUR_LINEN, ALIGN_LEFT);
    Rect words = {(canvas->bounds.w - NOTICE_WIDTH + ICON + PADDING) / 2, NOTICE_TOP + PADDING,
                  NOTICE_WIDTH, canvas->bounds.h / 2};
    words.h = text_paragraph_height(canvas, words, text, type);
    Rect box = rect_inset(words, -PADDING, -PADDING);
    box.x -= ICON + PADDING;
    box.w += ICON + PADDING;
    vector_box(canvas, box, 8, COLOUR_INK);
    vector_outline(canvas, box, 8, 2, COLOUR_THREAD);
    vector_icon(canvas, "warning", VEC2(box.x + PADDING + ICON / 2.0F, rect_centre(box).y), ICON,
                COLOUR_GOLD);
    text_draw_paragraph(canvas, words, text, type);
}

void toast_frame(Toast *toast, Ui *ui)
{
    if (toast->news_seconds > 0) {
        ui_caption(ui, rect_centre(toast_news_box(toast, ui)), toast->news.text, NEWS_SIZE,
                   colour_faded(toast->news_colour, toast->news_seconds / FADE_SECONDS));
        toast->news_seconds -= ui->delta;
        ui_wake_in(ui, toast->news_seconds > FADE_SECONDS ? FADE_SECONDS / 2 : 0);
    }
    if (toast->notice_seconds > 0) {
        draw_notice(ui, toast->notice.message);
        toast->notice_seconds -= ui->delta;
        ui_wake_in(ui, FADE_SECONDS / 2);
    }
}
