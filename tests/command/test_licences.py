"""licences.txt names all that the site ships of other people's work."""

import re

import pytest

from tools.engine import BROTLI

NOTICES = {
    "lit-html": "Google LLC",
    "Space Grotesk": "SIL OPEN FONT LICENSE",
    # The Brotli decoder.
    "brotli-dec-wasm": "Yulong Ming",
    "brotli-decompressor": "2016 Dropbox, Inc.",
    "alloc-stdlib": "2016 Dropbox, Inc.",
    "alloc-no-stdlib": "2016 Dropbox, Inc.",
    "Google's Brotli": "the Brotli Authors",
    "wasm-bindgen": "2014 Alex Crichton",
    "dlmalloc for Rust": "2014 Alex Crichton",
    "cfg-if": "2014 Alex Crichton",
    "once_cell": "Permission is hereby granted",
    "console_error_panic_hook": "2018 Nick Fitzgerald",
    "Rust standard library": "The Rust Project Developers",
    # Pyodide, and what Emscripten adds to it.
    "hiwire": "Mozilla Public License",
    "error-stack-parser": "2017 Eric Wendelin",
    "stackframe": "2017 Eric Wendelin",
    "MiniLZ4": "2012 Pierre Curto",
    "Emscripten": "The Emscripten Authors",
    "Node.js": "Joyent, Inc.",
    "musl": "2005-2020 Rich Felker",
    "TRE": "Ville Laurikari",
    "FreeSec": "David Burren",
    "math library": "Sun Microsystems",
    "libc++": "LLVM Exceptions",
    "Doug Lea's dlmalloc": "public domain",
    # Python, and its libraries.
    "Python": "PYTHON SOFTWARE FOUNDATION",
    "mimalloc": "Daan Leijen",
    "HACL*": "INRIA, CMU and Microsoft Corporation",
    "KaRaMeL": "INRIA and Microsoft Corporation",
    "uvloop": "MagicStack Inc.",
    "logging": "Vinay Sajip",
    "Global Unbounded Sequences": "Jeffrey Roberson",
    "Unicode": "Unicode, Inc.",
    "pyzstd": "Ma Lin",
    "Zstandard": "Meta Platforms",
    "bzip2": "Julian R Seward",
    "SQLite": "public domain",
    "liblzma": "public domain",
}
"""Each part's name, and words of its own notice."""


@pytest.fixture
def licences(dist):
    return (dist / "licences.txt").read_text("utf-8")


def test_each_part_is_named_beside_its_notice(licences):
    sections = re.findall(r"={72}\n(.+\n={72}\n\n(?s:.*?))(?=\n={72}\n|\Z)", licences)
    missing = [
        name
        for name, words in NOTICES.items()
        if not any(name in section and words in section for section in sections)
    ]
    assert missing == []


def test_each_crate_that_the_decoder_names_is_there(licences):
    wasm = (BROTLI / "pkg" / "brotli_dec_wasm_bg.wasm").read_text("latin-1")
    crates = set(re.findall(r"/([\w-]+)-\d+\.\d+\.\d+/src/", wasm))
    assert "brotli-decompressor" in crates
    assert [crate for crate in crates if crate not in licences] == []
