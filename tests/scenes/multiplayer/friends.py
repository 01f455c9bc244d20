"""People at other computers, as the window meets them: real clients on loopback, with no window of their own."""

from game.net.client.client import Client
from game.net.protocol.nearby_table import NearbyTable
from game.net.protocol.table_state import Visitor
from game.play.player_names import NAMELESS
from game.play.setup.new_game import Setup
from game.rules import Player, Rules, SetGem
from game.scenes.multiplayer.network_game import SharedPlayScene

FRIEND = Player(NAMELESS, elsewhere=True)


class Network:
    """Stands in for discovery."""

    has_failed = False

    def __init__(self):
        self.tables, self.is_watched, self._told = (), False, None

    def look(self):
        self.is_watched, self._told = True, None
        return self

    def poll(self):
        told, self._told = self._told, self.tables
        return told != self.tables

    def close(self):
        self.is_watched = False


class Friends:
    def __init__(self):
        self.clients, self.network, self._names = [], Network(), set()

    def owns(self, saved_seat):
        return any(saved_seat.table.players[seat].name in self._names for seat in saved_seat.seats)

    def add(self, name, connect):
        self._names.add(name)
        self.clients.append(connect())
        return self.clients[-1]

    def join(self, table, name="Radu"):
        return self.add(name, lambda: Client.join(table, [Visitor(name, "fox")]))

    def host(self, driver, setup=None, **options):
        setup = setup or Setup((Player("Radu"), FRIEND), Rules(2))
        host = self.add(setup.players[0].name, lambda: Client.create(setup, **options))
        self.until(driver, lambda: host.table)
        return host

    def until(self, driver, done, step=0.1):
        def polled():
            for client in self.clients:
                client.poll()
            return done()

        driver.until(polled, step)

    def move(self, client):
        """Makes the first legal move, if it is this friend's turn."""
        if game := client.game:
            game.tick()
            position = game.record.game.position
            if game.record is not getattr(client, "moved_on", None) and position.seat in client.seats:
                game.add_listener(_Deaf())  # Brings what it has heard up to date.
                game.submit(position.mover, len(game.record.game.moves), position.legal_moves[0])
                client.moved_on = game.record

    def play_until(self, driver, done):
        """The friends move, and so does the window, with the mouse."""

        def step():
            if finished := done():
                return finished
            for client in self.clients:
                self.move(client)
            if has_turn(driver):
                move_at(driver)
            return False

        self.until(driver, step, 2)

    def close(self):
        for client in self.clients:
            client.close()
        assert all(client.wait_closed() for client in self.clients)


class _Deaf:
    is_behind = False

    def hear(self, event):
        pass


def nearby(client, name="Radu"):
    return NearbyTable(client.table.id, name, client.invitation.place, len(client.table.seats), 1)


def client_of(driver):
    return driver.app.go.multiplayer.session.client


def has_turn(driver):
    """The window waits for a real choice, and the host has confirmed all that came before it."""
    scene = driver.scene
    if not (isinstance(scene, SharedPlayScene) and scene.live.turn) or scene.table.is_moving:
        return False
    return not scene.live.is_forced and scene.live.view.moves == scene.game.record.game.moves


def move_at(driver, choose=lambda position: position.legal_moves[0]):
    """Clicks the chosen move, which is the first legal one unless said otherwise."""
    driver.frame(2)
    if not has_turn(driver):
        return
    turn = driver.scene.live.turn
    move = choose(turn.position)
    if isinstance(move, SetGem):
        driver.aim_gem(turn, move)
        driver.press("set-gem")
    else:
        driver.press(str(move)) if str(move) in driver.scene.form.controls else driver.click(driver.aim(turn, move))


def open_table(driver, friends, setup=None):
    driver.go.setup(setup or Setup((Player("Ana"), FRIEND), Rules(2), first=0))
    driver.press("start")
    driver.press("open")
    friends.until(driver, lambda: driver.where == "Lobby")
    return client_of(driver)


def start_game(driver, friends, setup=None, names=("Radu",)):
    """The window opens a table, and friends come by invitation."""
    host = open_table(driver, friends, setup)
    guests = []
    for name in names:
        guests.append(friends.join(host.invitation, name))
        friends.until(driver, lambda: guests[-1].table)
    friends.until(driver, lambda: "start" in driver.scene.form.controls)
    driver.press("start")
    friends.until(driver, lambda: driver.where == "SharedPlay" and all(guest.game for guest in guests))
    return guests
