"""One file for each character. Gods face the player, and mortals turn three-quarters."""
