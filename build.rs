//! `scripts/split-play.sh` needs the linker's relocations to cut the bundle in two.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if cfg!(feature = "split") {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
