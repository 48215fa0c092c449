def balances(position):
    """Every figure that events must account for, by seat and by what."""
    found = {}
    for seat, player in enumerate(position.state.players):
        figures = {what: getattr(player, what) for what in ("health", "spirit", "might", "shield")}
        figures |= {**player.energy, **player.resources, "dreamstone": player.dreamstones, "spore": player.spores}
        found |= {(seat, what): amount for what, amount in figures.items()}
    return found
