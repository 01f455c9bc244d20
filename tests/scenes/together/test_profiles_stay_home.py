"""A game at a shared table counts for the profile that sat down, whose id no other computer sees."""

import json
from dataclasses import replace

from game.net import tickets
from game.net.requests import setup_json, visitors_json
from game.net.state import Visitor
from game.net.witness import own_copy
from game.play.setup import Setup
from game.rules import Player, Rules
from tests.scenes.together.friends import FRIEND, client_of, nearby

ANA = Player("Ana", profile="second-ana")


def test_no_greeting_holds_an_id():
    greetings = setup_json(Setup((ANA, FRIEND), Rules(2))), visitors_json((Visitor("Ana", "fox", ANA.profile),) * 2)
    assert ANA.profile not in json.dumps(greetings)


def test_a_guests_game_is_credited_by_the_ticket_and_never_by_the_host(driver, friends):
    driver.app.data.profiles.change(lambda household: household.meeting([Player("Oana"), ANA]))
    host = friends.host(driver)
    friends.network.tables = (nearby(host),)
    driver.go.together.joining()
    driver.press(f"face-0-{ANA.profile}")
    driver.press(f"table-{host.table.id}")
    friends.until(driver, lambda: host.table.knocks)
    host.admit(host.table.knocks[0].id, True)
    friends.until(driver, lambda: driver.where == "Lobby" and host.table.players[1].name == "Ana")
    host.start()
    friends.until(driver, lambda: host.game and client_of(driver).game)
    assert [player.profile for player in host.game.record.players] == [None, None]
    assert [player.profile for player in client_of(driver).game.record.players] == [None, ANA.profile]
    driver.go.home()
    driver.app.data.tickets.settle()
    [ticket] = tickets.all_tickets()
    forged = replace(ticket.record, players=(Player("Oana", profile="oana"),) * 2)
    copy = own_copy(forged, ticket.table, ticket.seats, ticket.token, ticket.profiles)
    assert driver.app.data.profiles.stored().owners(copy.players) == (None, ANA.profile)
