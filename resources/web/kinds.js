// The one list of the kinds that the page plays.
//
// A game has `steps`, `standing`, `position`, `par`, its words, and `move`, `choose`, `goBackTo` and `restart`.
// A view has `bounds`, `scales`, `focus`, `targetAt`, `gameChanged`, `advance`, `paint` and a static `thumbnail`.

import { DropGame } from "./drop.js";
import { HeistGame } from "./heist.js";
import { MapView } from "./map_view.js";
import { NetworkView } from "./network_view.js";
import { RaidGame } from "./raid.js";

export const KINDS = {
  raid: { Game: RaidGame, View: MapView },
  heist: { Game: HeistGame, View: MapView },
  drop: { Game: DropGame, View: NetworkView },
};
