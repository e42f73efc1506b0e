//! On Windows, gives the programs their icon, their name and their stack.

use std::env;

/// As on Linux and macOS. Windows would give the main thread an eighth of it.
const STACK_BYTES: u32 = 8 << 20;
const ICON: &str = "assets/quarto-lab.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return;
    }
    match env::var("CARGO_CFG_TARGET_ENV").as_deref() {
        Ok("msvc") => println!("cargo::rustc-link-arg-bins=/STACK:{STACK_BYTES}"),
        _ => println!("cargo::rustc-link-arg-bins=-Wl,--stack,{STACK_BYTES}"),
    }
    let mut resources = winresource::WindowsResource::new();
    resources.set_icon(ICON).set("ProductName", "Quarto Lab").set("FileDescription", "Quarto Lab");
    // Rust's GNU toolchain comes with no resource compiler.
    if let Err(error) = resources.compile() {
        println!("cargo::warning=the programs will have no icon: {error}");
    }
}
