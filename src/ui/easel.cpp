#include "ui/easel.hpp"

#include <imgui.h>

#include "core/files.hpp"

namespace neonhold {
namespace {

constexpr std::size_t kLargestFont = 16 << 20;

/// `fallback` is for players' names in Chinese and Japanese, which Play has no letters for.
ImFont* add_font(std::string& file, std::string& fallback) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  atlas.AddFontFromMemoryTTF(file.data(), static_cast<int>(file.size()), 0, &config);
  config.MergeMode = true;
  return atlas.AddFontFromMemoryTTF(fallback.data(), static_cast<int>(fallback.size()), 0, &config);
}

}  // namespace

Easel::Easel()
    : regular_file_(read_file(program_folder() / "fonts/Play-Regular.ttf", kLargestFont)),
      bold_file_(read_file(program_folder() / "fonts/Play-Bold.ttf", kLargestFont)),
      fallback_file_(read_file(program_folder() / "fallback.ttf", kLargestFont)),
      context_(ImGui::CreateContext()),
      fonts_{add_font(regular_file_, fallback_file_), add_font(bold_file_, fallback_file_)} {
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
  ImGui::GetStyle().AntiAliasedLinesUseTex = false;  // Textured lines ignore the fringe that makes a halo.
}

Easel::~Easel() { ImGui::DestroyContext(context_); }

ImDrawData& Easel::paint(Vec2 pixels, const Painting& painting) {
  ImGui::GetIO().DisplaySize = {pixels.x, pixels.y};
  ImGui::NewFrame();
  Canvas canvas(*ImGui::GetBackgroundDrawList(), fonts_, pixels);
  painting(canvas);
  ImGui::Render();
  return *ImGui::GetDrawData();
}

}  // namespace neonhold
