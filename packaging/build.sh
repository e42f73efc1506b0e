#!/usr/bin/env bash
# Builds the two programs into target/programs, for machines that have nothing installed.
# Usage: packaging/build.sh linux|windows|macos      (on that system; linux needs packaging/requirements.txt)
set -euo pipefail
cd "$(dirname "$0")/.."
mkdir -p target/programs
export CARGO_PROFILE_RELEASE_STRIP=symbols

case ${1-} in
linux)
    # Zig links against an old glibc, whatever this machine has.
    cargo zigbuild --locked --release --target x86_64-unknown-linux-gnu.2.28
    cp target/x86_64-unknown-linux-gnu/release/quarto-lab{,-window} target/programs
    ;;
windows)
    # Windows does not come with the Visual C++ runtime, so the programs hold their own.
    RUSTFLAGS='-C target-feature=+crt-static' cargo build --locked --release --target x86_64-pc-windows-msvc
    cp target/x86_64-pc-windows-msvc/release/quarto-lab{,-window}.exe target/programs
    ;;
macos)
    rustup target add {aarch64,x86_64}-apple-darwin
    MACOSX_DEPLOYMENT_TARGET=11.0 cargo build --locked --release --target={aarch64,x86_64}-apple-darwin
    for program in quarto-lab{,-window}; do
        lipo -create target/{aarch64,x86_64}-apple-darwin/release/"$program" -output target/programs/"$program"
    done
    ;;
*)
    echo "usage: $0 linux|windows|macos" >&2
    exit 2
    ;;
esac
