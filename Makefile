PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test check

play: .venv/ready
	@exec $(BIN)/khora-tui

test: .venv/ready-dev
	$(BIN)/pytest -q -n auto --dist worksteal

check: .venv/ready-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# A .venv left by an older Python is made again.
SUITS := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
define venv
@$(BIN)/python $(SUITS) 2>/dev/null || { \
	$(PYTHON) $(SUITS) || { echo "khora-tui needs Python 3.11 or later. Try: make PYTHON=python3.11" >&2; exit 1; }; \
	$(PYTHON) -m venv --clear .venv; }
endef

.venv/ready: pyproject.toml
	$(venv)
	$(BIN)/python -m pip install -q -e .
	@touch $@

.venv/ready-dev: pyproject.toml
	$(venv)
	$(BIN)/python -m pip install -q -e '.[dev]'
	@touch $@ .venv/ready
