#ifndef TESTS_APP_SCREEN_TITLES_H
#define TESTS_APP_SCREEN_TITLES_H

/* Every screen. The monkey and the tour must each reach them all. */
static const char *const SCREENS[] = {
    "Main menu",
    "Campaign",
    "Tale",
    "Tales",
    "Conversation",
    "Skirmish",
    "Patrons",
    "Saves and replays",
    "Delete this match?",
    "Delete the selected matches?",
    "How to play",
    "Codex",
    "Something new",
    "Messages",
    "Settings",
    "Load a file",
    "The file is loaded",
    "Briefing",
    "Match",
    "Paused",
    "Save the match",
    "Victory",
    "Defeat",
    "A draw",
    "The war is over",
    "Replay",
    "Choose a tribe",
    "New level",
    "My levels",
    "Delete this level?",
    "Discard its unsaved changes?",
    "Remove this link?",
    "Editor",
    "Save before leaving?",
    "Save it elsewhere?",
    "Is it fair?",
};

#endif
