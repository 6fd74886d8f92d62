"""The keepsakes, by the names of src/level/keepsakes.h."""
