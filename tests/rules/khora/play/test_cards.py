import pytest
from msgspec.structs import replace

from rules.khora.play import actions
from rules.khora.play.scoring import end_points
from tests.rules.khora.polis import act, phase, polis, table, tax_phase, tokens
from tests.support import offered

BOX = table().box
COSTS = """
archives 2; colossus-of-rhodes 6 RBG; contribution 0 B; council 0; gifts-from-the-west 0; greek-fire 0 B;
mercenary-recruitment 0 R; ostracism 3; peripteros 1 GG; quarry 0 R; rivalry 0; scholarly-welcome 2; silver-mining 3 R;
tunnel-of-eupalinos 4; amnesty-for-socrates 2; constructing-the-mint 2 RR; corinthian-columns 0; diolkos 0 R;
extraordinary-collection 0 R; foreign-supplies 2; founding-the-lyceum 3; gradualism 0 G; helepole 1 B; lighthouse 1 R;
old-guard 0 RG; oracle 3 RBG; persians 0 BG; power 0 RB; public-market 3 R; reformists 0 RBG; stadion 2 BB;
stoa-poikile 0 G; austerity 6 GGG; bank 0 RR; central-government 4 GG; diversification 6 RBG; gold-reserve 8 RRR;
hall-of-statues 2 RBG; heavy-taxes 4 RRGG; proskenion 0 BB
"""
COST = {name: (int(price), "".join(needs)) for name, price, *needs in map(str.split, COSTS.split(";"))}


def holding(card, extra="", **given):
    """A player with exactly what the card costs."""
    price, needs = COST[card]
    return polis(needs + extra, drachmas=price, hand=[card], **given)


def test_the_deck():
    assert set(BOX.cards) == set(COST)
    kinds = [card.kind for card in BOX.cards.values()]
    assert [kinds.count(kind) for kind in ("immediate", "ongoing", "end-game")] == [14, 18, 8]


@pytest.mark.parametrize("card", COST)
def test_a_card_needs_its_price_and_each_token(card):
    def playable(drachmas, letters):
        return f"play:{card}" in offered(actions.politics(table(polis("", letters, drachmas=drachmas, hand=[card])), 0))

    price, needs = COST[card]
    assert playable(price, needs)
    assert not (price and playable(price - 1, needs))
    assert not any(playable(price, needs.replace(letter, "", 1)) for letter in needs)


@pytest.mark.parametrize(
    ("card", "effect"),
    {
        "archives": {"philosophy": 3, "drachmas": -2},
        "colossus-of-rhodes": {"vp": 10, "drachmas": -6},
        "contribution": {"drachmas": 3},
        "gifts-from-the-west": {"drachmas": 3},
        "greek-fire": {"troops": 4},
        "mercenary-recruitment": {"troops": 5},
        "peripteros": {"culture": 1, "drachmas": -1},
        "quarry": {"tax": 1},
        "silver-mining": {"tax": 2, "drachmas": -3},
        "tunnel-of-eupalinos": {"vp": 6, "drachmas": -4},
    }.items(),
)
def test_immediate_gains(card, effect):
    assert act(table(holding(card, "RG", majors="B", economy=5)), "politics", f"play:{card}") == effect


def test_council():
    play = table(ada := holding("council"))
    top = play.state.deck[:2]
    act(play, "politics", "play:council")
    assert ada.hand == top


@pytest.mark.parametrize(("rivals", "effect"), [((2, 3), {"military": 1, "glory": 1}), ((1, 3), {})])
def test_rivalry(rivals, effect):
    assert act(table(holding("rivalry"), *(polis(military=n) for n in rivals)), "politics", "play:rivalry") == effect


def test_scholarly_welcome():
    act(table(ada := holding("scholarly-welcome")), "politics", "play:scholarly-welcome", "minor:green")
    assert (ada.minors, ada.drachmas) == (tokens("G"), 0)


def test_ostracism_replays_a_card_with_what_its_own_triggers_paid():
    ada = holding("ostracism", played=["archives", "extraordinary-collection"])
    effect = act(table(ada), "politics", "play:ostracism", "return:archives", "play:archives")
    assert effect == {"philosophy": 3, "drachmas": -3 + 2 - 2 + 2}
    assert (ada.hand, len(ada.played)) == ([], 3)


def test_ostracism_can_be_played_with_nothing_to_return():
    act(table(ada := holding("ostracism")), "politics", "play:ostracism")
    assert (ada.hand, ada.played) == ([], ["ostracism"])


@pytest.mark.parametrize(
    ("card", "action", "answers", "effect"),
    [
        ("amnesty-for-socrates", "legislation", ["keep:archives"], {"citizens": 3, "philosophy": 1}),
        ("diolkos", "trade", [], {"drachmas": 3, "troops": 1, "vp": 1}),
        ("foreign-supplies", "trade", [], {"drachmas": 2, "troops": 2}),
        ("lighthouse", "trade", [], {"drachmas": 2, "vp": 3}),
        ("founding-the-lyceum", "philosophy", [], {"philosophy": 2}),
        ("persians", "culture", [], {"vp": 1, "troops": 2}),
        ("stoa-poikile", "culture", [], {"vp": 1, "drachmas": 2}),
        ("oracle", "development", ["unlock", "gain:3-drachmas"], {"drachmas": 3, "vp": 4}),
        ("oracle", "development", ["pass"], {}),
        ("extraordinary-collection", "politics", ["play:greek-fire"], {"troops": 4, "drachmas": 2}),
    ],
)
def test_cards_that_follow_an_action(card, action, answers, effect):
    assert act(table(polis("BB", played=[card], hand=["greek-fire"])), action, *answers) == effect


def test_a_card_works_only_for_its_owner():
    assert act(table(polis(), polis(played=["lighthouse"])), "trade") == {"drachmas": 2}


@pytest.mark.parametrize(
    ("card", "levels", "effect"),
    [
        ("stadion", {}, {"troops": 2}),
        ("power", {"culture": 2}, {"vp": 4}),
        ("power", {"culture": 3}, {}),
        ("public-market", {"economy": 2}, {"vp": 3}),
        ("public-market", {"economy": 1}, {}),
    ],
)
def test_cards_of_the_tax_phase(card, levels, effect):
    assert tax_phase(table(polis(played=[card], **levels), polis(culture=2, economy=2))) == effect


def test_corinthian_columns():
    assert act(table(polis(played=["corinthian-columns"], drachmas=1)), "trade", "buy:red") == {"drachmas": -1}


def test_diolkos_helps_to_buy_the_same_trades_minor():
    act(table(ada := polis(played=["diolkos"], drachmas=2)), "trade", "buy:red")
    assert (ada.drachmas, ada.minors) == (0, tokens("R"))


@pytest.mark.parametrize(("city", "space", "left"), [("argos", "R8", 4), ("sparta", "R8", 5), ("sparta", "R1", 6)])
def test_helepole(city, space, left):
    act(table(ada := polis(city=city, played=["helepole"], troops=5)), "military", f"explore:{space}")
    assert ada.troops == left


def test_constructing_the_mint_frees_one_economy_level_and_cancels_old_guard():
    ada = polis(played=["constructing-the-mint", "old-guard"])
    assert phase(table(ada), "progress", "level:economy") == {"economy": 1, "citizens": 3}


def test_gradualism():
    assert phase(table(polis(played=["gradualism"], drachmas=1)), "progress", "level:military")["drachmas"] == -1


def test_reformists():
    ada = polis(played=["reformists"], drachmas=20)
    assert phase(table(ada), "progress", "level:military", "level:military")["drachmas"] == -5


def test_old_guard():
    assert phase(table(polis(played=["old-guard"], philosophy=2)), "progress") == {"vp": 4}


@pytest.mark.parametrize(
    ("card", "vp"),
    {
        "austerity": 6,
        "bank": 4,
        "central-government": 4,
        "diversification": 9,
        "gold-reserve": 10,
        "hall-of-statues": 5,
        "heavy-taxes": 14,
        "proskenion": 11,
    }.items(),
)
def test_end_game_cards(card, vp):
    given = {"drachmas": 9, "economy": 5, "culture": 3, "military": 4, "tax": 7, "citizens": 11}
    ada = polis("RRB", "GG", hand=["power", "oracle"], played=[card, "quarry"], **given)
    assert end_points(BOX, ada)[BOX.cards[card].name] == vp


def test_ostracism_can_return_another_card_of_its_name():
    play = table(polis(drachmas=3, hand=["ostracism"], played=["bank"]))
    play.box = replace(play.box, cards={**play.box.cards, "bank": replace(play.box.cards["bank"], name="Ostracism")})
    act(play, "politics", "play:ostracism", "pass")
    assert (play.state.players[0].hand, play.state.players[0].played) == (["bank"], ["ostracism"])
