"""Every record that passes between the page and the engine. Each is plain JSON, with a tag.

    page  --  Request (an intent)  -->  engine  --  Reply (a view, events, effects)  -->  page

`python build.py types` writes web/protocol.js from these modules, and lint fails if it is stale.
"""
