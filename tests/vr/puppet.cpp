#include "vr/puppet.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace neonhold::testing {
namespace {

constexpr std::uint16_t kPort = 4242;

// The driver's packet, as of Monado 25.
struct WirePose {
  explicit WirePose(const Pose& pose)
      : rotation{pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w}, position(pose.position) {}
  std::array<float, 4> rotation;
  Vec3 position;
};

struct WireHand {
  WirePose pose;
  std::array<float, 11> speeds_and_curls{};
  float trigger, squeeze, squeeze_force;
  Vec2 stick;
  std::array<float, 3> pad{};
  bool fingers_tracked, active, system, system_touched, a, a_touched, b, b_touched;
  std::array<bool, 8> other_buttons{};
};

struct Packet {
  std::array<char, 8> version{"mndrmt3"};
  std::array<float, 24> own_eyes{};
  WirePose head;
  std::uint32_t has_own_eyes = 0;
  WireHand left, right;
};
static_assert(sizeof(Packet) == 376);

WireHand on_wire(const Puppet::Hand& hand) {
  return {.pose = WirePose(hand.pose),
          .trigger = hand.trigger,
          .squeeze = hand.grip,
          .stick = hand.stick,
          .active = hand.awake,
          .a = hand.a,
          .b = hand.b};
}

}  // namespace

Puppet::~Puppet() {
  if (socket_ >= 0) close(socket_);
}

bool Puppet::connect() {
  if (socket_ >= 0) close(socket_);
  socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  const int on = 1;
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  const sockaddr_in service{.sin_family = AF_INET, .sin_port = htons(kPort), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  return ::connect(socket_, reinterpret_cast<const sockaddr*>(&service), sizeof service) == 0;
}

void Puppet::send() const {
  const Packet packet{.head = WirePose(head), .left = on_wire(left), .right = on_wire(right)};
  if (::send(socket_, &packet, sizeof packet, MSG_NOSIGNAL) != sizeof packet)
    throw std::runtime_error("Monado is gone");
}

}  // namespace neonhold::testing
