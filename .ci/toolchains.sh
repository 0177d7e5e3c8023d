# The toolchains and programs that .ci/run needs besides the default Rust.
#
# The default toolchain has only the host's `std`, so the cross checks use the newest compilers for
# which conda-forge has the others. These predate `rust-version`, so the features that the crate
# needs from later releases are enabled for it alone, with no change to the source.

TOOLCHAIN_DIRECTORY=${XDG_CACHE_HOME:-$HOME/.cache}/onestep
declare -A VERSIONS=([cross]=1.96.0 [arm]=1.94.0)
declare -A FEATURE_GATES=(
    [cross]=uint_bit_width,int_lowest_highest_one,result_option_map_or_default,strip_circumfix,trim_prefix_suffix,never_type
)
FEATURE_GATES[arm]=${FEATURE_GATES[cross]},cfg_select,cold_path,if_let_guard

install_dependencies() {
    local packages=(qemu-user gcc-aarch64-linux-gnu libc6-dev-arm64-cross)
    if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${packages[@]}"
    fi
    install_toolchain cross rust rust-src rust-std-wasm32-unknown-unknown
    install_toolchain arm rust rust-std-aarch64-unknown-linux-gnu
}

# install_toolchain TOOLCHAIN PACKAGES...
install_toolchain() {
    local version=${VERSIONS[$1]} packages=("${@:2}")
    local prefix=$TOOLCHAIN_DIRECTORY/$1-$version
    if [[ ! -e $prefix/complete ]]; then
        rm -rf "$prefix"
        micromamba create -y -q -p "$prefix" -c conda-forge "${packages[@]/%/=$version}"
        touch "$prefix/complete"
    fi
}

# run_cargo_with_toolchain TOOLCHAIN COMMAND ARGUMENTS...
run_cargo_with_toolchain() {
    local flags="package.onestep.rustflags=['-Zcrate-attr=feature(${FEATURE_GATES[$1]})','-Aunused-features']"
    PATH=$TOOLCHAIN_DIRECTORY/$1-${VERSIONS[$1]}/bin:$PATH CARGO_TARGET_DIR=$PWD/target/$1 RUSTC_BOOTSTRAP=1 \
        cargo "$2" --ignore-rust-version -Zprofile-rustflags \
        --config "profile.dev.$flags" --config "profile.release.$flags" "${@:3}"
}

# run_cargo_for_target TARGET COMMAND ARGUMENTS...
# conda-forge has no prebuilt `core` for these targets, so cargo builds one.
run_cargo_for_target() {
    run_cargo_with_toolchain cross "$2" -Zbuild-std=core --target "$1" "${@:3}"
}

# build_firmware FEATURES RUSTC_ARGUMENTS...
build_firmware() {
    run_cargo_for_target thumbv6m-none-eabi rustc --release --manifest-path tests/firmware/Cargo.toml \
        --no-default-features --features "$1" -- "${@:2}"
}
