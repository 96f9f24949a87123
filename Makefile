# Each target installs the tools it needs: see scripts/with-tools.sh.
WITH := scripts/with-tools.sh
WASM := --target wasm32-unknown-unknown
PORT ?= 8080

.PHONY: run dist dist-debug cli test test-native test-wasm test-e2e lint format bench
.PHONY: test-set-up package test-engines test-reader stress fuzz pictures notices

run:
	$(WITH) rust,site trunk serve --release --port $(PORT)

dist:
	$(WITH) rust,site trunk build --release

# A large, slow site that builds in seconds.
dist-debug:
	$(WITH) rust,site trunk build

package: dist
	scripts/package.sh dist target/quatre-en-ligne.tar.gz

cli:
	$(WITH) rust cargo build --release --package quatre

test: test-set-up test-native test-wasm test-e2e

test-set-up:
	$(WITH) node npx tsx --test tests/set-up.test.ts

test-native:
	$(WITH) rust cargo test --workspace --exclude quatre-fuzz

test-wasm:
	$(WITH) rust,site,chromium cargo test $(WASM) --package quatre-en-ligne --tests

test-e2e: dist cli
	$(WITH) node,chromium,shell,relays npx playwright test

test-engines: dist
	$(WITH) node,engines,relays xvfb-run --auto-servernum npx tsx --test --test-concurrency=1 tests/engines/journeys.ts tests/engines/full-quota.ts tests/engines/live.ts

test-reader: dist cli
	$(WITH) node,chromium,reader bash tests/reader/desktop.sh node --import tsx tests/reader/journeys.ts

stress: dist
	MONKEY_ACTIONS=20000 $(WITH) node,chromium,shell,relays npx playwright test monkey

fuzz:
	$(WITH) rust,fuzzer scripts/fuzz.sh

lint:
	$(WITH) rust,site,node,linters scripts/lint.sh

format:
	$(WITH) rust,leptosfmt leptosfmt --quiet src
	$(WITH) rust cargo fmt --all
	$(WITH) node npx biome check --write

pictures: dist
	$(WITH) node,chromium npx tsx scripts/pictures.ts

notices:
	$(WITH) rust,node npx tsx scripts/third-party-notices.ts >THIRD-PARTY-NOTICES.txt

bench: dist cli
	@for script in bench/*.sh; do $(WITH) rust,site,node,chromium,relays bash $$script || exit; done
