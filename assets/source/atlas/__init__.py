"""Paints the maps of the campaign and the Saga."""
