"""The pieces, one to a file, in the text that notation.py reads."""
