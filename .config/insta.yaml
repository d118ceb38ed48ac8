# For `cargo xtask verify`. It reads the pending snapshots that insta writes, in CI too, and reports
# only once it has a second opinion.
behavior:
  update: new
  output: none
