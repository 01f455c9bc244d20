"""The widgets, texts and session state that the network screens share."""
