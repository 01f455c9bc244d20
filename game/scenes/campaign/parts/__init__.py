"""The widgets, drawing helpers and base classes that the campaign's screens use."""
