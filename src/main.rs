//! The `gametree` command.

fn main() -> std::process::ExitCode {
    gametree::run_command_line()
}
