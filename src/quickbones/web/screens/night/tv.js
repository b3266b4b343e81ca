/** A TV between games: the standings or the bracket, what comes next, and how to join. */

import { gameNamed } from "../../games.js";
import { h, redraw, watchSize } from "../../kit/dom.js";
import { fitHeight } from "../../kit/fit.js";
import { phrase } from "../../kit/wording.js";
import { knockoutWinner, lineUpText } from "../../state/night.js";
import { qrCode, shareUrl } from "../invite.js";
import { lobbyBar } from "../lobby.js";
import { startBar } from "../start.js";
import { arrivals, setUpButton } from "../welcome.js";
import { wholeBracket } from "./bracket.js";
import { showCheers } from "./cheers.js";
import { afterGames } from "./panels.js";
import { rankingRule, standingsData, standingsList } from "./standings.js";

/** @import { RoomInfo } from "../../protocol.js" */
/** @import { Visit } from "../../state/visit.js" */

const ONE_COLUMN = 8;
const MOST_ROWS = 24;
const BESIDE_BRACKET = 5;
const LATER_SHOWN = 2;

/**
 * @param {AbortSignal} signal
 * @param {Visit} visit
 */
export function betweenGamesScreen(signal, visit) {
  const [main, next, leaders, wayIn] = [
    h("div", "main"),
    h("section", "up-next"),
    h("div", "leaders"),
    h("div", "join-us"),
  ];
  const fit = () => main.firstElementChild && fitHeight(main, 0.45, 1.15);
  const newcomers = arrivals(signal, visit, (room, person) => !isListed(room, person.id) && person.connected);
  watchSize(main, signal, fit);
  visit.follow(signal, () => {
    const { room } = visit;
    const { night } = room;

    const hasBracket = night.bracket.length > 0;
    const drawn = hasBracket
      ? redraw(main, [night.bracket, night.line_ups[0]], () => wholeBracket(night))
      : redraw(main, [standingsData(room), night.catch_up], () => standings(room));
    if (drawn && main.isConnected) fit();
    const top = hasBracket ? night.standings.slice(0, BESIDE_BRACKET) : [];
    redraw(leaders, top, () => top.length > 0 && [h("h2", "label", phrase("Standings")), standingsList(top)]);
    redraw(
      next,
      [room.game, room.preset, night.line_ups, knockoutWinner(room), room.people.map(({ name }) => name)],
      () => upNext(room),
    );
    redraw(wayIn, shareUrl(room, ""), () => [
      qrCode(room),
      h("p", {}, phrase("Join with"), h("strong", "code", room.code)),
    ]);
  });
  showCheers(signal, visit);
  return h(
    "div",
    "lobby welcome between-games",
    lobbyBar(signal, visit),
    h("div", "board-row", main, h("div", "aside", next, leaders, wayIn)),
    newcomers,
    h("div", "welcome-foot", h("div", {}, setUpButton(visit)), startBar(signal, visit)),
  );
}

/**
 * @param {RoomInfo} room
 * @param {number} id
 */
function isListed({ night }, id) {
  const faces = [...night.standings.map(({ who }) => who), ...(night.bracket[0] ?? []).flatMap(({ sides }) => sides)];
  return faces.some((face) => face?.id === id);
}

/** @param {RoomInfo} room */
function standings(room) {
  const { night } = room;
  const rows = night.standings.slice(0, MOST_ROWS);
  const columns = Math.min(3, Math.ceil(rows.length / ONE_COLUMN));
  return h(
    "div",
    { "--rows": Math.ceil(rows.length / columns) },
    h("h2", {}, phrase("Standings"), " ", h("small", {}, afterGames(night.games))),
    standingsList(rows, { room }),
    h("p", "muted rule-of-points", rankingRule(room), " ", night.catch_up && phrase("Catch-up is on.")),
  );
}

/** @param {RoomInfo} room */
function upNext(room) {
  const champion = knockoutWinner(room);
  if (champion) return h("h2", {}, phrase("{name} wins the knockout!", { name: champion.name }));
  const game = gameNamed(room.game);
  const preset = game.presets.find(({ name }) => name === room.preset);
  const later = Array.from({ length: LATER_SHOWN }, (_, index) => lineUpText(room, index + 1)).filter(Boolean);
  return [
    h("p", "label", phrase("Up next")),
    h("h2", {}, game.title, " ", h("small", {}, preset?.title ?? phrase("Your own rules"))),
    h("p", "line-up", lineUpText(room, 0) || preset?.blurb),
    ...later
      .slice(0, room.night.bracket.length ? 1 : LATER_SHOWN)
      .map((names) => h("p", "muted", phrase("Then {names}", { names }))),
  ];
}
