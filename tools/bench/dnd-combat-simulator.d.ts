declare module "dnd-combat-simulator" {
  export interface Combatant {
    attackRoll: () => number;
  }

  const simulator: {
    /** Name, HP, AC, initiative, attack bonus, and the damage's die, dice and bonus. */
    Combatant: new (name: string, ...numbers: number[]) => Combatant;
    Party: new () => { addMember(member: Combatant): void };
    Combat: new () => {
      addParty(party: object, id: string): void;
      runFight(): void;
      reset(): void;
    };
  };
  export default simulator;
}
