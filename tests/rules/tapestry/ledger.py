def balances(position):
    """Every figure that events must account for, by seat and by what. Automatic rivals follow the seats."""
    found = {}
    for seat, player in enumerate(position.state.players):
        counts = {"vp": player.vp, **player.stock, "tile": len(player.tiles), "tapestry": len(player.hand)}
        found |= {(seat, what): count for what, count in counts.items()}
    return found
