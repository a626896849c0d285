// A `MessageChannel` queues a macrotask with no delay, whereas nested timers are clamped to 4 ms.
const { port1, port2 } = new MessageChannel();
const resolvers: (() => void)[] = [];
port1.onmessage = () => resolvers.shift()?.();

export function yieldToEventLoop(): Promise<void> {
  port2.postMessage(null);
  return new Promise((resolve) => resolvers.push(resolve));
}
