/**
 * The rules and the map are pure, so a simulation keeps their answers. This counts what is kept, so
 * that the simulation can start afresh before that grows large. Forgetting changes no result.
 */
export class Memory {
  /** How many answers have been kept. */
  size = 0;

  add<K, V>(map: Map<K, V>, key: K, value: V): V {
    this.size++;
    map.set(key, value);
    return value;
  }

  keep<K, V>(map: Map<K, V>, key: K, make: () => V): V {
    return map.get(key) ?? this.add(map, key, make());
  }

  /** The map that lies under a key of another. */
  branch<K, A, B>(map: Map<K, Map<A, B>>, key: K): Map<A, B> {
    return map.get(key) ?? this.add(map, key, new Map<A, B>());
  }
}
