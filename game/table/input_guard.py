"""Decides whether a click or a key press is a move, or was only meant to skip an animation or hurry the computer."""

AFTER_MOTION = 0.1  # Seconds after an animation has ended in which a click on the kingdom places nothing.
AFTER_SKIP = 0.3  # The same, after a click has skipped the animation.
AFTER_FORCED = 0.6  # Seconds after an automatic move in which the player was probably still aiming at that move.
HURRY = 0.5  # Presses of Enter this close together are one run of tapping.


class InputGuard:
    """Holds the timers that stop a click or key press meant to skip an animation from making a move by accident."""

    def __init__(self) -> None:
        self._clicks_blocked = self._tapping = self._after_forced = 0.0  # The seconds that each has left to run.

    def update(self, seconds: float, *, was_moving: bool) -> None:
        self._clicks_blocked = AFTER_MOTION if was_moving else self._clicks_blocked - seconds
        self._tapping -= seconds
        self._after_forced -= seconds

    def note_forced_move(self) -> None:
        self._after_forced = AFTER_FORCED

    @property
    def follows_forced_move(self) -> bool:
        """Whether a player's only legal move was just played automatically.

        A click or Enter that arrives now was probably meant for that move.
        """
        return self._after_forced > 0

    def ignores_click(self, *, is_moving: bool, on_own_kingdom: bool) -> bool:
        """Records a click, and returns whether to ignore it, as it was probably meant to skip an animation.

        That applies to a click on the player's own kingdom during an animation (`is_moving`) or just after one.
        """
        is_ignored = on_own_kingdom and (is_moving or self._clicks_blocked > 0)
        if is_moving:
            self._clicks_blocked = AFTER_SKIP
        return is_ignored

    def ignores_enter(self, *, skips_motion: bool, has_turn: bool, is_extra_step: bool, is_turn_shown: bool) -> bool:
        """Records a press of Enter, and returns whether to ignore it as one of many made to hurry the computer's moves.

        A giant or a treasure starts a turn that the player may not expect. In such a turn
        (`is_extra_step`), Enter therefore counts only after a pause, and once the turn is on screen.
        """
        is_tapping = self._tapping > 0
        self._tapping = HURRY if not has_turn or (is_extra_step and is_tapping) else 0
        return (skips_motion and is_tapping) or (is_extra_step and (is_tapping or not is_turn_shown))

    def note_other_input(self) -> None:
        """Notes an input other than a click or Enter, which ends any run of rapid Enter presses."""
        self._tapping = 0
