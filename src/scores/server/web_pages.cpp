#include "scores/server/web_pages.hpp"

#include <format>

#include "core/digits.hpp"
#include "replay/header.hpp"
#include "scores/http.hpp"
#include "scores/wire.hpp"

namespace neonhold {
namespace {

/// Markup. Text becomes markup only by passing through `html`, which escapes it.
struct Html {
  std::string markup;
  void operator+=(const Html& more) { markup += more.markup; }
};

std::string markup_of(const Html& part) { return part.markup; }
std::string markup_of(std::int64_t number) { return std::to_string(number); }
std::string markup_of(std::string_view text) {
  std::string markup;
  for (const char c : text) {
    markup += std::string_view("<>&\"'").contains(c) ? std::format("&#{};", int{c}) : std::string(1, c);
  }
  return markup;
}

template <class... Values>
Html html(std::format_string<decltype(markup_of(std::declval<Values>()))...> pattern, const Values&... values) {
  return {std::format(pattern, markup_of(values)...)};
}

std::string document(std::string_view title, const Html& body) {
  return html(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{} · Neonhold</title>
<link rel="stylesheet" href="style.css">
<link rel="icon" href="icon.svg">
</head>
<body>
<header><a class="logo" href=".">Neon<b>hold</b></a><p>Every score here was played again by this server</p></header>
<main>
{}</main>
<footer><a href="api/v1/boards">JSON API</a></footer>
</body>
</html>
)",
              title, body)
      .markup;
}

std::string address_of(const Site& site, const Board& board, std::int64_t page = 1) {
  std::string address = "./?mode=" + url_escaped(board.mode);
  if (!board.round.empty()) address += "&round=" + url_escaped(board.round);
  if (board.vr) address += "&device=vr";
  if (board.rules != site.rules) address += "&rules=" + url_escaped(board.rules);
  return page > 1 ? std::format("{}&page={}", address, page) : address;
}

std::string replay_address(const Entry& entry) { return std::format("{}/runs/{}/replay", kApi.substr(1), entry.id); }

Html link(const std::string& address, std::string_view label, bool current = false) {
  return html(R"(<a href="{}"{}>{}</a>)", address, current ? Html{R"( aria-current="page")"} : Html{}, label);
}

/// A tab for each `label` that the boards have. It leads to the first board with it, on the same device.
template <class Label>
Html tabs(const Site& site, std::string_view kind, const Board& shown, const std::vector<Board>& boards,
          const Label& label) {
  std::vector<std::string> labels;
  Html links;
  for (Board board : boards) {
    if (label(board).empty() || std::ranges::contains(labels, label(board))) continue;
    labels.push_back(label(board));
    board.vr = shown.vr;
    links += link(address_of(site, board), labels.back(), labels.back() == label(shown));
  }
  return labels.empty() ? Html{} : html(R"(<nav class="{0}" aria-label="{0}">{1}</nav>)", kind, links);
}

Html device_tabs(const Site& site, const Board& shown) {
  Html links;
  for (const bool vr : {false, true}) {
    links += link(address_of(site, {shown.rules, shown.mode, shown.round, vr}), vr ? "VR" : "Screen", vr == shown.vr);
  }
  return html(R"(<nav class="devices" aria-label="devices">{}</nav>)", links);
}

template <class Test>
std::vector<Board> boards_where(std::span<const BoardSlice> boards, const Test& test) {
  return {std::from_range, boards | std::views::transform(&BoardSlice::board) | std::views::filter(test)};
}

Html board_tabs(const Site& site, const Board& shown, std::span<const BoardSlice> all) {
  const auto modes = boards_where(all, [&](const Board& board) { return board.rules == shown.rules; });
  const auto rounds =
      boards_where(all, [&](const Board& board) { return board.rules == shown.rules && board.mode == shown.mode; });
  return html("<div class=\"tabs\">{}{}</div>\n{}\n",
              tabs(site, "modes", shown, modes, [&](const Board& board) { return mode_title(site.content, board); }),
              device_tabs(site, shown), tabs(site, "rounds", shown, rounds, [&](const Board& board) {
                return round_title(site.content, board);
              }));
}

Html rules_tabs(const Site& site, const Board& shown, std::span<const BoardSlice> all) {
  const auto is_present = [&](const Board& board) { return board.rules == site.rules; };
  if (std::ranges::all_of(all, is_present, &BoardSlice::board)) return {};
  return tabs(site, "rules", shown, boards_where(all, [](const Board&) { return true; }),
              [&](const Board& board) { return is_present(board) ? "Present rules" : "Rules " + board.rules; });
}

Html note_on_rules(const Site& site, const Board& board) {
  if (board.rules == site.rules) return {};
  return html("<p class=\"note\">Played under earlier rules ({}). This board takes no new runs.</p>\n", board.rules);
}

/// Names need not differ, so the start of the player's key stands beside each.
Html player_of(const Entry& entry) {
  return html("<bdi>{}</bdi> <small>#{}</small>", entry.name, entry.player.substr(0, 6));
}

Html row_of(const Entry& entry) {
  const RunStats& stats = entry.stats;
  return html(R"(<tr class="rank-{0}"><td class="rank">{0}<td class="name"><a href="run?id={1}">{2}</a>)"
              R"(<td class="score">{3}<td>{4}<td class="more">{5}<td class="most">{6}<td class="most">{7})"
              R"(<td class="more">{8}<td class="most">{9}<td class="more"><a href="{10}">Replay</a>)"
              "\n",
              entry.rank, entry.id, player_of(entry), with_commas(entry.score), stats.waves,
              with_commas(stats.all_kills()), with_commas(std::llround(stats.damage_dealt)),
              with_commas(std::llround(stats.damage_taken)), minutes_text(stats.seconds), date_text(entry.time),
              replay_address(entry));
}

Html table_of(const Site& site, const BoardSlice& slice) {
  if (slice.total == 0) {
    return html(
        "<p class=\"empty\">No runs yet. Name this server in the game's settings, and yours is the first.</p>\n");
  }
  if (slice.runs.empty()) return html("<p class=\"empty\">The board ends before this page.</p>\n");
  Html rows;
  for (const Entry& entry : slice.runs) rows += row_of(entry);
  return html(R"(<table aria-label="{}"><thead><tr><th class="rank">#<th class="name">Player<th>Score<th>Waves)"
              R"(<th class="more">Kills<th class="most">Dealt<th class="most">Taken<th class="more">Time)"
              R"(<th class="most">Date<th class="more">Watch</thead>)"
              "\n<tbody>\n{}</tbody></table>\n",
              title_of(site.content, slice.board), rows);
}

Html pager(const Site& site, const BoardSlice& slice) {
  if (slice.total == 0) return {};
  const std::int64_t page = slice.offset / kRunsAPage + 1;
  const std::int64_t last = (slice.total - 1) / kRunsAPage + 1;
  const auto step = [&](std::string_view label, std::int64_t to) {
    to = std::clamp<std::int64_t>(to, 1, last);
    if (last == 1 && page == 1) return Html{};
    return to == page ? html("<span>{}</span>", label) : link(address_of(site, slice.board, to), label);
  };
  return html("<nav class=\"pages\" aria-label=\"pages\">{}{}<p>Page {} of {} · {} {}</p>{}{}</nav>\n",
              step("First", 1), step("Back", page - 1), page, with_commas(last), with_commas(slice.total),
              slice.total == 1 ? "run" : "runs", step("Next", page + 1), step("Last", last));
}

}  // namespace

std::string board_page(const Site& site, const BoardSlice& slice, std::span<const BoardSlice> boards) {
  const Board& board = slice.board;
  return document(title_of(site.content, board),
                  html("{}{}{}{}{}", board_tabs(site, board, boards), note_on_rules(site, board), table_of(site, slice),
                       pager(site, slice), rules_tabs(site, board, boards)));
}

std::string run_page(const Site& site, const Entry& entry) {
  Html stats;
  for (const auto& [label, value] : stat_lines(entry)) stats += html("<div><dt>{}<dd>{}</div>\n", label, value);
  const Html board =
      link(address_of(site, entry.board, (entry.rank - 1) / kRunsAPage + 1), title_of(site.content, entry.board));
  return document(entry.name, html(R"({}<article>
<p class="standing">{} · rank {}</p>
<h1>{}</h1>
<p class="total">{}</p>
<dl>
{}</dl>
<p><a class="button" href="{}">Download the replay · {} kB</a></p>
<p class="hint">Watch it with <code>neonhold replay {}</code></p>
<p class="hint">Run {} by player <code>{}</code></p>
</article>
)",
                                   note_on_rules(site, entry.board), board, with_commas(entry.rank), player_of(entry),
                                   with_commas(entry.score), stats, replay_address(entry),
                                   with_commas((entry.replay_bytes + 999) / 1000), replay_file_name(entry), entry.id,
                                   entry.player));
}

std::string trouble_page(std::string_view reason) {
  return document("Sorry", html("<p class=\"empty\">Sorry, {}.</p>\n", reason));
}

std::string replay_file_name(const Entry& entry) {
  return std::format("neonhold-{}-{}{}", url_escaped(entry.board.mode), entry.id, kReplayExtension);
}

}  // namespace neonhold
