"""Small random changes to parsed JSON or TOML, for fuzzing."""

from copy import deepcopy

ODD = [0, 1, -1, 2, 7, 99, 9999, 10**12, 0.5, True, "", "?", "nonsense", "\x1b[2J", "[b]x[/i]", [], {}, [[]]]


def _slots(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from _slots(data[key])


def mutated(original, random):
    data = deepcopy(original)
    slots = list(_slots(data))
    # Choosing the field's name first keeps a long deck from drawing every change.
    name = random.choice(sorted({key if isinstance(key, str) else "" for _, key in slots}))
    holder, key = random.choice([slot for slot in slots if (slot[1] if isinstance(slot[1], str) else "") == name])
    value = holder[key]
    match random.randrange(5):
        case 0:
            del holder[key]
        case 1:
            holder[key] = deepcopy(random.choice(ODD))
        case 2 | 3 if type(value) is int:
            holder[key] += random.choice([-2, -1, 1, 3, 40])
        case 2 if isinstance(value, list):
            value += deepcopy(value[:1])
        case _:
            holder[key] = deepcopy(random.choice([each[at] for each, at in slots if type(each[at]) is type(value)]))
    return data
