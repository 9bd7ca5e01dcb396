/** A value that is replaced whole, and those who want to hear of it. */
export function createStore<Value>(value: Value) {
  const listeners = new Set<() => void>();
  let untold: (() => void)[] = [];

  /** A listener may itself make a change. If this is called first, the others do not miss the one before it. */
  function finishTelling(): void {
    for (let listener = untold.shift(); listener; listener = untold.shift()) if (listeners.has(listener)) listener();
  }

  return {
    getSnapshot: () => value,
    subscribe: (listener: () => void) => {
      // The same function may be subscribed twice, and leave once.
      const own = () => listener();
      listeners.add(own);
      return () => void listeners.delete(own);
    },
    set: (next: Value) => {
      value = next;
      untold = [...listeners];
      finishTelling();
    },
    finishTelling,
  };
}
