"""A shuffle that can be checked afterwards. docs/records.md gives the method, which never changes."""

import hmac
from hashlib import sha256
from typing import NamedTuple, Protocol

from game.cards import Card

SECRET_BYTES = 32
_COMMITMENT_DIGITS = 32  # One line on a phone.


class Shuffler(Protocol):
    def shuffle(self, cards: list[Card], /) -> None: ...


class Key(NamedTuple):
    """What all of a game's cards follow from."""

    secret: bytes
    salt: int = 0  # Unknown until the deal, and not the bot's to choose.

    @property
    def commitment(self) -> str:
        return sha256(self.secret).hexdigest()[:_COMMITMENT_DIGITS]

    def draw(self, label: str) -> int:
        return int.from_bytes(hmac.digest(self.secret, f"{self.salt} {label}".encode(), "sha256"))

    def first_dealer(self, seats: int) -> int:
        return self.draw("dealer") % seats


class Shuffle(NamedTuple):
    """One of a round's shuffles. The deal's `serial` is 0."""

    key: Key
    number: int
    serial: int = 0

    def shuffle(self, cards: list[Card], /) -> None:
        tickets = [self.key.draw(f"{self.number} {self.serial} {place}") for place in range(len(cards))]
        cards[:] = [card for _, card in sorted(zip(tickets, cards, strict=True))]
