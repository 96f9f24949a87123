//! `scripts/split-app.sh` needs the linker's relocations to cut the program into chunks.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if cfg!(feature = "split") {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
