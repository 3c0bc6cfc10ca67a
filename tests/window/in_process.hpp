#pragma once

#include <cstdlib>

#include "window/desktop.hpp"

namespace neonhold::testing {

/// Gives this process an empty profile and no sound device, for tests that make a Shell of their own.
class OwnProfile {
 public:
  OwnProfile() {
    for (const std::string& setting : profile_settings(folder_)) put(setting);
    put("ALSOFT_DRIVERS=null");
  }

  /// "NAME=value".
  static void put(const std::string& setting) {
    const std::size_t equals = setting.find('=');
    setenv(setting.substr(0, equals).c_str(), setting.substr(equals + 1).c_str(), 1);
  }

 private:
  TempFolder folder_;
};

}  // namespace neonhold::testing
