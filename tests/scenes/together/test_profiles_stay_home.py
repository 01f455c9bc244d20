"""A game at a shared table counts for the profile that sat down, whose id no other computer sees."""

from dataclasses import replace

from game.ai.marks import playable
from game.net import tickets
from game.net.approach import Approach
from game.net.invitation import Invitation, Place
from game.net.snapshot import Creating, Joining
from game.net.state import Visitor
from game.net.wire import encode
from game.net.witness import own_copy
from game.play.characters import MINSTREL
from game.play.minstrel import as_kind
from game.play.setup import Setup
from game.progress.rating import FIRST_RATING, Ratings
from game.progress.rating_scale import League
from game.rules import Player, Rules
from tests.games import fresh, played
from tests.scenes.together.friends import FRIEND, client_of, nearby

ANA = Player("Ana", profile="second-ana")


def test_no_greeting_holds_an_id():
    visitors = (Visitor("Ana", "fox", ANA.profile),) * 2
    joining = Joining(Invitation(Place(("127.0.0.1:1",)), "A" * 16), visitors)
    for request in (Creating(Setup((ANA, FRIEND), Rules(2)), None, None), joining):
        greeting = encode(Approach(request).greeting())
        assert "Ana" in greeting and ANA.profile not in greeting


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


def test_a_minstrel_at_a_network_table_plays_at_its_creators_rating(driver, friends):
    minstrel = as_kind(Player(""), MINSTREL)
    driver.library.save(played(fresh(Rules(2), players=(ANA, Player("", "duke")))))
    driver.library.flush()
    rating = Ratings(driver.app.data.profiles.stored(), driver.catalogue.results()).rating(ANA.profile, League())
    assert rating not in (minstrel.rating, FIRST_RATING)
    driver.go.together.create(Setup((ANA, FRIEND, minstrel), Rules(3, row=3)), None, None)
    friends.until(driver, lambda: driver.where == "Lobby")
    guest = friends.join(client_of(driver).invitation)
    friends.until(driver, lambda: client_of(driver).table.is_full)
    client_of(driver).start()
    friends.until(driver, lambda: guest.game)
    assert (guest.game.record.players[2].name, guest.game.record.players[2].rating) == ("Barbu", playable(rating))
