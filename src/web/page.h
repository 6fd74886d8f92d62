#ifndef WEB_PAGE_H
#define WEB_PAGE_H

/* What the C asks of the page. imports.js passes each call on to the scripts in page/. A file of
 * the game's data is named by its path. */

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Hands the running game to the page, which passes it to each function of driver.h. */
void page_run(void *session);

int page_tab_id(void);

/* Both write their answer into the caller's buffer. */
void page_languages(char *text, size_t size);
void page_player_folder(char *text, size_t size);

/* Stores the changes to the player's folder. The page tells the player if it cannot. */
void page_commit(void);

/* Returns false if this tab or another holds the name. */
bool page_claim(const char *name);
void page_release(const char *name);

/* If the file has not arrived, this starts its download. */
bool page_has_arrived(const char *path);

/* Offers the bytes to the player as a download. */
void page_offer_file(const char *name, const void *bytes, size_t size);

/* Opens the browser's file chooser, which it allows only just after a click or a key. The chosen
 * file goes to driver_load, and nothing does if the player cancels. */
void page_pick_file(void);

bool page_has_graphics_card(void);

/* These are in the screen's own pixels. */
int page_canvas_width(void);
int page_canvas_height(void);

/* Shows one part of a picture whose bytes are red, green, blue and alpha. */
void page_present(const uint32_t *pixels, int width, int height, int left, int top, int part_width,
                  int part_height);

void page_set_fullscreen(bool fullscreen);

void page_copy(const char *text);

/* Returns what was last copied or pasted, for the caller to free. */
char *page_clipboard(void);

/* Asks the browser or the player for the clipboard. Its text goes to driver_load_code, and nothing
 * does if the player cancels. */
void page_ask_for_clipboard(void);

/* A socket takes messages before it is open. page_receive returns the oldest that has come, for the
 * caller to free, or NULL. Every socket must be closed, even one that has closed by itself. */
int page_open_socket(const char *url);
void page_send(int socket, const char *text);
char *page_receive(int socket);
bool page_socket_has_closed(int socket);
void page_close_socket(int socket);

/* Writes the address that the page came from into the caller's buffer. */
void page_server_address(char *text, size_t size);

/* Keeps a room's link in the page's address, or with an empty one clears it. */
void page_show_link(const char *link);

/* These serve platform/audio/mixer.h, which explains them. */
bool page_sound_is_ready(void);
double page_sound_seconds(const char *path);
void page_play_sound(int voice, const char *path, float volume, float pan);
void page_set_loop_volume(const char *path, float volume);
void page_start_tune(const char *path, int fade_ms);
void page_stop_tune(int fade_ms);
bool page_is_playing_tune(void);
void page_set_tune_volume(float volume);

#endif
