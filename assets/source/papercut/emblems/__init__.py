"""The round emblems of spells and gifts, a file for each god. Each is drawn about the origin."""
