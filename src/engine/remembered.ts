/**
 * Pure work that is done once for frozen arguments. A simulation freezes the plans, situations and
 * traits that it uses again and again. Anyone else's may still change, so nothing is kept for those.
 */

export function remembered<A extends object, T>(work: (a: A) => T): (a: A) => T {
  const answers = new WeakMap<A, T>();
  return (a) => {
    const known = answers.get(a);
    if (known !== undefined) return known;
    const answer = work(a);
    if (Object.isFrozen(a)) answers.set(a, answer);
    return answer;
  };
}

/** The same for a plan's attack and a situation, which one attack asks about several times running. */
export function rememberedPair<A extends object, B extends object, T>(
  work: (a: A, b: B) => T,
): (a: A, b: B) => T {
  const answersFor = remembered<A, WeakMap<B, { a: A; b: B; answer: T }>>(() => new WeakMap());
  let last: { a: A; b: B; answer: T } | undefined;
  return (a, b) => {
    if (last?.a === a && last.b === b) return last.answer;
    const answers = answersFor(a);
    const known = answers.get(b);
    if (known) return (last = known).answer;
    const answer = work(a, b);
    if (Object.isFrozen(b)) answers.set(b, { a, b, answer });
    return answer;
  };
}
