import { combatantOf } from "../../data/fight";
import { joinCombat } from "../../data/muster";
import { phrase } from "../../engine/phrase";
import { inPixels } from "../../utils/map";
import { listText, text } from "../../utils/text";
import { placeToken } from "../content/place-token";
import type { WhatIf } from "./what-if";

/** Making the map's foes what the GM has supposed. It is all that the window ever writes. */

/** The foes on the map that are left out. */
export function surplusOf(whatIf: WhatIf): TokenDocument[] {
  return whatIf.kinds
    .flatMap(({ placed }) => placed)
    .flatMap((one) => (whatIf.has(one) ? [] : one.token));
}

async function mayRemove(tokens: TokenDocument[]): Promise<boolean> {
  const names = listText(tokens.map(({ name }) => name));
  const question = text(phrase("simulation.place.confirm", { n: tokens.length, names }));
  return !!(await foundry.applications.api.DialogV2.confirm({
    window: { title: "FW.simulation.place.title" },
    content: `<p>${foundry.utils.escapeHTML(question)}</p>`,
  }));
}

/** Gives the tokens that it has made. Nothing if the GM has thought better of it. */
export async function placeFoes(whatIf: WhatIf): Promise<TokenDocument[] | undefined> {
  const [copies, surplus] = [whatIf.copies(), surplusOf(whatIf)];
  const scene = whatIf.placed[0]?.token.parent;
  if (!scene || (surplus.length && !(await mayRemove(surplus)))) return undefined;
  if (!scene.isView) await scene.view();
  const made: TokenDocument[] = [];
  // One by one, since Foundry numbers each by those that are there.
  for (const { contender, of, model } of copies) {
    const { x, y, width = 0, height = 0 } = contender;
    const centre = inPixels(scene, { x: x + width / 2, y: y + height / 2 });
    const token = await placeToken(of.actor, scene, centre, model);
    if (!token) continue;
    made.push(token);
    const combat = combatantOf(model)?.parent;
    if (combat) await joinCombat(combat, [token], contender.mob);
  }
  const ids = surplus.flatMap(({ id }) => id ?? []);
  if (ids.length) await scene.deleteEmbeddedDocuments("Token", ids);
  return made;
}
