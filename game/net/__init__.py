"""Network play: the protocol, the client, the server, and finding tables on the home network.

No networking library is loaded, and no socket is opened, until a player hosts or joins a table.
"""
