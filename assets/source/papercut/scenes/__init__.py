"""The scenes. Each is 1600 by 900, and a tale's card hides it below about 730."""
