"""The generator. The golden values here must never change: saved games depend on them."""

from collections import Counter

import pytest

from games.domain import Deck, OptionError, trial_seed
from games.domain.generator import MAX_SEED, Stream, read_seed, trial_draws


def test_the_stream_is_splitmix64():
    # The reference implementation's first outputs for this state.
    stream = Stream(1234567)
    assert [stream.word() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


@pytest.mark.parametrize(
    ("seed", "top_cards"),
    [
        (0, "KH 9S 9D 7H 6C 2S 3D 5C 2D TS JD 3S 4S 8S 6S QC"),
        (42, "QH KS KH 3C 2D 7S 6C QC 8D 5D KC 7H QS JD TH 6S"),
        (MAX_SEED, "2C JD 2H TC 2S 6H KD TH 8C QS JS QH KH 3C 3H 5D"),
    ],
)
def test_golden_shuffles(seed, top_cards):
    assert str(Deck.shuffled(seed)).startswith(top_cards)


def test_golden_trials():
    assert [trial_seed(1, trial) for trial in (0, 10**9)] == [1795974438863199, 6509155172334823]
    assert trial_draws(1, 0, range(52), 9) == [10, 19, 41, 28, 25, 29, 32, 48, 2]


def test_every_order_of_a_small_deck_is_about_equally_likely():
    orders = Counter(str(Deck.shuffled(seed, "AS KS QS")) for seed in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_neighbouring_seeds_share_no_trials():
    assert not {trial_seed(1, k) for k in range(5000)} & {trial_seed(2, k) for k in range(5000)}


def test_a_missing_seed_is_chosen_at_random():
    seeds = {read_seed(None) for _ in range(5)}
    assert len(seeds) == 5
    assert max(seeds) <= MAX_SEED


@pytest.mark.parametrize("seed", [-1, 2**53, 1.5, "abc", True])
def test_a_seed_out_of_range_is_refused(seed):
    with pytest.raises(OptionError, match="seed"):
        read_seed(seed)
