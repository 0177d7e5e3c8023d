# Uses the crate as a new user would, from a new project outside the checkout.

check_consumer() (
    checkout=$PWD
    temp_directory=$(mktemp -d)
    trap 'rm -rf "$temp_directory"' EXIT
    cargo package --allow-dirty --no-verify
    tar -xzf target/package/onestep-*.crate -C "$temp_directory"

    cd "$temp_directory"
    export CARGO_TARGET_DIR=$checkout/target
    cargo new -q consumer_project
    cd consumer_project
    awk '/^```$/ && inside { exit } inside; /^```rust$/ { inside = 1 }' "$checkout/README.md" >src/main.rs

    cargo add onestep --path "$temp_directory"/onestep-*
    cargo run
    cargo remove onestep
    cargo add onestep --git "file://$checkout"
    cargo run

    # An unsuitable integer type gets a message that says what to write.
    echo 'fn main() { onestep::hanoi::Position::from_index(3, 5); }' >src/main.rs
    expect_failure cargo check | assert_output_contains 'as in `5u32`'
    echo 'fn main() { onestep::gray::decode_slice(&mut [1, 2]); }' >src/main.rs
    expect_failure cargo check | assert_output_contains 'as in `[1u32, 2, 3]`'
)
