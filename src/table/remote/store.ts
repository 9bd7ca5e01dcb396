/** A value that is replaced whole, and those who want to hear of it. */
export function createStore<Value>(value: Value) {
  const listeners = new Set<() => void>();
  return {
    getSnapshot: () => value,
    subscribe: (listener: () => void) => {
      const own = () => listener();
      listeners.add(own);
      return () => void listeners.delete(own);
    },
    set: (next: Value) => {
      value = next;
      for (const listener of [...listeners]) listener();
    },
  };
}
