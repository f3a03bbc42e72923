# make install PREFIX=...   builds and installs the header, both libraries and morphst.pc
# make check MODEL=...      runs the example, the manual's code and the tests on a weather model, under valgrind

PREFIX ?= /usr/local
PROFILE ?= release
CARGO ?= cargo
CARGO_TARGET_DIR ?= ../../target
CFLAGS ?= -O2 -std=c11 -Wall -Wextra -Werror -pedantic

BUILT = $(abspath $(CARGO_TARGET_DIR))/$(PROFILE:dev=debug)
STAGE = $(BUILT)/c
VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
STAGED = $$(PKG_CONFIG_PATH=$(STAGE)/lib/pkgconfig pkg-config --cflags --libs morphst $(1))
VALGRIND = valgrind --quiet --error-exitcode=1 --leak-check=full --errors-for-leak-kinds=all

.PHONY: all install check

all:
	$(CARGO) build --locked --package morphst-c --profile $(PROFILE) $(CARGOFLAGS)

install: all
	install -D -m 644 include/morphst.h "$(DESTDIR)$(PREFIX)/include/morphst.h"
	install -D -m 644 "$(BUILT)/libmorphst_c.a" "$(DESTDIR)$(PREFIX)/lib/libmorphst.a"
	install -D -m 755 "$(BUILT)/libmorphst_c.so" "$(DESTDIR)$(PREFIX)/lib/libmorphst.so"
	install -d "$(DESTDIR)$(PREFIX)/lib/pkgconfig"
	{ echo "prefix=$(PREFIX)"; sed 's/@VERSION@/$(VERSION)/' morphst.pc.in; } \
		> "$(DESTDIR)$(PREFIX)/lib/pkgconfig/morphst.pc"

check:
	$(MAKE) install PREFIX=$(STAGE)
	$(CC) $(CFLAGS) example.c -o $(STAGE)/example $(call STAGED) -Wl,-rpath,$(STAGE)/lib
	$(CC) $(CFLAGS) tests/api.c -o $(STAGE)/api -pthread \
		$$(echo $(call STAGED,--static) | sed 's/-lmorphst/-l:libmorphst.a/')
	{ printf '#include <stdio.h>\n#include <morphst.h>\nint main(void) {\n'; \
		sed -n '/^```c$$/,/^```$$/{/```/!p}' ../../docs/c.md; echo '}'; } > $(STAGE)/manual.c
	$(CC) $(CFLAGS) $(STAGE)/manual.c -o $(STAGE)/manual $(call STAGED) -Wl,-rpath,$(STAGE)/lib
	$(VALGRIND) $(STAGE)/example $(MODEL)
	cp $(MODEL) $(STAGE)/weather.mst
	cd $(STAGE) && $(VALGRIND) ./manual > manual.txt && test "$$(grep -c llov manual.txt)" = 2
	$(VALGRIND) $(STAGE)/api $(MODEL)
