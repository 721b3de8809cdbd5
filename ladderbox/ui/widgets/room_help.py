"""What the help says in a room."""

from ladderbox.ui.widgets.help_card import Help

PUZZLE_HELP = Help(
    "One press sends every box sliding. Boxes hop steps one high, fall off ledges and ride on each other. "
    "Get each gold box out of a window, and a crate onto each green target.",
    (
        ("Arrows, $up, $left, $down, $right", "Slide. Up goes up and right"),
        ("Mouse", "Swipe, or click an arrow"),
        ("Shift, Direction", "See where they would land"),
        ("$undo, $redo", "Undo and redo"),
        ("$restart", "Restart"),
        ("$hint", "A hint. Again for more"),
        ("$wake", "Wake the gold box, in a bed"),
        ("$warnings", "Warn me when I cannot win"),
        ("$turn_left, $turn_right", "Turn the room"),
        ("$switch_view", "Look from the side"),
        ("$top_view", "Look from the top"),
        ("B", "Watch your best solution"),
        ("Ctrl+C, Ctrl+V", "Copy it, or paste one"),
        ("$measure", "Step through a press"),
        ("$menu", "The menu"),
        ("$back", "Leave. Your place is kept"),
    ),
    (
        ("Swipe", "Send the boxes that way. Or tap an arrow"),
        ("Hold an arrow", "See where they would land. Slide off it to think again"),
        ("Tap a bed or a window", "Walk there, if the gold box is in bed"),
        ("Undo, Restart", "Both can be undone"),
        ("The bulb", "A hint. Tap again for more"),
        ("Menu", "Redo, turn the room, or look from the side or the top"),
    ),
    has_guide=True,
)
WALK_HELP = Help(
    "The gold box is awake in one lane, and the other boxes stay put. It can mount a step two high, and "
    "touch a window three above its feet. A walk to another bed, or out of a window, is one move.",
    (
        ("Arrows, $left, $right", "Run"),
        ("$jump", "Jump. Hold it to go higher"),
        ("$turn_left, $turn_right", "Turn on the spot, into the lane that crosses"),
        ("Up", "Look down that lane first, and back"),
        ("Down", "Sleep, in a bed. Then the sliding goes on"),
        ("Click", "Go there, round corners too. Try the plan"),
        ("$undo", "Back to the bed where it woke, at no cost"),
        ("$hint", "A hint"),
        ("$restart", "Restart the puzzle"),
    ),
    (
        ("Tap", "Go there, round corners too. Try the plan"),
        ("Sleep here", "In another bed. Then the sliding goes on"),
        ("Turn", "Turn on the spot, into the lane that crosses"),
        ("Undo", "Back to the bed where it woke, at no cost"),
    ),
)
CLIMB_HELP = Help(
    "The gold box is awake in one lane of the room, and the crates stay where they are. Jump it to a "
    "window. It can mount a step two high, and touch a window three above its feet.",
    (
        ("Arrows, $left, $right", "Run"),
        ("$jump", "Jump. Hold it to go higher"),
        ("Click", "Go there"),
        ("$turn_left, $turn_right", "Choose the other lane, only where it woke"),
        ("Up", "Look from the corner, and back"),
        ("$switch_view", "Back to where it woke, to slide on at no cost"),
        ("$hint", "A hint"),
        ("$restart", "Restart the puzzle"),
    ),
    (
        ("Tap", "Go there"),
        ("Turn", "Choose the other lane, only where it woke"),
        ("Undo", "Back to where it woke, to slide on at no cost"),
    ),
)
