"""Made-up boards, as an owner would enter them: provinces, borders and fort spaces, read off a random flat map."""

from collections import Counter
from random import Random
from statistics import median
from time import process_time

from rules.core.components import checked_box, shipped
from rules.kreta.box.island.atlas import Atlas
from rules.kreta.ruleset import RULES

TERRAINS = ("hills", "mountains", "hills", "plains")
CROPS = {
    name: {"name": name, "terrain": terrain, "tiles": 30}
    for name, terrain in (("olive", "hills"), ("thyme", "mountains"), ("wheat", "plains"))
}


def flat_map(random, count):
    """Scattered towns, and the town nearest to each cell of an oval island."""
    length = random.uniform(1.5, 4)
    high = round((count * 110 / length) ** 0.5)
    wide = round(high * length)
    cells = [(y, x) for y in range(high) for x in range(wide) if abs(complex(2 * x / wide - 1, 2 * y / high - 1)) < 1]
    towns = []
    while len(towns) < count:
        tried = [complex(*random.choice(cells)[::-1]) for _ in range(6)]
        towns.append(max(tried, key=lambda at: min((abs(at - town) for town in towns), default=0)))
    return towns, {(y, x): min(range(count), key=lambda town: abs(towns[town] - complex(x, y))) for y, x in cells}


def made_up(seed, count=None):
    """Component files. Borders are given from one side, and every other board has rough positions."""
    random = Random(seed)
    count = count or random.randint(12, 20)
    towns, owner = flat_map(random, count)
    lengths, ends = Counter(), set()
    for (y, x), town in owner.items():
        lengths.update(frozenset((town, owner.get(cell, town))) for cell in ((y + 1, x), (y, x + 1)))
        for way in (1, -1):
            square = {owner.get((y + down * way, x + across * way)) for down in (0, 1) for across in (0, 1)}
            if len(square) > 2:
                ends.add(frozenset(square))
    borders = {pair for pair in lengths if len(pair) == 2}
    merged = set()
    for pair in sorted(borders, key=sorted):  # A very short border becomes a corner where four meet.
        both = {end for end in ends if pair < end}
        if lengths[pair] < 4 and len(both) == 2 and not both & merged and all(len(end) == 3 for end in both):
            merged.add(corner := frozenset().union(*both))
            ends = ends - both | {corner}
            borders.remove(pair)
    coast = sorted({town for end in ends if None in end for town in end - {None}})
    harbours = random.sample(coast, min(7, len(coast)))
    provinces = {
        f"p{town}": {
            "name": f"Town {town}",
            "terrain": TERRAINS[town % 4],
            "harbour": town in harbours,
            "neighbours": [f"p{other}" for other in range(town) if {town, other} in borders],
            **({"position": [round(at.real / 5), round(at.imag / 5)]} if seed % 2 else {}),
        }
        for town, at in enumerate(towns)
    }
    spaces = sorted(sorted(end - {None}) for end in ends)[:99]
    forts = {str(number): [f"p{town}" for town in space] for number, space in enumerate(spaces, 1)}
    return {"provinces.toml": provinces, "forts.toml": forts, "crops.toml": CROPS, "figures.toml": figures(len(forts))}


def figures(cards):
    return shipped(RULES, 1)["figures.toml"] | {"scorings": min(11, (cards - 2) // 2)}


def box_of(files):
    return checked_box(RULES, files)


def measure(boards=50):
    """Prints how well and how quickly the shipped provinces and so many made-up boards are drawn."""
    boxes = [box_of({"provinces.toml": shipped(RULES, 1)["provinces.toml"]}), *map(box_of, map(made_up, range(boards)))]
    for height, width in ((14, 80), (20, 120), (36, 200)):
        seconds, flawed, larger = [], 0, 0
        for box in boxes:
            start = process_time()
            chart = Atlas(box).chart(height, width)
            seconds.append(process_time() - start)
            flawed += bool(chart.links() or chart.false_links())
            larger += chart.land.height > height
        times = f"median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"
        print(f"{width}x{height}: {times}; of {len(boxes)}, {flawed} flawed and {larger} drawn larger than asked")


if __name__ == "__main__":
    measure()
