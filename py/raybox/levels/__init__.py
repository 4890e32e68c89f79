"""Levels: boards with a twist, the campaign that is made of them, and Last ray's positions.

The laws of rays never change. A `Twist` changes only what the player is shown, may do and must
find. `twist.py` has what any kind may have, and each kind that needs more has a module.
"""
