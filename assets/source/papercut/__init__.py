"""Paper-cut pictures: the cast, the emblems and the scenes. See docs/art.md."""
