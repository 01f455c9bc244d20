"""Stands in for the UPnP library, so that no test looks for a real router."""

from game.net.client import port_forwarding

OUTSIDE = "11.22.33.44"  # It is only ever compared with the text of an invitation.


class MockRouter:
    lanaddr = "192.168.1.20"

    def __init__(self, monkeypatch):
        self.outside, self.is_there, self.taken = OUTSIDE, True, ()
        self.mappings, self.requests = {}, 0
        monkeypatch.setattr(port_forwarding, "_find_router", lambda _host: self if self.is_there else None)
        monkeypatch.setattr(port_forwarding, "RENEW_SECONDS", 0.01)

    def externalipaddress(self):
        if not self.is_there:
            raise Exception("Miniupnpc Socket error")
        return self.outside

    def addportmapping(self, outside_port, protocol, host, port, _description, _remote_host, lease):
        self.requests += 1
        if outside_port in self.taken:
            raise Exception("ConflictInMappingEntry")
        self.mappings[outside_port] = (protocol, host, port, lease)

    def deleteportmapping(self, outside_port, _protocol):
        del self.mappings[outside_port]
