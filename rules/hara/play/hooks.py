"""A base for classes whose subclasses only fill in hooks."""


class Hooks:
    """Refuses, on loading, a subclass with a public name that no base declares: a misspelt hook would never run.

    A class that declares hooks of its own says so: `class Contest(Scenario, adds_hooks=True)`.
    """

    def __init_subclass__(cls, *, adds_hooks: bool = False) -> None:
        declared = {name for base in cls.__mro__[1:] for name in (*vars(base), *getattr(base, "__annotations__", ()))}
        for name in () if adds_hooks else vars(cls):
            if not name.startswith("_") and name not in declared:
                raise TypeError(f"{cls.__name__}.{name} is not a hook of {cls.__mro__[1].__name__}.")
