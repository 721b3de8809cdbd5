"""The house, which is the campaign's map, and the short scenes that begin and end the campaign."""
