"""Makes and loads a host's self-signed TLS certificate, which guests recognise by its pin."""

import base64
import secrets
import ssl
from pathlib import Path
from typing import NamedTuple

from game.net.protocol.invitation import pin_of
from game.storage.files import read_bytes, write_atomically
from game.storage.json_file import other_copies_locked_out

FILE_NAME = "certificate.pem"

# The DER tags that a certificate needs.
_INTEGER, _BITS, _BYTES, _OID, _TEXT, _SHORT_TIME, _TIME, _SEQUENCE, _SET = 2, 3, 4, 6, 12, 23, 24, 0x30, 0x31


class Certificate(NamedTuple):
    """A host's certificate, ready to serve with."""

    context: ssl.SSLContext
    pin: str


class DamagedCertificate(Exception):
    """Raised when a file does not hold a certificate together with its private key."""


def load_or_create(path: Path) -> Certificate:
    """Loads a PEM file with a certificate and its key, or makes one. Raises OSError or DamagedCertificate."""
    with other_copies_locked_out():
        if not path.exists():
            write_atomically(path, _new_pem().encode(), private=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version, context.num_tickets = ssl.TLSVersion.TLSv1_3, 0  # No client resumes a session.
    try:
        context.load_cert_chain(path, password="")  # Without a password, OpenSSL could ask for one at the terminal.
        text = read_bytes(path).partition(ssl.PEM_HEADER.encode())[2].partition(ssl.PEM_FOOTER.encode())[0]
        return Certificate(context, pin_of(base64.b64decode(text)))
    except (ssl.SSLError, ValueError):
        raise DamagedCertificate from None


def _new_pem() -> str:
    """Returns a new Ed25519 key and its certificate, as RFC 8410 lays them out. It names nobody, and never expires."""
    from nacl.signing import SigningKey  # It is needed only this once.

    key = SigningKey.generate()
    ed25519 = _der(_SEQUENCE, _der(_OID, b"\x2b\x65\x70"))
    name = _der(_SEQUENCE, _der(_SET, _der(_SEQUENCE, _der(_OID, b"\x55\x04\x03"), _der(_TEXT, b"Kingdomino"))))
    serial = _der(_INTEGER, b"\x01", secrets.token_bytes(15))
    validity = _der(_SEQUENCE, _der(_SHORT_TIME, b"000101000000Z"), _der(_TIME, b"99991231235959Z"))
    public_key = _der(_SEQUENCE, ed25519, _der(_BITS, b"\0", bytes(key.verify_key)))
    signed = _der(_SEQUENCE, serial, ed25519, name, validity, name, public_key)
    certificate = _der(_SEQUENCE, signed, ed25519, _der(_BITS, b"\0", key.sign(signed).signature))
    private_key = _der(_SEQUENCE, _der(_INTEGER, b"\0"), ed25519, _der(_BYTES, _der(_BYTES, bytes(key))))
    return _pem("CERTIFICATE", certificate) + _pem("PRIVATE KEY", private_key)


def _der(tag: int, *parts: bytes) -> bytes:
    """Encodes one DER value of at most 255 bytes, which is enough for these certificates."""
    length = sum(map(len, parts))
    return bytes((tag, length) if length < 128 else (tag, 0x81, length)) + b"".join(parts)


def _pem(label: str, data: bytes) -> str:
    return ssl.DER_cert_to_PEM_cert(data).replace(" CERTIFICATE-", f" {label}-")
