#pragma once

namespace neonhold {

/// Runs the subcommand that the arguments name, and returns the exit status.
int run_command_line(int count, char** arguments);

}  // namespace neonhold
