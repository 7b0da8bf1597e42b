# Each target makes the environment that it needs. PYTHON must be 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
RUNTIME := .venv/.runtime
DEV := .venv/.dev
BROWSER := .venv/.browser
CI := .venv/.ci
SARIF := tests/ci/node_modules/.package-lock.json
ACTIONLINT := build/actionlint/bin/actionlint
AXE := tests/browser/node_modules/.package-lock.json
HOSTS := tests/hosts/node_modules/.package-lock.json
WINDOWS := build/windows/.ready
ON_WINDOWS := $(addprefix tests/,authoring courier disk install referee relay spec windows/test_programs.py)
POWERSHELL := build/powershell/bin/pwsh
OLLAMA := build/ollama
BENCH := build/bench/bin
RELEASED := build/released
RELEASE := a330765
RULESYNC := bench/node_modules/.package-lock.json

.PHONY: bench coverage mutants packs picture test test-browser test-ci test-hosts test-ollama test-packaging test-windows lint

# The default council, for every target, into dist/. The `skills` installer skips dist/, so skills/ has a copy.
packs: $(RUNTIME)
	$(BIN)/councilgen build spec/council.yaml --out dist --target all --target copilot --target skill
	rm -rf skills
	cp -R dist/skill/council/skills skills

# The everyday suite. It needs neither Node nor a network.
test: $(DEV)
	$(BIN)/pytest -n auto --maxprocesses 4 --ignore tests/browser --ignore tests/ci --ignore tests/hosts --ignore tests/windows --ignore tests/test_packaging.py $(FLAGS)

# The same, with branch coverage. It fails under the floor in pyproject.toml.
coverage:
	$(MAKE) test FLAGS=--cov

# mutmut on the count, the rules and the gate. It is too slow for CI.
mutants: $(DEV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[mutants]'
	$(BIN)/python tests/mutants.py

# The real hosts against a scripted model. Needs Node 20, tmux, ripgrep and micromamba.
test-hosts: $(DEV) $(HOSTS) $(POWERSHELL)
	tests/hosts/run $(BIN)/pytest -n 2 tests/hosts

# The full report and the page of `eval` in headless Chromium, with axe-core. Needs chromium and pdftotext on PATH, npm, and a CJK font.
test-browser: $(BROWSER) $(AXE)
	$(BIN)/pytest -n 2 tests/browser

# The suites that touch files and processes, on Windows Python under Wine. Needs wine, micromamba and a package index.
test-windows: $(DEV) $(WINDOWS)
	tests/hosts/run $(BIN)/pytest tests/windows/test_clone.py
	tests/hosts/run tests/windows/python -m pytest -n 2 $(ON_WINDOWS) $(FLAGS)

# SARIF in Microsoft's validator, and the GitHub action. Needs npm, micromamba and a package index.
test-ci: $(CI) $(SARIF) $(ACTIONLINT)
	$(BIN)/pytest -n 2 tests/ci

# The top of a run's report, for the README: make picture RUN=FOLDER [PNG=FILE]. Needs chromium on PATH.
RUN ?= last
PNG ?= docs/report.png
picture: $(BROWSER)
	$(BIN)/python -m tests.browser.picture "$(RUN)" "$(PNG)"

# Installs from a wheel and from a git URL, so it needs a package index.
test-packaging: $(DEV)
	$(BIN)/pytest -n 2 tests/test_packaging.py

# A council and an evaluation on a real Ollama with a small model. Needs micromamba, and downloads both into build/.
test-ollama: $(DEV) $(OLLAMA)/env/bin/ollama $(OLLAMA)/model/.downloaded
	COUNCILGEN_OLLAMA=$(OLLAMA) tests/hosts/run $(BIN)/pytest -s tests/courier/ollama_sitting.py
	COUNCILGEN_OLLAMA=$(OLLAMA) tests/hosts/run $(BIN)/pytest -s tests/courier/ollama_evaluation.py

# Every figure of docs/performance.md, or some: make bench PARTS="build referee". Needs what test-hosts needs.
# It measures the package as pip installs it, with bytecode.
bench: $(HOSTS) $(RULESYNC) $(RELEASED)/bin/councilgen | $(BENCH)/pip
	@$(BENCH)/pip install --quiet --disable-pip-version-check --compile .
	@tests/hosts/run $(BENCH)/python -m bench $(PARTS)

lint: $(DEV)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 generator
	$(BIN)/lint-imports --no-cache --no-logo

$(BIN)/pip:
	$(PYTHON) -m venv .venv

$(RUNTIME): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

$(DEV): pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ $(RUNTIME)

$(BROWSER): $(DEV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[browser]'
	touch $@

$(CI): $(DEV)
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[ci]'
	touch $@

# The validator's install script only makes its program executable.
$(SARIF): tests/ci/package-lock.json
	cd tests/ci && npm ci --no-audit --no-fund
	touch $@

$(ACTIONLINT):
	micromamba create --yes --quiet --prefix $(CURDIR)/build/actionlint -c conda-forge actionlint=1.7.12 shellcheck=0.11.0

$(POWERSHELL):
	micromamba create --yes --quiet --prefix $(CURDIR)/build/powershell -c conda-forge 'powershell>=7'

$(WINDOWS): pyproject.toml tests/windows/set-up | $(BIN)/pip
	tests/windows/set-up
	touch $@

$(AXE): tests/browser/package-lock.json
	cd tests/browser && npm ci --no-audit --no-fund --ignore-scripts
	touch $@

$(HOSTS): tests/hosts/package-lock.json
	cd tests/hosts && npm ci --no-audit --no-fund
	touch $@

$(BENCH)/pip:
	$(PYTHON) -m venv $(dir $(BENCH))

# The first release, the baseline of some figures. It needs that commit in this clone.
$(RELEASED)/bin/councilgen:
	$(PYTHON) -m venv $(RELEASED)
	git archive --prefix=release/ --output $(RELEASED)/release.tar.gz $(RELEASE)
	$(RELEASED)/bin/pip install --quiet --disable-pip-version-check $(RELEASED)/release.tar.gz

$(RULESYNC): bench/package-lock.json
	cd bench && npm ci --no-audit --no-fund --ignore-scripts
	touch $@

$(OLLAMA)/env/bin/ollama:
	micromamba create --yes --quiet --prefix $(CURDIR)/$(OLLAMA)/env -c conda-forge 'ollama=*=cpu*'

$(OLLAMA)/model/.downloaded:
	$(PYTHON) -m venv $(OLLAMA)/hub
	$(OLLAMA)/hub/bin/pip install --quiet --disable-pip-version-check huggingface-hub
	HF_HOME=$(OLLAMA)/hub/home $(OLLAMA)/hub/bin/hf download HuggingFaceTB/SmolLM2-135M-Instruct \
		config.json generation_config.json model.safetensors special_tokens_map.json tokenizer.json \
		tokenizer_config.json --local-dir $(@D)
	touch $@
