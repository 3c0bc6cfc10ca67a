#include "app/command_line.hpp"

namespace neonhold {

int run_command_line(int /*count*/, char** /*arguments*/) { return 2; }

}  // namespace neonhold
