// Emscripten links these functions of page.h into the game. They only turn addresses into values.
// `page` is a Page from page/page.js, or the stand-in of command_line.js.

mergeInto(LibraryManager.library, {
    page_run: function (session) { Module.page.run(session); },
    page_tab_id: function () { return Module.page.playerFolder.tab; },
    page_languages: function (text, size) { stringToUTF8(Module.page.languages, text, size); },
    page_player_folder: function (text, size) {
        stringToUTF8(Module.page.playerFolder.path, text, size);
    },
    page_commit: function () { Module.page.playerFolder.commit(); },
    page_claim: function (name) { return Module.page.claims.take(UTF8ToString(name)); },
    page_release: function (name) { Module.page.claims.release(UTF8ToString(name)); },
    page_has_arrived: function (path) { return Module.page.hasArrived(UTF8ToString(path)); },
    page_offer_file: function (name, bytes, size) {
        Module.page.offerFile(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
    },
    page_pick_file: function () { Module.page.pickFile(); },

    page_has_graphics_card: function () { return Module.page.hasGraphicsCard; },
    page_canvas_width: function () { return Module.canvas.width; },
    page_canvas_height: function () { return Module.canvas.height; },
    page_present: function (pixels, width, height, left, top, partWidth, partHeight) {
        Module.page.present(HEAPU8.buffer, pixels, width, height, [left, top, partWidth, partHeight]);
    },
    page_set_fullscreen: function (fullscreen) { Module.page.fullscreen.set(Boolean(fullscreen)); },
    page_copy: function (text) { Module.page.keyboard.copy(UTF8ToString(text)); },
    page_clipboard: function () { return allocateUTF8(Module.page.keyboard.clipboard); },
    page_ask_for_clipboard: function () { Module.page.askForClipboard(); },

    page_open_socket: function (url) { return Module.page.sockets.open(UTF8ToString(url)); },
    page_send: function (socket, text) { Module.page.sockets.get(socket).send(UTF8ToString(text)); },
    page_receive: function (socket) {
        var text = Module.page.sockets.get(socket).receive();
        return text === undefined ? 0 : allocateUTF8(text);
    },
    page_socket_has_closed: function (socket) { return Module.page.sockets.get(socket).hasClosed; },
    page_close_socket: function (socket) { Module.page.sockets.close(socket); },
    page_server_address: function (text, size) {
        stringToUTF8(Module.page.serverAddress, text, size);
    },
    page_show_link: function (link) { Module.page.showLink(UTF8ToString(link)); },

    page_sound_is_ready: function () { return Module.page.sound.isReady; },
    page_sound_seconds: function (path) { return Module.page.sound.seconds(UTF8ToString(path)); },
    page_play_sound: function (voice, path, volume, pan) {
        Module.page.sound.play(voice, UTF8ToString(path), volume, pan);
    },
    page_set_loop_volume: function (path, volume) {
        Module.page.sound.setLoopVolume(UTF8ToString(path), volume);
    },
    page_start_tune: function (path, fadeMs) {
        Module.page.sound.startTune(UTF8ToString(path), fadeMs / 1000);
    },
    page_stop_tune: function (fadeMs) { Module.page.sound.stopTune(fadeMs / 1000); },
    page_is_playing_tune: function () { return Module.page.sound.isPlayingTune; },
    page_set_tune_volume: function (volume) { Module.page.sound.setTuneVolume(volume); },
});
