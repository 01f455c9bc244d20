"""Play between computers. The window needs only `client`, `nearby`, `invitation`, `tickets`, `state` and `problems`.

None of those loads a networking library, or opens a socket, until a player hosts or joins.
"""
