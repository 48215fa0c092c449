from rules.khora.box.terms import COLOURS


def balances(position):
    """Every figure that events must account for, by seat and by what."""
    found = {}
    for seat, player in enumerate(position.state.players):
        for what in ("vp", "drachmas", "philosophy", "citizens", "troops", "tax", "glory", "dice"):
            found[seat, what] = getattr(player, what)
        for colour in COLOURS:
            found[seat, f"{colour}-minor"], found[seat, f"{colour}-major"] = (
                player.minors[colour],
                player.majors[colour],
            )
    return found
