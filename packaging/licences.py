"""The licences of all that the programs embed, gathered from the crates' sources."""

import json
import re
import shutil
import subprocess
import tarfile
import tempfile
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LICENCE_NAME = re.compile(r"(licen[cs]e|copying|copyright|notice|unlicense)(?!.*\.rs$)", re.IGNORECASE)
NOT_BUILT = {"tests", "examples", "benches"}
# This licence asks for no notice in a compiled program.
NEEDS_NO_NOTICE = "BSL-1.0"
# The crate that holds the icons lacks their licence, which their makers publish here.
LUCIDE = "lucide-static@1.94.0"
CANTARELL = "Copyright (c) 2009-2011, Understanding Limited. Copyright (c) 2010-2011, Jakub Steiner."
PREFACE = """\
Quarto Lab embeds the fonts and the Rust crates below, unchanged. The source of each crate is at
https://crates.io/crates/NAME/VERSION. Rust's standard library has its licences in rust.html.
"""


def output(*command, folder=ROOT):
    return subprocess.check_output([shutil.which(command[0]) or command[0], *command[1:]], cwd=folder, encoding="utf-8")


def rust_documents():
    return Path(output("rustc", "--print", "sysroot").strip()) / "share/doc/rust"


def standard_texts(expression):
    """The usual wording of each licence in an SPDX expression, as far as Rust comes with it."""
    files = [rust_documents() / f"licenses/{name}.txt" for name in re.findall(r"[\w.-]+", expression)]
    return [file.read_text("utf-8") for file in files if file.exists()]


def crates(targets):
    """Those whose code is in the programs, and not only in the build."""
    tree = ["cargo", "tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--color=never"]
    lines = output(*tree, *(f"--target={target}" for target in targets)).splitlines()
    linked = {tuple(line.split()[:2]) for line in lines}
    platforms = (f"--filter-platform={target}" for target in targets)
    known = json.loads(output("cargo", "metadata", "--locked", "--format-version=1", *platforms))["packages"]
    return [crate for crate in known if crate["source"] and (crate["name"], "v" + crate["version"]) in linked]


def files_of(crate):
    folder = Path(crate["manifest_path"]).parent
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return [file for file in files if NOT_BUILT.isdisjoint(file.relative_to(folder).parts)]


def lucide_licence():
    with tempfile.TemporaryDirectory() as folder:
        archive = output("npm", "pack", "--silent", LUCIDE, folder=folder).strip()
        with tarfile.open(Path(folder, archive)) as package:
            return package.extractfile("package/LICENSE").read().decode()


def font_notice(crate, files):
    """The name and the licence of the font in `crate`."""
    match crate["name"]:
        case "dejavu":
            return "The DejaVu fonts", next(file for file in files if file.name == "LICENSE").read_text("utf-8")
        case "lucide-icons":
            return "The Lucide icon font", lucide_licence()
        case "sctk-adwaita":
            return "The Cantarell font", "\n\n".join([CANTARELL, *standard_texts("OFL-1.1")])
        case name:
            raise SystemExit(f"{name} holds a font: add its licence to {__file__}")


def notices(crate):
    """Pairs of what is licensed and the text that licenses it."""
    files = files_of(crate)
    if any(file.suffix in (".ttf", ".otf") for file in files):
        yield font_notice(crate, files)
    title = f"{crate['name']} {crate['version']} ({crate['license']})"
    texts = [file.read_text("utf-8", errors="replace") for file in files if LICENCE_NAME.match(file.name)]
    if not texts and crate["license"] != NEEDS_NO_NOTICE:
        title += f", copyright {', '.join(crate['authors']) or 'its authors'}"
        texts = standard_texts(crate["license"])
        if not texts:
            raise SystemExit(f"{title}: no licence text was found")
    for text in texts:
        yield title, text


def write(targets, folder):
    """Fills `folder` for programs built for `targets`. A text that several crates share stands once."""
    holders = defaultdict(list)
    for crate in crates(targets):
        for title, text in notices(crate):
            holders[text.strip()].append(title)
    sections = ["\n".join(["=" * 100, *titles, "-" * 100, text, ""]) for text, titles in holders.items()]
    folder.mkdir()
    (folder / "fonts-and-crates.txt").write_text("\n".join([PREFACE, *sections]), "utf-8")
    shutil.copyfile(rust_documents() / "COPYRIGHT-library.html", folder / "rust.html")
    shutil.copyfile(ROOT / "LICENSE", folder / "quarto-lab.txt")
