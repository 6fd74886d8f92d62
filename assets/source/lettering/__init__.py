"""Lettering made from the Vollkorn fonts: the digit strip and the logo."""
