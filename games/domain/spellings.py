"""Every way of writing a rank or a suit that the card reader knows, in lower case."""

RANK_CODES = "23456789TJQKA"
SUIT_CODES = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"

_RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace"
_SUIT_NAMES = "clubs diamonds hearts spades"

RANK_WORDS = dict(zip(_RANK_NAMES.split(), RANK_CODES, strict=True)) | {"deuce": "2", "trey": "3"}
RANK_MARKS = {code.lower(): code for code in RANK_CODES} | {"10": "T"}
RANKS = RANK_WORDS | RANK_MARKS

SUIT_WORDS = {
    word: code
    for name, code in zip(_SUIT_NAMES.split(), SUIT_CODES, strict=True)
    for word in (name, name.removesuffix("s"))
}
SUIT_SIGNS = dict(zip(SUIT_SYMBOLS + "♧♢♡♤❤", SUIT_CODES * 2 + "H", strict=True))
SUIT_MARKS = {code.lower(): code for code in SUIT_CODES} | SUIT_SIGNS
SUITS = SUIT_WORDS | SUIT_MARKS

# Unicode has a row of sixteen for each suit, with a knight (?) between the jack and the queen.
CARD_PICTURES = {
    chr(0x1F0A0 + 16 * row + column): rank + suit
    for row, suit in enumerate("SHDC")
    for column, rank in enumerate("A23456789TJ?QK", 1)
    if rank != "?"
}
