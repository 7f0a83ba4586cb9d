#if __has_include(<cmark-gfm-core-extensions.h>)
#include <cmark-gfm.h>
#include <cmark-gfm-core-extensions.h>
#else
#error "CellMarkdown needs cmark-gfm: install libcmark-gfm-dev and libcmark-gfm-extensions-dev, or Homebrew's cmark-gfm."
#endif
