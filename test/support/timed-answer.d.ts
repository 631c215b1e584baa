/** For each try, the milliseconds from opening the simulation until it shows ±2 points or less. */
export function timeAnswer(lineup: object, tries: number): Promise<number[]>;
