"""The widgets and drawing helpers that the Records screen and its tabs use."""
