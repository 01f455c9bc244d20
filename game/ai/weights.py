"""The learned value's weights."""


class WeightsError(Exception):
    """The weights are missing or damaged."""
