"""The scenes of a puzzle's review, where that does not weigh ray after ray.

Each kind's screen chooses among them, and `raybox.app.screens.review.scenes` shows them.
"""
