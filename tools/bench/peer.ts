import peer, { type Combatant } from "dnd-combat-simulator";

/** dnd-combat-simulator, the fastest that we found: a dice loop with no wounds, armor or map. */

const SIDES = [
  { id: "hero", count: 4, numbers: [30, 16, 2, 5, 8, 1, 3] },
  { id: "foe", count: 8, numbers: [14, 13, 1, 3, 6, 1, 1] },
];

function play(runs: number, fit: (member: Combatant) => void = () => undefined): void {
  const combat = new peer.Combat();
  for (const { id, count, numbers } of SIDES) {
    const party = new peer.Party();
    for (let n = 0; n < count; n++) {
      const member = new peer.Combatant(`${id} ${n}`, ...numbers);
      fit(member);
      party.addMember(member);
    }
    combat.addParty(party, id);
  }
  for (let run = 0; run < runs; run++) {
    combat.runFight();
    combat.reset();
  }
}

/** Gives work that plays 4 against 8 so many times, and says how many attacks that is on average. */
export function peerFights(runs: number): () => number {
  // They are counted beforehand, since counting would slow it down.
  let attacks = 0;
  play(runs, (member) => {
    const roll = member.attackRoll.bind(member);
    member.attackRoll = (): number => {
      attacks++;
      return roll();
    };
  });
  return () => {
    play(runs);
    return attacks;
  };
}
