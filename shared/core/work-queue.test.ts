import { expect, test } from 'vitest';
import { finish } from './task';
import { WorkQueue } from './work-queue';

/** Returns a queue of the nodes 1 to `nodeCount` of a binary heap, and those that ran locally. */
function createHeapQueue(nodeCount, delegate) {
  const localNodes = [];
  const job = {
    name: 'visit',
    *run(node) {
      localNodes.push(node);
      yield;
      return node;
    },
    listFollowUps: (node) => [2 * node, 2 * node + 1].filter((child) => child <= nodeCount),
  };
  return { queue: new WorkQueue(job, 1, delegate), localNodes };
}

function readOutputs(queue) {
  const outputs = [];
  while (!queue.isEmpty) outputs.push(finish(queue.shift()));
  return outputs;
}

test('follow-ups run before their parent is read, and outputs stay in breadth-first order', () => {
  // The helper accepts node 3 and never replies.
  const { queue, localNodes } = createHeapQueue(9, (_, node) => node === 3);
  expect(readOutputs(queue)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(localNodes).toEqual([1, 2, 4, 5, 8, 9, 3, 6, 7]);
});

test('a reply for an entry that has finished locally is ignored', () => {
  const replies = [];
  const { queue, localNodes } = createHeapQueue(7, (_, node, onOutput) => {
    if (node === 3) replies.push(() => onOutput(node));
    return node === 3;
  });
  const outputs = [1, 2, 3].map(() => finish(queue.shift()));
  replies[0]();
  expect([...outputs, ...readOutputs(queue)]).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(localNodes).toHaveLength(7);
});
