"""Making rooms to order."""
