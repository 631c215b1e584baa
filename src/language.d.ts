import type actions from "../lang/en/actions.json";
import type aftermath from "../lang/en/aftermath.json";
import type api from "../lang/en/api.json";
import type areas from "../lang/en/areas.json";
import type board from "../lang/en/board.json";
import type boxes from "../lang/en/boxes.json";
import type card from "../lang/en/card.json";
import type cinematic from "../lang/en/cinematic.json";
import type common from "../lang/en/common.json";
import type content from "../lang/en/content.json";
import type fight from "../lang/en/fight.json";
import type foes from "../lang/en/foes.json";
import type gritty from "../lang/en/gritty.json";
import type importer from "../lang/en/import.json";
import type map from "../lang/en/map.json";
import type selfCheck from "../lang/en/self-check.json";
import type sheets from "../lang/en/sheets.json";
import type simulation from "../lang/en/simulation.json";
import type summary from "../lang/en/summary.json";
import type takeBack from "../lang/en/take-back.json";
import type tracker from "../lang/en/tracker.json";
import type volley from "../lang/en/volley.json";
import type turns from "../lang/en/turns.json";

type Files = typeof actions &
  typeof aftermath &
  typeof api &
  typeof areas &
  typeof board &
  typeof boxes &
  typeof card &
  typeof cinematic &
  typeof common &
  typeof content &
  typeof simulation &
  typeof summary &
  typeof takeBack &
  typeof fight &
  typeof foes &
  typeof gritty &
  typeof importer &
  typeof map &
  typeof selfCheck &
  typeof turns &
  typeof tracker &
  typeof volley &
  typeof sheets;

declare module "./engine/phrase" {
  interface Language {
    texts: Files["FW"];
  }
}
