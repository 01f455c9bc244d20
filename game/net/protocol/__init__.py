"""The messages, error codes, limits and invitations that clients and servers share."""
