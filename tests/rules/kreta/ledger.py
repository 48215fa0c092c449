def balances(position):
    """Every figure that events must account for, by seat and by what."""
    return {(seat, "vp"): player.score for seat, player in enumerate(position.state.players)}
