"""What H tells a player in a room: a nudge, the move that lost it, and the way to a win."""
