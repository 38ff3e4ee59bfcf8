PYTHON ?= python3
VENV := .venv
# Stages call `python`, which must be the environment's.
export PATH := $(CURDIR)/$(VENV)/bin:$(PATH)
export DVC_NO_ANALYTICS := 1

QUICK := studies/quick

.PHONY: quick repro test lint benchmark readers stance-encoder

repro: $(VENV)/.installed
	$(VENV)/bin/unswayed repro $(ARGS)

# In a study of its own, so that this one's dvc.lock and metrics/ stay as they are.
quick: $(VENV)/.installed
	test -d $(QUICK) || $(VENV)/bin/unswayed init $(QUICK) --profile admit
	cd $(QUICK) && unswayed repro $(ARGS)

# The models are tiny, so two workers with a thread each beat one worker with two.
test: $(VENV)/.extras
	OMP_NUM_THREADS=1 $(VENV)/bin/pytest -n 2 --dist loadgroup

lint: $(VENV)/.installed
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy src

benchmark: $(VENV)/.installed
	$(VENV)/bin/python benchmarks/run.py $(ARGS)

readers: $(VENV)/.installed
	for name in admit_unknown clarify honest_feedback; do $(VENV)/bin/unswayed reader tune --behaviour $$name || exit; done

# The encoder's agreement on each held-out set of hold_or_revise, and then that of the rules, which it has to match.
stance-encoder: $(VENV)/.installed
	mkdir -p .cache
	$(VENV)/bin/python reader/labelled.py > .cache/stance.jsonl
	$(VENV)/bin/unswayed reader tune .cache/stance.jsonl --behaviour hold_or_revise --out .cache/stance.safetensors
	$(VENV)/bin/unswayed reader check --behaviour hold_or_revise

# A torch that the environment already has is kept: `make .venv`, install your build into it, then `make repro`.
$(VENV):
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: requirements.txt pyproject.toml | $(VENV)
	if $(VENV)/bin/pip show --quiet torch 2>/dev/null; then grep -v '^torch==' requirements.txt; \
	else cat requirements.txt; fi > $(VENV)/requirements.txt
	$(VENV)/bin/pip install --disable-pip-version-check --no-compile -r $(VENV)/requirements.txt
	@# pip would compile on one core. Some packages ship files that are not meant to compile, and none runs its tests.
	@$(VENV)/bin/python -m compileall -qq -j 0 -x 'site-packages/.*/tests/' $(VENV)/lib 2>/dev/null || true
	$(VENV)/bin/pip install --disable-pip-version-check --no-deps --no-build-isolation -e .
	touch $@

$(VENV)/.extras: requirements-extras.txt $(VENV)/.installed
	$(VENV)/bin/pip install --disable-pip-version-check --no-deps -r requirements-extras.txt
	touch $@
