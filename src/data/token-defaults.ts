/** A player's character is one creature wherever it stands; an NPC is a mould for numbered foes. */
export function tokenDefaults(npc: boolean): object {
  const { ALWAYS, HOVER, OWNER } = CONST.TOKEN_DISPLAY_MODES;
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  return {
    actorLink: !npc,
    appendNumber: npc,
    disposition: npc ? HOSTILE : FRIENDLY,
    displayName: HOVER,
    displayBars: npc ? OWNER : ALWAYS,
    bar1: { attribute: "health" },
  };
}
