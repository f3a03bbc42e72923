# make install PREFIX=...   builds and installs the header, both libraries and morphst.pc
# make check MODEL=...      runs the example and the tests on a weather model, under valgrind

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
	$(CARGO) build --locked --package morphst-c --profile $(PROFILE)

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
	$(VALGRIND) $(STAGE)/example $(MODEL)
	$(VALGRIND) $(STAGE)/api $(MODEL)
