# Each target does its own set-up. Without make: python scripts/run.py TARGET
PYTHON ?= python3

.PHONY: play test test-long bench generate
play test test-long bench generate:
	@command -v "$(PYTHON)" >/dev/null || { echo "Python 3.11 or later is needed, and $(PYTHON) is not on the PATH." >&2; exit 2; }
	@"$(PYTHON)" scripts/run.py $@ $(ARGS)
