"""Each option as a player reads it: what it costs and gives, or why it cannot be had."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.decision import Decision, subject
from rules.core.english import counted, listed, sentence
from rules.core.hexes import hex_at
from rules.core.wording import Choice
from rules.tapestry.box import names, phrases
from rules.tapestry.box.grid import built_on, complete
from rules.tapestry.box.terms import BOTTOM, BUILDINGS, BUILDINGS_A_ROW, LAST_SPACE, MIDDLE, RESOURCES, TOP, TRACKS
from rules.tapestry.box.vocabulary import Deal, leaves, parse
from rules.tapestry.play import city, explore, measures, seats, tech, territory, tracks
from rules.tapestry.state import PlayerView
from rules.tapestry.words import places

_PASSES = {
    "bonus": "No bonus",
    "upgrade": "No upgrade",
    "move": "Stay put",
    "defend": "Let it happen",
    "counter": "Accept the Trap",
    "surrender": "Play nothing",
    "follow": "Play nothing",
    "drift": "Move nothing more",
    "broadcast": "Use no more",
    "found-art": "Pay resources only",
}
_DEEDS = {
    "roll": ("Roll again", "a repeat loses them all"),
    "stop": ("Stop", "and advance"),
    "tiles": ("Pay with 2 tiles", "for one resource"),
    "collect": ("Collect it", ""),
    "twice": ("Benefit twice", ""),
    "once": ("Score the sides", ""),
    "red": ("Red die", "VP"),
    "black": ("Black die", "a resource or the tile's benefit"),
    "refund": ("Refund", "gain the cost of a space that you are on"),
    "catch-up": ("Catch up", "jump to the nearest opponent ahead"),
    "go-back": ("Go back 3", "with benefit and bonus"),
    "next-bonus": ("Next bonus", "jump there and take it free"),
}


def choice(view: PlayerView, decision: Decision, option: str) -> Choice:
    found = _choice(view, decision, option)
    listed_gains = decision.about[2:] if decision.kind != "pay" else ()
    at = list(decision.options).index(option) if listed_gains else 0
    if at < len(listed_gains) and listed_gains[at] and not option.startswith("take:"):
        found = replace(
            found,
            note=_valued(
                view, decision.seat, str(listed_gains[at]), option if "hex:" in option else str(decision.about[0])
            ),
        )
    return found


def _valued(view: PlayerView, seat: int, text: str, source: str = "") -> str:
    """A benefit, with what its scoring icons come to."""
    if text == "tile-benefit" and source.startswith("hex:"):
        text = territory.benefit(view, subject(source))
    effect = parse(text)
    scores = [measures.vp_of(view, seat, do) for do in leaves(effect) if do.is_score]
    return phrases.effect(view.box, effect) + f" ({sum(scores)} VP now)" * bool(scores)


def _source_place(decision: Decision) -> str:
    source = str(decision.about[0])
    return source if ":" in source else ""


def _choice(view: PlayerView, decision: Decision, option: str) -> Choice:
    box, seat = view.box, decision.seat
    player, (verb, _, name) = view.state.players[seat], option.partition(":")
    source, detail = _source_place(decision), str(decision.about[1])
    match verb:
        case "pass":
            return Choice(_PASSES.get(decision.kind, "No thanks"), place=source * (decision.kind != "drift"), key="0")
        case "income":
            return Choice("Take income", places.next_income(view, seat), place=f"income:{seat}", key="0")
        case "advance" | "move":
            return _move(view, decision, option)
        case "benefit" | "bonus" | "refund":
            track, at = tracks.read_space(option)
            text = tracks.bonus_reward(box, track, at) if verb == "bonus" else box.space(track, at).benefit
            note = phrases.cost(box.costs[track][at - 1]) if verb == "refund" else _valued(view, seat, text)
            return Choice(f"{track.title()} {at}", note, place=f"track:{track}:{at}")
        case "track":
            return Choice(
                name.title(),
                f"you are on {player.reach(name)}",
                place=f"track:{name}:{player.reach(name)}",
                key=str(TRACKS.index(name) + 1),
            )
        case "pay" | "gain":
            change = 1 if verb == "gain" else -int(decision.about[2]) if decision.kind == "pay" else -1
            about = places.explain(view, source) if source and decision.kind != "gain" else ""
            label = f"{verb.title()} {names.resources(name, abs(change))}"
            return Choice(
                label,
                f"{player.stock[name]} → {player.stock[name] + change}",
                about,
                f"stock:{name}",
                key=str(RESOURCES.index(name) + 1),
            )
        case "buy" if not name:
            deal = parse(detail)
            return Choice(f"Pay {phrases.price(deal)}" if isinstance(deal, Deal) else "Pay", place=source)
        case "buy" | "sell":
            return Choice(f"{verb.title()} {name}", place=source)
        case "take":
            return _take(view, decision, name.replace("_", " "))
        case "die":
            return Choice(f"{name.title()} die", place="dice")
        case "hex":
            owners = territory.controllers(view.state, name)
            held = f"held by {listed(seats.name(view, owner) for owner in owners)}" if owners else "nobody's"
            benefit = territory.benefit(view, name)
            label = "Middle island" if name == territory.centre(view) else f"Hex {name}"
            return Choice(
                label, held + f"; tile: {phrases.benefit(box, benefit)}" * bool(benefit), place=option, on_map=True
            )
        case "token" | "outpost":
            return Choice(f"Place the {verb}", place=f"hex:{name}")
        case "lay":
            return _lay(view, decision, option)
        case "plot" | "build":
            return _plot(view, decision, option)
        case "beside":
            return Choice("Beside the city", "it fits nowhere inside")
        case "onto" | "use" | "abandon":
            label = {"onto": "Onto {}", "use": "Use {}", "abandon": "Give up {}"}[verb].format(names.title(box, name))
            return Choice(label, "and upgrade it" * name.startswith("tech:"), place=name)
        case "cover":
            return Choice(f"Plot{'s' * ('+' in name)} {listed(name.split('+'))}", place=source)
        case "cell":
            return Choice(name.replace(":", " ").title(), place=source)
        case "tile":
            return _tile(view, decision, name)
        case "tech":
            card = box.tech_cards[name]
            note = f"{phrases.benefit(box, card.circle)}; then {phrases.benefit(box, card.square)}"
            return Choice(card.name, note, place=option)
        case "upgrade" | "recycle" | "circle" | "square":
            return _own_tech(view, decision, verb, name)
        case "deck":
            return Choice("Top of the deck", "unseen")
        case "refresh":
            return Choice("Refresh", "replace the face-up cards first")
        case "redraw":
            return Choice("Draw another", "and discard this one")
        case "play" | "discard" | "give" | "react" | "copy" | "card":
            printed = box.tapestry_cards[name]
            note = phrases.reaction(box, printed) if verb == "react" else phrases.power_text(box, printed)
            if verb in ("play", "copy") and not printed.lasts and not printed.text:
                note = _valued(view, seat, printed.now)
            return Choice(
                printed.name,
                note if verb == "react" or len(note) < 40 else phrases.timing(printed).lower(),
                place=f"card:{name}",
            )
        case "inspire":
            spaces = box.income[name][: player.built[name] + 1]
            now = phrases.benefit(box, ", ".join(each.inspired for each in spaces if each.inspired))
            whole = "; ".join(
                f"{each.name} adds {phrases.benefit(box, each.inspired)}" for each in box.income[name] if each.inspired
            )
            return Choice(
                f"{name.title()} row", f"adds {now or 'nothing yet'}", f"Inspiration\n{whole}.", f"income:{name}:1"
            )
        case "player":
            return Choice(seats.name(view, int(name)), place=option)
        case "number":
            return Choice(name, place=source, key=name)
        case "treasure":
            return Choice(name.title(), place=source)
        case "do" if name == "look":
            cards = [box.tapestry_cards[card] for card in view.state.players[int(detail)].hand]
            whole = "\n".join(["Their hand", *(f"{card.name}. {phrases.card_text(box, card)}" for card in cards)])
            return Choice("Done", listed(card.name for card in cards), whole)
        case "do":
            return Choice(*_DEEDS[name], place=source)
        case "goal":
            return Choice(
                names.title(box, option),
                phrases.goal(box.landmark_cards[name]).removeprefix("end a turn with "),
                place=option,
            )
        case "space":
            tile = box.space_tiles[name]
            return Choice(tile.name, _valued(view, seat, tile.now) or phrases.power_text(box, tile), place=option)
        case "masterpiece":
            card_text = _valued(view, seat, box.masterpieces[name].benefit)
            return Choice(names.title(box, option), "once: " * box.masterpieces[name].once + card_text, place=option)
    return Choice(names.title(box, option), place=option)


def _take(view: PlayerView, decision: Decision, text: str) -> Choice:
    player, words = view.state.players[decision.seat], _valued(view, decision.seat, text, str(decision.about[0]))
    if text in BUILDINGS and player.built[text] < BUILDINGS_A_ROW:
        space = view.box.income[text][player.built[text] + 1]
        note = f"income: {places.income_space(view.box, space, inspired=text in player.inspired)}"
        return Choice(text.title(), note, place=f"income:{text}:{player.built[text] + 1}")
    return Choice(words[:1].upper() + words[1:], place=_source_place(decision))


def _move(view: PlayerView, decision: Decision, option: str) -> Choice:
    box, seat, (track, start, end) = view.box, decision.seat, tracks.read_move(option)
    bare = option.startswith("move:") or not tracks.is_unused(view.state, seat, track, end)
    parts = ["no benefit" if bare else _valued(view, seat, box.space(track, end).benefit)]
    passed = (box.track_landmarks.get((track, space)) for space in range(start + 1, end + 1))
    parts += [box.landmarks[name].name for name in passed if name and name in view.state.landmarks]
    label, key = f"{track.title()} {end}" if end == start + 1 else f"{track.title()} {start}→{end}", ""
    if decision.kind == "turn":
        parts[0] = f"{phrases.cost(box.costs[track][start])} → {parts[0]}"
        key = str(TRACKS.index(track) + 1) * (start == view.state.players[seat].tokens[track][-1])
    return Choice(label, "; ".join(parts), place=f"track:{track}:{end}", key=key)


def _own_tech(view: PlayerView, decision: Decision, verb: str, name: str) -> Choice:
    owner, card = next(
        (seat, card) for seat, each in enumerate(view.state.players) for card in each.tech if card.card == name
    )
    row = {"upgrade": min(TOP, card.row + 1), "circle": MIDDLE, "square": TOP}.get(verb, BOTTOM)
    note = _valued(view, decision.seat, tech.benefit(view.box, name, row)) if row else "back to the bottom row"
    whose = f" ({seats.name(view, owner)}'s)" * (owner != decision.seat)
    return Choice(view.box.tech_cards[name].name, note + whose, place=f"tech:{name}")


def _tile(view: PlayerView, decision: Decision, name: str) -> Choice:
    benefit = phrases.benefit(view.box, view.box.territory_tiles[name].benefit)
    number = view.state.players[decision.seat].tiles
    label = f"Tile {number.index(name) + 1}" if name in number else "Tile"
    if decision.kind == "tile":
        land = territory.land(view)
        best = max(
            (vp for at in str(decision.about[1]).split() for vp in explore.fits(land, at, name).values()), default=0
        )
        benefit += f"; up to {best} VP"
    return Choice(label, benefit, place=f"tile:{name}")


def _lay(view: PlayerView, decision: Decision, option: str) -> Choice:
    """Each hex's best fit counts as its first turn, so the cursor arrives on it."""
    on_island, tile, (at, turn) = decision.kind == "island", str(decision.about[1]), explore.read_way(option)
    fits = explore.fits(territory.island(view, decision.seat) if on_island else territory.land(view), at, tile)
    best = max(fits, key=fits.__getitem__)
    note = f"{fits[turn]} VP" + (f" (best here: {fits[best]})" if fits[turn] < fits[best] else "")
    benefit = phrases.benefit(view.box, view.box.territory_tiles[tile].benefit)
    detail = f"Explore\n{fits[turn]} VP for matching sides, then {benefit or 'nothing'}."
    place = f"isle:{decision.seat}:{at}" if on_island else f"hex:{at}"
    return Choice(f"Hex {at}", note, detail, place, on_map=True, turn=(turn - best) % 6)


def _plot(view: PlayerView, decision: Decision, option: str) -> Choice:
    box, seat, piece = view.box, decision.seat, str(decision.about[1])
    player = view.state.players[seat]
    grid, turn = box.grids[player.capital], 0
    if option.startswith("build:"):
        footing = city.read_footing(piece, option)
        middle = [(min(axis) + max(axis)) // 2 for axis in zip(*city.cells_under(box, footing), strict=True)]
        row, column = (max(0, min(at, limit + 1)) for at, limit in zip(middle, (grid.height, grid.width), strict=True))
        turn = footing.turn + 4 * (abs(row - middle[0]) + 6 * abs(column - middle[1]))
    else:
        row, column = hex_at(subject(option))
    place, label = f"plot:{seat}:{row},{column}", f"Row {row}, column {column}"
    if decision.kind not in ("building", "landmark"):
        return Choice(label, place=place, on_map=True)
    plots = city.plots_of(box, player, piece, option)
    was, now = city.filled(box, player), grid.filled(built_on(player.city) | plots)
    areas = {"district": grid.districts, "row": grid.rows, "column": grid.columns}
    done = {word: len(complete(each, now)) - len(complete(each, was)) for word, each in areas.items()}
    completes = listed(counted(count, word) for word, count in done.items() if count)
    note = f"completes {completes}" if completes else f"fills {counted((now & ~was).bit_count(), 'plot')}"
    reward = phrases.benefit(box, box.figures.district)
    title = sentence(names.piece(box, piece))[:-1]
    detail = f"{title}\nA complete district gives {reward}. Full rows and columns score with your city."
    return Choice(label, note, detail, place, on_map=True, turn=turn)


def blocked(view: PlayerView, decision: Decision) -> Iterator[Choice]:
    box, seat, player = view.box, decision.seat, view.state.players[decision.seat]
    if decision.kind == "turn":
        closed = tracks.banned(view, seat)
        for track in view.state.tracks:
            for at in tracks.tokens_on(player, track):
                if at < LAST_SPACE and f"advance:{track}:{at + 1}" not in decision.options:
                    why = "closed to you" if track in closed else f"needs {phrases.cost(box.costs[track][at])}"
                    yield Choice(f"{track.title()} {at + 1}", why, place=f"track:{track}:{at + 1}")
    elif decision.kind == "upgrade":
        for card in player.tech:
            if card.row < TOP and f"upgrade:{card.card}" not in decision.options:
                printed = box.tech_cards[card.card]
                why = (
                    "not again this turn"
                    if tech.is_frozen(view.state, card)
                    else f"needs {phrases.prerequisite(box, printed)}"
                )
                yield Choice(printed.name, why, place=f"tech:{card.card}")
