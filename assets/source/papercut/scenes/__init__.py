"""The seven scenes of the tales. Each is 1600 by 900, and a card hides it below about 730."""
