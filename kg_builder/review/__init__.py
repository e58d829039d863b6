"""What people decide about concepts, links, spans and assets.

Decisions are a log. What is in force is always the stored vocabulary with that log replayed over
it, so an undo in any order is exact, and a new model or vocabulary loses nothing.
"""
