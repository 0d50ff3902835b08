/** The doors of one grid, in one combination of states. */
interface DoorStates {
  isOpen(doorIndex: number): boolean;
  /** While it is defined, `isOpen` adds its argument to it. */
  queriedDoors: Set<number> | undefined;
}

/** A leaf has a `value` and a `doorIndex` of −1. Any other node branches on the state of its door. */
interface DecisionNode<Value> {
  doorIndex: number;
  ifOpen: DecisionNode<Value> | undefined;
  ifClosed: DecisionNode<Value> | undefined;
  value: Value | undefined;
}

const createNode = <Value>(doorIndex: number, value?: Value): DecisionNode<Value> => ({
  doorIndex,
  ifOpen: undefined,
  ifClosed: undefined,
  value,
});

/**
 * Memoizes a deterministic function of a key and of one grid's door states. Each key has a decision tree over the doors
 * that the function queried, so a result stays valid when any other door opens or closes.
 */
export class DoorCache<States extends DoorStates, Value> {
  readonly #trees = new Map<number, DecisionNode<Value>>();
  readonly #compute: (states: States, key: number) => Value;
  readonly #maxSize: number;
  #size = 0;

  /** The cache is cleared when its nodes, and the elements of its array values, exceed `maxSize`. */
  constructor(maxSize: number, compute: (states: States, key: number) => Value) {
    this.#maxSize = maxSize;
    this.#compute = compute;
  }

  /** Results are shared, so callers must not mutate them. */
  get(states: States, key: number): Value {
    let node = this.#trees.get(key);
    while (node && node.doorIndex >= 0) node = states.isOpen(node.doorIndex) ? node.ifOpen : node.ifClosed;
    return node ? (node.value as Value) : this.#insert(states, key);
  }

  #insert(states: States, key: number): Value {
    const [outerQueries, queries] = [states.queriedDoors, new Set<number>()];
    states.queriedDoors = queries;
    const value = this.#compute(states, key);
    // The calls of `isOpen` below report these doors to any enclosing cache.
    states.queriedDoors = outerQueries;
    if (this.#size > this.#maxSize) {
      this.#trees.clear();
      this.#size = 0;
    }
    this.#size += 1 + queries.size + (Array.isArray(value) ? value.length : 0);
    const [first, ...rest] = [...[...queries].map((doorIndex) => createNode<Value>(doorIndex)), createNode(-1, value)];
    let node = this.#trees.get(key) ?? first;
    this.#trees.set(key, node);
    for (const next of rest) {
      const branch = states.isOpen(node.doorIndex) ? "ifOpen" : "ifClosed";
      node[branch] ??= next;
      node = node[branch];
    }
    return value;
  }
}
