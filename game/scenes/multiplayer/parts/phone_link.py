"""The addresses at which a phone's browser joins a table, and the texts that go with them."""

from typing import NamedTuple

from game.i18n import _
from game.net.client.client import Client
from game.net.protocol.invitation import JOIN, AddressScope, ServerAddress


class PhoneLink(NamedTuple):
    """One way for a phone to reach a table."""

    url: str  # For the QR code. It holds the table's code, so it seats its holder at once.
    typed: str  # For typing. At home it has no secret, so the host is asked.
    reach: AddressScope


def phone_links(client: Client) -> list[PhoneLink]:
    """Returns the links to a table, best first. A browser cannot check a pin, so a pinned server has none."""
    if not (saved_seat := client.saved_seat):
        return []
    place, ending = saved_seat.invitation.place, f"{JOIN}/{saved_seat.invitation.code}"
    if saved_seat.is_hosted_here:
        places = (ServerAddress((address,)) for address in client.page_addresses)
        return [PhoneLink(each.page_url(ending), each.addresses[0], each.reach) for each in places]
    if place.pin or saved_seat.is_nearby:
        return []
    return [PhoneLink(url := place.page_url(ending), url.partition("://")[2], place.reach)]


def takes_phones(client: Client) -> bool:
    """Whether phones can join this table, or could if this computer were on a home network."""
    return bool(phone_links(client) or (client.saved_seat and client.saved_seat.is_hosted_here))


def how_to_type(link: PhoneLink) -> str:
    if link.reach is AddressScope.SAME_COMPUTER:
        return _("This address works only on this computer.")
    if link.reach is AddressScope.SAME_NETWORK:
        return _("The phone must be on the same Wi-Fi. Or type this into its browser:")
    return _("Or type this into its browser:")


def no_network_texts() -> tuple[str, str]:
    """Returns the heading and the advice that take the place of the code."""
    return _("Phones cannot reach this computer"), _(
        "Connect it to your home network, or to a phone's hotspot. No internet is needed, and the code will appear "
        "here by itself."
    )
