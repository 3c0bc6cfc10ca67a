#include "vr/booth.hpp"

#include <sched.h>

#include <bit>
#include <csignal>
#include <cstring>
#include <sstream>

#include "core/files.hpp"
#include "core/tick.hpp"
#include "render/camera.hpp"

namespace neonhold::testing {
namespace {

constexpr int kUsualEye = 160;   // Pixels across.
constexpr int kDrivenEye = 960;  // What the simulated headset has.
constexpr int kFramesToSee = 2;  // The one in hand may have been sampled before the send.

std::string script() { return source_path("scripts/monado").string(); }

int eye_width() {
  const char* wanted = std::getenv("NEONHOLD_EYE");
  return wanted != nullptr ? std::stoi(wanted) : kUsualEye;
}

void must_run(const std::vector<std::string>& words) {
  const ProgramResult result = run_program(words);
  if (result.status != 0) throw std::runtime_error(words.back() + " failed: " + result.out + result.err);
}

std::vector<std::string> game_words(const Monado& monado, const std::vector<std::string>& arguments) {
  std::vector<std::string> words{(program_folder() / "neonhold").string()};
  words.append_range(arguments);
  words.append_range(std::array{"--vr", "--size", "128x72"});
  return monado.words(words);
}

}  // namespace

std::string monado_missing() {
  const ProgramResult result = run_program({script(), "check"});
  return result.status == 0 ? "" : result.out + result.err;
}

Monado::Monado() : eye_width_(eye_width()) {
  if (unshare(CLONE_NEWNET) != 0) throw std::runtime_error("cannot make a network namespace");
  must_run({"ip", "link", "set", "lo", "up"});
  const std::string width = std::to_string(2 * eye_width_);
  const std::string height = std::to_string(eye_width_ * 9 / 8);
  // Its only socket is an abstract one, which belongs to the network, so its number is free.
  server_.emplace(std::vector<std::string>{"Xvfb", ":0", "-displayfd", "1", "-nolisten", "unix", "-nolock", "-noreset",
                                           "-nocursor", "-screen", "0", width + "x" + height + "x24", "-fbdir",
                                           folder.path()});
  if (!wait_for([&] { return server_->output().ends_with("0\n"); })) throw std::runtime_error(server_->output());
  const std::string scale = "MONADO_SCALE=" + std::to_string(100 * eye_width_ / kDrivenEye);
  service_.emplace(beside({scale, script(), "service"}));
  const auto started = [&] { return service_->output().contains("service has started"); };
  wait_for([&] { return started() || service_->status(); });
  if (!started() || !wait_for([&] { return puppet.connect(); })) throw std::runtime_error(service_->output());
  puppet.send();
}

Monado::~Monado() { kill(); }

void Monado::kill() {
  if (!service_->status()) service_->signal(SIGKILL);
  service_->finish();
}

std::vector<std::string> Monado::beside(const std::vector<std::string>& program) const {
  std::vector<std::string> words{"env", "-uWAYLAND_DISPLAY", "DISPLAY=:0", "SDL_VIDEO_DRIVER=x11",
                                 "ALSOFT_DRIVERS=null"};
  for (const char* name : {"RUNTIME_DIR", "CONFIG_HOME", "DATA_HOME", "STATE_HOME"}) {
    words.push_back(std::format("XDG_{}={}", name, folder.path().string()));
  }
  words.append_range(program);
  return words;
}

std::vector<std::string> Monado::words(const std::vector<std::string>& program) const {
  std::vector<std::string> words = beside({"NEONHOLD_VALIDATE=1", "NEONHOLD_LOG=1", script(), "run"});
  words.append_range(program);
  return words;
}

Screenshot Monado::screenshot(const std::string& name) const {
  const std::filesystem::path dump = folder.path() / "Xvfb_screen0";
  if (const char* kept = std::getenv("NEONHOLD_SHOTS")) {
    copy_file(dump, std::filesystem::path(kept) / (name + ".xwd"), std::filesystem::copy_options::overwrite_existing);
  }
  const std::string bytes = read_file(dump, 64 << 20);
  Screenshot shot{2 * eye_width_, eye_width_ * 9 / 8};
  const std::size_t count = static_cast<std::size_t>(shot.width) * shot.height;
  for (std::size_t at = bytes.size() - 4 * count; at < bytes.size(); at += 4) {  // The pixels end the file.
    const auto channel = [&](std::size_t index) { return static_cast<unsigned char>(bytes[at + index]); };
    shot.pixels.push_back(Vec3(channel(2), channel(1), channel(0)) / 255.0F);
  }
  return shot;
}

Booth::Booth(Monado& monado, const std::vector<std::string>& arguments)
    : LoggedGame(game_words(monado, arguments)), puppet(monado.puppet) {
  until("session", "focused");
  // The compositor costs by the pixel, and the game's own window is put out of the picture.
  const Screenshot shot = monado.screenshot("first");
  must_run(monado.beside({"xdotool", "search", "--name", "^Monado", "windowsize", std::to_string(shot.width),
                          std::to_string(shot.height), "windowmove", "0", "0", "windowraise"}));
  settle();
}

State Booth::settle() {
  puppet.send();
  return after_frames(kFramesToSee);
}

State Booth::move(Puppet::Hand& hand, const Pose& to, double seconds) {
  const Pose from = hand.pose;
  const auto began = std::chrono::steady_clock::now();
  for (float share = 0; share < 1;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(4));
    share = std::min(std::chrono::duration<float>(std::chrono::steady_clock::now() - began).count() / seconds, 1.0);
    hand.pose = blend(from, to, share);
    puppet.send();
  }
  return settle();
}

State Booth::press(bool& button, const std::string& key, const std::string& value) {
  button = true;
  puppet.send();
  until(key, value);
  button = false;
  return settle();
}

void Booth::click(const std::string& label, Vec2 near) {
  constexpr Vec2 kStep{0.2F, 0.05F};
  Puppet::Hand& hand = puppet.right;
  for (int tried = 0; tried < 5 * 40; ++tried) {
    const auto outward = [](int count) { return count % 2 == 0 ? -count / 2 : (count + 1) / 2; };
    const Vec2 spot = near + kStep * Vec2(outward(tried / 40), outward(tried % 40));
    if (spot != glm::clamp(spot, 0.0F, 1.0F)) continue;
    const State state = *latest();
    const Vec3 target = glm::mix(place(state, "menu_low"), place(state, "menu_high"), Vec3(spot, spot.x));
    hand.pose = looking_at(hand.pose.position, target);
    settle();
    if (after_frames(1).text("focus") != label) continue;
    hand.trigger = 1;
    puppet.send();
    const double frame = latest()->number("frame") + kFramesToSee;
    wait_for([&] { return latest()->number("frame") >= frame || game().status(); });
    hand.trigger = 0;
    puppet.send();
    return;
  }
  throw std::runtime_error("the pointer found no " + label + " on " + latest()->text("screen"));
}

void Booth::draw(Puppet::Hand& hand, const std::string& weapon) {
  const Pose ready{hand.pose.position};
  hand.grip = 0;
  move(hand, {place(settle(), "holster_" + weapon)}, 0.2);
  hand.grip = 1;
  puppet.send();
  until(&hand == &puppet.left ? "left" : "right", weapon);
  move(hand, ready, 0.2);
}

std::string Booth::violations() const {
  std::string found;
  std::istringstream lines(complaints());
  for (std::string line; std::getline(lines, line);) {
    const bool announces = line.starts_with("Core Validation output") || line.contains("[VALID_DEBUG|");
    if (!announces) found += line + '\n';
  }
  return found;
}

Vec3 place(const State& state, const std::string& key) {
  Vec3 at;
  char comma = 0;
  std::istringstream(state.text(key)) >> at.x >> comma >> at.y >> comma >> at.z;
  return at;
}

}  // namespace neonhold::testing
