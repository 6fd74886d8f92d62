"""The sprites: models built from primitives, rendered by Blender and packed into sheets."""
