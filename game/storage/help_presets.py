"""The ready-made choices of help at the table, and switching between them and the player's own mix."""

from game.storage.settings import AIDS, Settings

# Each preset lists the aids that are on.
PRESETS = {
    "beginner": frozenset(AIDS) - {"pencil"},
    "normal": frozenset(aid for aid in AIDS if getattr(Settings, aid)),
    "cardboard": frozenset({"enlarge_rivals"}),  # At a real table, too, anybody can look at a rival's kingdom.
}
CUSTOM = "custom"


def preset_of(settings: Settings) -> str:
    """Returns the key of the preset that the switches match, or CUSTOM."""
    return next((key for key, aids in PRESETS.items() if aids == set(_switched_on(settings))), CUSTOM)


def choose_preset(settings: Settings, key: str) -> None:
    """Sets the switches to a preset's, and puts the player's own mix aside. CUSTOM brings that mix back."""
    if preset_of(settings) == CUSTOM:
        settings.custom_aids = _switched_on(settings)
    if (wanted := PRESETS.get(key, settings.custom_aids)) is not None:
        for aid in AIDS:
            setattr(settings, aid, aid in wanted)


def switch_aid(settings: Settings, aid: str, on: bool) -> None:
    """Changes one switch. The switches are then the player's own mix, even if they match a preset."""
    setattr(settings, aid, on)
    settings.custom_aids = _switched_on(settings)


def _switched_on(settings: Settings) -> tuple[str, ...]:
    return tuple(aid for aid in AIDS if getattr(settings, aid))
