#!/usr/bin/env python3
"""Packs the built programs for one system, with the manual and the licences, and prints the archive's path."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path
from string import Template

import licences
from licences import ROOT

VERSION = tomllib.loads((ROOT / "Cargo.toml").read_text("utf-8"))["package"]["version"]
PROGRAMS = ["quarto-lab", "quarto-lab-window"]


def copy(source, folder, name=None):
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, folder / (name or source.name))


def lay_out_linux(programs, folder):
    for program in PROGRAMS:
        copy(programs / program, folder)
    for kind in ["desktop", "svg", "xml"]:
        copy(ROOT / f"assets/quarto-lab.{kind}", folder / "assets")
    copy(ROOT / "packaging/linux/install.sh", folder)


def lay_out_windows(programs, folder):
    """Only the program that opens no console is in sight."""
    copy(programs / "quarto-lab-window.exe", folder, "Quarto Lab.exe")
    copy(programs / "quarto-lab.exe", folder / "commands")


def lay_out_macos(programs, folder):
    contents = folder / "Quarto Lab.app/Contents"
    for program in PROGRAMS:
        copy(programs / program, contents / "MacOS")
    copy(ROOT / "assets/quarto-lab.icns", contents / "Resources")
    description = Template((ROOT / "packaging/macos/Info.plist").read_text("utf-8"))
    (contents / "Info.plist").write_text(description.substitute(version=VERSION), "utf-8")
    # With no signature at all, not even this anonymous one, macOS would call the app damaged.
    if sys.platform == "darwin":
        subprocess.run(["codesign", "--force", "--deep", "--sign", "-", contents.parent], check=True)


SYSTEMS = {
    "linux": (lay_out_linux, "gztar", ["x86_64-unknown-linux-gnu"]),
    "windows": (lay_out_windows, "zip", ["x86_64-pc-windows-msvc"]),
    "macos": (lay_out_macos, "zip", ["aarch64-apple-darwin", "x86_64-apple-darwin"]),
}


def pack(system, programs, destination):
    lay_out, archive_format, targets = SYSTEMS[system]
    name = f"quarto-lab-{VERSION}-{system}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        lay_out(programs, folder)
        copy(ROOT / f"packaging/{system}/README.txt", folder)
        for page in ["README.md", "CHANGELOG.md", "LICENSE"]:
            copy(ROOT / page, folder / "manual")
        shutil.copytree(ROOT / "docs", folder / "manual/docs")
        licences.write(targets, folder / "licences")
        return shutil.make_archive(str(destination / name), archive_format, scratch, name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("--programs", type=Path, default=ROOT / "target/programs", help="where the programs are")
    parser.add_argument("--to", type=Path, default=ROOT / "target/archives", help="where the archive goes")
    arguments = parser.parse_args()
    print(pack(arguments.system, arguments.programs, arguments.to))
