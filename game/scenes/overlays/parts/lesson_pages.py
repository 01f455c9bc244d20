"""The pages of each pictured lesson: a title, a picture and a sentence or two."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.coach.rule_lessons import RuleLesson
from game.i18n import N_
from game.scenes.overlays.parts import lesson_pictures as pictures
from game.scenes.overlays.parts import rule_pictures, treasure_pictures
from game.ui.canvas import Canvas


class LessonPage(NamedTuple):
    """One page of a lesson, with its texts in untranslated English."""

    title: str
    paint: Callable[[Canvas, FRect], object]
    words: str


PAGES = {
    RuleLesson.GOAL: (
        LessonPage(
            N_("Build a kingdom"),
            pictures.draw_growing_kingdom,
            N_("You start with a castle. Add one domino after another, until you have a kingdom of 5×5 squares."),
        ),
        LessonPage(
            N_("Crowns bring points"),
            pictures.draw_two_regions,
            N_(
                "Matching squares that touch make a region. Count its squares, and multiply by its crowns. With no "
                "crown, it scores nothing."
            ),
        ),
        LessonPage(
            N_("The most points win"),
            pictures.draw_winner,
            N_("At the end, all your regions are added up. In a tie, the largest region wins, then the most crowns."),
        ),
    ),
    RuleLesson.TURNS: (
        LessonPage(
            N_("Place, then pick"),
            pictures.draw_one_king_each,
            N_(
                "Place the domino that your king stands on, then pick a new one. The highest king plays first, but "
                "the best dominoes are at the bottom."
            ),
        ),
        LessonPage(
            N_("Match one half"),
            pictures.draw_matching,
            N_(
                "A terrain is a kind of land. One half must touch your castle or the same terrain. "
                "You may turn the domino."
            ),
        ),
        LessonPage(
            N_("Stay within 5×5"),
            pictures.draw_too_wide,
            N_(
                "Your kingdom can be five squares wide and five high. If a domino fits nowhere, you must discard "
                "it (throw it away)."
            ),
        ),
    ),
    RuleLesson.TWO_KINGS: (
        LessonPage(
            N_("You have two kings"),
            pictures.draw_two_kings_one_kingdom,
            N_("With two players, each has two kings. Both of yours pick dominoes for the same kingdom."),
        ),
        LessonPage(
            N_("Two turns in each round"),
            pictures.draw_two_kings_each,
            N_("The kings play from the top down. Each places its domino and picks a new one, so you play twice."),
        ),
    ),
    RuleLesson.MIGHTY_DUEL: (
        LessonPage(
            N_("Mighty Duel"),
            pictures.draw_duel_size,
            N_("In this game your kingdom is bigger. It can be seven squares wide and seven high."),
        ),
    ),
    RuleLesson.SPARE_DOMINO: (
        LessonPage(
            N_("One domino is left over"),
            pictures.draw_spare_domino,
            N_("This game has three kings, and four dominoes in each row. The one that nobody picks is set aside."),
        ),
    ),
    RuleLesson.GIANTS: (
        LessonPage(
            N_("A giant arrives"),
            rule_pictures.draw_giant_domino,
            N_("Some dominoes show a giant. When you place one, the giant sits on one of your crowns."),
        ),
        LessonPage(
            N_("It covers a crown"),
            pictures.draw_giants_cost,
            N_("A covered crown no longer counts. You choose the crown, so give the giant one that you will not miss."),
        ),
        LessonPage(
            N_("Footprints send it away"),
            rule_pictures.draw_sending,
            N_("A domino with footprints has many crowns. When you place it, you may send a giant to a rival."),
        ),
        LessonPage(
            N_("Rows of five"),
            rule_pictures.draw_row_of_five,
            N_(
                "With giants, five dominoes are dealt for each row. One stays for each king, and the rest are set "
                "aside."
            ),
        ),
    ),
    RuleLesson.TREASURES: (
        LessonPage(
            N_("Find a treasure"),
            treasure_pictures.draw_found,
            N_("Make a 2×2 block of four different terrains, and you find a treasure. Your castle does not count."),
        ),
        LessonPage(
            N_("A gem adds crowns"),
            treasure_pictures.draw_two_turns,
            N_("Take one of two gems, and set it in the middle of the block. Turn its crowns to your big regions."),
        ),
        LessonPage(
            N_("Beware of the skull"),
            treasure_pictures.draw_skull,
            N_("The blue gem has three crowns, but also a skull. The region under the skull never scores."),
        ),
        LessonPage(
            N_("Five different gems win"),
            treasure_pictures.draw_five_gems,
            N_("Collect five different gems, and you win at once. The star is a joker, which counts as any colour."),
        ),
    ),
    RuleLesson.HEAD_START: (
        LessonPage(
            N_("A head start"),
            pictures.draw_head_start,
            N_("In this game, not everyone starts with the same points. A head start counts in the final score."),
        ),
    ),
}
