"""No module imports itself by way of others. An import inside a function counts, and one for types alone does not."""

import grimp

PACKAGES = ("khora_tui", "screens", "saves", "rules", "scripts")


def circles(*packages):
    graph = grimp.build_graph(*packages, exclude_type_checking_imports=True, cache_dir=None)
    needs = {module: graph.find_upstream_modules(module) for module in graph.modules}
    tied = {frozenset({module, *(other for other in needs[module] if module in needs[other])}) for module in needs}
    return sorted(sorted(circle) for circle in tied if len(circle) > 1)


def test_no_package_has_a_runtime_circle():
    assert circles(*PACKAGES) == []


def test_a_circle_is_found_through_a_function_but_not_through_types(tmp_path, monkeypatch):
    files = {
        "__init__": "",
        "first": "from knot import second, typed",
        "second": "def late():\n    from knot import first",
        "typed": "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from knot import first",
    }
    (tmp_path / "knot").mkdir()
    for name, text in files.items():
        (tmp_path / "knot" / f"{name}.py").write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    assert circles("knot") == [["knot.first", "knot.second"]]
